import { create } from 'zustand';
import type { Point } from '../../shared/geometry/plane';
import type { PickedFile } from '../host/host';

export interface Question<Answer extends string = string> {
  title: string;
  text: string;
  /** The buttons' labels, in order. The last is the primary one, and must lose no work. Escape gives `cancel`. */
  answers: Record<Answer | 'cancel', string>;
}

export type OpenDialog =
  | { kind: 'palette' | 'find' | 'shortcuts' | 'scale' }
  /** `on` is the kind of element that was clicked, or `canvas`. */
  | { kind: 'context'; on: string; atPx: Point }
  | { kind: 'import'; file: PickedFile }
  | ({ kind: 'question'; answer: (answer: string) => void } & Question);

export const useDialogStore = create<{ dialog: OpenDialog | undefined }>(() => ({ dialog: undefined }));

/** A question that another dialog replaces is cancelled, so that nothing waits for it for ever. */
export function openDialog(dialog: OpenDialog): void {
  const before = useDialogStore.getState().dialog;
  if (before?.kind === 'question') before.answer('cancel');
  useDialogStore.setState({ dialog });
}

export const closeDialog = (): void => useDialogStore.setState({ dialog: undefined });

export function ask<Answer extends string>(question: Question<Answer>): Promise<Answer | 'cancel'> {
  return new Promise((resolve) => {
    const answer = (given: string): void => {
      closeDialog();
      resolve(given as Answer);
    };
    openDialog({ kind: 'question', ...question, answer });
  });
}
