import type { Edge, Node } from '@xyflow/react';
import { remembered } from '../../../shared/cache/remembered';
import { discOf, idOfBubble } from '../../../shared/drawing/bubbles';
import type { LabelSide } from '../../../shared/drawing/labels';
import { isRouteSpan, lineSpansOf, type LineSpan } from '../../../shared/drawing/lines';
import { elementId } from '../../../shared/graph/elementId';
import type { Bubble, Project, Route, Sightline } from '../../../shared/project/schema';
import { isGrown, isPlaceholder } from '../../store/growthStore';
import { createReuser, roundNode, type Likeness } from '../flowElements';
import type { SketchLayout } from './sketchLayout';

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

export type SketchEdge<Element extends Route | Sightline = Route | Sightline> = Edge<
  Pick<LineSpan<Element>, keyof LineSpan> & { isGrown: boolean },
  'route' | 'sightline'
>;

/** Beyond this, what is off the screen is left out, and names, findings and land wait for the end of a drag. */
export const MANY_BUBBLES = 150;

/** How far outside a placeholder its dashed ring lies. */
export const PLACEHOLDER_RING_M = 4;

/** What the spot of a placeholder's fold button is known by, among those of the names. */
export const foldIdOf = (placeholder: string): string => `fold ${placeholder}`;

export interface SketchElements {
  nodes: BubbleFlowNode[];
  edges: SketchEdge[];
}

export const idOfLine = remembered((line: Route | Sightline) =>
  elementId('oneWay' in line ? 'route' : 'sightline', line.id),
);

const nodeOf = (likeness: Likeness<BubbleFlowNode>): BubbleFlowNode => ({
  ...likeness,
  ...roundNode(discOf(likeness.data.bubble)),
  type: 'bubble',
  ...(likeness.data.isGrown && { draggable: false, connectable: false }),
});

const edgeOf = (likeness: Likeness<SketchEdge>): SketchEdge => ({
  ...likeness,
  source: idOfBubble(likeness.data.from),
  target: idOfBubble(likeness.data.to),
  type: isRouteSpan(likeness.data) ? 'route' : 'sightline',
});

/** Makes the function that turns a project into React Flow's elements, keeping the objects of those that are unchanged. */
export function createSketchElements(): (
  project: Project,
  selected: ReadonlySet<string>,
  layout: SketchLayout,
) => SketchElements {
  const [reuseNodes, reuseEdges] = [createReuser<BubbleFlowNode>(), createReuser<SketchEdge>()];
  return (project, selected, { spots, inside, liftPx, mirrored }) => {
    const nodes = project.bubbles.map((bubble) => {
      const id = idOfBubble(bubble);
      const [spot, linesInside] = [spots.get(id), inside.get(id)];
      const data: BubbleFlowNode['data'] = {
        bubble,
        isGrown: isGrown(id),
        isPlaceholder: isPlaceholder(id),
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
    const edges = lineSpansOf(project).map((span) => {
      const id = idOfLine(span.element);
      const { element, from, to, bowM } = span;
      return { id, selected: selected.has(id), data: { element, from, to, bowM, isGrown: isGrown(id) } };
    });
    return { nodes: reuseNodes(nodes, nodeOf), edges: reuseEdges(edges, edgeOf) };
  };
}
