import type { ReactElement } from 'react';
import { useProjectStore } from '../store/projectStore';
import { useWorldStore } from '../store/worldStore';
import { SeverityIcon } from '../ui/SeverityIcon';

/** Says why the pane does not show the project's level: there is none, a build has failed, or the next picture is not ready yet. */
export function PaneNote({ isBusy }: { isBusy: boolean }): ReactElement | null {
  const isStale = useWorldStore(({ failure, frame }) => failure !== undefined && frame !== undefined);
  const isLeftOver = useWorldStore((world) => world.isLeftOver && world.frame !== undefined);
  const isEmpty = useProjectStore(({ project }) => project.surface === 'flat' && project.bubbles.length === 0);
  if (isEmpty) return <div className="pane-note hint">What you draw on the canvas is built here.</div>;
  if (isLeftOver) return <div className="pane-note busy">This is the level before. Growing the new one…</div>;
  if (!isStale) return isBusy ? <div className="pane-note busy">Drawing…</div> : null;
  return (
    <div className="pane-note">
      <SeverityIcon severity="warning" />
      This is the last land that could be built.
    </div>
  );
}
