import { hashText, mix, unit, waitingTime } from '../geometry/hash';
import { isEdge, type Patch } from '../graph/elements';
import type { Graph } from '../graph/graph';
import type { Spend } from './allowance';
import { compileRule, type CompiledRule, type Forbidden } from './compileRule';
import { RuleError } from './errors';
import { NOTHING_COMPUTED, type ComputedAttributes } from './expression/computed';
import { holds } from './expression/evaluate';
import type { Scope, Term } from './expression/graphExpression';
import { rewriteMatch } from './replacement';
import type { Rule } from './rule';
import { fitsType, joins } from './search';

export interface Match {
  /** Element ids, by the names in the rule's pattern. */
  readonly bound: Readonly<Record<string, string>>;
  /** The rule's id and the bound ids. It names this match in any run. */
  readonly key: string;
}

export interface WeightedMatch extends Match {
  readonly weight: number;
}

export interface MatchOptions {
  readonly seedOf: (elementId: string) => number;
  readonly computed?: ComputedAttributes;
  /** How many candidates one search may try, if fewer than usual. */
  readonly effort?: number;
  /** A graph that this one will be added to. No new element takes an id that is in use there. */
  readonly host?: Graph;
}

const COARSE_BITS = 20;
const USUAL_EFFORT = 10_000_000;
/** Weighing and keeping a placing costs about as much as trying this many candidates. */
export const PLACING_EFFORT = 10;

export const scopeOf = (
  graph: Graph,
  { seedOf, computed = NOTHING_COMPUTED, host }: MatchOptions,
  allowance?: Spend,
): Scope => ({
  graph,
  seedOf,
  computed,
  slots: [],
  host,
  allowance,
  spend: allowance,
});

export function boundIds({ names }: CompiledRule, { slots }: Scope): string[] {
  const ids = new Array<string>(names.length);
  for (let slot = 0; slot < names.length; slot++) ids[slot] = slots[slot].id;
  return ids;
}

export const matchKeyOf = ({ rule }: CompiledRule, ids: readonly string[]): string => [rule.id, ...ids].join('\0');

export const matchOf = (compiled: CompiledRule, ids: readonly string[], key = matchKeyOf(compiled, ids)): Match => ({
  bound: compiled.byName(ids),
  key,
});

/** Puts the elements with these ids in their slots, and says whether they still have the pattern's shape. */
export function bind({ shape }: CompiledRule, ids: readonly string[], scope: Scope): boolean {
  for (const role of shape.nodes) {
    const node = scope.graph.element(ids[role.slot]);
    if (!node || isEdge(node) || !fitsType(role, node.type)) return false;
    scope.slots[role.slot] = node;
  }
  for (const role of shape.edges) {
    const edge = scope.graph.edge(ids[role.slot]);
    if (!edge || !fitsType(role, edge.type) || !joins(role, edge, scope)) return false;
    scope.slots[role.slot] = edge;
  }
  return true;
}

export const firstFailing = (conditions: readonly Term[], scope: Scope): Term | undefined =>
  conditions.find(({ evaluate }) => !holds(evaluate(scope)));

/** The first forbidden pattern that is present. Its elements are left in the scope. */
export const firstForbidden = ({ forbidden }: CompiledRule, scope: Scope): Forbidden | undefined =>
  forbidden.find(({ search }) => search(scope, () => true));

export const weightOf = ({ weight }: CompiledRule, scope: Scope): number =>
  weight ? Number(weight.evaluate(scope)) : 1;

/**
 * The place of the bound match in a keyed race, which each match wins in proportion to its weight. It is infinite for
 * a match without weight. The draw's high bits ignore which element plays which role, so the mirror images of a
 * symmetric pattern finish together and have one chance between them.
 */
export function priorityOf(compiled: CompiledRule, scope: Scope): number {
  const { rule, names } = compiled;
  const weight = weightOf(compiled, scope);
  if (!(weight > 0)) return Infinity;
  const key = hashText(rule.id, mix(0, scope.seedOf(scope.slots[0].id)));
  let unordered = 0;
  let ordered = key;
  for (let slot = 0; slot < names.length; slot++) {
    const hash = hashText(scope.slots[slot].id, key);
    unordered = (unordered + hash) >>> 0;
    ordered = mix(ordered, hash);
  }
  const draw = ((mix(key, unordered) >>> (32 - COARSE_BITS)) + unit(ordered)) / (1 << COARSE_BITS);
  return waitingTime(draw) / weight;
}

/** Runs a search, and refuses the rule if that takes more effort than allowed: each unjoined node multiplies it. */
export function withinEffort<Result>({ id }: Rule, scope: Scope, search: () => Result, effort = USUAL_EFFORT): Result {
  let left = effort;
  scope.spend = (spent) => {
    scope.allowance?.(spent);
    if ((left -= spent) >= 0) return;
    const remedy = 'Join its nodes by edges, or give each a condition of its own.';
    throw new RuleError(id, 'match', `there are too many ways to place this pattern to try them all. ${remedy}`);
  };
  try {
    return search();
  } finally {
    scope.spend = scope.allowance;
  }
}

/** Binds every placing of the pattern that passes the searched conditions, starting at the rarest type. */
export function searchEverywhere(
  { rule, nodeRoots }: CompiledRule,
  scope: Scope,
  found: () => void,
  effort?: number,
): void {
  const counts = nodeRoots.map(({ role }) => scope.graph.countNodes(role.type));
  const { role, search } = nodeRoots[counts.indexOf(Math.min(...counts))];
  const goOn = (): boolean => {
    scope.spend?.(PLACING_EFFORT);
    found();
    return false;
  };
  const fromEachRoot = (): void => {
    for (const node of scope.graph.unorderedNodes(role.type)) {
      scope.slots[role.slot] = node;
      search(scope, goOn);
    }
  };
  withinEffort(rule, scope, fromEachRoot, effort);
}

/** Every match, best first. Of those that bind the same elements in different roles, only the best is listed. */
export function findMatches(graph: Graph, rule: Rule, options: MatchOptions, allowance?: Spend): WeightedMatch[] {
  const compiled = compileRule(rule, options.computed);
  const scope = scopeOf(graph, options, allowance);
  const best = new Map<string, { ids: string[]; priority: number; weight: number }>();
  const keep = (): void => {
    if (firstFailing(compiled.deferred, scope) ?? firstForbidden(compiled, scope)) return;
    const [ids, priority] = [boundIds(compiled, scope), priorityOf(compiled, scope)];
    const elements = JSON.stringify(ids.toSorted());
    if (priority < (best.get(elements)?.priority ?? Infinity))
      best.set(elements, { ids, priority, weight: weightOf(compiled, scope) });
  };
  searchEverywhere(compiled, scope, keep, options.effort);
  return [...best.values()]
    .sort((one, other) => one.priority - other.priority)
    .map(({ ids, weight }) => ({ ...matchOf(compiled, ids), weight }));
}

/** Binds the match, and says whether it is one. */
function holdsAt(compiled: CompiledRule, { bound }: Pick<Match, 'bound'>, scope: Scope): boolean {
  const ids = compiled.names.map((name) => bound[name]);
  const fits = new Set(ids).size === ids.length && bind(compiled, ids, scope);
  return fits && !(firstFailing(compiled.shape.conditions, scope) ?? firstForbidden(compiled, scope));
}

/** Rewrites the graph at a match. Returns nothing if the guard took the step back, and throws if it is no match. */
export function applyMatch(graph: Graph, rule: Rule, match: Match, options: MatchOptions): Patch | undefined {
  const compiled = compileRule(rule, options.computed);
  const scope = scopeOf(graph, options);
  if (!holdsAt(compiled, match, scope)) {
    throw new RuleError(rule.id, 'match', `it does not match ${Object.values(match.bound).join(', ')}.`);
  }
  return rewriteMatch(compiled.replacement, scope);
}

/** What applying the match would change, if it is one and its guard would pass. The graph is left as it was. */
export function patchAt(graph: Graph, rule: Rule, match: Match, options: MatchOptions): Patch | undefined {
  const compiled = compileRule(rule, options.computed);
  const scope = scopeOf(graph, options);
  if (!holdsAt(compiled, match, scope)) return undefined;
  let patch: Patch | undefined;
  graph.attempt(
    () => (patch = rewriteMatch(compiled.replacement, scope)),
    () => false,
  );
  return patch;
}
