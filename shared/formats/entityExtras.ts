import { TAU } from '../geometry/maths';
import { localIdOf } from '../graph/elementId';
import type { EntityMarker, Position } from '../scene/markers';

export const inThousandths = (value: number): number => Math.round(1000 * value) / 1000;

export const toMillimetres = (position: Position): Position => position.map(inThousandths) as Position;

/** What every export says of an entity, besides its id and where it is. */
export const entityExtrasOf = ({ type, label, bubble, storey, turn, size, points, fields }: EntityMarker): object => ({
  type,
  label,
  bubble: bubble && localIdOf(bubble),
  storey,
  turn: Math.round((3600 * turn) / TAU) / 10,
  size,
  points: points?.map(toMillimetres),
  fields,
});
