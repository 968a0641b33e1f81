import FlatQueue from 'flatqueue';

export interface Terrain {
  neighborStart: Int32Array;
  neighborList: Int32Array;
  heightsM: ArrayLike<number>;
  isSea: (tile: number) => boolean;
}

export const NO_TILE = -1;

/** Floods the land from the sea upward, so that every tile drains by the lowest way out, even from a hollow. */
export function downstreamOf({ neighborStart, neighborList, heightsM, isSea }: Terrain): Int32Array {
  const count = neighborStart.length - 1;
  const downstream = new Int32Array(count).fill(NO_TILE);
  const isReached = Uint8Array.from(downstream, (_, tile) => Number(isSea(tile)));
  const shore = new FlatQueue<number>();
  for (let tile = 0; tile < count; tile++) if (isReached[tile]) shore.push(tile, -Infinity);
  while (shore.length > 0) {
    const spillM = shore.peekValue() ?? 0;
    const tile = shore.pop() ?? 0;
    for (let at = neighborStart[tile]; at < neighborStart[tile + 1]; at++) {
      const above = neighborList[at];
      if (isReached[above]) continue;
      isReached[above] = 1;
      downstream[above] = tile;
      shore.push(above, Math.max(spillM + 1e-6, heightsM[above]));
    }
  }
  return downstream;
}
