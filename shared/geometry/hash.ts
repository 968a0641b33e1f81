/** Keyed hashing: the only source of chance, ids and cache keys in the engine. */

const UINT32_RANGE = 0x1_0000_0000;

/** Folds a 32-bit word into a hash, so that every bit of either can change every bit of the result. */
export function mix(hash: number, word: number): number {
  let bits = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + Math.imul(word ^ 0x68e31da4, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

export function hashText(text: string, start = 0): number {
  let hash = start;
  for (let at = 0; at < text.length; at++) {
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    hash ^= hash >>> 13;
  }
  return mix(hash, text.length);
}

/** A hash as a number in [0, 1). */
export const unit = (hash: number): number => hash / UINT32_RANGE;

/** Turns an even draw into an exponential one: the Padé approximant of -log(1 - draw), which is ample for a race. */
export const waitingTime = (draw: number): number => (draw * (6 - 3 * draw)) / (6 - draw * (6 - draw));

/** A number in [0, 1) that depends on the seed and the keys, and on nothing else. */
export function keyedUnit(seed: number, ...keys: readonly (string | number)[]): number {
  let hash = mix(0, seed);
  for (const key of keys) hash = typeof key === 'string' ? hashText(key, hash) : mix(hash, key);
  return unit(hash);
}

const DIGEST_LENGTH = 12;

/** Writes six base-36 digits of a 31-bit word. `toString(36)` costs several times as much, and rules make ids by the thousand. */
function writeSixDigits(word: number, codes: number[], first: number): void {
  for (let at = first + 5, rest = word; at >= first; at--) {
    const higher = (rest / 36) | 0;
    const digit = rest - 36 * higher;
    codes[at] = digit < 10 ? 48 + digit : 87 + digit;
    rest = higher;
  }
}

/** A digest in the making: the hash of some parts, to which more can be added. */
export interface PartHash {
  readonly low: number;
  readonly high: number;
}

const NO_PARTS: PartHash = { low: 0x1b873593, high: 0x5bd1e995 };

export function withPart(part: string, { low, high } = NO_PARTS): PartHash {
  const next = hashText(part, low) | 0;
  return { low: next, high: hashText(part, high ^ next) | 0 };
}

/** Spells digests after a stem. Each is made in one piece, since a joined string must be copied before it can be a key. */
export function spellerOf(stem: string): (hash: PartHash) => string {
  const codes = Array.from({ length: stem.length + DIGEST_LENGTH }, (_, at) => stem.charCodeAt(at) || 0);
  return ({ low, high }) => {
    writeSixDigits(low >>> 1, codes, stem.length);
    writeSixDigits(high >>> 1, codes, stem.length + 6);
    return String.fromCharCode(...codes);
  };
}

export const spellDigest = spellerOf('');

/** Twelve characters that depend on all the parts: wide enough that derived ids do not collide. */
export function digest(...parts: readonly string[]): string {
  let hash = NO_PARTS;
  for (const part of parts) hash = withPart(part, hash);
  return spellDigest(hash);
}
