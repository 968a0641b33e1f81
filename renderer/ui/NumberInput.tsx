import type { ReactElement } from 'react';
import type { Edit } from '../../shared/project';
import { TextInput, type EditFor, type TextInputProps } from './TextInput';

export interface NumberInputProps extends Pick<TextInputProps, 'autoFocus' | 'onDone'> {
  label: string;
  action: string;
  value: number | undefined;
  range: { least: number; most: number };
  unit?: string;
  whole?: boolean;
  placeholder?: string;
  editFor: (value: number) => Edit;
  /** What an empty field stands for, where it may be empty. */
  editForNone?: Edit;
}

export function NumberInput({
  value,
  range,
  unit,
  whole,
  editFor,
  editForNone,
  ...input
}: NumberInputProps): ReactElement {
  const editForText: EditFor = (text) => {
    const isEmpty = text.trim() === '';
    if (isEmpty && editForNone) return editForNone;
    const number = isEmpty ? NaN : Number(text.replace(',', '.'));
    if (number >= range.least && number <= range.most && (!whole || Number.isInteger(number))) return editFor(number);
    return { fault: `Enter a ${whole ? 'whole ' : ''}number from ${range.least} to ${range.most}.` };
  };
  return (
    <span className="number-input" data-unit={unit}>
      <TextInput {...input} inputMode="decimal" value={value?.toString() ?? ''} editFor={editForText} />
    </span>
  );
}
