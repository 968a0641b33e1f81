import type { ReactElement } from 'react';
import { rename } from '../../../shared/project';
import { setRenaming } from '../../store/canvasStore';
import { TextInput } from '../../ui/TextInput';
import { growBubble } from '../gestures/drawing';

interface NameInPlaceProps {
  list: 'bubbles' | 'routes' | 'zones';
  element: { id: string; label: string };
}

export function NameInPlace({ list, element }: NameInPlaceProps): ReactElement {
  return (
    <TextInput
      className="name-in-place nodrag nopan"
      label="Name in place"
      action="Rename"
      value={element.label}
      editFor={(label) => rename(list, element.id, label)}
      onDone={() => setRenaming(undefined)}
      onTab={list === 'bubbles' ? () => growBubble(element.id) : undefined}
      autoFocus
    />
  );
}
