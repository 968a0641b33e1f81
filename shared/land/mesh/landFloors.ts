import { boxAround, boxOf } from '../../geometry/plane';
import { Presets } from '../../project/presets/presets';
import type { SetPiece } from '../../project/presets/setPieces';
import type { Floor, Walk } from '../../scene/floors';
import { setPiecesAlong, waitingAlong } from '../features/staging';
import type { Plan } from '../layout/plan';
import type { Corridor, Ground } from '../shapes/features';

interface Land {
  plan: Plan;
  grounds: readonly Ground[];
  corridors: readonly Corridor[];
}

export function landFloorsOf({ plan, grounds, corridors }: Land): Floor[] {
  const sites = new Map(plan.sites.map((site) => [site.id, site]));
  const territoryOf = (bubble: string): string => sites.get(bubble)?.territory ?? bubble;
  return [
    ...grounds.map(({ bubble, heightM, outline }) => ({
      territory: territoryOf(bubble),
      box: boxOf(outline),
      heightM,
      own: sites.get(bubble)?.forecourtOf ? undefined : { bubble, outline },
    })),
    ...corridors.flatMap(({ way, ends, stations, threshold = stations.length - 1 }) =>
      [stations.slice(0, threshold + 1), stations.slice(threshold)].map((half, at) => ({
        territory: territoryOf(ends[at]),
        box: boxAround(half.map((station) => boxOf([station], Math.max(station.leftM, station.rightM)))),
        heightM: Math.max(...half.map(({ heightM }) => heightM)),
        road: { way, reachM: Math.max(...half.map(({ leftM, rightM }) => Math.max(leftM, rightM))) },
      })),
    ),
  ];
}

export function landWalksOf(
  { plan, corridors }: Land,
  setPieces: Presets<Pick<SetPiece, 'isWalked' | 'entities'>>,
): Walk[] {
  const byWay = new Map(corridors.map((corridor) => [corridor.way, corridor]));
  return plan.ways.map(({ id: way, route, from, to, oneWay }) => {
    const corridor = byWay.get(way);
    const { stations, drop, obstacle } = corridor ?? {};
    const road = stations?.map(({ x, y, heightM }) => ({ x, y, heightM }));
    const staged = stations && setPiecesAlong(stations);
    const jumped = (staged ?? []).filter(({ piece }) => !setPieces.get(piece).isWalked);
    const breaks = [
      ...jumped.map(({ first, last }) => ({ end: first + 1, next: last })),
      ...(obstacle ? [{ end: obstacle.first + 1, next: obstacle.last }] : []),
      ...(drop === undefined ? [] : [{ end: drop, next: drop + 2 }]),
    ].sort((one, other) => one.end - other.end);
    const legs = road
      ? [0, ...breaks.map(({ next }) => next)].map((first, at) => road.slice(first, breaks[at]?.end))
      : [];
    return {
      way,
      route,
      from: from.id,
      to: to.id,
      oneWay,
      legs,
      isLink: !road,
      waiting: corridor && waitingAlong(corridor, setPieces),
      setPieces: staged?.map(({ piece }) => piece),
    };
  });
}
