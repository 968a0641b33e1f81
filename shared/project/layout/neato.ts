import type { Graphviz } from '@hpcc-js/wasm-graphviz';
import { centreOf } from '../../geometry/plane';
import { spreadByChance } from './spreadByChance';
import { ROUTE_LENGTH_M } from './strain';
import type { Web } from './web';

/** Graphviz measures in inches, and is tuned for edges about one long. */
const METRES_PER_INCH = 85;
/** The search finds it easier to draw a layout together than to push it apart. */
const SLACK = 1.15;

/** Gives the loose discs the overall shape that Graphviz's stress layout finds from random start number `start`. */
export function spreadWithNeato(graphviz: Graphviz, web: Web, start: number): void {
  const { discs, strands } = web;
  const inches = (metres: number): string => (metres / METRES_PER_INCH).toFixed(3);
  const indexOf = new Map(discs.map((disc, index) => [disc, index]));
  const source = [
    `graph { mode=sgd; start=${start + 1}; splines=none; node [shape=point];`,
    ...discs.map(({ fixed, x, y }, index) => `${index}${fixed ? ` [pos="${inches(x)},${inches(y)}!"]` : ''};`),
    ...strands.map(([from, to]) => {
      const lengthM = SLACK * (ROUTE_LENGTH_M + from.radius + to.radius);
      return `${indexOf.get(from)} -- ${indexOf.get(to)} [len=${inches(lengthM)}];`;
    }),
    '}',
  ].join('\n');
  const points = [...graphviz.layout(source, 'plain', 'neato').matchAll(/^node \S+ (\S+) (\S+)/gm)].map(([, x, y]) => ({
    x: Number(x) * METRES_PER_INCH,
    y: Number(y) * METRES_PER_INCH,
  }));
  // It finds no places in some webs whose pinned nodes are not all joined.
  if (points.some(({ x, y }) => !Number.isFinite(x + y))) return spreadByChance(web, start);

  // Graphviz moves its drawing to the origin, pinned nodes and all.
  const pinned = discs.findIndex(({ fixed }) => fixed);
  const [from, to] = pinned < 0 ? [centreOf(points), { x: 0, y: 0 }] : [points[pinned], discs[pinned]];
  discs.forEach((disc, index) => {
    if (!disc.fixed) [disc.x, disc.y] = [points[index].x - from.x + to.x, points[index].y - from.y + to.y];
  });
}
