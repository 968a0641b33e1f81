/** A planet is one mesh, whose memory must not be held for good. */
const MOST_KEPT = 1 << 19;

/** Hands out the same memory at each call, with whatever it held. New arrays for each of a thousand meshes would set off the collector. */
export function scratchOf<Values extends Float32Array | Int8Array | Uint8Array | Uint16Array | Uint32Array>(
  Kind: new (length: number) => Values,
): (length: number) => Values {
  let values = new Kind(0);
  return (length) => {
    if (length > MOST_KEPT) return new Kind(length);
    if (values.length < length) values = new Kind(Math.max(length, 2 * values.length));
    return values.subarray(0, length) as Values;
  };
}
