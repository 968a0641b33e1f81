import { useRef, type ReactElement } from 'react';
import type { Edit } from '../../shared/project/edit';
import { beginGesture, type Gesture } from '../store/projectStore';

interface ColorInputProps {
  label: string;
  value: string;
  editFor: (color: string) => Edit;
}

/** The project follows the picker, and the whole pick is one undo. */
export function ColorInput({ label, value, editFor }: ColorInputProps): ReactElement {
  const picking = useRef<Gesture>(undefined);
  return (
    <input
      type="color"
      aria-label={label}
      value={value}
      onChange={({ target }) => {
        if (!picking.current?.isActive()) picking.current = beginGesture(`Change ${label.toLowerCase()}`);
        picking.current.update(editFor(target.value));
      }}
      onBlur={() => picking.current?.finish()}
    />
  );
}
