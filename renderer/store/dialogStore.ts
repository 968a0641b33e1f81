import { create } from 'zustand';

export type UnsavedAnswer = 'save' | 'discard' | 'cancel';

export type OpenDialog = { kind: 'palette' } | { kind: 'unsaved'; answer: (answer: UnsavedAnswer) => void };

export const useDialogStore = create<{ dialog: OpenDialog | undefined }>(() => ({ dialog: undefined }));

export const openPalette = (): void => useDialogStore.setState({ dialog: { kind: 'palette' } });
export const closeDialog = (): void => useDialogStore.setState({ dialog: undefined });

export function askAboutUnsavedChanges(): Promise<UnsavedAnswer> {
  return new Promise((resolve) => {
    const answer = (given: UnsavedAnswer): void => {
      closeDialog();
      resolve(given);
    };
    useDialogStore.setState({ dialog: { kind: 'unsaved', answer } });
  });
}
