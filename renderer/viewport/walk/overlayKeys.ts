import type { KeyboardEvent } from 'react';

/** A menu that closes gives the focus back to its button, and this must come after that. */
export function takeFocus(element: HTMLElement | null): () => void {
  const timer = window.setTimeout(() => element?.focus());
  return () => clearTimeout(timer);
}

/** Keeps every key from the editor, as a walk does, so that one that is still held cannot edit the sketch. */
export function isOwnKey(press: KeyboardEvent, onStop?: () => void): boolean {
  const isOnButton = press.target !== press.currentTarget && ['Enter', ' '].includes(press.key);
  if (press.ctrlKey || press.metaKey || press.altKey || press.key === 'Tab' || isOnButton) return false;
  press.preventDefault();
  if (press.key === 'Escape') onStop?.();
  return !press.repeat;
}
