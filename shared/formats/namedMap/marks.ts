/** Which marks the diagram asks for, on a level and a planet alike. */
import { directed, lockBadge } from '../../drawing/badges';
import { boxOf, middleOf, type Point } from '../../geometry/plane';
import type { GraphNode } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import { nameOf } from '../../graph/read';
import { colorOfBubble, colorOfItem, colorOfTeam } from '../../project/colors';
import { nameOfItem } from '../../project/names';
import type { Item } from '../../project/schema';
import { capitalised } from '../../rewrite/authoring/wording';
import type { LinkMarker, ThresholdMarker } from '../../scene/markers';
import { ELEMENT } from '../../vocabulary/commonAttributes';
import { BUBBLE, isWinningStart, ROUTE } from '../../vocabulary/flowKinds';
import { LINK_KINDS, type LinkKind } from '../../vocabulary/words';
import type { AreaName, Mark, MarkGroup } from './content';

const WHITE = '#ffffff';

export interface MapPlace extends Point {
  bubble: GraphNode;
}

export interface RouteRules {
  oneWay: boolean;
  requires: string;
  requiresBack: string;
  link?: LinkKind;
  team?: string;
  isSecret: boolean;
}

export function routeRulesOf(graph: Graph, passage: ThresholdMarker | LinkMarker): RouteRules {
  const route = graph.edge(passage.route);
  const link = LINK_KINDS.find((kind) => passage.role === 'link' && kind === passage.kind);
  return { ...passage, link, team: ROUTE.team(route), isSecret: ROUTE.secret(route) };
}

function gateMarks(items: readonly Item[], requirement: string, sign = ''): Mark[] {
  if (!requirement) return [];
  const { color, words } = lockBadge(items, requirement, sign);
  return [{ kind: 'gate', color, caption: words, isSigned: sign !== '' }];
}

const teamMarks = (team: string | undefined): Mark[] =>
  team ? [{ kind: 'team', color: colorOfTeam(team), caption: `Team ${team}` }] : [];

export function groupOfPlace(items: readonly Item[], { bubble, x, y }: MapPlace): MarkGroup {
  const ends = (['start', 'goal'] as const).filter((each) => each === BUBBLE.kind(bubble) || isWinningStart(bubble));
  const grants = BUBBLE.grants(bubble);
  const keys = [...new Set(grants)].map((item): Mark => {
    const count = grants.filter((each) => each === item).length;
    const caption = `${count > 1 ? `${count} ` : ''}${nameOfItem(items, item)}`;
    return { kind: 'key', color: colorOfItem({ items }, item), ...(caption !== nameOf(bubble) && { caption }) };
  });
  const marks = [
    ...ends.map((kind) => ({ kind, color: colorOfBubble({ kind, color: BUBBLE.color(bubble) }) })),
    ...keys,
    ...gateMarks(items, BUBBLE.requires(bubble)),
    ...teamMarks(BUBBLE.team(bubble)),
  ];
  return { x, y, name: nameOf(bubble), marks };
}

export function groupOfRoute(items: readonly Item[], rules: RouteRules, { x, y }: Point, way: Point): MarkGroup {
  const { oneWay, requires, requiresBack, link, team, isSecret } = rules;
  const marks = directed(requires, oneWay ? undefined : requiresBack, way).flatMap((gate) => gateMarks(items, ...gate));
  if (link) marks.push({ kind: 'link', color: WHITE, caption: capitalised(link) });
  if (oneWay) marks.push({ kind: 'oneWay', color: WHITE, way });
  if (isSecret) marks.push({ kind: 'secret', color: WHITE });
  return { x, y, way, marks: [...marks, ...teamMarks(team)] };
}

/** Each zone is named in the middle of its own bubbles. */
export function zonesOf(graph: Graph, places: readonly MapPlace[]): AreaName[] {
  return graph.nodesOfType('zone').flatMap((zone): AreaName[] => {
    const own = places.filter(({ bubble }) => ELEMENT.parent(bubble) === zone.id);
    if (own.length === 0) return [];
    return [{ kind: 'zone', name: nameOf(zone), ...middleOf(boxOf(own)) }];
  });
}
