import { z } from 'zod';
import type { TileSet } from '../collapse/tileSet';
import { checkShape } from '../project/checkProject';
import { decodeText } from '../text/decodeText';
import { InputError } from '../text/inputError';
import { parseJson } from '../text/parseJson';

const MOST_TILES = 1024;

const pairs = z.array(z.tuple([z.int().min(0), z.int().min(0)]));
const tileSetSchema = z.object({
  tiles: z
    .array(z.object({ name: z.string(), weight: z.number().min(0).default(1) }))
    .min(1)
    .max(MOST_TILES),
  right: pairs,
  below: pairs,
});

export function readTileSet(bytes: Uint8Array, fileName: string): TileSet {
  const set = checkShape(tileSetSchema, parseJson(decodeText(bytes, fileName), fileName), fileName);
  for (const side of ['right', 'below'] as const) {
    const at = set[side].findIndex((pair) => Math.max(...pair) >= set.tiles.length);
    if (at >= 0)
      throw new InputError(fileName, `${side}[${at}]`, `the tiles are numbered from 0 to ${set.tiles.length - 1}.`);
  }
  return set;
}
