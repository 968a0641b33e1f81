import { create } from 'zustand';
import type { Point } from '../../shared/geometry/plane';
import type { PickedFile } from '../host/host';

export type UnsavedAnswer = 'save' | 'discard' | 'cancel';

export type OpenDialog =
  | { kind: 'palette' | 'find' | 'shortcuts' | 'scale' }
  /** `on` is the kind of element that was clicked, or `canvas`. */
  | { kind: 'context'; on: string; atPx: Point }
  | { kind: 'import'; file: PickedFile }
  | { kind: 'unsaved'; answer: (answer: UnsavedAnswer) => void };

export const useDialogStore = create<{ dialog: OpenDialog | undefined }>(() => ({ dialog: undefined }));

export const openDialog = (dialog: OpenDialog): void => useDialogStore.setState({ dialog });
export const closeDialog = (): void => useDialogStore.setState({ dialog: undefined });

export function askAboutUnsavedChanges(): Promise<UnsavedAnswer> {
  return new Promise((resolve) => {
    const answer = (given: UnsavedAnswer): void => {
      closeDialog();
      resolve(given);
    };
    openDialog({ kind: 'unsaved', answer });
  });
}
