import {
  addRole,
  fateOf,
  freeName,
  rolesOn,
  rolesSeenFrom,
  usualTypesOf,
  type Assignments,
  type Rule,
  type RuleEdit,
  type RuleRole,
  type RuleSide,
} from '../../../shared/rewrite';

export const edgeNounOf = (rule: Rule): string => usualTypesOf(rule).edge ?? 'side';

export const nodesSeenFrom = (rule: Rule, side: RuleSide): RuleRole[] =>
  rolesSeenFrom(rule, side).filter(
    ({ kind, type, name }) =>
      kind === 'node' && type !== 'item' && (side !== 'replace' || fateOf(rule.replace, name) === 'keep'),
  );

export const addEdge =
  (side: RuleSide, from: string, to: string): RuleEdit =>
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

/** A room is built only as an annex of another. Each gets one, or the rule would never stop. */
const addAnnex =
  (parent: string): RuleEdit =>
  (rule) => {
    const name = freeName(rule);
    const set = { annex: '"closet"', parent, label: '"Side room"', radius: '2.5', x: `${parent}.x + ${parent}.radius` };
    addRole('replace', name, { type: 'room', copy: parent, set })(rule);
    addRole('replace', freeName(rule, 'wall'), { type: 'partyWall', from: parent, to: name })(rule);
    const [other, wall] = [freeName(rule), freeName(rule, 'wall')];
    (rule.match.where ??= []).push(`not ${parent}.annex`);
    (rule.forbid ??= []).push({
      nodes: { [other]: { type: 'room' } },
      edges: { [wall]: { type: 'partyWall', from: parent, to: other } },
      where: [`${other}.annex`],
    });
  };

/** A tile can only be matched as a neighbour of the first. */
export const addNode =
  (side: RuleSide, joinedTo?: string): RuleEdit =>
  (rule) => {
    const [name, type] = [freeName(rule), usualTypesOf(rule).node];
    const room = rolesOn(rule, 'match').find((role) => role.type === 'room')?.name;
    if (side === 'replace' && type === 'room' && room) return addAnnex(joinedTo ?? room)(rule);
    const neighbour = rule.level === 'tiles' ? rolesOn(rule, 'match').at(0)?.name : joinedTo;
    addRole(side, name, { type, ...(side === 'replace' && startOfNew(rule, type)) })(rule);
    if (neighbour !== undefined) addEdge(side, neighbour, name)(rule);
  };

export const addItem: RuleEdit = (rule) =>
  addRole('replace', freeName(rule, 'key'), { type: 'item', prefix: 'key_', set: { label: '"Key"' } })(rule);

/** Every two nodes that an edge on this side could join. */
export function pairsOn(rule: Rule, side: RuleSide): [from: string, to: string][] {
  const names = nodesSeenFrom(rule, side).map(({ name }) => name);
  return names.flatMap((from, at) => names.slice(at + 1).map((to): [string, string] => [from, to]));
}
