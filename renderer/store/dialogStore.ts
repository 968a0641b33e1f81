import { create } from 'zustand';
import type { Point } from '../../shared/geometry';
import type { PickedFile } from '../host/host';

export interface Question<Answer extends string = string> {
  title: string;
  text: string;
  /** The buttons' labels, in order. The last is the primary one, and must lose no work. Escape gives `cancel`. */
  answers: Record<Answer | 'cancel', string>;
}

export type OpenDialog =
  | { kind: 'start' | 'palette' | 'find' | 'shortcuts' | 'scale' }
  /** `on` is the kind of element that was clicked, or `canvas`. */
  | { kind: 'context'; on: string; atPx: Point }
  | { kind: 'import'; file: PickedFile };

export type OpenQuestion = Question & { answer: (answer: string) => void };

interface DialogState {
  dialog: OpenDialog | undefined;
  /** It is asked over the dialog, which is still there afterwards. */
  question: OpenQuestion | undefined;
}

export const useDialogStore = create<DialogState>(() => ({ dialog: undefined, question: undefined }));

/** A question that something else replaces is cancelled, so that nothing waits for it for ever. */
const cancelQuestion = (): void => useDialogStore.getState().question?.answer('cancel');

export function openDialog(dialog: OpenDialog): void {
  cancelQuestion();
  useDialogStore.setState({ dialog });
}

export const closeDialog = (): void => useDialogStore.setState({ dialog: undefined });

/** For a frame or two after a question opens, Escape still reaches the dialog under it. */
export const dismissTopmost = (): void => (useDialogStore.getState().question ? cancelQuestion() : closeDialog());

export function ask<Answer extends string>(question: Question<Answer>): Promise<Answer | 'cancel'> {
  cancelQuestion();
  return new Promise((resolve) => {
    const answer = (given: string): void => {
      useDialogStore.setState({ question: undefined });
      resolve(given as Answer);
    };
    useDialogStore.setState({ question: { ...question, answer } });
  });
}
