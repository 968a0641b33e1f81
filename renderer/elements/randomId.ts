const ID_LENGTH = 8;
const SEED_RANGE = 100_000;

/** Random, so that two designers who add to one file never make the same id. */
export const randomId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(ID_LENGTH)), (byte) => (byte % 36).toString(36)).join('');

/** A seed short enough to read aloud, and never the one given. */
export const otherSeed = (seed = 0): number => (seed + 1 + Math.floor(Math.random() * (SEED_RANGE - 1))) % SEED_RANGE;
