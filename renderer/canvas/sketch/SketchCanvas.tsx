import {
  useReactFlow,
  useViewportStore,
  type Connection,
  type Edge,
  type Node,
  type OnConnectEnd,
  type OnNodeDrag,
  type OnNodesChange,
} from '@xyflow/react';
import { useCallback, useMemo, useRef, useState, type MouseEvent, type ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import type { Point } from '../../../shared/geometry/plane';
import { elementId, kindOf, localIdOf } from '../../../shared/project/elementId';
import type { Project } from '../../../shared/project/schema';
import { localIdsOf } from '../../elements/names';
import { bubblesInZone } from '../../elements/zones';
import { useSettledProject } from '../../panels/useSettledProject';
import { useAnalysisStore } from '../../store/analysisStore';
import { setRenaming } from '../../store/canvasStore';
import { isGrown, useFlowStore, useGrowthStore } from '../../store/growthStore';
import { useProjectStore } from '../../store/projectStore';
import { useSelectionStore } from '../../store/selectionStore';
import { CommandButton } from '../../ui/CommandButton';
import { Board } from '../board/Board';
import { useCamera } from '../camera';
import type { Disc } from '../curve';
import { beginBubbleDrag, type BubbleDrag } from '../gestures/bubbleDrag';
import { drawBubble, drawConnection } from '../gestures/drawing';
import { Guides } from '../gestures/Guides';
import { useLabelZoom } from '../labels';
import { SketchOverlay } from '../overlays/SketchOverlay';
import { Surface } from '../Surface';
import { BubbleNode } from './BubbleNode';
import { ConnectionLine } from './ConnectionLine';
import { marginOfZone } from './hulls';
import { Minimap } from './Minimap';
import { RouteEdge } from './RouteEdge';
import { SightlineEdge } from './SightlineEdge';
import { createSketchElements, discOf, MANY_BUBBLES, type BubbleFlowNode, type SketchEdge } from './sketchElements';
import { labelSpotsOf } from './sketchLabels';
import { ZoneHull } from './ZoneHull';
import { useFollowGrowth } from './useFollowGrowth';
import { useMountedCount } from './useMountedCount';
import './sketch.css';

const NODE_TYPES = { bubble: BubbleNode };
const EDGE_TYPES = { route: RouteEdge, sightline: SightlineEdge };
/** By the number of bubbles. */
const FIRST_STEPS = [
  'Double-click anywhere to draw the first place.',
  'Press Tab to grow the next place, or drag from the bubble’s rim.',
];

function discsOf(project: Project, elements?: readonly string[]): Disc[] {
  if (!elements)
    return project.bubbles.map((bubble) => ({
      ...discOf(bubble),
      radius: bubble.radius + (bubble.zone === undefined ? 0 : marginOfZone(project.zones, bubble.zone)),
    }));
  const [routes, sightlines] = [localIdsOf('route', elements), localIdsOf('sightline', elements)];
  const lines = [
    ...project.routes.filter(({ id }) => routes.includes(id)),
    ...project.sightlines.filter(({ id }) => sightlines.includes(id)),
  ];
  const ids = new Set([...localIdsOf('bubble', elements), ...lines.flatMap(({ from, to }) => [from, to])]);
  const inZones = localIdsOf('zone', elements).flatMap((zone) => bubblesInZone(project, zone));
  const notes = project.stickyNotes.filter(({ id }) => elements.includes(elementId('stickyNote', id)));
  const discs = [...project.bubbles.filter(({ id }) => ids.has(id)), ...inZones].map(discOf);
  return [...discs, ...notes.map(({ x, y }) => ({ x, y, radius: 0 }))];
}

const isEmptyCanvas = (target: EventTarget | null): boolean =>
  target instanceof Element && target.classList.contains('react-flow__pane');

const joinsTwoBubbles = ({ source, target }: Connection | Edge): boolean => source !== target;
const connect = ({ source, target }: Connection): void => drawConnection(localIdOf(source), localIdOf(target));

const connectToNewBubble: OnConnectEnd = (event, { fromNode, toNode, to }) => {
  if (fromNode && to && !toNode && isEmptyCanvas(event.target)) drawBubble(to, localIdOf(fromNode.id));
};

function rename(_: MouseEvent, { id }: Node | Edge): void {
  if (kindOf(id) !== 'sightline' && !isGrown(id)) setRenaming(id);
}

export function SketchCanvas(): ReactElement {
  const project = useFlowStore(({ shown }) => shown);
  const loadCount = useProjectStore((state) => state.loadCount);
  const selected = useSelectionStore((state) => state.selected);
  const [elementsOf] = useState(createSketchElements);
  const zoom = useLabelZoom();
  const widthPx = useViewportStore(({ width }) => width);
  const settled = useSettledProject('shown');
  // Placing every name again is most of the work of a move, so among many it waits for a pause.
  const labelled = project.bubbles.length > MANY_BUBBLES ? settled : project;
  const placeholders = useGrowthStore(useShallow(({ grown }) => grown?.placeholders));
  const labels = useMemo(
    () => labelSpotsOf(labelled, zoom, widthPx, placeholders),
    [labelled, zoom, widthPx, placeholders],
  );
  const { nodes, edges } = useMemo(
    () => elementsOf(project, selected, labels),
    [elementsOf, project, selected, labels],
  );
  const mountedCount = useMountedCount(nodes.length, loadCount);
  const overlay = useAnalysisStore((analysis) => analysis.overlay);
  const { screenToFlowPosition, getZoom } = useReactFlow();
  useCamera('flow', loadCount, (elements) => discsOf(project, elements));
  useFollowGrowth();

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
      <SketchOverlay />
      <Surface<BubbleFlowNode, SketchEdge>
        view="flow"
        isPlanet={project.surface === 'planet'}
        data-overlay={overlay}
        nodes={mountedCount < nodes.length ? nodes.slice(0, mountedCount) : nodes}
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
        onNodeDoubleClick={rename}
        onEdgeDoubleClick={rename}
        onDoubleClick={({ target, clientX: x, clientY: y }) => {
          if (isEmptyCanvas(target)) drawBubble(screenToFlowPosition({ x, y }));
        }}
      >
        {project.zones.map((zone) => (
          <ZoneHull key={zone.id} zone={zone} {...labels.get(elementId('zone', zone.id))} />
        ))}
        <Board />
        <Guides />
        <Minimap />
      </Surface>
      {nodes.length < FIRST_STEPS.length && <p className="canvas-hint">{FIRST_STEPS[nodes.length]}</p>}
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
