import { isEdge, type GraphElement } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import type { Expression, Rule } from '../rule';
import type { Tier } from '../scope';
import { addRole, editedRule, freeName } from './editRule';

export const RULE_LEVELS = ['flow', 'plates', 'regions', 'tiles'] as const satisfies Tier[];

interface Types {
  node: string;
  edge?: string;
}

/** The node and the edge that a level's rules are mostly about. */
const USUAL_TYPES: Record<Tier, Types> = {
  flow: { node: 'bubble', edge: 'route' },
  plates: { node: 'plate', edge: 'boundary' },
  regions: { node: 'region', edge: 'border' },
  tiles: { node: 'tile' },
  mesh: { node: 'region', edge: 'border' },
};

/** The same, in rooms, caves and streets. */
const BUILT_TYPES: Partial<Record<Tier, Types>> = {
  plates: { node: 'floor', edge: 'stack' },
  regions: { node: 'room', edge: 'passage' },
  tiles: { node: 'cell' },
};

const typesOn = (level: Tier, isBuilt: boolean): Types => (isBuilt && BUILT_TYPES[level]) || USUAL_TYPES[level];

const typesAmong = (level: Tier, nodes: readonly { type?: string }[]): Types =>
  typesOn(
    level,
    nodes.some(({ type }) => type === BUILT_TYPES[level]?.node),
  );

/** What is added to a rule: more of the sort that it matches already. */
export const usualTypesOf = ({ level, match }: Rule): Types => typesAmong(level, Object.values(match.nodes ?? {}));

const MOST_NODES = 12;
const EDGE_NAMES = new Map(Object.entries({ route: 'way', sightline: 'view', boundary: 'seam' }));

/** The words that say what sort of thing an element is, and those among them that say nothing. */
const TELLING = ['kind', 'style', 'crust', 'role', 'terrain', 'landform'];
const ORDINARY = ['place', 'plain'];

export const blankRule = (id: string, level: Tier, isBuilt = false): Rule => ({
  id,
  name: 'New rule',
  description: '',
  level,
  match: { nodes: { a: { type: typesOn(level, isBuilt).node } } },
  replace: {},
});

function traitsOf(name: string, element: GraphElement): Expression[] {
  const words = TELLING.flatMap((attribute) => {
    const word = element.attributes[attribute];
    return typeof word === 'string' && word && !ORDINARY.includes(word)
      ? [`${name}.${attribute} == "${word.replace(/["\\]/g, '\\$&')}"`]
      : [];
  });
  const marks = ['oneWay', 'requires'].filter((attribute) => element.attributes[attribute]);
  return [...words, ...marks.map((attribute) => `${name}.${attribute}`)];
}

/** A rule that finds what is like these elements, with the edges between them, and as yet changes nothing. */
export function ruleFromElements(id: string, level: Tier, graph: Graph, elementIds: readonly string[]): Rule {
  const chosen = elementIds.flatMap((each) => graph.element(each) ?? []);
  const nodeIds = new Set(chosen.flatMap((each) => (isEdge(each) ? [each.from, each.to] : [each.id])));
  if (nodeIds.size > MOST_NODES)
    throw new Error(`Select at most ${MOST_NODES} nodes for a pattern, not ${nodeIds.size}.`);
  const nodes = [...nodeIds].flatMap((each) => graph.node(each) ?? []);
  const joining = nodes
    .flatMap((node) => graph.edgesAt(node.id, typesAmong(level, [node]).edge))
    .filter(({ from, to }) => nodeIds.has(from) && nodeIds.has(to));

  return editedRule({ ...blankRule(id, level), match: {} }, (rule) => {
    const names = new Map<string, string>();
    for (const element of new Set([...nodes, ...joining, ...chosen])) {
      const name = freeName(rule, isEdge(element) ? (EDGE_NAMES.get(element.type) ?? 'edge') : undefined);
      names.set(element.id, name);
      const ends = isEdge(element) && {
        from: names.get(element.from),
        to: names.get(element.to),
        directed: element.attributes.oneWay === true || element.type === 'sightline' || undefined,
      };
      addRole('match', name, { type: element.type, ...ends })(rule);
      (rule.match.where ??= []).push(...traitsOf(name, element));
    }
  });
}
