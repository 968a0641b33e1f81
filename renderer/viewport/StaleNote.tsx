import type { ReactElement } from 'react';
import { useWorldStore } from '../store/worldStore';
import { SeverityIcon } from '../ui/SeverityIcon';

/** After a build has failed, the pane goes on showing the land from before it. */
export function StaleNote(): ReactElement | null {
  const isStale = useWorldStore(({ failure, frame }) => failure !== undefined && frame !== undefined);
  if (!isStale) return null;
  return (
    <div className="stale-note">
      <SeverityIcon severity="warning" />
      This is the last land that could be built.
    </div>
  );
}
