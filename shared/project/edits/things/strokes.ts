import { distanceToSegment } from '../../../geometry/plane';
import { arcKm, KM_PER_DEG, placeAt } from '../../../geometry/sphere/sphere';
import { STROKE_LIMITS, type Stroke } from '../../records/strokeSchema';
import type { Edit } from '../../schema';
import { removeWhere } from '../remove';

function covers({ points, radius, surface }: Stroke, other: Stroke): boolean {
  // A wall or a path is a line, whatever the size of its brush.
  const margin = radius - (other.brush === 'wall' || other.brush === 'path' ? 0 : other.radius);
  const line = points.map(([x, y]) => ({ x, y }));
  const isUnder = ([x, y]: Stroke['points'][number]): boolean =>
    surface === 'planet'
      ? points.some((point) => arcKm(placeAt(...point), placeAt(x, y)) <= margin * KM_PER_DEG)
      : line.some((from, at) => distanceToSegment(from, line[at + 1] ?? from, x, y) <= margin);
  return surface === other.surface && other.points.every(isUnder);
}

/** An eraser takes away the strokes that it covers whole, and is itself kept only while it has some to act on. */
export const addStroke =
  (stroke: Stroke): Edit =>
  (draft) => {
    if (stroke.brush === 'erase') {
      removeWhere(draft.strokes, (other) => other.brush !== 'erase' && covers(stroke, other));
      if (draft.strokes.every(({ brush, surface }) => brush === 'erase' || surface !== stroke.surface)) {
        return clearStrokes(stroke.surface)(draft);
      }
    }
    if (draft.strokes.length >= STROKE_LIMITS.strokes) {
      throw new Error(`A project can hold at most ${STROKE_LIMITS.strokes} strokes.`);
    }
    draft.strokes.push(stroke);
  };

export const clearStrokes =
  (surface: Stroke['surface']): Edit =>
  (draft) =>
    removeWhere(draft.strokes, (stroke) => stroke.surface === surface);
