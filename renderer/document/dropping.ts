import { checkFileSize } from '../../shared/text';
import { openDialog } from '../store/dialogStore';
import { attempt } from '../store/noticeStore';
import { isTraceName, showTrace } from './traces';

/** A file that is dropped anywhere on the window is offered for import, unless it is the trace of a run. */
export function listenForDrops(): void {
  window.addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  window.addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files.item(0);
    if (!file) return;
    event.preventDefault();
    void attempt('The file could not be imported.', async () => {
      checkFileSize(file.size, file.name);
      const dropped = { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
      if (isTraceName(file.name)) await showTrace(dropped);
      else openDialog({ kind: 'import', file: dropped });
    });
  });
}
