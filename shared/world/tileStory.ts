import type { Vec3 } from '../geometry/sphere/sphere';
import type { Tiles } from '../rewrite/tiles/tileRule';
import type { History } from './recipe/history';
import type { Layers } from './recipe/layers';

/** A step that made or changed a tile, and the values that it left there. */
export interface TileEvent {
  step: number;
  values: [attribute: string, value: string | number][];
}

function nearest(count: number, gapOf: (tile: number) => number): number {
  let best = 0;
  for (let tile = 1; tile < count; tile++) if (gapOf(tile) < gapOf(best)) best = tile;
  return best;
}

function tileAt({ tiles, globe }: Partial<Layers>, [x, y, z]: Vec3): number {
  if (globe) {
    const { sites } = globe;
    return nearest(globe.count, (at) => -(sites[3 * at] * x + sites[3 * at + 1] * y + sites[3 * at + 2] * z));
  }
  if (!tiles) return 0;
  const [xs, ys] = [tiles.columns.x.values, tiles.columns.y.values];
  return nearest(tiles.count, (at) => (xs[at] - x) * (xs[at] - x) + (ys[at] - z) * (ys[at] - z));
}

const valuesAt = (tiles: Tiles | undefined, tile: number): Map<string, string | number> =>
  new Map(
    Object.entries(tiles?.columns ?? {}).map(([name, { values, names }]) => [
      name,
      names?.[values[tile]] ?? values[tile],
    ]),
  );

/** The story of the tile nearest to a place: a point of a flat level, or a direction from a planet's centre. */
export function storyOfTile(history: History, place: Vec3): TileEvent[] {
  const tile = tileAt(history.layers, place);
  let before = valuesAt(undefined, tile);
  return history.steps.flatMap((_, step) => {
    const { tiles, globe } = history.layersAt(step);
    const after = valuesAt(globe ?? tiles, tile);
    const values = [...after].filter(([name, value]) => !Object.is(before.get(name), value));
    before = after;
    return values.length > 0 ? [{ step, values }] : [];
  });
}
