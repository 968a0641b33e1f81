import { Tooltip } from 'radix-ui';
import type { ReactElement } from 'react';
import { Timeline } from '../panels/timeline/Timeline';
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
      <TopBar />
      <Workspace />
      <Timeline />
      <StatusBar />
      <div className="notices">
        <NoticeCard />
        <ExportProgress />
      </div>
      <Dialogs />
    </Tooltip.Provider>
  );
}
