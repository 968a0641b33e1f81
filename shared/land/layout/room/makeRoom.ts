import { BUILT_SKETCH } from '../../../built/plan/builtSketch';
import { FLOOR_PLAN } from '../../../built/plan/floorPlan';
import { roomRepairs } from '../../../built/repairs';
import { drawnFloorOf } from '../../../flow/drawnFloor';
import { placeholdersAround } from '../../../flow/growth/grow';
import { Twins } from '../../../flow/twins';
import { isOpen, isUnenforceable, unenforceable } from '../../../flow/ways';
import { TAU } from '../../../geometry/maths';
import { distance } from '../../../geometry/plane';
import { separateDiscs, SETTLED_M } from '../../../geometry/separate';
import type { Graph } from '../../../graph/graph';
import { nameOf, positionOf } from '../../../graph/read';
import { warning } from '../../../logic/findings';
import { chooseObstacles } from '../../../obstacles/chooseObstacles';
import { powersIn } from '../../../obstacles/powers';
import { GRAPH, optional, ORIGINS, projectFields, type Origins } from '../../../pipeline/inputs';
import { defineOperator } from '../../../pipeline/operator';
import { projectPresets } from '../../../pipeline/projectPresets';
import type { Problem } from '../../../project/problem';
import { SYMMETRY_FIELDS } from '../../../project/symmetry';
import { counted, listSome } from '../../../text/wording';
import { BUBBLE, LAND_RANGES } from '../../../vocabulary/flowKinds';
import { LAYOUT_REPAIRS } from '../../repairs';
import { clearancesFor, LEAST_CLEARANCES, LEAST_HALF_WIDTH_M, type Clearances } from '../clearances';
import { adjustClimbs } from '../climbs';
import { doorsToPart } from '../doorMoves';
import { obstacleRoomM } from '../obstacleSpans';
import { needsSpan, PLAN, sitesOf, viewsOf, waysOf, type Site, type Way } from '../plan';
import { sakeOfSpread, spread } from '../spread';
import { chooseDoorways } from '../ways/doorways';
import { spanForClimbM } from '../ways/switchbacks';
import { drawnProblems, keepOffDrawn } from './drawnSites';
import { refuseIfTooLarge } from './extent';
import { addForecourts, aroundBuildings } from './forecourts';

/** A move that the contract still counts as standing where it was drawn. */
const UNREMARKABLE_MOVE_M = 5;

const pairKey = (one: Site, other: Site): string => JSON.stringify([one.id, other.id].sort());

/** The room that a bubble needs for its ways to part from each other. */
function mouthsM(sites: readonly Site[], ways: readonly Way[], { gapM }: Clearances): Map<Site, number> {
  const rimsM = new Map(sites.map((site) => [site, 0]));
  for (const end of ways.flatMap(({ from, to }) => [from, to])) {
    rimsM.set(end, (rimsM.get(end) ?? 0) + 2 * LEAST_HALF_WIDTH_M + gapM + 3);
  }
  return new Map(
    sites.map((site) => [site, site.outline ? site.coreM : Math.max(site.coreM, (rimsM.get(site) ?? 0) / TAU)]),
  );
}

const isFixed = ({ forecourtOf, territory, outline }: Site): boolean =>
  !!(forecourtOf ?? outline) || territory === 'built';

/** Pushes apart, as little as will do, the sites that are too near for a barrier or a way to fit between them. */
function separate(sites: readonly Site[], allWays: readonly Way[], clearances: Clearances, twins: Twins): void {
  const ways = allWays.filter((way) => !way.link && !isOpen(way));
  const mouths = mouthsM(sites, ways, clearances);
  const roomM = (site: Site): number => mouths.get(site) ?? site.coreM;
  const joined = new Map<string, { pair: [Site, Site]; leastM: number; lanes: number; passageM: number }>();
  for (const way of ways) {
    const { from, to } = way;
    const known = joined.get(pairKey(from, to));
    const lanes = (known?.lanes ?? 0) + 1;
    const passageM =
      2 * clearances.gapM +
      4 +
      (way.oneWay ? 20 : 0) +
      obstacleRoomM(way) +
      (lanes > 1 ? 14 : 0) +
      (needsSpan(way) ? (way.oneWay || way.obstacle ? 26 : 12) : 0);
    const leastM = Math.max(
      known?.leastM ?? 0,
      roomM(from) + roomM(to) + passageM,
      spanForClimbM(way, clearances.gapM),
    );
    joined.set(pairKey(from, to), {
      pair: [from, to],
      leastM,
      lanes,
      passageM: Math.max(passageM, known?.passageM ?? 0),
    });
  }

  const fixed = sites.filter(isFixed).map((site) => [site, { x: site.x, y: site.y }] as const);
  const stay = (): void => fixed.forEach(([site, place]) => Object.assign(site, place));
  const [movable, drawn] = [sites.filter((site) => !isFixed(site)), sites.filter(({ outline }) => outline)];
  const neededM = (site: Site, other: Site): number =>
    roomM(site) + (joined.get(pairKey(site, other))?.passageM ?? clearances.gapM + 2);
  separateDiscs(sites, {
    radiusOf: roomM,
    gapM: clearances.gapM + 2,
    mayTouch: (one, other) => one.territory === other.territory || (isFixed(one) && isFixed(other)),
    spans: [...joined.values()].filter(({ pair }) => !pair.every(isFixed)),
    constrain() {
      keepOffDrawn(movable, drawn, neededM);
      twins.align(sites);
      stay();
    },
  });
  stay();
}

const REASONS = {
  neighbours: 'to make room. Draw it further from its neighbours.',
  route: 'to make room for a route. Draw it further from its neighbours, or make that route a link.',
  crossing: 'to make room for routes that cross. Draw it further from its neighbours, or uncross them.',
  height: 'to make room for a climb. Draw it further off, or lessen the height between it and its neighbours.',
};

/** The designer can move only what they drew, so for anything else the remedy lies with what grew it. */
function wasMoved(site: Site, byM: number, reason: string, { drawn, within }: Origins, graph: Graph): Problem {
  const [name, metres] = [`"${site.name}"`, `${Math.round(byM)} m`];
  if (drawn.has(site.id)) {
    return warning('moved', `${name} stands ${metres} from where it was drawn, ${reason}`, site.id);
  }
  const placeholder = graph.node(placeholdersAround(site.id, within).at(-1) ?? '');
  if (!placeholder) {
    const cause = `${name}, which a rule added, was moved ${metres} to make room.`;
    return warning('moved', `${cause} Try another seed, or bake it and move it by hand.`, site.id);
  }
  const cause = `${name}, a room of "${nameOf(placeholder)}", was moved ${metres} to make room.`;
  const remedy = `Reroll "${nameOf(placeholder)}", give it fewer rooms, or bake it and move the room by hand.`;
  return warning('moved', `${cause} ${remedy}`, site.id, placeholder.id);
}

/** Says so, if placeholders have pushed the sketch apart, since that lengthens routes that are none of theirs. */
function wasPushedApart({ drawn, cramped }: Origins, graph: Graph): Problem | undefined {
  const movesM = [...drawn].flatMap(([id, place]) => {
    const bubble = graph.node(id);
    const byM = bubble ? distance(place, positionOf(bubble)) : 0;
    return byM > UNREMARKABLE_MOVE_M ? [byM] : [];
  });
  if (cramped.length === 0 || movesM.length === 0) return undefined;
  const names = listSome(cramped.flatMap((id) => graph.node(id) ?? []).map((bubble) => `"${nameOf(bubble)}"`));
  const cause = `To make room for ${names}, the land moves ${counted(movesM.length, 'bubble')} by up to ${Math.round(Math.max(...movesM))} m, which lengthens routes.`;
  const remedy = 'Draw the placeholder beside free ground, give it fewer rooms, or press its Make room to accept this.';
  return warning('moved', `${cause} ${remedy}`, ...cramped);
}

const tooSmall = ({ id, name, radiusM }: Site): Problem => ({
  kind: 'not-as-drawn',
  severity: 'warning',
  message: `"${name}" is too small for the land, and is built with a radius of ${radiusM} m. Enlarge it, or put it in rooms or caves.`,
  elements: [id],
});

export const makeRoom = defineOperator({
  id: 'make-room',
  reads: {
    graph: GRAPH,
    project: projectFields('player', 'tiling', 'theme', ...SYMMETRY_FIELDS),
    themes: projectPresets('themes', []),
    repairs: LAYOUT_REPAIRS,
    doorMoves: roomRepairs('move-door'),
    origins: ORIGINS,
    built: optional({ sketch: BUILT_SKETCH, plan: FLOOR_PLAN }),
  },
  writes: { plan: PLAN },
  parameters: LEAST_CLEARANCES,
  *run({ graph, project, themes, origins, repairs, doorMoves, built, mayRepair, askFor, report }, least) {
    const clearances = clearancesFor(project, least, powersIn(graph));
    const isBuilt = new Set(built?.sketch.places.map(({ id }) => id));
    const all = sitesOf(graph, themes, project.theme, (bubble) =>
      isBuilt.has(bubble.id) ? undefined : drawnFloorOf(bubble, 'land', report),
    );
    const { sites, ways, keepOuts, masonry } = built
      ? aroundBuildings(all, waysOf(graph, all), built)
      : { sites: all, ways: waysOf(graph, all), keepOuts: [], masonry: [] };
    const crowded = mayRepair ? doorsToPart(ways, clearances, doorMoves) : [];
    if (crowded.length > 0) return crowded.forEach(askFor);
    adjustClimbs(ways, repairs);
    refuseIfTooLarge(sites, ways);
    const routes = graph.edgesOfType('route').length;
    yield { name: 'Read the sketch', detail: `${counted(sites.length, 'bubble')}, ${counted(routes, 'route')}` };

    const twins = new Twins(project, sites, ways);
    chooseObstacles(ways, { graph, player: project.player, twins }).forEach(report);
    const movable = sites.filter((site) => !isFixed(site));
    spread(movable, ways, repairs);
    separate([...sites, ...keepOuts], ways, clearances, twins);
    drawnProblems([...sites, ...keepOuts].filter(isFixed), clearances, twins).forEach(report);
    chooseDoorways(ways, { graph, twins, report }, clearances);
    const movedM = (site: Site): number => distance(site, positionOf(graph.node(site.id)));
    const shifted = movable.filter((site) => movedM(site) > SETTLED_M);
    const pushedApart = wasPushedApart(origins, graph);
    if (pushedApart) report(pushedApart);
    for (const site of shifted) {
      const reason = REASONS[sakeOfSpread(site.id, repairs) ?? 'neighbours'];
      if (movedM(site) > UNREMARKABLE_MOVE_M) report(wasMoved(site, movedM(site), reason, origins, graph));
    }
    for (const site of movable.filter(({ id }) => BUBBLE.radius(graph.node(id)) < LAND_RANGES.radiusM.least))
      report(tooSmall(site));
    for (const way of ways.filter(isUnenforceable)) report(unenforceable(way));
    yield {
      name: 'Make room',
      detail: shifted.length > 0 ? `${counted(shifted.length, 'bubble')} moved` : 'every bubble has room',
      layers: { plan: { sites, ways, keepOuts, masonry, views: viewsOf(graph, sites), clearances, twins } },
      edit(draft) {
        for (const { id, x, y } of shifted) draft.setAttributes(id, { x, y });
        addForecourts(draft, ways);
      },
    };
  },
});
