import type { Edge, Node } from '@xyflow/react';
import type { CSSProperties } from 'react';
import {
  discOf,
  idOfBubble,
  idOfLine,
  isRouteSpan,
  lineSpansOf,
  stackedAmong,
  type LabelSide,
  type LineSpan,
  type SketchStorey,
} from '../../../shared/drawing';
import type { Bubble, Route, Sightline } from '../../../shared/project';
import { STOREYS } from '../../../shared/vocabulary';
import { isGrown, isPlaceholder } from '../../store/growthStore';
import { createReuser, roundNode, type Likeness } from '../flowElements';
import type { SketchLayout } from './sketchLayout';
import type { Bracket, ListRow } from './storeyLists';

export interface ZoomedLayout extends SketchLayout {
  /** What the elements of a large sketch are sized for. Those of a small one follow the canvas's zoom at once. */
  zoom?: number;
}

export interface PacedLayout {
  now: ZoomedLayout;
  before: ZoomedLayout;
  /** Of the elements, those that have left the layout `before`. From 1 on, it is all of them. */
  share: number;
}

/** Tells the style sheets the zoom of one element, if it has its own. */
export const styleAtZoom = (zoom: number | undefined): CSSProperties | undefined =>
  zoom === undefined ? undefined : ({ '--unzoom': 1 / zoom, '--px': `${1 / zoom}px` } as CSSProperties);

/** A bubble has no `nameSide` where there is no room for its name, and no `foldSide` where there is none for that button. */
export type BubbleFlowNode = Node<
  {
    bubble: Bubble;
    isGrown: boolean;
    isPlaceholder: boolean;
    /** It is on another storey than the one that is shown. */
    isGhost: boolean;
    isStacked: boolean;
    /** While it is in a list, that has its name and its badges. */
    row: ListRow | undefined;
    nameSide: LabelSide | 'inside' | undefined;
    nameShiftM: number;
    nameLineCount: number | undefined;
    leaderPx: number;
    badgeLiftPx: number;
    isMirrored: boolean;
    foldSide: LabelSide | undefined;
    zoom: ZoomedLayout['zoom'];
  },
  'bubble'
>;

export type SketchEdge<Element extends Route | Sightline = Route | Sightline> = Edge<
  Pick<LineSpan<Element>, keyof LineSpan> & {
    isGrown: boolean;
    bracket: Bracket | undefined;
    zoom: ZoomedLayout['zoom'];
  },
  'route' | 'sightline'
>;

/** Beyond this, what is off the screen is left out, and names, findings and land wait for the end of a drag. */
export const MANY_BUBBLES = 150;

/** Of the dashed ring around a placeholder. */
export const ringRadiusOf = ({ radius }: Bubble): number => radius + Math.min(4, radius / 3);

/** What the spot of a placeholder's fold button is known by, among those of the names. */
export const foldIdOf = (placeholder: string): string => `fold ${placeholder}`;

export interface SketchElements {
  nodes: BubbleFlowNode[];
  edges: SketchEdge[];
}

export const ROW_HANDLE = 'row';
/** Over the other bubbles and the captions, which a list without room may have to cover. */
const CROWDED_LIST_Z = 300;

function nodeOf(likeness: Likeness<BubbleFlowNode>): BubbleFlowNode {
  const { bubble, isGhost, isGrown, row } = likeness.data;
  const round = roundNode(discOf(bubble));
  return {
    ...likeness,
    ...round,
    type: 'bubble',
    // An upper storey lies over a lower. A ghost lies under the lines.
    zIndex: isGhost ? -1 : (bubble.storey ?? 0) - STOREYS.least + (row?.isCrowded ? CROWDED_LIST_Z : 0),
    ...(row && { handles: round.handles?.flatMap((rim) => [rim, { ...rim, id: ROW_HANDLE }]) }),
    ...(isGhost && { selectable: false }),
    ...(isGrown && { draggable: false, connectable: false }),
  };
}

const edgeOf = (likeness: Likeness<SketchEdge>): SketchEdge => ({
  ...likeness,
  source: idOfBubble(likeness.data.from),
  target: idOfBubble(likeness.data.to),
  type: isRouteSpan(likeness.data) ? 'route' : 'sightline',
  ...(likeness.data.bracket?.from.isCrowded && { zIndex: CROWDED_LIST_Z }),
});

/** Makes the function that turns a project into React Flow's elements, keeping the objects of those that are unchanged. */
export function createSketchElements(): (
  plan: SketchStorey,
  selected: ReadonlySet<string>,
  layout: PacedLayout,
) => SketchElements {
  const [reuseNodes, reuseEdges] = [createReuser<BubbleFlowNode>(), createReuser<SketchEdge>()];
  return (plan, selected, { now, before, share }) => {
    const layoutAt = (at: number, all: readonly unknown[]): ZoomedLayout => (at < share * all.length ? now : before);
    const { bubbles, ghosts = [] } = plan;
    const stacked = stackedAmong(bubbles);
    const nodes = [...bubbles, ...ghosts].map((bubble, at, all) => {
      const { spots, inside, liftPx, mirrored, zoom } = layoutAt(at, all);
      const id = idOfBubble(bubble);
      const [spot, linesInside] = [spots.get(id), inside.get(id)];
      const data: BubbleFlowNode['data'] = {
        bubble,
        isGrown: isGrown(id),
        isPlaceholder: isPlaceholder(id),
        isGhost: at >= bubbles.length,
        isStacked: stacked.has(bubble.id),
        zoom,
        row: now.lists.rows.get(id),
        nameSide: linesInside ? 'inside' : spot?.side,
        nameShiftM: spot?.shiftM ?? 0,
        nameLineCount: linesInside ?? spot?.wrap?.lines.length,
        leaderPx: spot?.leaderPx ?? 0,
        badgeLiftPx: liftPx,
        isMirrored: mirrored.has(id),
        foldSide: isPlaceholder(id) ? spots.get(foldIdOf(id))?.side : undefined,
      };
      return { id, selected: selected.has(id), data };
    });
    const edges = lineSpansOf(plan).map((span, at, all) => {
      const id = idOfLine(span.element);
      const { element, from, to, bowM, scale } = span;
      const data = {
        element,
        from,
        to,
        bowM,
        scale,
        isGrown: isGrown(id),
        bracket: now.lists.brackets.get(id),
        zoom: layoutAt(at, all).zoom,
      };
      return { id, selected: selected.has(id), data };
    });
    return { nodes: reuseNodes(nodes, nodeOf), edges: reuseEdges(edges, edgeOf) };
  };
}
