import type { ReactElement } from 'react';
import { titleCase } from '../elements/names';
import { WorkbenchBar } from './WorkbenchBar';

/** Stands in for an editor whose subject has left the project, as after an undo. */
export function Gone({ kind, tab }: { kind: string; tab: string }): ReactElement {
  return (
    <>
      <WorkbenchBar>
        <h2>{titleCase(kind)}</h2>
      </WorkbenchBar>
      <p className="empty">
        This {kind} is not in the project now. Choose another in the {tab} tab.
      </p>
    </>
  );
}
