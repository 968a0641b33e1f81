import fc from 'fast-check';
import { neighborPairs } from '../../../shared/geometry/delaunay';
import { keyedUnit } from '../../../shared/geometry/hash';
import {
  between,
  direction,
  distance,
  heading,
  moved,
  perpendicular,
  type Point,
} from '../../../shared/geometry/plane';
import { createProject, type Project } from '../../../shared/project/schema';
import { BUBBLE_KINDS, CLIMATES, LAND_FORMS, ROUTE_STYLES, SURROUNDINGS } from '../../../shared/vocabulary/words';

/** How many bubbles a level has. */
export interface Size {
  least: number;
  most: number;
}

/** Metres from a bubble's rim to that of the one it was drawn beside, and how many routes there are beyond a tree's. */
const SPACINGS = {
  roomy: { gapM: [40, 85], loopShare: 0.3, farShare: 0.04 },
  crowded: { gapM: [-8, 35], loopShare: 0.6, farShare: 0.2 },
} as const;
export type Spacing = keyof typeof SPACINGS;

const KINDS = BUBBLE_KINDS.filter((kind) => kind !== 'start' && kind !== 'goal');

function diceOf(seed: number) {
  let throws = 0;
  const unit = () => keyedUnit(seed, `throw ${throws++}`);
  const whole = (least: number, most: number) => least + Math.floor(unit() * (most - least + 1));
  return {
    unit,
    whole,
    oneOf: <Value>(values: readonly Value[]) => values[whole(0, values.length - 1)],
    sometimes: <Value>(share: number, draw: () => Value) => (unit() < share ? draw() : undefined),
  };
}

type Dice = ReturnType<typeof diceOf>;

interface Spot extends Point {
  id: string;
  radius: number;
  /** The earlier one that it was drawn beside. */
  parent?: Spot;
}

function scatter({ unit, whole, oneOf }: Dice, count: number, [leastM, mostM]: readonly [number, number]) {
  const spots: Spot[] = [{ id: 'b0', x: 0, y: 0, radius: 20 }];
  while (spots.length < count) {
    const [parent, radius] = [oneOf(spots), oneOf([20, 20, 20, 14, 26, 10, 34])];
    const { x, y } = moved(parent, heading(2 * Math.PI * unit()), parent.radius + radius + whole(leastM, mostM));
    const spot = { id: `b${spots.length}`, x: Math.round(x), y: Math.round(y), radius, parent };
    if (spots.every((other) => distance(spot, other) >= radius + other.radius + leastM)) spots.push(spot);
  }
  return spots;
}

/**
 * A connected, hilly level, with every option that a sketch has but links and open zones. Each key lies before its lock.
 * Its player is never less agile than the usual one, so the level must hold the usual one in too.
 */
export function levelOf(seed: number, spacing: Spacing = 'roomy', size: Size = { least: 5, most: 20 }): Project {
  const dice = diceOf(seed);
  const { unit, whole, oneOf, sometimes } = dice;
  const { gapM, loopShare, farShare } = SPACINGS[spacing];
  const spots = scatter(dice, whole(size.least, size.most), gapM);

  const tree = spots.flatMap((spot): [Spot, Spot][] => (spot.parent ? [[spot.parent, spot]] : []));
  const isNew = ([one, other]: [Spot, Spot]) => one !== other && one.parent !== other && other.parent !== one;
  const within = (reachM: number) => (pair: [Spot, Spot]) =>
    distance(...pair) < pair[0].radius + pair[1].radius + reachM;
  const neighbors = neighborPairs(spots, Infinity).filter(within(gapM[1] + 35));
  const loops = neighbors.filter((pair) => isNew(pair) && unit() < loopShare);
  const far = spots
    .flatMap((spot) => sometimes(farShare, (): [Spot, Spot][] => [[spot, oneOf(spots)]]) ?? [])
    .filter((pair) => isNew(pair) && within(200)(pair));

  const keys: { id: string; holder: Spot }[] = [];
  const lockBefore = (spot: Spot) => {
    keys.push({ id: `key${keys.length}`, holder: oneOf(spots.slice(0, Math.max(1, spots.indexOf(spot)))) });
    return keys[keys.length - 1].id;
  };
  const bends = (from: Spot, to: Spot) =>
    oneOf([[0.5], [0.5], [0.38, 0.62]]).map((share): [number, number] => {
      const asideM = (unit() - 0.5) * 0.4 * distance(from, to);
      const { x, y } = moved(between(from, to, share), perpendicular(direction(from, to)), asideM);
      return [Math.round(x), Math.round(y)];
    });
  const routes = [...tree, ...loops, ...far].map(([from, to], at) => ({
    id: `r${at}`,
    from: from.id,
    to: to.id,
    oneWay: unit() < (at < tree.length ? 0.08 : 0.35),
    style: oneOf(['plain', ...ROUTE_STYLES] as const),
    styleBack: sometimes(0.1, () => oneOf(ROUTE_STYLES)),
    form: sometimes(0.3, () => oneOf(LAND_FORMS)),
    width: sometimes(0.12, () => whole(4, 14)),
    waypoints: sometimes(0.12, () => bends(from, to)),
    requires: sometimes(0.15, () => lockBefore(to)),
  }));

  const zones = Array.from({ length: oneOf([0, 0, 1, 2]) }, (_, at) => ({
    id: `z${at}`,
    theme: sometimes(0.5, () => oneOf(CLIMATES)),
    kits: sometimes(0.5, () => oneOf([['town'], ['garden'], ['town', 'garden']])),
    heart: oneOf(spots),
  }));
  const fixedShare = oneOf([0.3, 0.5, 0.7, 1]);
  const bubbles = spots.map((spot, at) => ({
    id: spot.id,
    x: spot.x,
    y: spot.y,
    radius: spot.radius,
    kind: at === 0 ? 'start' : at === spots.length - 1 ? 'goal' : oneOf(KINDS),
    height: sometimes(fixedShare, () => whole(1, 45)),
    village: sometimes(0.06, () => whole(3, 14)),
    zone: zones.find(({ heart }) => heart === spot || heart === spot.parent)?.id,
    grants: keys.filter(({ holder }) => holder === spot).map(({ id }) => id),
  }));
  const sightlines = neighbors
    .filter(() => unit() < 0.06)
    .map(([from, to], at) => ({ id: `s${at}`, from: from.id, to: to.id, hidden: unit() < 0.35 }));

  return createProject({
    seed: whole(1, 9999),
    theme: oneOf(CLIMATES),
    tiling: oneOf(['organic', 'organic', 'hex'] as const),
    player: sometimes(0.2, () => ({
      slopeDeg: oneOf([50, 55, 60]),
      jumpUpM: oneOf([1.25, 1.75, 2.5]),
      jumpAcrossM: oneOf([4, 5, 7]),
      wadeM: oneOf([1, 1.5, 2]),
    })),
    surroundings: oneOf(['island', ...SURROUNDINGS] as const),
    zones: zones.map(({ id, theme, kits }) => ({ id, theme, kits })),
    items: keys.map(({ id }) => ({ id })),
    bubbles,
    routes,
    sightlines,
  });
}

export const anyLevel = (spacing: Spacing, size?: Size) =>
  fc.noBias(fc.nat(999_999)).map((seed) => levelOf(seed, spacing, size));
