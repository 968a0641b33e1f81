import { mix, unit } from '../../geometry/hash';
import { lerp, TAU } from '../../geometry/maths';
import { between, boxOf, direction, moved, perpendicular, type Point } from '../../geometry/plane';
import { localIdOf } from '../../graph/elementId';
import { tintIn, type ThemeTints } from '../../placed/objectShapes';
import { Presets, type Preset } from '../../project/presets/presets';
import type { SetPiece } from '../../project/presets/setPieces';
import type { Walk } from '../../scene/floors';
import { footOf } from '../../scene/models/perch';
import { postAt, type Post } from '../../scene/post';
import { namerFor } from '../../scene/things';
import { STEEPEST_GRADE } from '../layout/clearances';
import { spansWhere, type StationSpan } from '../layout/course';
import {
  keyed,
  leftAt,
  type ChannelPoint,
  type Corridor,
  type Fixture,
  type Staging,
  type Station,
} from '../shapes/features';
import { facing } from './groundPlot';

/** A set piece may be squeezed to this share of its length. */
const LEAST_LENGTH = 0.68;
/** A lower rise is no climb. */
const LEAST_RISE_M = 1;
/** How much of a set piece, from its middle, has its whole width. */
const WHOLE_SHARE = 0.22;
/** What the clumsiest player needs, between the road's line and a furnishing. */
const ROAD_CLEAR_M = 1.3;

/** Planks step up a slope no steeper than this. The water lies under the lowest of them, within banks, and over the sea. */
const POOL = { mostGrade: 0.08, underM: 0.6, bankM: 2, lowestM: 1 };

/** Where along a corridor there is room for set pieces. */
export interface FreeStations {
  heightsM: readonly number[];
  spacingM: number;
  isFree: readonly boolean[];
  /** For the left and the right. */
  roomsM: readonly (readonly number[])[];
}

/** A station's part in a set piece. */
export interface Staged extends Staging {
  openM: number;
  closedM: number;
  riseM: number;
  /** From here to the next station. */
  isWet: boolean;
}

function partsAt(
  piece: Preset<SetPiece>,
  first: number,
  count: number,
  side: number,
  stage: FreeStations,
): Staged[] | undefined {
  const { heightsM, spacingM, roomsM } = stage;
  const { id, openM, closedM } = piece;
  const stations = Array.from({ length: count + 1 }, (_, at) => first + at);
  const isWhole = (at: number): boolean => Math.abs(at / count - 0.5) <= WHOLE_SHARE;
  if (stations.some((station, at) => isWhole(at) && roomsM[side > 0 ? 0 : 1][station] < openM)) return undefined;
  const grade = Math.max(...stations.slice(1).map((at) => Math.abs(heightsM[at] - heightsM[at - 1]) / spacingM));
  const riseM = Math.max(0, Math.min(piece.riseM, ((STEEPEST_GRADE - grade) * (count - 2) * spacingM) / 2));
  if (riseM < Math.min(piece.riseM, LEAST_RISE_M)) return undefined;
  const isCramped = stations.some(
    (station, at) => isWhole(at) && roomsM[side > 0 ? 1 : 0][station] < closedM + POOL.bankM,
  );
  if (piece.waterM > 0 && (grade > POOL.mostGrade || isCramped || heightsM[first] < POOL.lowestM)) return undefined;
  return stations.map((_, at) => ({
    ...{ piece: id, along: at / count, side, openM, closedM },
    riseM: riseM * Math.min(1, Math.min(at, count - at) / (count / 2 - 1)),
    isWet: Math.abs((at + 0.5) / count - 0.5) < piece.waterM / piece.lengthM / 2,
  }));
}

/** Gives each set piece in turn the longest run of free stations that has the room. The answer is by station. */
export function staged(pieces: readonly Preset<SetPiece>[], stage: FreeStations, seed: number): (Staged | undefined)[] {
  const parts = stage.isFree.map((): Staged | undefined => undefined);
  const place = (piece: Preset<SetPiece>, sides: number[]): void => {
    const free = spansWhere(parts.length, (station) => stage.isFree[station] && !parts[station]);
    const most = Math.round(piece.lengthM / stage.spacingM);
    for (let count = most; count >= LEAST_LENGTH * most; count--)
      for (const span of free)
        for (let first = span.first; first + count <= span.last; first++) {
          const found = sides.map((side) => partsAt(piece, first, count, side, stage)).find((each) => each);
          if (found) return void parts.splice(first, found.length, ...found);
        }
  };
  pieces.forEach((piece, at) => place(piece, unit(mix(seed, at)) < 0.5 ? [1, -1] : [-1, 1]));
  return parts;
}

/** The runs of a corridor's stations that are each one set piece. */
export const setPiecesAlong = (stations: readonly Station[]): (StationSpan & Staging)[] =>
  stations.flatMap(({ staging }, first) => {
    const isEnd = (along = 0.5): boolean => along === 0 || along === 1;
    if (!staging || !isEnd(staging.along) || !stations[first + 1]?.staging || isEnd(stations[first + 1].staging?.along))
      return [];
    return { ...staging, first, last: stations.findIndex((each, at) => at > first && isEnd(each.staging?.along)) };
  });

/** The water of the set pieces that have any. */
export const poolsAlong = (stations: readonly Station[]): ChannelPoint[] =>
  setPiecesAlong(stations).flatMap(({ first, last }) => {
    const own = stations.slice(first, last + 1);
    const levelM = Math.min(...own.map(({ heightM }) => heightM)) - POOL.underM;
    return own
      .filter(({ under }) => under === 'water')
      .map(({ x, y, leftM, rightM }) => ({ x, y, levelM, halfWidthM: Math.max(leftM, rightM) + 1, isSheer: false }));
  });

export function fixturesAlong(
  { way, stations }: Corridor,
  setPieces: Presets<SetPiece>,
  themes: Presets<ThemeTints>,
): Fixture[] {
  const nameOfNext = namerFor(localIdOf(way));
  const stood = (
    thing: Pick<Fixture, 'model' | 'scale' | 'footM' | 'isBuilding'>,
    place: Post,
    front: Point,
    { cover }: Station,
  ): Fixture =>
    keyed({
      ...place,
      ...thing,
      name: nameOfNext(thing.model),
      box: boxOf([place], thing.footM),
      turn: facing(front),
      tint: tintIn(themes.get(cover.theme), thing.model),
    });
  return setPiecesAlong(stations).flatMap(({ piece, side, along: start, first, last }) => {
    const { furnishings, isWalked } = setPieces.get(piece);
    const isWet = (at: number): boolean => stations[at].under === 'water';
    const planks = stations.slice(first + 1, last).flatMap((station, after) => {
      const at = first + 1 + after;
      // A tile of water may reach a station further than the pool does.
      if (!isWalked || ![at - 2, at - 1, at, at + 1].some(isWet)) return [];
      const along = perpendicular(leftAt(stations, at));
      return stood(
        { model: 'boardwalk', scale: 1, footM: 1.2, isBuilding: false },
        postAt(station, station.heightM),
        along,
        station,
      );
    });
    const others = furnishings.flatMap(({ model, along, asideM, scale, isBuilding, footM: own }) => {
      const place = lerp(first, last, Math.abs(along - start));
      const at = Math.round(place);
      const [station, left, footM] = [stations[at], leftAt(stations, at), scale * (own ?? footOf(model))];
      const widthM = side * asideM > 0 ? station.leftM : station.rightM;
      const isInRoad = Math.abs(asideM) - footM < ROAD_CLEAR_M && !isWet(at) && !isWet(at - 1);
      if (isInRoad || Math.abs(asideM) > widthM + footM / 2) return [];
      const road = between(stations[Math.floor(place)], stations[Math.ceil(place)], place % 1);
      const foot = postAt(moved(road, left, side * asideM), station.heightM);
      return stood({ model, scale, footM, isBuilding }, foot, direction(foot, road), station);
    });
    return [...planks, ...others];
  });
}

export function waitingAlong(
  { way, stations }: Corridor,
  setPieces: Presets<Pick<SetPiece, 'entities'>>,
): Walk['waiting'] {
  const nameOfNext = namerFor(localIdOf(way));
  return setPiecesAlong(stations).flatMap(({ piece, side, along: start, first, last }) =>
    setPieces.get(piece).entities.flatMap(({ type, along, asideM }) => {
      const at = Math.round(lerp(first, last, Math.abs(along - start)));
      const station = stations[at];
      if (station.under || Math.abs(asideM) + 1 > (side * asideM > 0 ? station.leftM : station.rightM)) return [];
      const place = moved(station, leftAt(stations, at), side * asideM);
      return { ...place, id: nameOfNext(type), type, turn: (360 * facing(direction(place, station))) / TAU };
    }),
  );
}
