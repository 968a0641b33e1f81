import type { ReactElement } from 'react';
import { elementId } from '../../../../shared/graph';
import {
  changeFields,
  isItemId,
  itemIdFor,
  itemsNamedIn,
  POOL_DEPTH_M,
  renameItem,
  spaceOfZone,
  spacesOf,
  together,
  zoneAndAncestors,
  zoneAndDescendants,
  type Edit,
  type Item,
  type Sightline,
  type Stroke,
  type Zone,
} from '../../../../shared/project';
import { SPACES } from '../../../../shared/vocabulary';
import { titleCase } from '../../../elements/names';
import { setRenaming, useCanvasStore } from '../../../store/canvasStore';
import { useProjectStore } from '../../../store/projectStore';
import { CommandButton } from '../../../ui/CommandButton';
import { MIXED } from '../../../ui/controls';
import { Field, Section } from '../../../ui/Section';
import { TextInput, type EditFor } from '../../../ui/TextInput';
import { ElementList } from '../ElementList';
import {
  binderOf,
  ChoiceField,
  NameField,
  NumberField,
  optionsOf,
  optionsOfRecords,
  orNone,
  sharedValue,
  SwitchField,
  TextField,
  titleOf,
} from '../fields';
import { ZoneKitFields } from '../KitFields';
import { PresetField } from '../PresetField';
import { RoomStyleField, SpaceField } from '../spaceFields';
import { AbilityFields } from './abilityFields';

export function SightlineFields({ sightlines }: { sightlines: readonly Sightline[] }): ReactElement {
  return (
    <Section title={titleOf(sightlines, 'Sightline')} aside={<CommandButton id="route.reverse" />}>
      <SwitchField
        name="Must be hidden"
        hint="If on, this view is screened. If off, it is kept clear, indoors by a window, a grille or a gallery."
        {...binderOf('sightlines', sightlines)('hidden')}
      />
    </Section>
  );
}

export function ZoneFields({ zones }: { zones: readonly Zone[] }): ReactElement {
  const project = useProjectStore((state) => state.project);
  const { zones: all, theme } = project;
  const spaces = zones.map(({ id }) => spaceOfZone(project, id));
  const around = sharedValue(zones.map(({ parent }) => spaceOfZone(project, parent)));
  const inherited = zoneAndAncestors(all, zones[0].id)
    .map((id) => all.find((zone) => zone.id === id)?.theme)
    .find(Boolean);
  const bind = binderOf('zones', zones);
  const inside = new Set(zones.flatMap(({ id }) => [...zoneAndDescendants(all, id)]));
  const parents = optionsOfRecords(all.filter(({ id }) => !inside.has(id)));
  return (
    <>
      <Section title={titleOf(zones, 'Zone')}>
        {zones.length === 1 && <NameField list="zones" element={zones[0]} />}
        <ChoiceField name="Inside" options={orNone('No other zone', parents)} {...bind('parent')} />
        <SpaceField
          options={orNone(around === MIXED ? 'Inherited' : `${titleCase(around)} (inherited)`, optionsOf(SPACES))}
          {...bind('space')}
        />
        {spaces.some((space) => space !== 'land') && <RoomStyleField unchosen="Inherited" {...bind('style')} />}
        {spacesOf(project).has('land') && (
          <PresetField
            name="Theme"
            list="themes"
            unchosen={{ label: 'Inherited', id: inherited ?? theme }}
            {...bind('theme')}
          />
        )}
        <SwitchField
          name="Open"
          hint={`If on, ${spaces.includes('land') ? 'its bubbles share one ground' : 'no wall parts its places'}, and only its outer border is sealed.`}
          {...bind('open')}
        />
      </Section>
      {spaces.includes('land') && <ZoneKitFields zones={zones} />}
    </>
  );
}

function beginNaming(field: HTMLElement | null): void {
  if (!field) return;
  field.focus();
  setRenaming(undefined);
}

/** A new item has a made-up id, so its first name gives it the one that the designer will type in a requirement. */
function ItemNameField({ item }: { item: Item }): ReactElement {
  const others = useProjectStore(({ project }) => project.items).filter(({ id }) => id !== item.id);
  const isRenaming = useCanvasStore(({ renaming }) => renaming === elementId('item', item.id));
  const isNew = !item.label && /^key(_\d+)?$/.test(item.id);
  function editFor(label: string): Edit {
    const naming = changeFields('items', [item.id], { label });
    return isNew && /[a-z]/i.test(label) ? together(naming, renameItem(item.id, itemIdFor(label, others))) : naming;
  }
  return (
    <TextField
      name="Name"
      placeholder={item.id}
      value={item.label}
      editFor={editFor}
      ref={isRenaming ? beginNaming : undefined}
    />
  );
}

function ItemIdField({ item }: { item: Item }): ReactElement {
  const items = useProjectStore(({ project }) => project.items);
  const editFor: EditFor = (text) => {
    const id = text.trim();
    if (!isItemId(id)) return { fault: 'Start with a letter, and go on with letters, digits, “_”, “.” or “-”.' };
    if (id !== item.id && items.some((other) => other.id === id)) return { fault: 'Another item has this id.' };
    return renameItem(item.id, id);
  };
  return (
    <Field name="Id" hint="What requirements call it">
      <TextInput label="Id" action="Change id" value={item.id} editFor={editFor} />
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
      <Section title={titleOf(items, 'Item')}>
        {only && <ItemNameField item={only} />}
        {only && <ItemIdField item={only} />}
        <SwitchField name="Consumable" hint="If on, it is spent on the lock that it opens." {...bind('consumable')} />
      </Section>
      <AbilityFields items={items} />
      {only && <ItemUses item={only} />}
    </>
  );
}

export function PondFields({ strokes }: { strokes: readonly Stroke[] }): ReactElement {
  const { value, editFor } = binderOf('strokes', strokes)('depth');
  return (
    <Section title="Pond">
      <NumberField
        name="Depth"
        hint="The player wades it up to the depth that the project gives"
        unit="m"
        range={POOL_DEPTH_M}
        value={value ?? POOL_DEPTH_M.usual}
        editFor={editFor}
      />
    </Section>
  );
}
