import { between, distance, type Point } from '../../../shared/geometry/plane';

const ROUNDS = 60;

/** The fewest links between each two of some nodes. */
function hopsBetween(names: readonly string[], links: readonly { from: string; to: string }[]): number[][] {
  const areLinked = (...ends: string[]): boolean =>
    links.some(({ from, to }) => ends.includes(from) && ends.includes(to));
  const hops = names.map((one) => names.map((other) => (one === other ? 0 : areLinked(one, other) ? 1 : names.length)));
  for (const via of names.keys())
    for (const row of hops) for (const to of names.keys()) row[to] = Math.min(row[to], row[via] + hops[via][to]);
  return hops;
}

function stretched(values: readonly number[]): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  // A chain stays flat, however slightly it sags.
  return values.map((value) => (2 * value - least - most) / Math.max(0.8, most - least));
}

function relaxed(start: readonly Point[], hops: readonly number[][]): { places: Point[]; strain: number } {
  const places = [...start];
  let strain = 0;
  for (let round = 0; round < ROUNDS; round++) {
    strain = 0;
    hops.forEach((row, one) =>
      row.slice(0, one).forEach((wanted, other) => {
        const [a, b] = [places[one], places[other]];
        const pull = ((1 - wanted / distance(a, b)) * (1 - round / ROUNDS)) / (2 * wanted);
        strain += (1 - distance(a, b) / wanted) ** 2;
        [places[one], places[other]] = [between(a, b, pull), between(b, a, pull)];
      }),
    );
  }
  return { places, strain };
}

/** Places from -1 to 1 for a small graph, with nodes as far apart as their links, and the first two level. */
export function spreadOut(names: readonly string[], links: readonly { from: string; to: string }[]): Point[] {
  const hops = hopsBetween(names, links);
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
