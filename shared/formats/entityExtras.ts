import { TAU } from '../geometry/maths';
import { localIdOf } from '../graph/elementId';
import type { EntityMarker, Position } from '../scene/markers';

export const toMillimetres = (position: Position): Position =>
  position.map((metres) => Math.round(metres * 1000) / 1000) as Position;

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
