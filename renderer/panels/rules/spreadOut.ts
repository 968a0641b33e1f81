import { distance, hopsAround, relaxStress, type Point } from '../../../shared/geometry';

const SWEEPS = 60;

function stretched(values: readonly number[]): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  // A chain stays flat, however slightly it sags.
  return values.map((value) => (2 * value - least - most) / Math.max(0.8, most - least));
}

function relaxed(places: readonly Point[], hops: readonly number[][]): { places: readonly Point[]; strain: number } {
  const othersOf = (one: number): Map<Point, number> =>
    new Map(places.flatMap((other, at) => (at === one ? [] : [[other, hops[one][at]]])));
  const loose = new Map(places.map((place, at) => [place, othersOf(at)]));
  relaxStress(loose, 1, SWEEPS);
  let strain = 0;
  for (const [place, others] of loose)
    for (const [other, wanted] of others) strain += (1 - distance(place, other) / wanted) ** 2;
  return { places, strain };
}

/** Places from -1 to 1 for a small graph, with nodes as far apart as their links, and the first two level. */
export function spreadOut(names: readonly string[], links: readonly { from: string; to: string }[]): Point[] {
  const neighboursOf = (name: string): string[] =>
    links.flatMap(({ from, to }) => (from === name ? [to] : to === name ? [from] : []));
  const hops = names.map((one) => {
    const reached = hopsAround(one, neighboursOf);
    return names.map((other) => reached.get(other) ?? names.length);
  });
  // Rules mostly list two ends and then two arcs between them. A chain untangles better from a row.
  const [arcs, row] = [
    names.map((_, at) => (at < 2 ? { x: 4 * at - 2, y: 0 } : { x: at / 4 - 1, y: at <= names.length / 2 ? -1 : 1 })),
    names.map((_, at) => ({ x: hops[0][at], y: at / 8 })),
  ].map((start) => relaxed(start, hops));
  const { places } = row.strain < arcs.strain / 2 ? row : arcs;
  const turn = Math.atan2(places[1].y - places[0].y, places[1].x - places[0].x);
  const xs = stretched(places.map(({ x, y }) => x * Math.cos(turn) + y * Math.sin(turn)));
  const ys = stretched(places.map(({ x, y }) => y * Math.cos(turn) - x * Math.sin(turn)));
  return xs.map((x, at) => ({ x, y: ys[at] }));
}
