import {
  addRole,
  fateOf,
  freeName,
  rolesOn,
  rolesSeenFrom,
  usualTypesOf,
  type Assignments,
  type Role,
  type Rule,
  type RuleEdit,
  type Side,
} from '../../../shared/rewrite';

export const edgeNounOf = (rule: Rule): string => usualTypesOf(rule).edge ?? 'side';

export const nodesSeenFrom = (rule: Rule, side: Side): Role[] =>
  rolesSeenFrom(rule, side).filter(
    ({ kind, type, name }) =>
      kind === 'node' && type !== 'item' && (side !== 'replace' || fateOf(rule.replace, name) === 'keep'),
  );

export const addEdge =
  (side: Side, from: string, to: string): RuleEdit =>
  (rule) => {
    const stem = rule.level === 'flow' ? { match: 'way', replace: 'path', other: 'link' } : undefined;
    const name = freeName(rule, stem?.[typeof side === 'number' ? 'other' : side] ?? edgeNounOf(rule));
    addRole(side, name, { type: usualTypesOf(rule).edge, from, to })(rule);
  };

/** A new bubble lies in the zone of the first that was matched. Anything else starts as a copy of its like. */
function startOfNew(rule: Rule, type: string): { set?: Assignments; copy?: string } {
  const like = rolesOn(rule, 'match').find((role) => role.type === type)?.name;
  if (type !== 'bubble') return { copy: like };
  return { set: { label: '"New place"', ...(like && { zone: `${like}.zone`, parent: `${like}.parent` }) } };
}

/** A tile can only be matched as a neighbour of the first. */
export const addNode =
  (side: Side, joinedTo?: string): RuleEdit =>
  (rule) => {
    const [name, type] = [freeName(rule), usualTypesOf(rule).node];
    const neighbour = rule.level === 'tiles' ? rolesOn(rule, 'match').at(0)?.name : joinedTo;
    addRole(side, name, { type, ...(side === 'replace' && startOfNew(rule, type)) })(rule);
    if (neighbour !== undefined) addEdge(side, neighbour, name)(rule);
  };

export const addItem: RuleEdit = (rule) =>
  addRole('replace', freeName(rule, 'key'), { type: 'item', prefix: 'key_', set: { label: '"Key"' } })(rule);

/** Every two nodes that an edge on this side could join. */
export function pairsOn(rule: Rule, side: Side): [from: string, to: string][] {
  const names = nodesSeenFrom(rule, side).map(({ name }) => name);
  return names.flatMap((from, at) => names.slice(at + 1).map((to): [string, string] => [from, to]));
}
