import { isGoalBubble } from '../../vocabulary/flowKinds';
import { checkLogic } from '../checkLogic';
import { error, spoken, warning, type Finding } from '../findings';
import type { Play } from '../plays';
import { startsOf } from '../search';
import { joinLevels, type Campaign, type LevelFlow } from './joinLevels';

/** A play of the joined flow, by the levels and their own ids. */
export const inLevels = ({ origins }: Campaign, play: Play): Play =>
  play.map(({ bubble, route, ...rest }) => {
    const [{ level, element } = { level: '', element: bubble }, way] = [origins.get(bubble), origins.get(route ?? '')];
    return { ...rest, level, bubble: element, ...(way && { route: way.element }) };
  });

function located(finding: Finding, campaign: Campaign): Finding {
  const { graph, origins, outermost } = campaign;
  const known = finding.elements.flatMap(
    (id) => origins.get(id) ?? (graph.edge(id) ? [] : { level: outermost.level.id, element: id }),
  );
  const places = [...new Map(known.map((place) => [JSON.stringify(place), place])).values()];
  const { play } = finding;
  return {
    ...finding,
    elements: places.map(({ element }) => element),
    levels: places.map(({ level }) => level),
    ...(play && {
      play: inLevels(campaign, play),
      playInWords: play.map(({ bubble }) => spoken(graph, bubble)).join(', '),
    }),
  };
}

function* missingEndsOf({ id, label, graph }: LevelFlow): Generator<Finding> {
  const bubbles = graph.nodesOfType('bubble');
  const about = (kind: string, message: string): Finding => ({
    ...warning(kind, message, bubbles.at(0)?.id),
    levels: [id],
  });
  if (startsOf(graph).length === 0)
    yield about(
      'missing-start',
      `The level "${label}" has no start, so nobody can enter it. Make a bubble's kind "start".`,
    );
  if (!bubbles.some(isGoalBubble))
    yield about(
      'missing-goal',
      `The level "${label}" has no goal, so the bubble that opens into it grants and wins nothing.`,
    );
}

/** A bubble that lies in a level twice is unreachable only if it is so both times. */
function withoutEnteredCopies(finding: Finding, { origins }: Campaign): Finding[] {
  if (finding.kind !== 'unreachable') return [finding];
  const [unreached, keyOf] = [new Set(finding.elements), (id: string): string => JSON.stringify(origins.get(id))];
  const entered = new Set([...origins.keys()].filter((id) => !unreached.has(id)).map(keyOf));
  const elements = finding.elements.filter((id) => !entered.has(keyOf(id)));
  return elements.length > 0 ? [{ ...finding, elements }] : [];
}

/** What is wrong with the logic of the first of some levels, and of those inside it, as one game. */
export function checkCampaign(levels: readonly LevelFlow[]): Finding[] {
  const campaign = joinLevels(levels);
  if (!campaign) {
    const cause =
      'Not decided: so many bubbles open into the same levels that the campaign is too large to play through.';
    return [error('undecided', `${cause} Open fewer bubbles into each.`)];
  }
  const findings = checkLogic(campaign.graph).flatMap((finding) => withoutEnteredCopies(finding, campaign));
  return [
    ...findings.map((finding) => located(finding, campaign)),
    ...levels.slice(1).flatMap((level) => [...missingEndsOf(level)]),
  ];
}
