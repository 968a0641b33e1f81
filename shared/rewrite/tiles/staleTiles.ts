import type { Column, Tiles } from './tileRule';

type Values = Column['values'] | Tiles['keys'];

const viewOf = ({ buffer, byteOffset, byteLength }: Values): DataView => new DataView(buffer, byteOffset, byteLength);

/** Compares four bytes at a time, whatever they hold, and so may mark a few tiles too many. */
function markDifferences(now: Values, before: Values, differs: Uint8Array): void {
  if (now === before) return;
  const [one, other] = [viewOf(now), viewOf(before)];
  const { BYTES_PER_ELEMENT: tileBytes, byteLength } = now;
  const wholeBytes = byteLength & ~3;
  for (let at = 0; at < wholeBytes; at += 4) {
    if (one.getInt32(at, true) !== other.getInt32(at, true)) differs.fill(1, at / tileBytes, (at + 4) / tileBytes);
  }
  differs.fill(1, wholeBytes / tileBytes);
}

const meansTheSame = (one: Column, other: Column | undefined): boolean =>
  one.values.constructor === other?.values.constructor &&
  JSON.stringify([one.names, one.implied]) === JSON.stringify([other.names, other.implied]);

/**
 * 1 for each tile of which a rule that reads the named columns may now make something else than it did `before`: those
 * that differ, and their neighbours. There is no telling unless they are the same tiles.
 */
export function staleTiles(now: Tiles, before: Tiles, read: ReadonlySet<string>): Uint8Array | undefined {
  const { count, neighborStart, neighborList, columns } = now;
  const isAlike = [...read].every((name) => meansTheSame(columns[name], before.columns[name]));
  if (neighborList !== before.neighborList || !isAlike) return undefined;
  const differs = new Uint8Array(count);
  markDifferences(now.keys, before.keys, differs);
  for (const name of read) markDifferences(columns[name].values, before.columns[name].values, differs);
  const isStale = differs.slice();
  for (const tile of tilesMarked(differs)) {
    for (let at = neighborStart[tile]; at < neighborStart[tile + 1]; at++) isStale[neighborList[at]] = 1;
  }
  return isStale;
}

export function tilesMarked(marks: Uint8Array): Int32Array {
  const tiles: number[] = [];
  for (let tile = marks.indexOf(1); tile >= 0; tile = marks.indexOf(1, tile + 1)) tiles.push(tile);
  return new Int32Array(tiles);
}
