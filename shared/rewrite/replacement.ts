import { spellDigest, spellerOf, withPart, type PartHash } from '../geometry/hash';
import { isEdge, type Attributes, type GraphElement, type Patch } from '../graph/elements';
import { otherEnd, type Graph } from '../graph/graph';
import { recordsOf, withChanges, type AttributeChanges } from '../graph/values';
import { EFFORT } from './allowance';
import { holds } from './expression/evaluate';
import { readsOf, type Dependencies, type Scope, type Term } from './expression/graphExpression';
import type { Namespace } from './expression/namespace';
import { AS_A_REGION, type Assignments, type NewEdge, type NewNode, type Rule } from './rule';

type Setters = (scope: Scope) => AttributeChanges;

const NO_ATTRIBUTES: Attributes = {};

/** These read like attributes, but belong to the element itself. */
const OWN_FIELDS = { node: ['id', 'type'], edge: ['id', 'type', 'from', 'to'] };

interface Addition {
  readonly name: string;
  readonly slot: number;
  readonly type: string;
  readonly spellId: (hash: PartHash) => string;
  readonly copy: number | undefined;
  readonly set: Setters;
  readonly ends: readonly [from: number, to: number] | undefined;
}

export interface CompiledReplacement {
  readonly ruleId: string;
  readonly matchedSlots: number;
  /** Nodes before edges. */
  readonly add: readonly Addition[];
  readonly set: readonly { readonly slot: number; readonly set: Setters }[];
  readonly retype: readonly { readonly slot: number; readonly type: Term }[];
  readonly reconnect: readonly { readonly edge: number; readonly at: number; readonly to: number }[];
  readonly remove: readonly number[];
  readonly merge: readonly { readonly node: number; readonly into: number }[];
  readonly guard: readonly Term[];
  readonly reads: Dependencies;
}

const idStartOf = ({ type, prefix = '' }: NewNode): string =>
  prefix.startsWith(AS_A_REGION) ? prefix : `${type}:${prefix}`;

export function compileReplacement(
  { id, level, match, replace, guard }: Rule,
  matched: Namespace,
): CompiledReplacement {
  const all = matched.extend('replace', replace, true);
  const terms: Term[] = [];
  const retype: { slot: number; type: Term }[] = [];
  const gone = [...(replace.remove ?? []), ...Object.keys(replace.merge ?? {})];

  const keptNode = (place: string, name: string): number =>
    gone.includes(name) ? all.refuse(place, `this rule removes "${name}".`) : all.slotOf(place, name, 'node');

  const setters = (place: string, name: string, given: Assignments = {}): Setters => {
    const slot = all.slotOf(place, name);
    const { kind } = all.names[slot];
    const assignments = { ...given };
    // A corner becomes a tower, and keeps its id, its edges and its pins.
    if (level === 'regions' && kind === 'node' && Object.hasOwn(given, 'type')) {
      retype.push({ slot, type: all.term(`${place}.type`, given.type) });
      delete assignments.type;
    }
    const values = Object.entries(assignments).map(([attribute, expression]) => {
      if (OWN_FIELDS[kind].includes(attribute)) all.refuse(`${place}.${attribute}`, 'this cannot be set.');
      return all.term(`${place}.${attribute}`, expression);
    });
    terms.push(...values);
    if (values.length === 0) return () => NO_ATTRIBUTES;
    const changesOf = recordsOf(Object.keys(assignments));
    // Null takes an attribute away, since a missing one reads as null.
    return (scope) => changesOf(values.map(({ evaluate }) => evaluate(scope) ?? undefined));
  };

  const addition = (place: string, name: string, added: NewNode | NewEdge): Addition => ({
    name,
    slot: all.slotOf(place, name),
    type: added.type,
    spellId: spellerOf(idStartOf(added)),
    copy: added.copy === undefined ? undefined : matched.slotOf(`${place}.copy`, added.copy),
    set: setters(`${place}.set`, name, added.set),
    ends: 'from' in added ? [keptNode(`${place}.from`, added.from), keptNode(`${place}.to`, added.to)] : undefined,
  });

  const add = (['nodes', 'edges'] as const).flatMap((kind) =>
    Object.entries<NewNode>(replace[kind] ?? {}).map(([name, added]) =>
      addition(`replace.${kind}.${name}`, name, added),
    ),
  );
  const set = Object.entries(replace.set ?? {}).map(([name, assignments]) => ({
    slot: matched.slotOf('replace.set', name),
    set: setters(`replace.set.${name}`, name, assignments),
  }));
  const reconnect = Object.entries(replace.reconnect ?? {}).map(([name, { at, to }]) => {
    const place = `replace.reconnect.${name}`;
    const edge = matched.slotOf(place, name, 'edge');
    const pattern = match.edges?.[name];
    if (at !== pattern?.from && at !== pattern?.to) all.refuse(`${place}.at`, `"${name}" does not end at "${at}".`);
    return { edge, at: matched.slotOf(`${place}.at`, at), to: keptNode(`${place}.to`, to) };
  });
  const merge = Object.entries(replace.merge ?? {}).map(([name, into]) => ({
    node: matched.slotOf('replace.merge', name, 'node'),
    into: keptNode(`replace.merge.${name}`, into),
  }));
  const remove = (replace.remove ?? [])
    .map((name) => matched.slotOf('replace.remove', name))
    .filter((slot) => !merge.some(({ node }) => node === slot));
  const guards = matched.extend('replace', replace).terms('guard', guard);
  const reads = readsOf([...terms, ...retype.map(({ type }) => type), ...guards]);
  return {
    ruleId: id,
    matchedSlots: matched.names.length,
    add,
    set,
    retype,
    reconnect,
    remove,
    merge,
    guard: guards,
    reads,
  };
}

function derivedId({ graph, host }: Scope, { spellId, name }: Addition, origin: PartHash): string {
  const hash = withPart(name, origin);
  let id = spellId(hash);
  for (let turn = 2; graph.element(id) ?? host?.element(id); turn++) id = spellId(withPart(String(turn), hash));
  return id;
}

/** Gives each addition's slot its id, which is all that expressions can read of it. */
function nameAdditions({ ruleId, matchedSlots, add }: CompiledReplacement, scope: Scope): void {
  const { slots } = scope;
  let match = withPart(ruleId);
  for (let slot = 0; slot < matchedSlots; slot++) match = withPart(slots[slot].id, match);
  const origin = withPart(spellDigest(match));
  for (const each of add)
    slots[each.slot] = { id: derivedId(scope, each, origin), type: each.type, attributes: NO_ATTRIBUTES };
}

function newElement({ slot, type, copy, set, ends }: Addition, scope: Scope): GraphElement {
  const { slots } = scope;
  const { id } = slots[slot];
  const attributes = withChanges(copy === undefined ? NO_ATTRIBUTES : slots[copy].attributes, set(scope));
  return ends ? { id, type, from: slots[ends[0]].id, to: slots[ends[1]].id, attributes } : { id, type, attributes };
}

function moveEnd(graph: Graph, edge: GraphElement, at: string, to: string): void {
  if (!isEdge(edge)) return;
  if (edge.from === at) graph.reconnect(edge.id, to, edge.to);
  else graph.reconnect(edge.id, edge.from, to);
}

function mergeNode(graph: Graph, node: string, into: string): void {
  const renamed = (end: string): string => (end === node ? into : end);
  const surviving = graph.edgesAt(node).filter((edge) => {
    const far = otherEnd(edge, node);
    return far !== into && graph.edgesBetween(into, renamed(far), edge.type).length === 0;
  });
  for (const edge of surviving) graph.reconnect(edge.id, renamed(edge.from), renamed(edge.to));
  graph.remove(node);
}

function write(replacement: CompiledReplacement, scope: Scope): void {
  const { graph, slots } = scope;
  const { add, set, retype, reconnect, remove, merge } = replacement;
  // Every expression is evaluated before anything is written.
  const added: GraphElement[] = [];
  const changes: AttributeChanges[] = [];
  for (let at = 0; at < add.length; at++) added.push(newElement(add[at], scope));
  for (let at = 0; at < set.length; at++) changes.push(set[at].set(scope));

  const types = retype.map(({ type }) => type.evaluate(scope));
  for (const element of added) {
    if (isEdge(element)) graph.addEdge(element);
    else graph.addNode(element);
  }
  for (let at = 0; at < set.length; at++) graph.setAttributes(slots[set[at].slot].id, changes[at]);
  types.forEach((type, at) => typeof type === 'string' && graph.retype(slots[retype[at].slot].id, type));
  for (const { edge, at, to } of reconnect) moveEnd(graph, slots[edge], slots[at].id, slots[to].id);
  for (const slot of remove) if (graph.element(slots[slot].id)) graph.remove(slots[slot].id);
  for (const { node, into } of merge) mergeNode(graph, slots[node].id, slots[into].id);
}

function guardHolds({ guard }: CompiledReplacement, scope: Scope): boolean {
  if (guard.length === 0) return true;
  const rewritten = { ...scope, slots: scope.slots.map((element) => scope.graph.element(element.id) ?? element) };
  return guard.every(({ evaluate }) => holds(evaluate(rewritten)));
}

/** Rewrites the match that the scope holds. Returns nothing if the guard took the step back. */
export function rewriteMatch(replacement: CompiledReplacement, scope: Scope): Patch | undefined {
  scope.allowance?.(EFFORT.change * (1 + replacement.add.length));
  if (replacement.add.length > 0) nameAdditions(replacement, scope);
  return scope.graph.attempt(
    () => write(replacement, scope),
    () => guardHolds(replacement, scope),
  );
}
