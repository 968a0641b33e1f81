import { isEdge, type GraphElement } from '../../graph/elements';
import { compileRule, type CompiledRule } from '../compileRule';
import { holds } from '../expression/evaluate';
import { readsOf, type Scope, type Term } from '../expression/graphExpression';
import { Namespace } from '../expression/namespace';
import { parse } from '../expression/parse';
import { boundIds, firstForbidden, PLACING_EFFORT, priorityOf, scopeOf, weightOf, withinEffort } from '../match';
import { rewriteMatch } from '../replacement';
import type { Rule } from '../rule';
import { fitsType, planSearch, type MatchSearch, type SlottedPattern } from '../search';
import type { TrialGraph } from './site';
import { capitalised, nameIn, Wording } from './wording';

export interface Explanation {
  /** The part of the rule that stands in the way, such as `match.where[1]`. There is none if the rule matches. */
  readonly place?: string;
  readonly text: string;
}

/** Each selected node in the slot of a role that it could play. */
type Casting = ReadonlyMap<number, GraphElement>;

const listed = (names: readonly string[]): string =>
  names.length < 2 ? names.join('') : `${names.slice(0, -1).join(', ')} and ${names.at(-1)}`;

const against = (place: string, clause: string): Explanation => ({ place, text: `${capitalised(clause)}.` });

/** Asks of the rule's demands, in order, whether any way to lay the pattern over the selection meets all so far. */
class Inquiry {
  private readonly compiled: CompiledRule;
  private readonly namespace: Namespace;
  private readonly nodes: GraphElement[];
  /** Holds when the pattern's edges include those that are selected. */
  private readonly takesEdges: Term;

  constructor(
    private readonly site: TrialGraph,
    private readonly rule: Rule,
    private readonly scope: Scope,
    private readonly selected: readonly GraphElement[],
  ) {
    this.compiled = compileRule(rule, site.computed);
    this.namespace = new Namespace(rule.id, site.computed ?? {}).extend('match', rule.match);
    const nodeIds = new Set(selected.flatMap((each) => (isEdge(each) ? [each.from, each.to] : [each.id])));
    this.nodes = [...nodeIds].flatMap((id) => site.graph.node(id) ?? []);
    const edges = selected.filter(isEdge);
    const edgeSlots = edges.length > 0 ? this.compiled.shape.edges.map(({ slot }) => slot) : [];
    this.takesEdges = {
      reads: { ...readsOf([]), slots: new Set(edgeSlots) },
      evaluate: ({ slots }) => edges.every(({ id }) => edgeSlots.some((slot) => slots[slot].id === id)),
    };
  }

  answer(): Explanation {
    return this.wrongCast() ?? this.wrongShape() ?? this.failingCondition() ?? this.lastHurdles();
  }

  private wrongCast(): Explanation | undefined {
    const { nodes: roles } = this.compiled.shape;
    if (this.nodes.length > roles.length) {
      return against(
        'match.nodes',
        `the selection has ${this.nodes.length} nodes, and the pattern only ${roles.length}`,
      );
    }
    if (!this.castings(this.nodes).next().done) return undefined;
    const fitting = this.nodes.findIndex((_, at) => this.castings(this.nodes.slice(0, at + 1)).next().done);
    const extra = this.nodes[fitting];
    const room = roles.some((role) => fitsType(role, extra.type)) ? 'no room for another' : `no ${extra.type}`;
    return against(
      'match.nodes',
      `${this.nameOf(extra)} is ${/^[aeiou]/.test(extra.type) ? 'an' : 'a'} ${extra.type}, and the pattern has ${room}`,
    );
  }

  private wrongShape(): Explanation | undefined {
    const { nodes, edges } = this.compiled.shape;
    if (this.canPlace({ nodes, edges, conditions: [this.takesEdges] })) return undefined;
    for (let count = edges.length; count >= 0; count--) {
      if (!this.canPlace({ nodes, edges: edges.slice(0, count), conditions: [] })) continue;
      if (count < edges.length) return this.missingEdge(count);
      const unused = listed(this.selected.filter(isEdge).map((edge) => this.nameOf(edge)));
      return against('match.edges', `the pattern has no place for ${unused}`);
    }
    return against('match.nodes', 'there are too few nodes of the types that the pattern needs');
  }

  private missingEdge(at: number): Explanation {
    const { slot, type = 'edge', from, to, directed } = this.compiled.shape.edges[at];
    const earlier = this.compiled.shape.edges.slice(0, at);
    const [start, end] = [from, to].map((role) => {
      const node = this.scope.slots[role];
      const isSettled = this.nodes.includes(node) || earlier.some((edge) => edge.from === role || edge.to === role);
      return isSettled ? this.nameOf(node) : `another ${this.compiled.shape.nodes[role].type ?? 'node'}`;
    });
    const way = directed ? `leads from ${start} to ${end}` : `joins ${start} and ${end}`;
    const further = earlier.length > 0 ? 'further ' : '';
    return against(`match.edges.${this.compiled.names[slot]}`, `no ${further}${type} ${way}, as the pattern needs`);
  }

  private failingCondition(): Explanation | undefined {
    const { conditions } = this.compiled.shape;
    let met = conditions.length;
    while (!this.canPlace(this.shapeWith(conditions.slice(0, met)))) met--;
    if (met === conditions.length) return undefined;
    const condition = this.rule.match.where?.at(met);
    if (condition !== undefined) {
      return against(`match.where[${met}]`, new Wording(this.namespace, this.scope).failure(parse(condition)));
    }
    return against('chance', `all else fits, but with this seed the rule’s chance passes over ${this.nameAt(0)}`);
  }

  /** Forbidden context, weight and guard. Of mirror images only the best is a match, as in `findMatches`. */
  private lastHurdles(): Explanation {
    const { compiled, scope } = this;
    const best = new Map<string, { priority: number; weight: number; slots: GraphElement[] }>();
    let furthest: Explanation | undefined;
    this.canPlace(this.shapeWith(compiled.shape.conditions), () => {
      scope.spend?.(PLACING_EFFORT);
      const forbidden = this.forbiddenContext();
      const priority = forbidden ? Infinity : priorityOf(compiled, scope);
      const elements = JSON.stringify(boundIds(compiled, scope).toSorted());
      if (priority < (best.get(elements)?.priority ?? Infinity)) {
        best.set(elements, {
          priority,
          weight: weightOf(compiled, scope),
          slots: scope.slots.slice(0, compiled.names.length),
        });
      }
      furthest = forbidden ? (furthest ?? forbidden) : against('weight', 'the weight is not above 0 here');
      return false;
    });
    const unguarded = compileRule({ ...this.rule, guard: [] }, this.site.computed);
    const ranked = [...best.values()].sort((one, other) => other.weight - one.weight || one.priority - other.priority);
    for (const { slots } of ranked) {
      scope.spend?.(scope.graph.countNodes());
      furthest = this.failingGuard(unguarded, { ...scope, slots: [...slots] });
      if (furthest) continue;
      const cast = compiled.shape.nodes.map(({ slot }) => `${this.nameOf(slots[slot])} as ${compiled.names[slot]}`);
      return { text: `It matches here, with ${listed(cast)}.` };
    }
    return furthest ?? against('match', 'the pattern cannot be placed here');
  }

  private forbiddenContext(): Explanation | undefined {
    const { names, forbidden, shape } = this.compiled;
    const present = firstForbidden(this.compiled, this.scope);
    if (!present) return undefined;
    const found = this.scope.slots.slice(names.length, present.slotCount).map((element) => this.nameOf(element));
    const what = listed(found.length > 0 ? found : shape.nodes.map(({ slot }) => this.nameAt(slot)));
    return against(`forbid[${forbidden.indexOf(present)}]`, `the forbidden context is there: ${what}`);
  }

  private failingGuard({ replacement }: CompiledRule, scope: Scope): Explanation | undefined {
    const { graph } = scope;
    let failure: Explanation | undefined;
    const rewriteAndAsk = (): void => {
      rewriteMatch(replacement, scope);
      const after = { ...scope, slots: scope.slots.map((element) => graph.element(element.id) ?? element) };
      const at = this.compiled.replacement.guard.findIndex(({ evaluate }) => !holds(evaluate(after)));
      const guard = this.rule.guard?.[at];
      if (guard === undefined) return;
      const wording = new Wording(this.namespace.extend('replace', this.rule.replace), after);
      failure = against(`guard[${at}]`, `after the change, ${wording.failure(parse(guard))}`);
    };
    graph.attempt(rewriteAndAsk, () => false);
    return failure;
  }

  private shapeWith(conditions: readonly Term[]): SlottedPattern {
    return { ...this.compiled.shape, conditions: [this.takesEdges, ...conditions] };
  }

  /** Leaves the placing that `found` accepts in the scope. */
  private canPlace(shape: SlottedPattern, found = (): boolean => true): boolean {
    const plans = new Map<string, MatchSearch>();
    for (const casting of this.castings(this.nodes)) {
      const bound = [...casting.keys()].sort();
      const search = plans.get(bound.join()) ?? planSearch(shape, bound);
      plans.set(bound.join(), search);
      for (const [slot, node] of casting) this.scope.slots[slot] = node;
      if (search(this.scope, found)) return true;
    }
    return false;
  }

  private *castings(nodes: readonly GraphElement[], taken: Casting = new Map()): Generator<Casting, void> {
    this.scope.spend?.(PLACING_EFFORT);
    const [node, ...others] = nodes;
    if (nodes.length === 0) return yield taken;
    for (const role of this.compiled.shape.nodes) {
      if (!taken.has(role.slot) && fitsType(role, node.type))
        yield* this.castings(others, new Map([...taken, [role.slot, node]]));
    }
  }

  private nameOf(element: GraphElement): string {
    return nameIn(this.scope.graph, element);
  }

  private nameAt(slot: number): string {
    return this.nameOf(this.scope.slots[slot]);
  }
}

/**
 * Says that the rule has a match which binds all these elements, or else the first of its demands that fails in the
 * placing that gets furthest. Throws a `RuleError` for a faulty rule.
 */
export function explainMatch(site: TrialGraph, rule: Rule, elementIds: readonly string[]): Explanation {
  const selected = elementIds.flatMap((id) => site.graph.element(id) ?? []);
  if (selected.length < elementIds.length) return against('match', 'some of this is not there when the rule runs');
  const scope = scopeOf(site.graph, site);
  return withinEffort(rule, scope, () => new Inquiry(site, rule, scope, selected).answer(), site.effort);
}
