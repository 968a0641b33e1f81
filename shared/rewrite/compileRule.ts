import { unit } from '../geometry/hash';
import { recordsOf } from '../graph/values';
import { NOTHING_COMPUTED, type ComputedAttributes } from './expression/computed';
import { CHANCE_SALT } from './expression/evaluate';
import { isVolatile, readsOf, type Dependencies, type Term } from './expression/graphExpression';
import { Namespace } from './expression/namespace';
import { compileReplacement, type CompiledReplacement } from './replacement';
import type { Expression, Pattern, Rule } from './rule';
import { planRootedSearch, planSearch, type MatchSearch, type NodeRole, type SlottedPattern } from './search';

export interface Root {
  readonly role: NodeRole;
  readonly search: MatchSearch;
}

export interface Forbidden {
  readonly search: MatchSearch;
  /** How many slots a search that succeeds has filled, the match's included. */
  readonly slotCount: number;
  readonly reads: Dependencies;
}

export interface CompiledRule {
  readonly rule: Rule;
  /** The match's names, by slot. */
  readonly names: readonly string[];
  readonly byName: (ids: readonly string[]) => Record<string, string>;
  readonly shape: SlottedPattern;
  /** Whether its conditions read the whole graph, so that its matches must be found afresh after each step. */
  readonly global: boolean;
  /** Searches from each role that an element could play. Unless the rule is global, they skip volatile conditions. */
  readonly nodeRoots: readonly Root[];
  readonly edgeRoots: readonly Root[];
  /** The roots of nodes that no edge of the pattern reaches. A new node in any other role is found from its new edges. */
  readonly loneRoots: readonly Root[];
  /** The stored attributes that those searches and the weight read. */
  readonly searchedAttributes: ReadonlySet<string>;
  /** The conditions that those searches leave out. */
  readonly deferred: readonly Term[];
  readonly forbidden: readonly Forbidden[];
  readonly weight: Term | undefined;
  readonly replacement: CompiledReplacement;
  /** Whether anything in it reads a local computed attribute, and so could depend on a neighbour's attributes. */
  readonly readsNeighbours: boolean;
}

function shapeOf(place: string, pattern: Pattern, namespace: Namespace): SlottedPattern {
  return {
    nodes: Object.entries(pattern.nodes ?? {}).map(([name, { type }]) => ({
      slot: namespace.slotOf(place, name),
      type,
    })),
    edges: Object.entries(pattern.edges ?? {}).map(([name, { type, from, to, directed = false }]) => ({
      slot: namespace.slotOf(place, name),
      type,
      from: namespace.slotOf(`${place}.edges.${name}.from`, from, 'node'),
      to: namespace.slotOf(`${place}.edges.${name}.to`, to, 'node'),
      directed,
    })),
    conditions: namespace.terms(`${place}.where`, pattern.where),
  };
}

function chanceCondition(chance: Expression, namespace: Namespace): Term {
  const { evaluate, reads } = namespace.term('chance', chance);
  const draw = namespace.dialect('chance').draw(CHANCE_SALT);
  reads.slots.add(0);
  return { evaluate: (scope) => unit(draw(scope)) < Number(evaluate(scope)), reads };
}

function compile(rule: Rule, computed: ComputedAttributes): CompiledRule {
  const matched = new Namespace(rule.id, computed).extend('match', rule.match);
  const { nodes, edges, conditions: where } = shapeOf('match', rule.match, matched);
  if (nodes.length === 0) matched.refuse('match.nodes', 'a rule must match at least one node.');
  const conditions = rule.chance === undefined ? where : [...where, chanceCondition(rule.chance, matched)];
  const { global } = readsOf(conditions);
  const searched = conditions.filter(({ reads }) => global || !isVolatile(reads));
  const rootAt = (role: NodeRole): Root => ({
    role,
    search: planRootedSearch({ nodes, edges, conditions: searched }, role),
  });

  const forbidden = (rule.forbid ?? []).map((pattern, at): Forbidden => {
    const extended = matched.extend(`forbid[${at}]`, pattern);
    const shape = shapeOf(`forbid[${at}]`, pattern, extended);
    const search = planSearch(shape, [...matched.names.keys()]);
    return { search, slotCount: extended.names.length, reads: readsOf(shape.conditions) };
  });
  const weight = rule.weight === undefined ? undefined : matched.term('weight', rule.weight);
  const weights = weight ? [weight] : [];
  const replacement = compileReplacement(rule, matched);
  const isLocal = (name: string): boolean => Object.hasOwn(computed, name) && computed[name].reach === 'local';
  const nodeRoots = nodes.map(rootAt);
  const names = matched.names.map(({ name }) => name);

  return {
    rule,
    names,
    byName: recordsOf(names),
    shape: { nodes, edges, conditions },
    global,
    nodeRoots,
    edgeRoots: edges.map(rootAt),
    loneRoots: nodeRoots.filter(({ role: { slot } }) => !edges.some(({ from, to }) => from === slot || to === slot)),
    searchedAttributes: readsOf([...searched, ...weights]).attributes,
    deferred: conditions.filter((condition) => !searched.includes(condition)),
    forbidden,
    weight,
    replacement,
    readsNeighbours: [...conditions, ...weights, ...forbidden, replacement].some(({ reads }) =>
      [...reads.attributes].some(isLocal),
    ),
  };
}

const signatures = new WeakMap<ComputedAttributes, string>();

/** All that compiling asks of the computed attributes. They are read through the scope, so a new seed recompiles nothing. */
function signatureOf(computed: ComputedAttributes): string {
  let signature = signatures.get(computed);
  if (signature === undefined) {
    signature = JSON.stringify(Object.entries(computed).map(([name, { reach }]) => [name, reach]));
    signatures.set(computed, signature);
  }
  return signature;
}

const cache = new WeakMap<Rule, Map<string, CompiledRule>>();

/** Compiles a rule once, so rules must not be changed in place. Throws a `RuleError` for a faulty one. */
export function compileRule(rule: Rule, computed = NOTHING_COMPUTED): CompiledRule {
  let bySignature = cache.get(rule);
  if (!bySignature) cache.set(rule, (bySignature = new Map<string, CompiledRule>()));
  const signature = signatureOf(computed);
  let compiled = bySignature.get(signature);
  if (!compiled) bySignature.set(signature, (compiled = compile(rule, computed)));
  return compiled;
}
