import { useRef } from 'react';
import type { Edit } from '../../shared/project';
import { beginGesture, type Gesture } from '../store/projectStore';

/** For a control that passes through many values: the project follows it, and all of that is one undo. */
export function useSliding(label: string): { update: (edit: Edit) => void; finish: () => void } {
  const gesture = useRef<Gesture>(undefined);
  return {
    update(edit) {
      if (!gesture.current?.isActive()) gesture.current = beginGesture(`Change ${label.toLowerCase()}`);
      gesture.current.update(edit);
    },
    finish: () => gesture.current?.finish(),
  };
}
