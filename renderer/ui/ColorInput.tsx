import type { ReactElement } from 'react';
import type { Edit } from '../../shared/project';
import { useSliding } from './useSliding';

interface ColorInputProps {
  label: string;
  value: string;
  editFor: (color: string) => Edit;
}

export function ColorInput({ label, value, editFor }: ColorInputProps): ReactElement {
  const { update, finish } = useSliding(label);
  return (
    <input
      type="color"
      aria-label={label}
      value={value}
      onChange={({ target }) => update(editFor(target.value))}
      onBlur={finish}
    />
  );
}
