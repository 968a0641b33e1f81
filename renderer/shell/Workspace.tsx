import { createElement, useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { Group, Panel, Separator, usePanelRef, type PanelProps } from 'react-resizable-panels';
import { clamp } from '../../shared/geometry';
import { CanvasPane } from '../canvas/CanvasPane';
import { AnalysisPanel } from '../panels/analysis/AnalysisPanel';
import { Inspector } from '../panels/inspector/Inspector';
import { LibraryPanel } from '../panels/LibraryPanel';
import { useLayoutStore, type PanelName } from '../store/layoutStore';
import { paneUnder, useWorkbenchStore } from '../store/workbenchStore';
import { FaultBoundary } from '../ui/FaultBoundary';
import { InTurn } from '../ui/InTurn';
import { useLoaded } from '../ui/useLoaded';
import { Workbench } from '../workbench/Workbench';

const loadViewport = (): Promise<typeof import('../viewport/Viewport')> => import('../viewport/Viewport');

function Viewport(): ReactElement | undefined {
  const viewport = useLoaded(loadViewport);
  return viewport && createElement(viewport);
}

const SIDE = { maxSize: 420, groupResizeBehavior: 'preserve-pixel-size' } as const;

/** In a large window, the side panels start larger. */
const roomy = (sizePx: number): number => sizePx * clamp(innerWidth / 1600, 1, 1.3);

const CANVAS_BESIDE_A_WALK = '31%';
const WORKBENCH = { besideLand: '54%', besideCanvas: '67%' };
const ROOM_FOR_LAND = '(width >= 1600px) and (height >= 800px)';

interface DockProps extends PanelProps {
  id: PanelName;
  /** The side on which it is resized, if any. */
  divider?: 'before' | 'after' | false;
  children: ReactNode;
}

/** A panel that is closed is not mounted, so it costs nothing. */
function Dock({ divider, children, ...panel }: DockProps): ReactElement | null {
  const isOpen = useLayoutStore(({ open }) => open[panel.id]);
  if (!isOpen) return null;
  return (
    <>
      {divider === 'before' && <Separator className="divider" />}
      <Panel className="dock" {...panel}>
        <FaultBoundary>
          <InTurn>{children}</InTurn>
        </FaultBoundary>
      </Panel>
      {divider === 'after' && <Separator className="divider" />}
    </>
  );
}

function watchWindowSize(): () => void {
  const query = matchMedia(ROOM_FOR_LAND);
  const record = (): void => useWorkbenchStore.setState({ hasRoomForLand: query.matches });
  record();
  query.addEventListener('change', record);
  return () => query.removeEventListener('change', record);
}

export function Workspace(): ReactElement {
  const covered = useWorkbenchStore(paneUnder);
  const hasCanvas = useLayoutStore(({ open }) => open.canvas) && covered !== 'canvas';
  const landHasTheRoom = useLayoutStore(({ openBefore }) => openBefore !== undefined);
  const subject = useWorkbenchStore((workbench) => workbench.subject);
  const isMaximised = useWorkbenchStore((workbench) => workbench.isMaximised);
  const hasLand = useLayoutStore(({ open }) => open.land) && covered !== 'land';
  const hasPanes = !isMaximised && (hasCanvas || hasLand);
  useEffect(watchWindowSize, []);
  const canvas = usePanelRef();
  useEffect(() => {
    if (!landHasTheRoom || !canvas.current) return;
    const { asPercentage } = canvas.current.getSize();
    const resize = (size: string): void => canvas.current?.resize(size);
    resize(CANVAS_BESIDE_A_WALK);
    return () => resize(`${asPercentage}%`);
  }, [landHasTheRoom, canvas]);
  const workbench = usePanelRef();
  const workbenchSize = covered === 'land' ? WORKBENCH.besideCanvas : WORKBENCH.besideLand;
  const isOpen = subject !== undefined;
  const wasOpen = useRef(false);
  useEffect(() => {
    // A panel that has only just been mounted has its size, and cannot be resized yet.
    if (wasOpen.current) workbench.current?.resize(workbenchSize);
    wasOpen.current = isOpen;
  }, [workbenchSize, workbench, isOpen]);
  return (
    <Group orientation="vertical" className="workspace">
      <Panel id="upper" minSize={200}>
        <Group>
          {!isMaximised && (
            <Dock id="library" divider="after" defaultSize={roomy(208)} minSize={190} {...SIDE}>
              <LibraryPanel />
            </Dock>
          )}
          <Panel id="middle" minSize={300}>
            <Group>
              {hasPanes && (
                <Panel id="panes" minSize={260}>
                  <Group orientation={subject && hasLand ? 'vertical' : 'horizontal'}>
                    {hasCanvas && (
                      <Dock id="canvas" panelRef={canvas} minSize={260}>
                        <CanvasPane />
                      </Dock>
                    )}
                    {hasLand && (
                      <Dock id="land" divider={hasCanvas && 'before'} minSize={260}>
                        <Viewport />
                      </Dock>
                    )}
                  </Group>
                </Panel>
              )}
              {subject && (
                <>
                  {hasPanes && <Separator className="divider" />}
                  <Panel id="workbench" className="dock" panelRef={workbench} defaultSize={workbenchSize} minSize={480}>
                    <Workbench {...subject} />
                  </Panel>
                </>
              )}
            </Group>
          </Panel>
          {!subject && (
            <Dock id="inspector" divider="before" defaultSize={roomy(228)} minSize={210} {...SIDE}>
              <Inspector />
            </Dock>
          )}
        </Group>
      </Panel>
      <Dock id="problems" divider="before" defaultSize={roomy(170)} minSize={90} {...SIDE}>
        <AnalysisPanel />
      </Dock>
    </Group>
  );
}
