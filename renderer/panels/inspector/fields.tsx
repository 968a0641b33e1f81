import type { ReactElement } from 'react';
import {
  changeFields,
  LIMITS,
  nameOfRecord,
  rename,
  type Bubble,
  type Edit,
  type FieldValue,
  type ListName,
  type Project,
  type Zone,
} from '../../../shared/project';
import { counted } from '../../../shared/text';
import { titleCase } from '../../elements/names';
import { commit } from '../../store/projectStore';
import { MIXED, Select, Switch, type Option } from '../../ui/controls';
import { NumberInput, type NumberInputProps } from '../../ui/NumberInput';
import { Field } from '../../ui/Section';
import { TextInput, type TextInputProps } from '../../ui/TextInput';

/** What a control shows, and the edit that sets it. */
export interface Binding<Value> {
  value: Value | typeof MIXED;
  editFor: (value: Value) => Edit;
}

export interface FieldProps<Value> extends Binding<Value> {
  name: string;
  /** For screen readers and the history, where the name alone is ambiguous. */
  label?: string;
  hint?: string;
}

export const ON_THE_MAP = { least: -LIMITS.coordinateM, most: LIMITS.coordinateM };

export const sharedValue = <Value,>(values: readonly Value[]): Value | typeof MIXED =>
  values.every((value) => value === values[0]) ? values[0] : MIXED;

/** Binds controls to one field of every given element. */
export function binderOf<List extends ListName, Element extends Project[List][number]>(
  list: List,
  elements: readonly Element[],
): <Name extends keyof Element>(field: Name) => Binding<Element[Name]> {
  const ids = elements.map(({ id }) => id);
  return (field) => ({
    value: sharedValue(elements.map((element) => element[field])),
    editFor: (value) => changeFields<ListName>(list, ids, { [field]: value }),
  });
}

export const optionsOf = <Word extends string>(words: readonly Word[]): Option<Word>[] =>
  words.map((value) => ({ value, label: titleCase(value) }));

export const optionsOfRecords = (records: readonly { id: string; label: string }[]): Option<string>[] =>
  records.map((record) => ({ value: record.id, label: nameOfRecord(record) }));

/** The title of a section: "Route", or "3 routes". */
export const titleOf = ({ length }: readonly unknown[], one: string): string =>
  length === 1 ? one : counted(length, one.toLowerCase());

export const orNone = <Value,>(label: string, options: readonly Option<Value>[]): Option<Value | undefined>[] => [
  { value: undefined, label },
  ...options,
];

export const actionOn = (label: string): string => `Change ${label.toLowerCase()}`;

export function TextField({
  name,
  label = name,
  hint,
  value,
  editFor,
  placeholder,
  ...input
}: FieldProps<string> & Pick<TextInputProps, 'placeholder' | 'multiline' | 'list' | 'ref'>): ReactElement {
  const shown = value === MIXED ? { value: '', placeholder: 'Mixed' } : { value, placeholder };
  return (
    <Field name={name} hint={hint}>
      <TextInput label={label} action={actionOn(label)} editFor={editFor} {...input} {...shown} />
    </Field>
  );
}

export function NameField({ list, element }: { list: 'bubbles' | 'zones'; element: Bubble | Zone }): ReactElement {
  return (
    <TextField
      name="Name"
      value={element.label}
      placeholder={nameOfRecord(element)}
      editFor={(label) => rename(list, element.id, label)}
    />
  );
}

type NumberFieldProps = Omit<FieldProps<number>, 'value'> &
  Pick<NumberInputProps, 'range' | 'unit' | 'whole' | 'placeholder' | 'editForNone' | 'onDone'> & {
    value: number | undefined | typeof MIXED;
  };

export function NumberField({ name, label = name, hint, value, ...input }: NumberFieldProps): ReactElement {
  const shown = value === MIXED ? { value: undefined, placeholder: 'Mixed' } : { value };
  return (
    <Field name={name} hint={hint}>
      <NumberInput label={label} action={actionOn(label)} {...input} {...shown} />
    </Field>
  );
}

/** A number that Craton chooses while its field is empty. */
export const automatic = (
  binding: Binding<number | undefined>,
): Pick<NumberFieldProps, 'value' | 'editFor' | 'editForNone' | 'placeholder'> => ({
  ...binding,
  editForNone: binding.editFor(undefined),
  placeholder: 'Automatic',
});

export function ChoiceField<Value>({
  name,
  label = name,
  hint,
  value,
  editFor,
  options,
}: FieldProps<Value> & { options: readonly Option<NoInfer<Value>>[] }): ReactElement {
  return (
    <Field name={name} hint={hint}>
      <Select
        label={label}
        value={value}
        options={options}
        onChange={(chosen) => commit(actionOn(label), editFor(chosen))}
      />
    </Field>
  );
}

export function SwitchField({ name, label = name, hint, value, editFor }: FieldProps<boolean>): ReactElement {
  return (
    <>
      <label className="row">
        <span className="ellipsis">{name}</span>
        <Switch label={label} value={value} onChange={(on) => commit(actionOn(label), editFor(on))} />
      </label>
      {hint && <p className="explanation">{hint}</p>}
    </>
  );
}

/** The limits that the project's schema sets on a number. */
export function rangeOf(field: {
  unwrap(): { minValue: number | null; maxValue: number | null };
}): NumberInputProps['range'] {
  const { minValue, maxValue } = field.unwrap();
  return { least: minValue ?? -Infinity, most: maxValue ?? Infinity };
}

/** An id, which is shown and chosen by its name. */
export function IdField({ names, ...field }: FieldProps<FieldValue> & { names: Map<string, string> }): ReactElement {
  const { value } = field;
  const gone = value === MIXED || names.has(String(value)) ? [] : [{ value, label: `${value} (gone)` }];
  return <ChoiceField options={[...gone, ...Array.from(names, ([id, label]) => ({ value: id, label }))]} {...field} />;
}
