import { RuleError } from '../errors';
import type { Pattern, Rule } from '../rule';

/** The names that a tile rule gives its tiles. */
export interface TileRoles {
  readonly tile: string;
  readonly neighbour: string | undefined;
  /** One for each forbidden pattern. */
  readonly forbidden: readonly (string | undefined)[];
}

/** Throws a `RuleError` for a rule that asks for more than one pass over a tile and its neighbours can do. */
export function tileShapeOf(rule: Rule): TileRoles {
  function refuse(place: string, problem: string): never {
    throw new RuleError(rule.id, place, problem);
  }
  const [tile, ...others] = Object.keys(rule.match.nodes ?? {});
  if (tile === undefined) refuse('match.nodes', 'a tile rule must match a tile.');

  function neighbourIn(place: string, pattern: Pattern, names: readonly string[]): string | undefined {
    if (names.length > 1) refuse(`${place}.nodes`, 'a tile rule can look at only one neighbour in each pattern.');
    const neighbour = names.at(0);
    const edges = Object.values(pattern.edges ?? {});
    const joined = edges.every(
      ({ from, to }) => (from === tile && to === neighbour) || (from === neighbour && to === tile),
    );
    if (edges.length !== names.length || !joined)
      refuse(`${place}.edges`, `one edge, and no other, must join "${tile}" to its neighbour.`);
    if (edges.some(({ directed }) => directed)) refuse(`${place}.edges`, 'the edges between tiles have no direction.');
    return neighbour;
  }

  const neighbour = neighbourIn('match', rule.match, others);
  const forbidden = (rule.forbid ?? []).map((pattern, at) => {
    const name = neighbourIn(`forbid[${at}]`, pattern, Object.keys(pattern.nodes ?? {}));
    if (name !== undefined && [tile, neighbour].includes(name))
      refuse(`forbid[${at}].nodes.${name}`, `the name "${name}" is in use already.`);
    return name;
  });

  if (rule.guard?.length) refuse('guard', 'a tile rule cannot have a guard. Use a condition.');
  if (rule.weight !== undefined)
    refuse('weight', 'a tile rule applies to every match at once, so it has no weight. Use a chance.');
  for (const part of ['nodes', 'edges', 'reconnect', 'merge', 'remove'] as const) {
    if (Object.keys(rule.replace[part] ?? {}).length > 0)
      refuse(`replace.${part}`, 'a tile rule can only set attributes.');
  }
  for (const name of Object.keys(rule.replace.set ?? {})) {
    if (name !== tile) refuse(`replace.set.${name}`, `a tile rule can change only its first tile, "${tile}".`);
  }
  return { tile, neighbour, forbidden };
}
