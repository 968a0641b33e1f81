import type { History } from '../pipeline/history';
import type { Layer } from '../pipeline/layers';
import type { Tiles } from '../rewrite/tiles/tileRule';

/** A step that made or changed a tile, and the values that it left there. */
export interface TileEvent {
  step: number;
  values: [attribute: string, value: string | number][];
}

const valuesAt = (tiles: Tiles | undefined, tile: number): Map<string, string | number> =>
  new Map(
    Object.entries(tiles?.columns ?? {}).map(([name, { values, names }]) => [
      name,
      names?.[values[tile]] ?? values[tile],
    ]),
  );

export function storyOfTile(history: History, layer: Layer<Tiles>, tile: number): TileEvent[] {
  let before = valuesAt(undefined, tile);
  return history.steps.flatMap((_, step) => {
    const after = valuesAt(history.layersAt(step).get(layer), tile);
    const values = [...after].filter(([name, value]) => !Object.is(before.get(name), value));
    before = after;
    return values.length > 0 ? [{ step, values }] : [];
  });
}
