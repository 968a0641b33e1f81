import { useState, type DragEvent, type HTMLAttributes } from 'react';

export interface Dragging<Place> {
  /** For the grip of the row at a place. */
  grip: (place: Place) => HTMLAttributes<HTMLElement>;
  /** For a row, which stands for the place just before it. */
  target: (place: Place) => HTMLAttributes<HTMLElement> & { 'data-target': boolean };
}

/** Rows that are reordered by dragging. */
export function useDragging<Place>(move: (from: Place, to: Place) => void): Dragging<Place> {
  const [held, setHeld] = useState<{ from: Place; over?: string }>();
  return {
    grip: (from) => ({
      draggable: true,
      onDragStart: (event: DragEvent) => {
        event.dataTransfer.effectAllowed = 'move';
        event.dataTransfer.setDragImage(event.currentTarget.parentElement ?? event.currentTarget, 8, 12);
        setHeld({ from });
      },
      onDragEnd: () => setHeld(undefined),
    }),
    target: (to) => ({
      'data-target': held?.over === String(to),
      onDragOver: (event: DragEvent) => {
        if (!held) return;
        event.preventDefault();
        if (held.over !== String(to)) setHeld({ ...held, over: String(to) });
      },
      onDrop: () => {
        if (held) move(held.from, to);
        setHeld(undefined);
      },
    }),
  };
}
