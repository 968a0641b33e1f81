import { isModelPath } from '../../shared/host';
import { checkFileSize, isBundleName } from '../../shared/text';
import { artAmong } from '../host/transferredFiles';
import { openDialog } from '../store/dialogStore';
import { attempt } from '../store/noticeStore';
import { openFromSystem } from './files';
import { importModels } from './importArt';
import { isTraceName, showTrace } from './traces';

/** A file that is dropped anywhere on the window is offered for import, unless it is a model, a project with its art, or the trace of a run. */
export function listenForDrops(): void {
  window.addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  window.addEventListener('drop', (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    const file = files.at(0);
    if (!file) return;
    event.preventDefault();
    void attempt('The file could not be imported.', async () => {
      if (files.some(({ name }) => isModelPath(name))) return importModels(artAmong(files));
      checkFileSize(file.size, file.name);
      const dropped = { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
      if (isTraceName(file.name)) await showTrace(dropped);
      else if (isBundleName(file.name))
        await openFromSystem({ file: { id: file.name, name: file.name }, bytes: dropped.bytes });
      else openDialog({ kind: 'import', file: dropped });
    });
  });
}
