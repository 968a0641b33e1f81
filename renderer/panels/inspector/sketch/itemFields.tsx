import { X } from 'lucide-react';
import { createElement, useId, type ReactElement } from 'react';
import { elementId } from '../../../../shared/graph';
import {
  addItem,
  colorOfItem,
  grantItem,
  itemIdFor,
  nameOfItem,
  readRequirement,
  revokeItem,
  together,
  tokensOf,
  type Bubble,
} from '../../../../shared/project';
import { iconOfItem, tint } from '../../../elements/appearance';
import { withItemIds } from '../../../elements/withItemIds';
import { commit, useProjectStore } from '../../../store/projectStore';
import { select } from '../../../store/selectionStore';
import { IconButton, MIXED } from '../../../ui/controls';
import { Picker } from '../../../ui/Picker';
import { Field } from '../../../ui/Section';
import { TextInput } from '../../../ui/TextInput';
import { actionOn, optionsOfRecords, orNone, type FieldProps } from '../fields';

export function GrantsField({ bubbles }: { bubbles: readonly Bubble[] }): ReactElement {
  const items = useProjectStore(({ project }) => project.items);
  const ids = bubbles.map(({ id }) => id);
  const grants = bubbles.flatMap((bubble) => bubble.grants);

  function grant(item: string | undefined): void {
    const id = item ?? itemIdFor('Key', items);
    commit('Grant item', item ? grantItem(ids, id) : together(addItem({ id }), grantItem(ids, id)));
  }

  return (
    <>
      <Field name="Grants" hint="Items that the player collects here">
        <Picker
          label="Grant an item"
          text="Add an item"
          choices={orNone('New item', optionsOfRecords(items))}
          onChoose={grant}
        />
      </Field>
      {[...new Set(grants)].map((item) => {
        const [name, count] = [nameOfItem(items, item), grants.filter((each) => each === item).length];
        return (
          <div key={item} className="row grant" style={tint(colorOfItem({ items }, item))}>
            {createElement(iconOfItem(items.find(({ id }) => id === item)?.ability), { className: 'tinted' })}
            <button
              className="ellipsis"
              title="Name it, or give it an ability"
              onClick={() => select([elementId('item', item)])}
            >
              {name}
            </button>
            {count > 1 && <span className="note">×{count}</span>}
            <IconButton
              icon={X}
              label={`Stop granting ${name}`}
              onClick={() => commit('Remove grant', revokeItem(ids, item))}
            />
          </div>
        );
      })}
    </>
  );
}

export function RequirementField({ name, label = name, value, editFor }: FieldProps<string>): ReactElement {
  const items = useProjectStore(({ project }) => project.items);
  const suggestions = useId();
  const text = value === MIXED ? '' : value;
  const { mistake } = readRequirement(text);
  const unknown = tokensOf(text).find((token) => token.kind === 'item' && !items.some(({ id }) => id === token.text));
  const marked = mistake ?? unknown;
  const beforeLastWord = text.replace(/[\w.-]*$/, '');
  return (
    <>
      <Field name={name} hint="An item, a count such as “3 shard”, or these joined by and, or, not">
        <TextInput
          label={label}
          action={actionOn(label)}
          value={text}
          placeholder={value === MIXED ? 'Mixed' : 'Nothing'}
          list={suggestions}
          isMistaken={mistake !== undefined}
          editFor={(typed) => editFor(withItemIds(typed, items))}
        />
        <datalist id={suggestions}>
          {items.map(({ id, label }) => (
            <option key={id} value={beforeLastWord + id} label={label} />
          ))}
        </datalist>
      </Field>
      {marked && (
        <p className="explanation" role="status">
          <span className="marked">
            {text.slice(0, marked.start)}
            <mark className={mistake ? 'error' : 'warning'}>{text.slice(marked.start, marked.end)}</mark>
            {text.slice(marked.end)}
          </span>
          {mistake && <span className="error">{mistake.reason}</span>}
          {!mistake && unknown && (
            <>
              <span className="warning">No item is called “{unknown.text}”.</span>{' '}
              <button className="link" onClick={() => commit('Add item', addItem({ id: unknown.text }))}>
                Add it
              </button>
            </>
          )}
        </p>
      )}
    </>
  );
}
