import { areSameBytes } from '../../shared/host';
import { ask, useDialogStore } from '../store/dialogStore';
import { hasUnsavedChanges, useDocumentStore } from '../store/documentStore';
import { attempt } from '../store/noticeStore';
import { read } from './files';
import { changeOnDisk, inTurn } from './saving';

/** From now on, coming back to the window looks for a change that something else has made to the file. */
export function watchFile(): void {
  let declined: Uint8Array | undefined;
  async function look(): Promise<void> {
    const { file } = useDocumentStore.getState();
    const bytes = file && (await inTurn(() => changeOnDisk(file)));
    const { dialog, question } = useDialogStore.getState();
    const isStale = file !== useDocumentStore.getState().file || (dialog ?? question) !== undefined;
    if (!file || !bytes || isStale || areSameBytes(bytes, declined)) return;
    declined = bytes;
    const title = `“${file.name}” has changed on disk.`;
    const [cancel, reload] = ['Keep this version', 'Load it'];
    const answer = await ask(
      hasUnsavedChanges()
        ? { title, text: 'Loading it will drop the changes that you have not saved.', answers: { reload, cancel } }
        : { title, text: 'Something else has written to it.', answers: { cancel, reload } },
    );
    if (answer === 'reload') await read({ name: file.name, bytes }, file);
    else useDocumentStore.setState({ savedAt: 'never' });
  }
  window.addEventListener('focus', () => void attempt('The file could not be opened.', look));
}
