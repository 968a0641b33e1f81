import type { ReactElement } from 'react';
import { useExportStore } from '../document/exporting';
import { useWorldStore } from '../store/worldStore';

export function ExportProgress(): ReactElement | null {
  const running = useExportStore((state) => state.running);
  const build = useWorldStore((world) => world.progress);
  if (!running) return null;
  return (
    <div className="notice export-progress" role="status">
      <div>
        <strong>Exporting {running.what}…</strong>
        <p>{build ? 'Waiting for the land' : 'Making the file'}</p>
        <progress value={build ? build.done : running.done} aria-label="Exporting" />
      </div>
      <button className="button" onClick={running.cancel}>
        Cancel
      </button>
    </div>
  );
}
