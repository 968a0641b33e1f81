import { distance, moved } from '../../geometry/plane';
import type { Fitter } from '../../kits/fitter';
import type { Palette, Tile } from '../../kits/palette';
import type { Vector } from '../../scene/meshes/triangles';
import { leftAt, type Corridor, type Structure } from '../shapes/features';

/** A piece lies just over the deck, and between its parapets. */
const DECK = { liftM: 0.12, parapetM: 0.4 };

/** Turned so that the way runs from side 2 to side 0. A bridge piece that is a crossing has its deck on its own X axis. */
function spanOf({ tiles }: Palette, role: 'bridge' | 'path'): Tile | undefined {
  const isWay = ({ edges }: Tile, side: number): boolean => edges[side].kind === 'path';
  const through = tiles.filter((tile) => tile.piece.role === role && isWay(tile, 0) && isWay(tile, 2));
  const straight = through.find((tile) => !isWay(tile, 1) && !isWay(tile, 3));
  return straight ?? (role === 'bridge' ? (through[0] ?? tiles.find(({ piece }) => piece.role === role)) : undefined);
}

/** Lines the deck on which one route crosses another, or water: bridge pieces over the gap, and path pieces up to it. */
export function layDeck(
  fitter: Fitter,
  palette: Palette,
  { stations }: Corridor,
  { first, last }: Structure,
  cellM: number,
  mayStand: (tile: Tile, riseM: number) => boolean,
): void {
  const count = Math.min(
    last - first,
    Math.max(1, Math.round(((last - first) * distance(stations[first], stations[first + 1])) / cellM)),
  );
  const cornerAt = (at: number, side: number): Vector => {
    const { x, y } = moved(stations[at], leftAt(stations, at), side * (stations[at].leftM - DECK.parapetM));
    return { x, y: stations[at].heightM + DECK.liftM, z: y };
  };
  for (let piece = 0; piece < count; piece++) {
    const [from, to] = [piece, piece + 1].map((end) => first + Math.round(((last - first) * end) / count));
    // A piece is stretched to the deck's width, and its roof must rise with it.
    const riseM = Math.max(cellM, 2 * stations[from].leftM);
    const isOverGap = stations.slice(from, to).some(({ under }) => under);
    const tile = [isOverGap ? spanOf(palette, 'bridge') : undefined, spanOf(palette, 'path')].find(
      (each) => each && mayStand(each, riseM),
    );
    if (tile)
      fitter.add(
        tile.piece,
        tile.turn,
        [cornerAt(to, -1), cornerAt(to, 1), cornerAt(from, 1), cornerAt(from, -1)],
        riseM,
        [],
      );
  }
}
