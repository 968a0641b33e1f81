import type { Assignments, Expression, NewEdge, NewNode, Pattern } from '../../rewrite/rule';
import { BUILT_SPACES, type Space } from '../../vocabulary/builtWords';

/** The parts that flow rules are written from. Each gives plain data. */

export const A_BUBBLE = { type: 'bubble' };

/** What puts a new bubble in the zone of `a`. */
export const BESIDE_A: Assignments = { zone: 'a.zone', parent: 'a.parent' };

export const oneOf = (...words: string[]): Expression =>
  `pick(${words.map((word) => JSON.stringify(word)).join(', ')})`;

/** A name that suits the space of `a`. Each list is of names with commas between them. */
export function nameBySpace(names: Record<Space, string>): Expression {
  const among = (space: Space): Expression => oneOf(...names[space].split(', '));
  return `(${BUILT_SPACES.map((space) => `a.builtAs == "${space}" ? ${among(space)} : `).join('')}${among('land')})`;
}

/** The same text draws the same word wherever a rule uses it, so an item and its bubble agree. */
export const KEY_NAME: Expression = `${oneOf('Brass', 'Iron', 'Silver', 'Jade', 'Bone', 'Amber', 'Copper', 'Glass')} + " key"`;

export const bubble = (kind: string, radiusM: number, label: Expression, more: Assignments = {}): NewNode => ({
  type: 'bubble',
  set: { ...BESIDE_A, kind: `"${kind}"`, radius: String(radiusM), label, ...more },
});

export const item = (prefix: string, label: Expression): NewNode => ({ type: 'item', prefix, set: { label } });
export const granting = (name: string): Assignments => ({ grants: `[local(${name})]` });

export const route = (from: string, to: string, set: Assignments = {}): NewEdge => ({ type: 'route', from, to, set });
export const sightline = (from: string, to: string): NewEdge => ({ type: 'sightline', from, to });
export const CHALLENGE: Assignments = { style: '"challenge"' };
export const ONE_WAY: Assignments = { oneWay: 'true' };
export const WAY_HOME: Assignments = { ...ONE_WAY, style: '"shortcut"' };

/** A route `way` between `a` and `b` that anyone may walk, either way and at any time. */
export const freeRoute = (...where: Expression[]): Pattern => ({
  nodes: { a: A_BUBBLE, b: A_BUBBLE },
  edges: { way: { type: 'route', from: 'a', to: 'b' } },
  where: [
    'not (way.requires or way.requiresBack or way.oneWay or way.link or way.team or way.secret)',
    'a.kind != "goal"',
    'a.ground != b.ground',
    ...where,
  ],
});

/** Makes `way` a door: there is no way round it, and `a` is on the side of the start. */
export const IS_DOOR: Expression = 'way.onlyWay and a.depth < b.depth';

/** A new route between `a` and `b` is better for being short, and far better for crossing nothing. */
export const DIRECTNESS: Expression = '(b in a.inView ? 1 : 0.001) * 100 / (distance(a, b) ? distance(a, b) : 100)';

export const UNCROWDED: Expression[] = ['degree(a, "route") <= 6', 'degree(b, "route") <= 6'];

/** A factor of a weight. It leaves the way from a boss to the goal for when there is nowhere else, so that the boss comes last. */
export const BEFORE_THE_BOSS: Expression = '(a.kind == "boss" and b.kind == "goal" ? 0.000001 : 1)';
