import type { TileType } from '../project/records/tileTypeSchema';
import type { Tiles } from '../rewrite/tiles/tileRule';
import { meets } from './typeTree';

/** Tiles that may become the same types, by the same chance. */
export interface Group {
  readonly type: number;
  readonly candidates: readonly number[];
  readonly seed: number;
}

/** A tile's options are held as the bits of one number. */
export const MOST_OPTIONS = 30;

/** Narrows some tiles, in place, to those that pass a test. Returns how many are left. */
type Sieve = (tiles: Int32Array, count: number) => number;

function byName(values: ArrayLike<number>, passes: readonly boolean[]): Sieve {
  return (tiles, count) => {
    let kept = 0;
    for (let at = 0; at < count; at++) if (passes[values[tiles[at]]]) tiles[kept++] = tiles[at];
    return kept;
  };
}

function byMeasure(
  values: ArrayLike<number>,
  { is, above = -Infinity, below = Infinity }: NonNullable<TileType['when']>,
): Sieve {
  return (tiles, count) => {
    let kept = 0;
    for (let at = 0; at < count && is === undefined; at++) {
      const value = values[tiles[at]];
      if (value >= above && value < below) tiles[kept++] = tiles[at];
    }
    return kept;
  };
}

function sievesOf({ themes, when }: TileType, { columns }: Tiles): Sieve[] {
  const sieves: Sieve[] = [];
  const { theme } = columns;
  if (themes && theme?.names)
    sieves.push(
      byName(
        theme.values,
        theme.names.map((name, at) => themes.some((each) => each === name || each === theme.implied?.climate[at])),
      ),
    );
  else if (themes && !themes.includes('temperate')) sieves.push(() => 0);
  if (when && Object.hasOwn(columns, when.attribute)) {
    const { values, names } = columns[when.attribute];
    sieves.push(
      names
        ? byName(
            values,
            names.map((name) => meets(when, name)),
          )
        : byMeasure(values, when),
    );
  } else if (when) sieves.push(() => 0);
  return sieves;
}

/** The tiles of each type, in order. */
function tilesByType(types: Uint8Array, typeCount: number): Int32Array[] {
  const counts = new Int32Array(typeCount);
  for (let tile = 0; tile < types.length; tile++) counts[types[tile]]++;
  const lists = Array.from(counts, (count) => new Int32Array(count));
  for (let tile = types.length - 1; tile >= 0; tile--) lists[types[tile]][--counts[types[tile]]] = tile;
  return lists;
}

/** For each tile, a bit for each of its type's options that suits it. */
export function suitedOptions(tiles: Tiles, types: Uint8Array, options: readonly (readonly TileType[])[]): Int32Array {
  const masks = new Int32Array(types.length);
  tilesByType(types, options.length).forEach((members, type) => {
    options[type].forEach((option, bit) => {
      const suited = members.slice();
      const count = sievesOf(option, tiles).reduce((left, sieve) => sieve(suited, left), suited.length);
      setBit(masks, suited.subarray(0, count), bit);
    });
  });
  return masks;
}

function setBit(masks: Int32Array, tiles: Int32Array, bit: number): void {
  for (let at = 0; at < tiles.length; at++) masks[tiles[at]] |= 1 << bit;
}
