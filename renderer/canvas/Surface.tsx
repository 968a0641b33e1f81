import {
  Background,
  ConnectionMode,
  ReactFlow,
  SelectionMode,
  useViewportStore,
  type Edge,
  type Node,
  type NodeOrigin,
  type ReactFlowProps,
  type SelectionChange,
} from '@xyflow/react';
import {
  useCallback,
  useLayoutEffect,
  useRef,
  useState,
  type MouseEvent,
  type ReactElement,
  type RefObject,
} from 'react';
import { kindOf } from '../../shared/graph';
import { tierOf } from '../../shared/surfaces';
import { openContextMenu } from '../elements/contextMenu';
import type { CanvasView } from '../store/canvasStore';
import { useDialogStore } from '../store/dialogStore';
import { hover, select, useSelectionStore } from '../store/selectionStore';
import { keepViewport, trackPointer } from './camera';
import { ZOOM } from './framing';

const CENTRED: NodeOrigin = [0.5, 0.5];
const MIDDLE_AND_RIGHT_BUTTONS = [1, 2];
const ADD_TO_SELECTION = ['Shift', 'Meta', 'Control'];
const GRID_M = [2, 10, 50, 250, 1250];
const LEAST_GRID_PX = 14;
const LEAST_SCALE_BAR_PX = 36;
const SCALE_BARS_M = [2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000];

const DRAWN_IN_FLOW = ['bubble', 'route', 'sightline'];

/** React Flow deselects only what it draws, so picking something here also drops what was picked elsewhere. */
function applySelection(view: CanvasView, changes: readonly SelectionChange[]): void {
  if (changes.length === 0) return;
  const before = [...useSelectionStore.getState().selected];
  const isInView = (element: string): boolean =>
    view === 'flow' ? DRAWN_IN_FLOW.includes(kindOf(element)) : tierOf(element) === view;
  const selected = new Set(before.filter(isInView));
  for (const change of changes) {
    if (change.selected) selected.add(change.id);
    else selected.delete(change.id);
  }
  select(selected);
}

const hoverOver = (_: MouseEvent, { id }: Node | Edge): void => hover(id);
const hoverOff = (): void => hover(undefined);
const selectNothing = (): void => select([]);

/** A drag pans the view while the pointer is this near to its edge. The figure is React Flow's. */
const PANNING_EDGE_PX = 40;

function isAtEdge({ clientX: x, clientY: y, currentTarget }: MouseEvent): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return Math.min(x - left, right - x, y - top, bottom - y) < PANNING_EDGE_PX;
}

/** A context menu acts where it was opened. */
function losePointer(): void {
  if (useDialogStore.getState().dialog?.kind !== 'context') trackPointer(undefined);
}

const offerActions = (click: MouseEvent, { id }: Node | Edge): void => openContextMenu(click, id);

/** The grid and the scale bar. It also tells the style sheets the zoom, so that text and lines keep their size. */
function Scale({ surface, hasBar }: { surface: RefObject<HTMLElement | null>; hasBar: boolean }): ReactElement {
  const zoom = useViewportStore(({ transform }) => transform[2]);
  useLayoutEffect(() => surface.current?.style.setProperty('--unzoom', String(1 / zoom)));
  const gridM = GRID_M.find((gap) => gap * zoom >= LEAST_GRID_PX);
  const barM = SCALE_BARS_M.find((length) => length * zoom >= LEAST_SCALE_BAR_PX) ?? SCALE_BARS_M[0];
  return (
    <>
      <Background gap={gridM} size={1.7 / zoom} color="var(--grid)" />
      {hasBar && (
        <div className="scale-bar" style={{ width: barM * zoom }}>
          {barM} m
        </div>
      )}
    </>
  );
}

interface SurfaceProps {
  view: CanvasView;
  /** A planet's sketch is stretched to fit the globe, and its maps are in degrees, so neither has a scale in metres. */
  isWrapped: boolean;
}

/** What every view of the canvas shares: panning, zooming, hovering and the one selection. */
export function Surface<NodeType extends Node, EdgeType extends Edge>({
  view,
  isWrapped,
  children,
  onNodesChange,
  ...props
}: ReactFlowProps<NodeType, EdgeType> & SurfaceProps): ReactElement {
  const surface = useRef<HTMLDivElement>(null);
  type Handlers = Required<ReactFlowProps<NodeType, EdgeType>>;

  // A fitted sketch has bubbles at the edge, and the view would run off as soon as one was touched.
  const [beginsAtEdge, setBeginsAtEdge] = useState(false);
  const followPointer = useCallback((move: MouseEvent) => {
    trackPointer({ x: move.clientX, y: move.clientY });
    if (move.buttons === 0) setBeginsAtEdge(isAtEdge(move));
  }, []);

  const changeNodes = useCallback<Handlers['onNodesChange']>(
    (changes) => {
      applySelection(view, changes.getByType('select'));
      onNodesChange?.(changes);
    },
    [view, onNodesChange],
  );
  const changeEdges = useCallback<Handlers['onEdgesChange']>(
    (changes) => applySelection(view, changes.getByType('select')),
    [view],
  );
  const keepIfByHand = useCallback<Handlers['onMove']>(
    (event, viewport) => event && keepViewport(view, viewport),
    [view],
  );

  return (
    <ReactFlow
      ref={surface}
      data-planet={isWrapped}
      nodeOrigin={CENTRED}
      connectionMode={ConnectionMode.Loose}
      minZoom={ZOOM.least}
      maxZoom={ZOOM.most}
      zoomOnDoubleClick={false}
      panOnDrag={MIDDLE_AND_RIGHT_BUTTONS}
      autoPanOnNodeDrag={!beginsAtEdge}
      autoPanOnConnect={!beginsAtEdge}
      autoPanOnSelection={!beginsAtEdge}
      selectionOnDrag
      selectionMode={SelectionMode.Partial}
      selectionKeyCode={null}
      multiSelectionKeyCode={ADD_TO_SELECTION}
      deleteKeyCode={null}
      elevateEdgesOnSelect={false}
      disableKeyboardA11y
      nodesFocusable={false}
      edgesFocusable={false}
      onNodesChange={changeNodes}
      onEdgesChange={changeEdges}
      onMove={keepIfByHand}
      onPointerMove={followPointer}
      onPointerLeave={losePointer}
      onPaneContextMenu={openContextMenu}
      onNodeContextMenu={offerActions}
      onEdgeContextMenu={offerActions}
      onPaneClick={selectNothing}
      onNodeMouseEnter={hoverOver}
      onNodeMouseLeave={hoverOff}
      onEdgeMouseEnter={hoverOver}
      onEdgeMouseLeave={hoverOff}
      {...props}
    >
      <Scale surface={surface} hasBar={!isWrapped} />
      {children}
    </ReactFlow>
  );
}
