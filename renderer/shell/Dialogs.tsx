import { AlertDialog } from 'radix-ui';
import { createElement, type ReactElement } from 'react';
import type { PickedFile } from '../host/host';
import { useDialogStore, type UnsavedAnswer } from '../store/dialogStore';
import { useDocumentStore } from '../store/documentStore';
import { useLoaded } from '../ui/useLoaded';
import { ContextMenu } from './ContextMenu';
import { Palette } from './Palette';
import { ScaleDialog } from './ScaleDialog';
import { ShortcutSheet } from './ShortcutSheet';

const loadImportDialog = (): Promise<typeof import('../importing/ImportDialog')> => import('../importing/ImportDialog');

function UnsavedQuestion({ answer }: { answer: (answer: UnsavedAnswer) => void }): ReactElement {
  const name = useDocumentStore((document) => document.name);
  return (
    <AlertDialog.Root open onOpenChange={() => answer('cancel')}>
      <AlertDialog.Portal>
        <AlertDialog.Overlay className="scrim" />
        <AlertDialog.Content className="dialog question">
          <AlertDialog.Title>Save the changes to “{name}”?</AlertDialog.Title>
          <AlertDialog.Description>They will be lost if you do not save them.</AlertDialog.Description>
          <footer>
            <button className="button" onClick={() => answer('discard')}>
              Don’t save
            </button>
            <AlertDialog.Cancel className="button">Cancel</AlertDialog.Cancel>
            <button className="button primary" onClick={() => answer('save')}>
              Save
            </button>
          </footer>
        </AlertDialog.Content>
      </AlertDialog.Portal>
    </AlertDialog.Root>
  );
}

function LoadedImportDialog({ file }: { file: PickedFile }): ReactElement | undefined {
  const dialog = useLoaded(loadImportDialog);
  return dialog && createElement(dialog, { file });
}

export function Dialogs(): ReactElement | null {
  const dialog = useDialogStore((state) => state.dialog);
  if (!dialog) return null;
  if (dialog.kind === 'unsaved') return <UnsavedQuestion answer={dialog.answer} />;
  if (dialog.kind === 'import') return <LoadedImportDialog file={dialog.file} />;
  if (dialog.kind === 'scale') return <ScaleDialog />;
  if (dialog.kind === 'context') return <ContextMenu {...dialog} />;
  return dialog.kind === 'shortcuts' ? <ShortcutSheet /> : <Palette placesOnly={dialog.kind === 'find'} />;
}
