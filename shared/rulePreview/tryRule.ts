import { produce } from 'immer';
import { applyFlowRule, sketchSiteOf } from '../flow/applyByHand';
import { recipeFor } from '../grammar/library';
import type { Graph } from '../graph/graph';
import { tallyOf } from '../graph/lists';
import { seedsOf } from '../pipeline/overrides';
import { tilesForRule } from '../pipeline/recipe';
import { computedFor } from '../pipeline/ruleStages';
import type { Project } from '../project/schema';
import { explainMatch, type Explanation } from '../rewrite/authoring/explain';
import { EFFORT_BY_HAND, listMatches, tryMatch, type TrialGraph } from '../rewrite/authoring/site';
import { nameIn, spaced } from '../rewrite/authoring/wording';
import { RuleError } from '../rewrite/errors';
import type { Match } from '../rewrite/match';
import type { Rule } from '../rewrite/rule';
import { applyTileRule, type Tiles } from '../rewrite/tiles/tileRule';
import { tierOf } from '../surfaces/surfaces';
import { counted } from '../text/wording';
import type { World } from '../world/world';
import { previewOf, type Preview } from './preview';
import { turnOf } from './turn';

export interface TrialRequest {
  project: Project;
  rule: Rule;
  /** The key of the match to preview. Without it, or if it is gone, the best is. */
  chosen?: string;
  /** The elements to explain the rule at. */
  selected: readonly string[];
}

export type RuleFault = Pick<RuleError, 'place' | 'problem' | 'column'>;

/** What a rule would do. Nothing is changed by finding that out. */
export interface RuleReport {
  /** How much it matches, in a few words. */
  tally: string;
  /** The name of the stage in which it was tried, unless that was on the sketch. */
  stage?: string;
  fault?: RuleFault;
  matches: (Match & { name: string })[];
  chosen?: string;
  preview?: Preview;
  /** Why the chosen match cannot be applied. */
  refusal?: string;
  explanation?: Explanation;
  /** For a tile rule, what becomes of how many tiles. */
  tileChanges?: string[];
}

export function faultOf(error: unknown): RuleFault {
  if (error instanceof RuleError) return { place: error.place, problem: error.problem, column: error.column };
  return { place: 'replace', problem: error instanceof Error ? error.message : String(error) };
}

export const matchCountOf = ({ matches, hasMore }: ReturnType<typeof listMatches>): string =>
  hasMore ? `${matches.length}+ matches` : counted(matches.length, 'match', 'matches');

export const nameOfMatch = (graph: Graph, { bound }: Match): string =>
  Object.values(bound)
    .flatMap((id) => graph.node(id) ?? [])
    .map((node) => nameIn(graph, node))
    .join(' – ');

function onGraph(
  site: TrialGraph,
  { rule, chosen, selected }: TrialRequest,
  resultOf: (match: Match) => Graph,
): RuleReport {
  const list = listMatches(site, rule);
  const matches = list.matches.map((match) => ({ ...match, name: nameOfMatch(site.graph, match) }));
  const asked = selected.filter((id) => (tierOf(id) ?? 'flow') === rule.level);
  const explanation = asked.length > 0 ? explainMatch(site, rule, asked) : undefined;
  const match =
    matches.find(({ key }) => key === chosen) ??
    matches.find(({ bound }) => asked.every((id) => Object.values(bound).includes(id))) ??
    matches.at(0);
  const trial = { tally: matchCountOf(list), matches, explanation, chosen: match?.key };
  try {
    return { ...trial, preview: match && previewOf(site.graph, resultOf(match), Object.values(match.bound)) };
  } catch (error) {
    return { ...trial, refusal: faultOf(error).problem };
  }
}

function onSketch(request: TrialRequest): RuleReport {
  const { project, rule } = request;
  const resultOf = (match: Match): Graph => sketchSiteOf(produce(project, applyFlowRule(project, rule, match))).graph;
  return onGraph(sketchSiteOf(project), request, resultOf);
}

function onWorld(project: Project, graph: Graph, request: TrialRequest): RuleReport {
  const seedOf = seedsOf(project, graph);
  const site = {
    graph,
    seedOf,
    computed: computedFor(recipeFor(project), project, seedOf),
    effort: 4 * EFFORT_BY_HAND,
  };
  return onGraph(site, request, (match) => {
    const result = graph.clone();
    result.apply(tryMatch(site, request.rule, match) ?? []);
    return result;
  });
}

function onTiles(tiles: Tiles, rule: Rule, isTaken: boolean): RuleReport {
  const { columns, changed } = applyTileRule(rule, tiles);
  const changes = Object.entries(columns).flatMap(([attribute, { values, names }]) => {
    const old = tiles.columns[attribute].values;
    return [...changed]
      .filter((tile) => old[tile] !== values[tile])
      .map((tile) => {
        const shift = values[tile] > old[tile] ? 'rises' : 'falls';
        return `${spaced(attribute)} ${names ? `${names[old[tile]]} → ${names[values[tile]]}` : shift}`;
      });
  });
  return {
    tally: `${counted(changed.length, 'tile')} ${isTaken ? 'changed' : 'would change'}`,
    matches: [],
    tileChanges: tallyOf(changes).map(([change, count]) => `${counted(count, 'tile')}: ${change}`),
  };
}

function orFault(run: () => RuleReport): RuleReport {
  try {
    return run();
  } catch (error) {
    return { tally: 'No matches', matches: [], fault: faultOf(error) };
  }
}

/** Tries a flow rule on the sketch, and any other on the world as it is when the rule gets its turn. */
export function tryRule(request: TrialRequest, world: World | undefined): RuleReport {
  const { rule } = request;
  if (rule.level === 'flow') return orFault(() => onSketch(request));
  const turn = world && turnOf(world, rule);
  const untried = { tally: `No ${rule.level} to try it on`, matches: [] };
  if (!world || !turn) return untried;
  const { graph, layers } = world.stateAt(turn.step);
  const stage = turn.stage.name;
  if (rule.level !== 'tiles') return { ...orFault(() => onWorld(world.project, graph, request)), stage };
  const tiles = layers.get(tilesForRule(recipeFor(world.project), rule));
  return tiles ? { ...orFault(() => onTiles(tiles, rule, turn.isTaken)), stage } : untried;
}
