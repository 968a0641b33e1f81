import { length2 } from '../../geometry/maths';
import { noise } from '../../geometry/noise';
import { boxAround, middleOf, signedDistance } from '../../geometry/plane';
import { toLanesM, type Interior } from './interior';

/** The plan of a cave's chamber: a ragged blob within its box, and a passage to each of its mouths. */

const ROCK_M = 1.7;
const RAGGED = { byM: 2.8, overM: 5 };
const PASSAGE_M = 2;

/** How far inside the chamber a point in cells is, in metres. */
export function chamberOf(interior: Interior): (x: number, y: number) => number {
  const {
    grid: { gridM },
    compartment: { blocks, seed, outline },
    flip,
  } = interior;
  if (outline) return (x, y) => -signedDistance(outline, x, y) * gridM;
  const box = boxAround(blocks);
  const middle = middleOf(box);
  const [halfX, halfY] = [box.maxX - middle.x, box.maxY - middle.y].map((half) => Math.max(1.5, half * gridM - ROCK_M));
  return (x, y) => {
    const blobM =
      (1 - length2(((x - middle.x) * gridM) / halfX, ((y - middle.y) * gridM) / halfY)) * Math.min(halfX, halfY);
    const raggedM = RAGGED.byM * noise(seed, (flip.x * x * gridM) / RAGGED.overM, (flip.y * y * gridM) / RAGGED.overM);
    return Math.max(blobM + raggedM, PASSAGE_M - toLanesM(interior, x, y));
  };
}
