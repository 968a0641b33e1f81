import { radians } from '../../../geometry/maths';
import { centreOf, moved, offsetOf, type Point } from '../../../geometry/plane';
import { onMapFrom } from '../../../scene/things';
import type { Placed } from '../../records/placedSchema';
import type { PlacedChanges, Taken } from './placed';

/** PlacedChanges that treat several objects and entities as one. */

type Transform = (record: Placed) => PlacedChanges;

export const middleOfThings = (taken: readonly Taken[]): Point => centreOf(taken.map(({ record }) => record));

/** Each point of the record goes where `map` sends its offset from the centre. */
function mappedAbout(centre: Point, record: Placed, map: (offset: Point) => Point): PlacedChanges {
  const points = 'points' in record && record.points.map(([x, y]) => map({ x, y }));
  return {
    ...moved(centre, map(offsetOf(centre, record)), 1),
    ...(points && { points: points.map(({ x, y }) => [x, y]) }),
  };
}

export const turnedAbout =
  (centre: Point, byDeg: number): Transform =>
  (record) => ({
    ...mappedAbout(centre, record, (offset) => onMapFrom({ x: 0, z: 0, turn: radians(byDeg), scale: 1 }, offset)),
    turn: record.turn + byDeg,
  });

/** What has a size grows by that, so that its typed measures stay true. */
export const scaledAbout =
  (centre: Point, factor: number): Transform =>
  (record) => {
    const [widthM, heightM, depthM] = record.size?.map((sizeM) => sizeM * factor) ?? [];
    return {
      ...mappedAbout(centre, record, ({ x, y }) => ({ x: x * factor, y: y * factor })),
      ...(record.size ? { size: [widthM, heightM, depthM] } : 'scale' in record && { scale: record.scale * factor }),
    };
  };
