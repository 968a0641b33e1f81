import type { ReactElement } from 'react';
import { isItemId, renameItem } from '../../../shared/project/edits/items';
import { elementId } from '../../../shared/project/elementId';
import { nameOf } from '../../../shared/project/names';
import { itemsNamedIn } from '../../../shared/project/requirement';
import type { Item, Sightline, Zone } from '../../../shared/project/schema';
import { THEMES } from '../../../shared/project/vocabulary';
import { counted } from '../../../shared/text/wording';
import { zoneAndDescendants } from '../../elements/zones';
import { commit, useProjectStore } from '../../store/projectStore';
import { select } from '../../store/selectionStore';
import { CommandButton } from '../../ui/CommandButton';
import { Field, Section } from '../../ui/Section';
import { ElementList } from './ElementList';
import { binderOf, ChoiceField, optionsOf, orNone, SwitchField, TextField } from './fields';
import { ZoneKitFields } from './KitFields';

const titleOf = (count: number, one: string): string => (count === 1 ? one : counted(count, one.toLowerCase()));

export function SightlineFields({ sightlines }: { sightlines: readonly Sightline[] }): ReactElement {
  return (
    <Section title={titleOf(sightlines.length, 'Sightline')} aside={<CommandButton id="route.reverse" />}>
      <SwitchField
        name="Must be hidden"
        hint="If on, the land screens this view. If off, it keeps it clear."
        {...binderOf('sightlines', sightlines)('hidden')}
      />
    </Section>
  );
}

export function ZoneFields({ zones }: { zones: readonly Zone[] }): ReactElement {
  const all = useProjectStore(({ project }) => project.zones);
  const bind = binderOf('zones', zones);
  const inside = new Set(zones.flatMap(({ id }) => [...zoneAndDescendants(all, id)]));
  const parents = all.filter(({ id }) => !inside.has(id)).map((zone) => ({ value: zone.id, label: nameOf(zone) }));
  return (
    <>
      {' '}
      <Section title={titleOf(zones.length, 'Zone')}>
        {zones.length === 1 && <TextField name="Name" placeholder={zones[0].id} {...bind('label')} />}
        <ChoiceField name="Inside" options={orNone('No other zone', parents)} {...bind('parent')} />
        <ChoiceField name="Theme" options={orNone('Inherited', optionsOf(THEMES))} {...bind('theme')} />
        <SwitchField
          name="Open"
          hint="If on, its bubbles share one ground, and only its outer border is sealed."
          {...bind('open')}
        />
      </Section>
      <ZoneKitFields zones={zones} />
    </>
  );
}

/** An id is the element's identity, so it changes once, when the typing is done. */
function ItemIdField({ item }: { item: Item }): ReactElement {
  const items = useProjectStore(({ project }) => project.items);

  function faultOf(id: string): string {
    if (!isItemId(id)) return 'Start with a letter, and go on with letters, digits, “_”, “.” or “-”.';
    return id !== item.id && items.some((other) => other.id === id) ? 'Another item has this id.' : '';
  }

  function finish(input: HTMLInputElement): void {
    const id = input.value;
    if (faultOf(id)) return void (input.value = item.id);
    commit('Change id', renameItem(item.id, id));
    select([elementId('item', id)]);
  }

  return (
    <Field name="Id" hint="What requirements call it">
      <span className="text-input">
        <input
          aria-label="Id"
          defaultValue={item.id}
          spellCheck={false}
          onBlur={({ target }) => finish(target)}
          onKeyDown={({ key, currentTarget: input }) => {
            if (key === 'Escape') input.value = item.id;
            input.setCustomValidity(key === 'Enter' ? faultOf(input.value) : '');
            if ((key === 'Enter' || key === 'Escape') && input.reportValidity()) input.blur();
          }}
        />
      </span>
    </Field>
  );
}

function ItemUses({ item }: { item: Item }): ReactElement {
  const { bubbles, routes } = useProjectStore(({ project }) => project);
  const isNamedIn = (...requirements: (string | undefined)[]): boolean =>
    itemsNamedIn(requirements.join(' ')).includes(item.id);
  const sources = bubbles.filter(({ grants }) => grants.includes(item.id)).map(({ id }) => elementId('bubble', id));
  const locks = [
    ...routes
      .filter(({ requires, requiresBack }) => isNamedIn(requires, requiresBack))
      .map(({ id }) => elementId('route', id)),
    ...bubbles.filter(({ requires }) => isNamedIn(requires)).map(({ id }) => elementId('bubble', id)),
  ];
  return (
    <>
      <ElementList title="Found in" elements={sources} />
      <ElementList title="Opens" elements={locks} />
    </>
  );
}

export function ItemFields({ items }: { items: readonly Item[] }): ReactElement {
  const bind = binderOf('items', items);
  const only = items.length === 1 ? items[0] : undefined;
  return (
    <>
      <Section title={titleOf(items.length, 'Item')}>
        {only && <TextField name="Name" placeholder={only.id} {...bind('label')} />}
        {only && <ItemIdField item={only} />}
        <SwitchField name="Consumable" hint="If on, it is spent on the lock that it opens." {...bind('consumable')} />
      </Section>
      {only && <ItemUses item={only} />}
    </>
  );
}
