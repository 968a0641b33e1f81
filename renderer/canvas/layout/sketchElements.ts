import type { Edge, Node } from '@xyflow/react';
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
  },
  'bubble'
>;

export type SketchEdge<Element extends Route | Sightline = Route | Sightline> = Edge<
  Pick<LineSpan<Element>, keyof LineSpan> & { isGrown: boolean; bracket: Bracket | undefined },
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
  layout: SketchLayout,
) => SketchElements {
  const [reuseNodes, reuseEdges] = [createReuser<BubbleFlowNode>(), createReuser<SketchEdge>()];
  return (plan, selected, { spots, inside, liftPx, mirrored, lists }) => {
    const { bubbles, ghosts = [] } = plan;
    const stacked = stackedAmong(bubbles);
    const nodes = [...bubbles, ...ghosts].map((bubble, at) => {
      const id = idOfBubble(bubble);
      const [spot, linesInside] = [spots.get(id), inside.get(id)];
      const data: BubbleFlowNode['data'] = {
        bubble,
        isGrown: isGrown(id),
        isPlaceholder: isPlaceholder(id),
        isGhost: at >= bubbles.length,
        isStacked: stacked.has(bubble.id),
        row: lists.rows.get(id),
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
    const edges = lineSpansOf(plan).map((span) => {
      const id = idOfLine(span.element);
      const { element, from, to, bowM, scale } = span;
      const data = { element, from, to, bowM, scale, isGrown: isGrown(id), bracket: lists.brackets.get(id) };
      return { id, selected: selected.has(id), data };
    });
    return { nodes: reuseNodes(nodes, nodeOf), edges: reuseEdges(edges, edgeOf) };
  };
}
