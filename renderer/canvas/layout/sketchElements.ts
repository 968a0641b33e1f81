import type { Edge, Node } from '@xyflow/react';
import { between, type Point } from '../../../shared/geometry/plane';
import { elementId } from '../../../shared/graph/elementId';
import type { Bubble, Project, Route, Sightline } from '../../../shared/project/schema';
import { oncePer } from '../../elements/names';
import { isGrown, isPlaceholder } from '../../store/growthStore';
import { shifted, type Disc } from '../curve';
import { createReuser, roundNode, type Likeness } from '../flowElements';
import type { LabelSide } from '../labels';
import type { SketchLayout } from './sketchLabels';

/** A bubble has no `nameSide` where there is no room for its name, and no `foldSide` where there is none for that button. */
export type BubbleFlowNode = Node<
  {
    bubble: Bubble;
    isGrown: boolean;
    isPlaceholder: boolean;
    nameSide: LabelSide | 'inside' | undefined;
    nameShiftM: number;
    nameLineCount: number | undefined;
    leaderPx: number;
    badgeLiftPx: number;
    isMirrored: boolean;
    foldSide: LabelSide | undefined;
  },
  'bubble'
>;

/** `bowM` is how far to the right of the straight line the middle lies, to clear others between the same bubbles. */
type Span = { from: Bubble; to: Bubble; bowM: number };
export type RouteFlowEdge = Edge<Span & { route: Route; isGrown: boolean }, 'route'>;
export type SightlineFlowEdge = Edge<Span & { sightline: Sightline }, 'sightline'>;
export type SketchEdge = RouteFlowEdge | SightlineFlowEdge;

/** Beyond this, what is off the screen is left out, and names, findings and land wait for the end of a drag. */
export const MANY_BUBBLES = 150;

/** How far outside a placeholder its dashed ring lies. */
export const PLACEHOLDER_RING_M = 4;

const BOW_SPACING_M = 20;

/** What the spot of a placeholder's fold button is known by, among those of the names. */
export const foldIdOf = (placeholder: string): string => `fold ${placeholder}`;

export const discOf = ({ x = 0, y = 0, radius }: Bubble): Disc => ({ x, y, radius });

/** The points that a line between two bubbles passes through, centres included. */
export function stopsOf({ from, to, bowM }: Span, waypoints: Route['waypoints'] = []): Point[] {
  const [start, end] = [discOf(from), discOf(to)];
  if (waypoints.length > 0) return [start, ...waypoints.map(([x, y]) => ({ x, y })), end];
  return bowM === 0 ? [start, end] : [start, shifted(between(start, end, 0.5), start, end, 0, bowM), end];
}

/** Routes between one pair spread evenly about the straight line, and sightlines go outside them. */
export function bowsOf({ routes, sightlines }: Project): Map<Route | Sightline, number> {
  const bundles = new Map<string, (Route | Sightline)[]>();
  for (const line of [...routes.filter(({ waypoints }) => waypoints.length === 0), ...sightlines]) {
    const pair = JSON.stringify([line.from, line.to].sort());
    bundles.set(pair, [...(bundles.get(pair) ?? []), line]);
  }
  const bows = new Map<Route | Sightline, number>();
  for (const bundle of bundles.values()) {
    const centred = bundle.filter((line) => 'oneWay' in line).length || bundle.length;
    bundle.forEach((line, at) => {
      const lane = at - (centred - 1) / 2;
      bows.set(line, (line.from < line.to ? lane : -lane) * BOW_SPACING_M + 0);
    });
  }
  return bows;
}

export interface SketchElements {
  nodes: BubbleFlowNode[];
  edges: SketchEdge[];
}

/** Making and hashing a thousand texts at each move of a drag would cost more than all the rest. */
export const idOfBubble = oncePer(({ id }: Bubble) => elementId('bubble', id));
export const idOfLine = oncePer((line: Route | Sightline) =>
  elementId('oneWay' in line ? 'route' : 'sightline', line.id),
);

const nodeOf = (likeness: Likeness<BubbleFlowNode>): BubbleFlowNode => ({
  ...likeness,
  ...roundNode(discOf(likeness.data.bubble)),
  type: 'bubble',
  ...(likeness.data.isGrown && { draggable: false, connectable: false }),
});

function edgeOf({ data, ...named }: Likeness<SketchEdge>): SketchEdge {
  const edge = { ...named, source: idOfBubble(data.from), target: idOfBubble(data.to) };
  return 'route' in data ? { ...edge, type: 'route', data } : { ...edge, type: 'sightline', data };
}

/** Makes the function that turns a project into React Flow's elements, keeping the objects of those that are unchanged. */
export function createSketchElements(): (
  project: Project,
  selected: ReadonlySet<string>,
  layout: SketchLayout,
) => SketchElements {
  const [reuseNodes, reuseEdges] = [createReuser<BubbleFlowNode>(), createReuser<SketchEdge>()];
  let bowed: (Pick<Project, 'routes' | 'sightlines'> & { bows: ReturnType<typeof bowsOf> }) | undefined;
  return (project, selected, { spots, inside, liftPx, mirrored }) => {
    const { routes, sightlines } = project;
    if (bowed?.routes !== routes || bowed.sightlines !== sightlines)
      bowed = { routes, sightlines, bows: bowsOf(project) };
    const { bows } = bowed;
    const bubbles = new Map(project.bubbles.map((bubble) => [bubble.id, bubble]));

    const nodes = project.bubbles.map((bubble) => {
      const id = idOfBubble(bubble);
      const [spot, linesInside] = [spots.get(id), inside.get(id)];
      const data: BubbleFlowNode['data'] = {
        bubble,
        isGrown: isGrown(id),
        isPlaceholder: isPlaceholder(id),
        nameSide: linesInside ? 'inside' : spot?.side,
        nameShiftM: spot?.shiftM ?? 0,
        nameLineCount: linesInside ?? spot?.wrap?.lineCount,
        leaderPx: spot?.leaderPx ?? 0,
        badgeLiftPx: liftPx,
        isMirrored: mirrored.has(id),
        foldSide: isPlaceholder(id) ? spots.get(foldIdOf(id))?.side : undefined,
      };
      return { id, selected: selected.has(id), data };
    });
    const edges = [...sightlines, ...routes].flatMap((line): Likeness<SketchEdge>[] => {
      const [from, to, bowM] = [bubbles.get(line.from), bubbles.get(line.to), bows.get(line) ?? 0];
      if (!from || !to) return [];
      const id = idOfLine(line);
      const data =
        'oneWay' in line ? { from, to, bowM, route: line, isGrown: isGrown(id) } : { from, to, bowM, sightline: line };
      return [{ id, selected: selected.has(id), data }];
    });
    return { nodes: reuseNodes(nodes, nodeOf), edges: reuseEdges(edges, edgeOf) };
  };
}
