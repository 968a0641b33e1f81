import type { Patch } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import { applyMatch, findMatches, type Match, type MatchOptions } from '../match';
import type { Rule } from '../rule';

/** A graph on which rules are tried out. It is always left as it was. */
export interface TrialGraph extends MatchOptions {
  readonly graph: Graph;
}

/** What a search may spend while a designer waits for it. */
export const EFFORT_BY_HAND = 400_000;

/** A guard is checked by rewriting the graph, which is too slow for every match of a loose pattern. */
const MOST_LISTED = 500;

export interface MatchList {
  /** Those with the most weight first. */
  readonly matches: Match[];
  readonly hasMore: boolean;
}

/** What applying the match would change, if its guard would pass. */
export function tryMatch(site: TrialGraph, rule: Rule, match: Match): Patch | undefined {
  let patch: Patch | undefined;
  site.graph.attempt(
    () => (patch = applyMatch(site.graph, rule, match, site)),
    () => false,
  );
  return patch;
}

/** The places where a rule can be applied, of those that bind all of `holding`. */
export function listMatches(site: TrialGraph, rule: Rule, holding: readonly string[] = []): MatchList {
  const found = findMatches(site.graph, rule, site)
    .filter(({ bound }) => holding.every((element) => Object.values(bound).includes(element)))
    .sort((one, other) => other.weight - one.weight);
  return {
    matches: found.slice(0, MOST_LISTED).filter((match) => !rule.guard?.length || tryMatch(site, rule, match)),
    hasMore: found.length > MOST_LISTED,
  };
}
