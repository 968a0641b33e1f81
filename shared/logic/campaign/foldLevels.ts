/**
 * The plays of a campaign are those of its levels multiplied together, which is too many. So each level is searched
 * alone, with every set of the items that it takes from outside. If the player can always collect what it gives and come
 * back out, nothing else that happens in it matters, and it is folded into a side room for each thing that it gives.
 * The folded flow lets the player take those in any order, so it hides no softlock, though it may have more.
 */
import { elementId } from '../../graph/elementId';
import { isEdge, type GraphElement, type GraphNode } from '../../graph/elements';
import { Graph } from '../../graph/graph';
import { withChanges, type AttributeChanges } from '../../graph/values';
import { itemsNamedIn, partsOf, readRequirement } from '../../project/requirement';
import { BUBBLE, isGoalBubble, ITEM } from '../../vocabulary/flowKinds';
import { boardOf, requirementsIn } from '../board';
import type { SpendLooks } from '../budget';
import { hurtfulItemsOn } from '../hazards';
import { NESTED } from '../nested';
import { searchFrom, type PlayVerdict } from '../search';
import { JOINT, liesInside } from './joinLevels';

/** Of the sets of items that one level is searched with. */
const MOST_OUTFITS = 32;
const SHARE_PER_SEARCH = 0.1;

/** A side room that gives what a bubble of a folded level does. */
export interface StandIn {
  source: string;
  entrance: string;
}

export interface Folding {
  graph: Graph;
  /** By the id of each side room. */
  standIns: Map<string, StandIn>;
  /** By the id of a side room that is entered only with some items: the rooms and moves that those bring within reach. */
  reaches: Map<string, Set<string>>;
}

export interface Terms {
  team: string | undefined;
  budget: number;
  spend: SpendLooks;
}

/** An item is listed once for each of it. */
type Outfit = readonly string[];

/** What passes between a level and the rest. */
interface Trade {
  outfits: Outfit[];
  sources: { bubble: GraphNode; exports: string[] }[];
}

export const keyOfMove = ({ route = '', isBack }: { route?: string; isBack: boolean }): string => `${route} ${isBack}`;

/** The ids of the rooms and the keys of the moves that some play has seen, folded ones included. */
export function seenInPlays({ entered, taken }: PlayVerdict, { reaches }: Folding): Set<string> {
  const rooms = [...entered].flatMap(({ id }) => [id, ...(reaches.get(id) ?? [])]);
  return new Set([...rooms, ...[...taken].map(keyOfMove)]);
}

/** Nothing, unless what passes in is kept for good, and neither that nor what passes out can do the player harm. */
function tradeOf(graph: Graph, members: ReadonlySet<GraphElement>, hurtful: ReadonlySet<string>): Trade | undefined {
  const [locks, bubbles] = [requirementsIn(graph), graph.nodesOfType('bubble')];
  const [inner, outer] = [true, false].map((isInside) => {
    const texts = locks.flatMap(({ element, text }) => (members.has(element) === isInside ? text : []));
    const grants = bubbles.flatMap((bubble) => (members.has(bubble) === isInside ? BUBBLE.grants(bubble) : []));
    return { texts, grants, asked: new Set(texts.flatMap(itemsNamedIn)), granted: new Set(grants) };
  });
  const isLasting = (item: string): boolean => !ITEM.consumable(graph.node(elementId('item', item)));
  const imports = [...inner.asked].filter((item) => outer.granted.has(item));
  const exports = [...inner.granted].filter((item) => outer.asked.has(item));
  if ([...imports, ...exports].some((item) => hurtful.has(item) || (inner.asked.has(item) && !isLasting(item))))
    return undefined;
  if (imports.some((item) => inner.granted.has(item))) return undefined;

  const parts = inner.texts.flatMap((text) => partsOf(readRequirement(text).requirement));
  let outfits: Outfit[] = [[]];
  for (const item of imports) {
    const most = outer.grants.filter((each) => each === item).length;
    const counts = new Set([
      0,
      ...parts.flatMap((part) => (part.kind === 'item' && part.item === item && part.count <= most ? part.count : [])),
    ]);
    outfits = outfits.flatMap((outfit) => [...counts].map((count) => [...outfit, ...Array<string>(count).fill(item)]));
    if (outfits.length > MOST_OUTFITS) return undefined;
  }
  const sources = bubbles
    .filter((bubble) => members.has(bubble))
    .map((bubble) => ({ bubble, exports: BUBBLE.grants(bubble).filter((item) => exports.includes(item)) }));
  return { outfits, sources: sources.filter((source) => source.exports.length > 0) };
}

function addSideRoom(graph: Graph, beside: string, name: string, requires: string, fields: AttributeChanges): string {
  const [id, inside] = [beside + JOINT + name, NESTED.inside(graph.node(beside))];
  graph.addNode({ id, type: 'bubble', attributes: withChanges({}, { kind: 'place', inside, ...fields }) });
  graph.addEdge({
    id: `route:${id}`,
    type: 'route',
    from: beside,
    to: id,
    attributes: withChanges({}, { requires, inside }),
  });
  return id;
}

const lockOf = (outfit: Outfit): string =>
  [...new Set(outfit)].map((item) => `${outfit.filter((each) => each === item).length} ${item}`).join(' and ');

const tokenOf = (source: number): string => `_.had.${source}`;

/** The level by itself, beside a start from which the player can fetch an outfit, a piece at a time. Each source gives a token too. */
function alone(
  graph: Graph,
  members: ReadonlySet<GraphElement>,
  entrance: GraphNode,
  { sources }: Trade,
  outfit: Outfit,
  team: string | undefined,
): { level: Graph; start: GraphNode } {
  const level = new Graph({
    nodes: [...graph.nodesOfType('item'), ...[...members].filter((each) => !isEdge(each))],
    edges: [...members].filter(isEdge),
  });
  level.setAttributes(entrance.id, { kind: 'place', parent: undefined });
  sources.forEach(({ bubble }, at) =>
    level.setAttributes(bubble.id, { grants: [...BUBBLE.grants(bubble), tokenOf(at)] }),
  );
  outfit.forEach((item, at) => addSideRoom(level, entrance.id, `outfit ${at}`, '', { grants: [item] }));
  const start = addSideRoom(level, entrance.id, 'start', '', { kind: 'start', team });
  return { level, start: level.nodesOfType('bubble').filter(({ id }) => id === start)[0] };
}

/** With one outfit: the sources that can be collected and brought out, and all that can be seen. Nothing if a play can spoil that. */
function trial(
  folding: Folding,
  { level, start }: ReturnType<typeof alone>,
  { sources }: Trade,
  { budget, spend }: Terms,
): { had: number[]; reach: Set<string> } | undefined {
  const proofs = sources.map((_, at) => addSideRoom(level, start.id, `proof ${at}`, tokenOf(at), {}));
  const open = searchFrom(level, start, budget * SHARE_PER_SEARCH, spend);
  if (!open) return undefined;
  const reach = seenInPlays(open, folding);
  const had = proofs.flatMap((proof, at) => (reach.has(proof) ? at : []));
  addSideRoom(level, start.id, 'goal', lockOf(had.map(tokenOf)), { kind: 'goal' });
  const closed = searchFrom(level, start, budget * SHARE_PER_SEARCH, spend);
  return closed?.canWin && closed.isComplete && closed.softlocks.length === 0 ? { had, reach } : undefined;
}

function fold(folding: Folding, entrance: GraphNode, hurtful: ReadonlySet<string>, terms: Terms): void {
  const { graph, standIns, reaches } = folding;
  const { nodes, edges } = graph.snapshot();
  const contents = [...edges, ...nodes].filter(({ id }) => liesInside(graph, id, entrance.id));
  const members = new Set<GraphElement>([entrance, ...contents]);
  if (isGoalBubble(entrance) || NESTED.completes(entrance) || [...members].some((each) => NESTED.original(each)))
    return;
  const trade = tradeOf(graph, members, hurtful);
  if (!trade) return;
  const trials = [];
  for (const outfit of trade.outfits) {
    const outcome = trial(folding, alone(graph, members, entrance, trade, outfit, terms.team), trade, terms);
    if (!outcome) return;
    trials.push({ outfit, ...outcome });
  }

  for (const { id } of contents) graph.remove(id);
  graph.setAttributes(entrance.id, { isOpened: undefined, grants: [], requires: '' });
  for (const [at, { outfit, reach }] of trials.entries())
    reaches.set(addSideRoom(graph, entrance.id, `reach ${at}`, lockOf(outfit), {}), reach);
  for (const [at, { bubble, exports }] of trade.sources.entries()) {
    const locks = trials.flatMap(({ outfit, had }) => (had.includes(at) ? lockOf(outfit) : []));
    if (locks.length === 0) continue;
    const id = addSideRoom(graph, entrance.id, `source ${at}`, locks.includes('') ? '' : locks.join(' or '), {
      grants: exports,
    });
    standIns.set(id, { source: standIns.get(bubble.id)?.source ?? bubble.id, entrance: entrance.id });
  }
}

/** Folds every level that can be, from the innermost out, but for those that these bubbles open into. */
export function foldLevels(whole: Graph, keptOpen: ReadonlySet<string>, terms: Terms): Folding {
  const folding: Folding = { graph: whole.clone(), standIns: new Map(), reaches: new Map() };
  const hurtful = hurtfulItemsOn(boardOf(whole, terms));
  const depthOf = (bubble: GraphNode | undefined): number =>
    bubble ? 1 + depthOf(whole.node(NESTED.inside(bubble) ?? '')) : 0;
  const entrances = whole.nodesOfType('bubble').filter((bubble) => NESTED.isOpened(bubble) && !keptOpen.has(bubble.id));
  for (const entrance of entrances.sort((one, other) => depthOf(other) - depthOf(one)))
    fold(folding, entrance, hurtful, terms);
  return folding;
}
