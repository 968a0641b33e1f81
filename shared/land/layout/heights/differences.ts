/** `values[upper] - values[lower]` may be at most `most`. */
export interface Difference {
  upper: number;
  lower: number;
  most: number;
}

export interface Unknown {
  preferred: number;
  least: number;
  most: number;
}

const TOLERANCE = 1e-9;

/**
 * Bellman–Ford: lowers the values as little as will satisfy every difference. Returns a cycle of differences instead,
 * if it is one that no values can satisfy.
 */
function lowerToFit(start: readonly number[], differences: readonly Difference[]): number[] | { cycle: Difference[] } {
  const values = [...start];
  const cause = new Map<number, Difference>();
  for (let round = 0; ; round++) {
    let lowered: Difference | undefined;
    for (const difference of differences) {
      const ceiling = values[difference.lower] + difference.most;
      if (!(values[difference.upper] > ceiling + TOLERANCE)) continue;
      values[difference.upper] = ceiling;
      cause.set(difference.upper, (lowered = difference));
    }
    if (!lowered) return values;
    if (round < values.length) continue;
    const trail: Difference[] = [];
    let step: Difference | undefined = lowered;
    for (; step && !trail.includes(step); step = cause.get(step.lower)) trail.push(step);
    if (step) return { cycle: trail.slice(trail.indexOf(step)) };
  }
}

/**
 * Values near the preferred ones that satisfy every difference: half way between only lowering and only raising. A value
 * moves only for a chain of differences that are at their limit, so a change stays local. Where an unknown's bounds
 * cannot both be kept, its `least` wins.
 */
export function solveDifferences(
  unknowns: readonly Unknown[],
  differences: readonly Difference[],
): number[] | { cycle: Difference[] } {
  const check = lowerToFit(
    unknowns.map(() => 0),
    differences,
  );
  if (!Array.isArray(check)) return check;
  const mirrored = differences.map(({ upper, lower, most }) => ({ upper: lower, lower: upper, most }));
  // With no such cycle, neither search can find one.
  const lower = (values: number[]): number[] => lowerToFit(values, differences) as number[];
  const raise = (values: number[]): number[] =>
    (
      lowerToFit(
        values.map((value) => -value),
        mirrored,
      ) as number[]
    ).map((value) => -value);

  const floors = raise(unknowns.map(({ least }) => least));
  const ceilings = lower(unknowns.map(({ most }) => most));
  const wanted = unknowns.map(({ preferred }, at) => Math.max(floors[at], Math.min(ceilings[at], preferred)));
  const [lowered, raised] = [lower(wanted), raise(wanted)];
  return lowered.map((value, at) => (value + raised[at]) / 2);
}

/** The differences, each at its limit, by which another unknown's `least` holds one up. The nearest comes first. */
export function chainAbove<Limit extends Difference>(
  start: number,
  unknowns: readonly Unknown[],
  differences: readonly Limit[],
  values: readonly number[],
): Limit[] {
  const taut = differences.filter(({ upper, lower, most }) => values[upper] - values[lower] > most - 1e-6);
  // A map is iterated as it grows, which makes this a search by breadth.
  const chains = new Map<number, Limit[]>([[start, []]]);
  for (const [unknown, chain] of chains) {
    if (unknown !== start && values[unknown] < unknowns[unknown].least + 1e-6) return chain;
    for (const limit of taut)
      if (limit.lower === unknown && !chains.has(limit.upper)) chains.set(limit.upper, [...chain, limit]);
  }
  return [];
}
