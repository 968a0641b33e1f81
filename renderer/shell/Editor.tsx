import { Tooltip } from 'radix-ui';
import type { ReactElement } from 'react';
import { Timeline } from '../panels/timeline/Timeline';
import { InTurn } from '../ui/InTurn';
import { Dialogs } from './Dialogs';
import { ExportProgress } from './ExportProgress';
import { NoticeCard } from './NoticeCard';
import { StatusBar } from './StatusBar';
import { TopBar } from './TopBar';
import { Workspace } from './Workspace';
import './shell.css';

export function Editor(): ReactElement {
  return (
    <Tooltip.Provider delayDuration={500} disableHoverableContent>
      <InTurn>
        <TopBar />
      </InTurn>
      {/* Before the panes, which would otherwise take a click that was meant for the start screen. */}
      <InTurn>
        <Dialogs />
      </InTurn>
      <InTurn>
        <Workspace />
      </InTurn>
      <InTurn>
        <Timeline />
      </InTurn>
      <InTurn>
        <StatusBar />
      </InTurn>
      <div className="notices">
        <NoticeCard />
        <ExportProgress />
      </div>
    </Tooltip.Provider>
  );
}
