import {
  useReactFlow,
  type Connection,
  type Edge,
  type Node,
  type OnConnectEnd,
  type OnNodeDrag,
  type OnNodesChange,
} from '@xyflow/react';
import { useCallback, useMemo, useRef, useState, type MouseEvent, type ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { distance, type Point } from '../../../shared/geometry';
import { kindOf, localIdOf } from '../../../shared/graph';
import { goToLevel, levelBehind } from '../../elements/levels';
import { useAnalysisStore } from '../../store/analysisStore';
import { setRenaming } from '../../store/canvasStore';
import { isGrown, useGrowthStore } from '../../store/growthStore';
import { usePlanStore } from '../../store/planStore';
import { useProjectStore } from '../../store/projectStore';
import { useSelectionStore } from '../../store/selectionStore';
import { useToolStore } from '../../store/toolStore';
import { SURFACE_TRAITS } from '../../surfaces/surfaceTraits';
import { CommandButton } from '../../ui/CommandButton';
import { InTurn, useTurn } from '../../ui/InTurn';
import { Board } from '../board/Board';
import { useCamera } from '../camera';
import { beginBubbleDrag, type BubbleDrag } from '../gestures/bubbleDrag';
import { drawBubble, drawConnection } from '../gestures/drawing';
import { Guides } from '../gestures/Guides';
import { useBoxedNotes } from '../gestures/useBoxedNotes';
import { createSketchElements, MANY_BUBBLES, type BubbleFlowNode, type SketchEdge } from '../layout/sketchElements';
import { extentsOf } from '../layout/sketchExtents';
import { ShownLayout, useSketchLayout } from '../layout/useSketchLayout';
import { SketchOverlay } from '../overlays/SketchOverlay';
import { Surface } from '../Surface';
import { BubbleNode } from './BubbleNode';
import { CanvasOutline } from './CanvasOutline';
import { ConnectionLine } from './ConnectionLine';
import { FirstSteps } from './FirstSteps';
import { GhostLines } from './GhostLines';
import { Minimap } from './Minimap';
import { RouteEdge } from './RouteEdge';
import { SightlineEdge } from './SightlineEdge';
import { useFollowGrowth } from './useFollowGrowth';
import { useMounted } from './useMounted';
import { ZoneHull } from './ZoneHull';
import './sketch.css';

const NODE_TYPES = { bubble: BubbleNode };
const EDGE_TYPES = { route: RouteEdge, sightline: SightlineEdge };
const NO_ELEMENTS = { nodes: [], edges: [] };
const isEmptyCanvas = (target: EventTarget | null): boolean =>
  target instanceof Element && target.classList.contains('react-flow__pane');

const joinsTwoBubbles = ({ source, target }: Connection | Edge): boolean => source !== target;
const connect = ({ source, target }: Connection): void => drawConnection(localIdOf(source), localIdOf(target));

const connectToNewBubble: OnConnectEnd = (event, { fromNode, toNode, to }) => {
  if (!fromNode || !to || toNode || !isEmptyCanvas(event.target)) return;
  // A stacked bubble lets the pointer through to what is under it, which may be the canvas.
  if (distance(fromNode.position, to) > (fromNode.width ?? 0) / 2) drawBubble(to, localIdOf(fromNode.id));
};

function enterOrRename(_: MouseEvent, { id }: Node | Edge): void {
  const level = levelBehind(id);
  if (level !== undefined) void goToLevel(level);
  else if (kindOf(id) !== 'sightline' && !isGrown(id)) setRenaming(id);
}

export function SketchCanvas(): ReactElement {
  const { all: project, plan } = usePlanStore();
  const levelsShown = useProjectStore((state) => state.levelsShown);
  const selected = useSelectionStore((state) => state.selected);
  const [elementsOf] = useState(createSketchElements);
  const placeholders = useGrowthStore(useShallow(({ grown }) => grown?.placeholders));
  const overlay = useAnalysisStore((analysis) => analysis.overlay);
  const isOutlining = useToolStore(({ tool }) => tool === 'outline');
  const layout = useSketchLayout(project, placeholders);
  const mounted = useMounted(project.bubbles.length, levelsShown);
  const isBehind = !useTurn() || mounted.levelsShown !== levelsShown;
  const { nodes, edges } = useMemo(
    () => (isBehind ? NO_ELEMENTS : elementsOf(plan, selected, layout)),
    [isBehind, elementsOf, plan, selected, layout],
  );
  const { screenToFlowPosition, getZoom } = useReactFlow();
  useCamera('flow', mounted.levelsShown, (elements) => extentsOf(project, placeholders, elements));
  useFollowGrowth();
  const boxedNotes = useBoxedNotes();

  const drag = useRef<BubbleDrag>(undefined);
  const startDrag = useCallback<OnNodeDrag>((_, held, all) => {
    drag.current = beginBubbleDrag(
      localIdOf(held.id),
      all.map(({ id }) => localIdOf(id)),
    );
  }, []);
  const endDrag = useCallback(() => drag.current?.drop(), []);
  const move = useCallback<OnNodesChange<BubbleFlowNode>>(
    (changes) => {
      const centres = new Map<string, Point>();
      for (const { id, position } of changes.getByType('position')) if (position) centres.set(localIdOf(id), position);
      drag.current?.moveTo(centres, getZoom());
    },
    [getZoom],
  );

  return (
    <>
      <ShownLayout value={layout.now}>
        <SketchOverlay />
      </ShownLayout>
      <InTurn>
        <Surface<BubbleFlowNode, SketchEdge>
          view="flow"
          isWrapped={SURFACE_TRAITS[project.surface].isWrapped}
          data-paced={layout.now.zoom !== undefined}
          data-overlay={overlay}
          data-outlining={isOutlining}
          nodes={mounted.count < nodes.length ? nodes.slice(0, mounted.count) : nodes}
          edges={edges}
          nodeTypes={NODE_TYPES}
          edgeTypes={EDGE_TYPES}
          connectionLineComponent={ConnectionLine}
          onlyRenderVisibleElements={nodes.length > MANY_BUBBLES}
          connectionRadius={0}
          connectOnClick={false}
          isValidConnection={joinsTwoBubbles}
          onConnect={connect}
          onConnectEnd={connectToNewBubble}
          onNodeDragStart={startDrag}
          onNodeDragStop={endDrag}
          onNodesChange={move}
          {...boxedNotes}
          onNodeDoubleClick={enterOrRename}
          onEdgeDoubleClick={enterOrRename}
          onDoubleClick={({ target, clientX: x, clientY: y }) => {
            if (isEmptyCanvas(target)) drawBubble(screenToFlowPosition({ x, y }));
          }}
        >
          {project.zones.map((zone) => (
            <ZoneHull key={zone.id} zone={zone} {...layout.now.zoneNames.get(zone.id)} />
          ))}
          <GhostLines />
          <Board />
          <Guides />
          <CanvasOutline names={layout.now.spots} />
          <Minimap />
        </Surface>
      </InTurn>
      {!isBehind && <FirstSteps bubbleCount={nodes.length} />}
      <div className="canvas-tools" role="toolbar" aria-label="Sketch">
        <CommandButton id="sketch.addBubble" />
        <CommandButton id="sketch.addZone" />
        <CommandButton id="sketch.addStickyNote" />
        <hr />
        <CommandButton id="connector.two-way" />
        <CommandButton id="connector.one-way" />
        <CommandButton id="connector.sightline" />
      </div>
    </>
  );
}
