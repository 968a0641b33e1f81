import { elementId } from '../../graph/elementId';
import type { GraphElement } from '../../graph/elements';
import { Graph } from '../../graph/graph';
import { nameOf } from '../../graph/read';
import { withChanges, type AttributeChanges } from '../../graph/values';
import { BUBBLE, isGoalBubble, ZONE } from '../../vocabulary/flowKinds';
import { NESTED } from '../nested';
import { startsOf } from '../search';

/** A level's grown flow. */
export interface LevelFlow {
  id: string;
  label: string;
  graph: Graph;
}

/** A level, as one bubble opens into it. */
export interface OpenedLevel {
  readonly level: LevelFlow;
  /** The bubble, by its id in its own level, and the opening that it lies in. The outermost has neither. */
  readonly entrance?: { bubble: string; around: OpenedLevel };
  /** By the id of the bubble that opens into each. */
  readonly inner: Map<string, OpenedLevel>;
  /** The id in the joined flow of one of its level's elements. */
  idOf(element: string): string;
}

/** The flows of some levels as one, in which each bubble that opens into a level is joined to that level's starts. */
export interface Campaign {
  graph: Graph;
  outermost: OpenedLevel;
  /** By id in the joined flow. Items, and the ways between levels, have none. */
  origins: ReadonlyMap<string, { level: string; element: string }>;
}

/** A level that several bubbles open into is joined once for each, and so are all inside it. */
const MOST_BUBBLES = 20_000;

/** No id in a file has it, in practice. */
export const JOINT = '\u001f';

/** The id in its own level, of a bubble of the joined flow. */
export const ownIdOf = (id: string): string => id.split(JOINT)[0];

function openingsFrom(outermost: LevelFlow, levels: ReadonlyMap<string, LevelFlow>): OpenedLevel[] | undefined {
  const openings: OpenedLevel[] = [{ level: outermost, inner: new Map(), idOf: (element) => element }];
  let bubbles = 0;
  for (const around of openings) {
    bubbles += around.level.graph.countNodes('bubble');
    if (bubbles > MOST_BUBBLES) return undefined;
    for (const bubble of around.level.graph.nodesOfType('bubble')) {
      const [id, suffix] = [BUBBLE.level(bubble), JOINT + openings.length];
      const level = id === undefined ? undefined : levels.get(id);
      if (!level) continue;
      const opening = {
        level,
        entrance: { bubble: bubble.id, around },
        inner: new Map(),
        idOf: (element: string) => element + suffix,
      };
      around.inner.set(bubble.id, opening);
      openings.push(opening);
    }
  }
  return openings;
}

function addOpening(joined: Graph, opening: OpenedLevel, isRepeated: boolean): void {
  const { level, entrance, inner, idOf } = opening;
  const inside = entrance?.around.idOf(entrance.bubble);
  const copyOf = <Element extends GraphElement>(element: Element, changes: AttributeChanges = {}): Element => ({
    ...element,
    id: idOf(element.id),
    attributes: withChanges(element.attributes, {
      inside,
      original: isRepeated ? element.id + JOINT + level.id : undefined,
      ...changes,
    }),
  });
  for (const item of level.graph.nodesOfType('item')) if (!joined.node(item.id)) joined.addNode(item);
  for (const node of [...level.graph.nodesOfType('zone'), ...level.graph.nodesOfType('bubble')]) {
    const parent = ZONE.parent(node);
    const asInner = entrance && {
      label: `${level.label} › ${nameOf(node)}`,
      kind: 'place',
      completes: isGoalBubble(node),
    };
    joined.addNode(copyOf(node, { parent: parent && idOf(parent), isOpened: inner.has(node.id), ...asInner }));
  }
  for (const route of level.graph.edgesOfType('route'))
    joined.addEdge({ ...copyOf(route), from: idOf(route.from), to: idOf(route.to) });
  for (const start of inside === undefined ? [] : startsOf(level.graph)) {
    const attributes = withChanges({}, { inside, team: BUBBLE.team(start) });
    const id = elementId('route', JOINT + idOf(start.id));
    joined.addEdge({ id, type: 'route', from: inside ?? '', to: idOf(start.id), attributes });
  }
}

/** The first level is the outermost. There is no result if so many bubbles open into the same levels that it would be too large. */
export function joinLevels(levels: readonly LevelFlow[]): Campaign | undefined {
  const openings = openingsFrom(levels[0], new Map(levels.map((level) => [level.id, level])));
  if (!openings) return undefined;
  const [graph, origins] = [new Graph(), new Map<string, { level: string; element: string }>()];
  for (const opening of openings) {
    const { id: level, graph: own } = opening.level;
    addOpening(
      graph,
      opening,
      openings.some((other) => other !== opening && other.level === opening.level),
    );
    for (const { id } of [...own.nodesOfType('zone'), ...own.nodesOfType('bubble'), ...own.edgesOfType('route')])
      origins.set(opening.idOf(id), { level, element: id });
  }
  return { graph, outermost: openings[0], origins };
}

/** Whether an element lies in the level that a bubble opens into, at any depth. */
export function liesInside(graph: Graph, element: string, bubble: string): boolean {
  const around = NESTED.inside(graph.element(element));
  return around !== undefined && (around === bubble || liesInside(graph, around, bubble));
}
