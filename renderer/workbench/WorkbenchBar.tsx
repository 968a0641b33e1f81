import { X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { closeWorkbench } from '../store/workbenchStore';
import { CommandButton } from '../ui/CommandButton';
import { IconButton } from '../ui/controls';

/** The bar at the top of every editor: its own title and tools, and then the way out. */
export function WorkbenchBar({ children }: { children: ReactNode }): ReactElement {
  return (
    <header className="pane-bar workbench-bar">
      {children}
      <CommandButton id="grammar.maximise" />
      <IconButton icon={X} label="Close the workbench" onClick={closeWorkbench} />
    </header>
  );
}
