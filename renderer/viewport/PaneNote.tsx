import type { ReactElement } from 'react';
import { useWorldStore } from '../store/worldStore';
import { SeverityIcon } from '../ui/SeverityIcon';

/** Says why the land in the pane is not the project's: a build has failed, or the next picture is not ready yet. */
export function PaneNote({ isBusy }: { isBusy: boolean }): ReactElement | null {
  const isStale = useWorldStore(({ failure, frame }) => failure !== undefined && frame !== undefined);
  if (!isStale) return isBusy ? <div className="pane-note busy">Drawing…</div> : null;
  return (
    <div className="pane-note">
      <SeverityIcon severity="warning" />
      This is the last land that could be built.
    </div>
  );
}
