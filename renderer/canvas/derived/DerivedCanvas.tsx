import { useMemo, type ReactElement } from 'react';
import { discOf } from '../../../shared/drawing';
import { storeysOfSketch } from '../../../shared/flow';
import { boxOf, type Disc } from '../../../shared/geometry';
import { positionOf, type GraphNode, type GraphSnapshot } from '../../../shared/graph';
import { MAP_UNITS_PER_DEG } from '../../../shared/planet';
import type { Project } from '../../../shared/project';
import type { Trace } from '../../../shared/scene';
import { FLOOR_PLATE, ROOM } from '../../../shared/vocabulary';
import { useCanvasStore } from '../../store/canvasStore';
import { currentProject, useProjectStore } from '../../store/projectStore';
import { useSelectionStore } from '../../store/selectionStore';
import { useWorldStore } from '../../store/worldStore';
import { useShownSurface } from '../../surfaces/currentSurface';
import { useCamera } from '../camera';
import { Surface } from '../Surface';
import { useLabelView } from '../useLabelView';
import { Areas, pointsOf } from './Areas';
import { DerivedEdge } from './DerivedEdge';
import { derivedElements, isProminent, labelSpotsOf, levelOf, type DerivedView } from './derivedElements';
import { DerivedNode } from './DerivedNode';
import { Legend } from './Legend';
import './derived.css';

const NODE_TYPES = { derived: DerivedNode };
const EDGE_TYPES = { derived: DerivedEdge };
const NODE_MARGIN_M = { land: 55, built: 14 };
const WHOLE_MAP = [-90, 90].map((deg): Disc => ({ x: deg * MAP_UNITS_PER_DEG, y: 0, radius: 90 * MAP_UNITS_PER_DEG }));

/** The whole view is every plate, but only the grounds among the regions, which sea would otherwise dwarf. */
function discsOf({ nodes, edges }: GraphSnapshot, elements?: readonly string[]): Disc[] {
  const ends = edges.filter(({ id }) => elements?.includes(id)).flatMap(({ from, to }) => [from, to]);
  const isWanted = (node: GraphNode): boolean =>
    elements ? elements.includes(node.id) || ends.includes(node.id) : isProminent(node);
  return nodes.filter(isWanted).map((node) => ({
    ...positionOf(node),
    radius: NODE_MARGIN_M[ROOM.is(node) || FLOOR_PLATE.is(node) ? 'built' : 'land'],
  }));
}

/** A plate can reach far beyond its node. */
function cornersOf(cells: readonly Trace[]): Disc[] {
  if (cells.length === 0) return [];
  const { minX, minY, maxX, maxY } = boxOf(cells.flatMap(pointsOf));
  return [
    { x: minX, y: minY, radius: 0 },
    { x: maxX, y: maxY, radius: 0 },
  ];
}

const builtDiscsOf = (project: Project): Disc[] =>
  project.bubbles.filter(({ id }) => storeysOfSketch(project).has(id)).map(discOf);

/** The graph of plates or of regions, as of the timeline's step. */
export function DerivedCanvas({ view }: { view: DerivedView }): ReactElement {
  const frame = useWorldStore((world) => world.frame);
  const levelsShown = useProjectStore((state) => state.levelsShown);
  const selected = useSelectionStore((state) => state.selected);
  const labelView = useLabelView();
  const storey = useCanvasStore((canvas) => canvas.storey);
  const level = useMemo(() => levelOf(frame?.graph, view, storey), [frame, view, storey]);
  const { isWrapped } = useShownSurface();
  const cells = view === 'plates' ? frame?.picture.cells : undefined;
  const framed = useMemo(
    // Every storey is framed alike, and a floor plate reaches as far as its rooms.
    () =>
      isWrapped
        ? WHOLE_MAP
        : [...discsOf(levelOf(frame?.graph, view)), ...cornersOf(cells ?? []), ...builtDiscsOf(currentProject())],
    [isWrapped, frame, view, cells],
  );
  const labels = useMemo(() => labelSpotsOf(level, labelView), [level, labelView]);
  const { nodes, edges } = useMemo(() => derivedElements(level, selected, labels), [level, selected, labels]);
  useCamera(view, `${levelsShown} ${isWrapped} ${framed.length > 0} ${cells !== undefined}`, (elements) =>
    elements ? discsOf(level, elements) : framed,
  );

  return (
    <>
      {nodes.length > 0 && <Legend view={view} />}
      <Surface
        view={view}
        isWrapped={isWrapped}
        nodes={nodes}
        edges={edges}
        nodeTypes={NODE_TYPES}
        edgeTypes={EDGE_TYPES}
        nodesDraggable={false}
        nodesConnectable={false}
        data-raised={frame?.picture.planet?.columns.elevation !== undefined}
      >
        {frame && <Areas frame={frame} view={view} storey={storey} />}
      </Surface>
      {nodes.length === 0 && (
        <p className="canvas-hint">
          There are no {view} {storey === undefined ? '' : 'on this storey '}at this step.
        </p>
      )}
    </>
  );
}
