/** Controls for any value whose schema is made of objects, lists, numbers, flags, words, colours and models. */
import { ArrowUp, Minus, Plus, X } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { z } from 'zod';
import { MODEL, MODELS, type Edit } from '../../../shared/project';
import { spaced } from '../../../shared/rewrite';
import { titleCase } from '../../elements/names';
import { actionOn, optionsOf, rangeOf } from '../../panels/inspector/fields';
import { commit } from '../../store/projectStore';
import { ColorInput } from '../../ui/ColorInput';
import { IconButton, Select, Switch } from '../../ui/controls';
import { NumberInput } from '../../ui/NumberInput';
import { Picker } from '../../ui/Picker';
import { Field, Section } from '../../ui/Section';
import { useSliding } from '../../ui/useSliding';
import { modelChoicesOf } from '../../viewport/things/choices';
import { blankOf, fieldsOf, isGroup, lengthsOf, unwrapped } from './schemaParts';

interface Slot<Schema = z.ZodType> {
  schema: Schema;
  /** With those of the groups that it lies in, for screen readers and the history. */
  label: string;
  value: unknown;
  editFor: (value: unknown) => Edit;
}

function Slider({ schema, label, value, editFor }: Slot<z.ZodNumber>): ReactElement {
  const { update, finish } = useSliding(label);
  const [least, most] = [schema.minValue ?? 0, schema.maxValue ?? 1];
  return (
    <input
      type="range"
      aria-label={`${label} slider`}
      tabIndex={-1}
      min={least}
      max={most}
      step={schema.isInt || most - least > 50 ? 1 : most - least > 5 ? 0.1 : 0.01}
      value={typeof value === 'number' ? value : least}
      onChange={({ target }) => update(editFor(target.valueAsNumber))}
      onPointerUp={finish}
      onBlur={finish}
    />
  );
}

function Control({ hasSlider, ...slot }: Slot & { hasSlider?: boolean }): ReactElement {
  const { label, value, editFor } = slot;
  const { inner, unit, none } = unwrapped(slot.schema);
  const choose = (chosen: unknown): void => void commit(actionOn(label), editFor(chosen));
  if (inner instanceof z.ZodArray) return <Row {...slot} />;
  if (inner instanceof z.ZodBoolean) return <Switch label={label} value={value === true} onChange={choose} />;
  if (inner instanceof z.ZodEnum) {
    if (inner.enum === MODEL.enum)
      return <Picker label={label} value={value} choices={modelChoicesOf(MODELS)} onChoose={choose} />;
    const options = [...(none ? [{ ...none, label: 'None' }] : []), ...optionsOf(inner.options.map(String))];
    return <Select<unknown> label={label} value={value} options={options} onChange={choose} />;
  }
  if (inner instanceof z.ZodNumber) {
    return (
      <>
        {hasSlider && <Slider {...slot} schema={inner} />}
        <NumberInput
          {...{ label, unit, editFor }}
          action={actionOn(label)}
          value={typeof value === 'number' ? value : undefined}
          range={rangeOf({ unwrap: () => inner })}
          whole={inner.isInt}
          placeholder="Auto"
          editForNone={none && editFor(none.value)}
        />
      </>
    );
  }
  return (
    <>
      {none && (
        <Switch
          label={`Has ${label.toLowerCase()}`}
          value={value !== none.value}
          onChange={(isOn) => choose(isOn ? blankOf(inner) : none.value)}
        />
      )}
      {typeof value === 'string' && <ColorInput label={label} value={value} editFor={editFor} />}
    </>
  );
}

interface List {
  entries: Slot[];
  /** Each is there only while the list may grow, or shrink. */
  add?: () => void;
  remove?: (at: number) => void;
  raise: (at: number) => void;
}

function useList({ schema, label, value, editFor }: Slot): List {
  const { inner, none } = unwrapped(schema);
  const { least, most } = useMemo(() => lengthsOf(inner as z.ZodArray), [inner]);
  const [all, element] = [(value ?? []) as unknown[], (inner as z.ZodArray).element as z.ZodType];
  const save = (list: unknown[]): void =>
    void commit(actionOn(label), editFor(none && list.length === 0 ? none.value : list));
  return {
    entries: all.map((entry, at) => ({
      schema: element,
      label: `${label} ${at + 1}`,
      value: entry,
      editFor: (changed) => editFor(all.with(at, changed)),
    })),
    add: all.length < most ? () => save([...all, all.at(-1) ?? blankOf(element)]) : undefined,
    remove: all.length > least || (none && all.length === 1) ? (at) => save(all.toSpliced(at, 1)) : undefined,
    raise: (at) => save(all.toSpliced(at - 1, 2, all[at], all[at - 1])),
  };
}

/** A list of single values, side by side. */
function Row(slot: Slot): ReactElement {
  const { entries, add, remove } = useList(slot);
  return (
    <span className="preset-row">
      {entries.map((entry, at) => (
        <Control key={at} {...entry} />
      ))}
      {remove && (
        <IconButton
          icon={Minus}
          label={`Remove the last of ${slot.label}`}
          onClick={() => remove(entries.length - 1)}
        />
      )}
      {add && <IconButton icon={Plus} label={`Add to ${slot.label}`} onClick={add} />}
    </span>
  );
}

/** A list of objects, with a card for each. */
function Cards({
  title,
  description,
  ...slot
}: Slot<z.ZodArray> & { title: string; description?: string }): ReactElement {
  const { entries, add, remove, raise } = useList(slot);
  return (
    <Section title={title} aside={add && <IconButton icon={Plus} label={`Add to ${slot.label}`} onClick={add} />}>
      {description && <p className="explanation">{description}.</p>}
      <div className="preset-cards">
        {entries.map((entry, at) => (
          <div key={at} role="group" aria-label={entry.label}>
            <SchemaFields {...entry} schema={slot.schema.element as z.ZodObject} />
            <aside>
              {remove && <IconButton icon={X} label={`Remove ${entry.label}`} onClick={() => remove(at)} />}
              {at > 0 && <IconButton icon={ArrowUp} label={`Put ${entry.label} earlier`} onClick={() => raise(at)} />}
            </aside>
          </div>
        ))}
      </div>
    </Section>
  );
}

/** An object's single values, and then a section for each of its groups. */
export function SchemaFields({ schema, label, value, editFor }: Slot<z.ZodObject>): ReactElement {
  const whole = value as Record<string, unknown>;
  const fields = fieldsOf(schema).map(([name, field]) => {
    const { title = titleCase(spaced(name).replace('color', 'colour')), description, inner } = unwrapped(field);
    const slot: Slot = {
      schema: field,
      label: label ? `${label} ${title.toLowerCase()}` : title,
      value: whole[name],
      editFor: (changed) => editFor({ ...whole, [name]: changed }),
    };
    return { name, title, description, inner, slot };
  });
  return (
    <>
      <div className="preset-fields">
        {fields.map(
          ({ name, title, description, slot }) =>
            !isGroup(slot.schema) && (
              <Field key={name} name={title} hint={description}>
                <Control {...slot} hasSlider />
              </Field>
            ),
        )}
      </div>
      {fields.map(({ name, title, description, inner, slot }) =>
        inner instanceof z.ZodObject ? (
          <Section key={name} title={title}>
            {description && <p className="explanation">{description}.</p>}
            <SchemaFields {...slot} schema={inner} />
          </Section>
        ) : (
          inner instanceof z.ZodArray &&
          isGroup(inner) && <Cards key={name} {...{ ...slot, title, description }} schema={inner} />
        ),
      )}
    </>
  );
}
