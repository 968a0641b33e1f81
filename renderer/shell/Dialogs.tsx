import { AlertDialog } from 'radix-ui';
import { createElement, useRef, type ReactElement } from 'react';
import type { PickedFile } from '../host/host';
import { useDialogStore, type OpenDialog, type OpenQuestion } from '../store/dialogStore';
import { useLoaded } from '../ui/useLoaded';
import { ContextMenu } from './ContextMenu';
import { Palette } from './Palette';
import { ScaleDialog } from './ScaleDialog';
import { ShortcutSheet } from './ShortcutSheet';
import { StartScreen } from './start/StartScreen';

const loadImportDialog = (): Promise<typeof import('../importing/ImportDialog')> => import('../importing/ImportDialog');

function QuestionDialog({ title, text, answers, answer }: OpenQuestion): ReactElement {
  const primary = useRef<HTMLButtonElement>(null);
  return (
    <AlertDialog.Root open onOpenChange={() => answer('cancel')}>
      <AlertDialog.Portal>
        <AlertDialog.Overlay className="scrim" />
        <AlertDialog.Content
          className="dialog question"
          onOpenAutoFocus={(event) => {
            event.preventDefault();
            primary.current?.focus();
          }}
        >
          <AlertDialog.Title>{title}</AlertDialog.Title>
          <AlertDialog.Description>{text}</AlertDialog.Description>
          <footer>
            {Object.entries(answers).map(([given, label], at, all) => {
              const look =
                at === all.length - 1 ? { className: 'button primary', ref: primary } : { className: 'button' };
              return given === 'cancel' ? (
                <AlertDialog.Cancel key={given} {...look}>
                  {label}
                </AlertDialog.Cancel>
              ) : (
                <button key={given} {...look} onClick={() => answer(given)}>
                  {label}
                </button>
              );
            })}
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

function Dialog({ dialog }: { dialog: OpenDialog }): ReactElement {
  if (dialog.kind === 'import') return <LoadedImportDialog file={dialog.file} />;
  if (dialog.kind === 'start') return <StartScreen />;
  if (dialog.kind === 'scale') return <ScaleDialog />;
  if (dialog.kind === 'context') return <ContextMenu {...dialog} />;
  return dialog.kind === 'shortcuts' ? <ShortcutSheet /> : <Palette placesOnly={dialog.kind === 'find'} />;
}

export function Dialogs(): ReactElement {
  const { dialog, question } = useDialogStore();
  return (
    <>
      {dialog && <Dialog dialog={dialog} />}
      {question && <QuestionDialog {...question} />}
    </>
  );
}
