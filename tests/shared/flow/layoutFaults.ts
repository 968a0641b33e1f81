import type { Bubble, Project } from '../../../shared/project/schema';

type At = { x: number; y: number };
type Placed = Bubble & At;

const apartM = (a: At, b: At): number => Math.hypot(a.x - b.x, a.y - b.y);
const side = (a: At, b: At, c: At): number => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

function toLineM(point: At, a: At, b: At): number {
  const along = ((point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y)) / apartM(a, b) ** 2;
  if (along <= 0 || along >= 1) return Math.min(apartM(point, a), apartM(point, b));
  return Math.abs(side(a, b, point)) / apartM(a, b);
}

export const placesOf = ({ bubbles }: Project): Map<string, Placed> =>
  new Map(bubbles.map((bubble) => [bubble.id, bubble as Placed]));

/** Every pair is tried. A crossing of two routes between grown rooms is the program's doing, and is counted apart. */
export function layoutFaults(sketch: Project, grown: Project) {
  const [drawn, built] = [placesOf(sketch), placesOf(grown)];
  const bubbles = [...built.values()];
  const lines = grown.routes
    .filter(({ link }) => !link)
    .flatMap(({ id, from, to, waypoints }) => {
      const ends = [built.get(from), built.get(to)] as Placed[];
      const points = [ends[0], ...waypoints.map(([x, y]) => ({ x, y })), ends[1]];
      const isDrawn = sketch.routes.some((route) => route.id === id);
      return points.slice(1).map((b, at) => ({ a: points[at], b, ends, isDrawn }));
    });
  const pairs = <Item>(all: Item[]): [Item, Item][] =>
    all.flatMap((one, at) => all.slice(0, at).map((other): [Item, Item] => [one, other]));
  const crossed = pairs(lines).filter(
    ([p, q]) => side(p.a, p.b, q.a) * side(p.a, p.b, q.b) < 0 && side(q.a, q.b, p.a) * side(q.a, q.b, p.b) < 0,
  );
  const kept = sketch.routes.filter(({ from, to }) => !drawn.get(from)?.program && !drawn.get(to)?.program);
  const lengthM = (places: Map<string, Placed>, { from, to }: { from: string; to: string }): number =>
    apartM(places.get(from) as At, places.get(to) as At);
  return {
    overlaps: pairs(bubbles).filter(([a, b]) => apartM(a, b) < a.radius + b.radius + 10).length,
    onRoutes: bubbles.filter((bubble) =>
      lines.some(({ a, b, ends }) => !ends.includes(bubble) && toLineM(bubble, a, b) < bubble.radius + 5),
    ).length,
    crossings: crossed.filter(([p, q]) => p.isDrawn || q.isDrawn).length,
    innerCrossings: crossed.filter(([p, q]) => !p.isDrawn && !q.isDrawn).length,
    movedM: Math.max(...[...drawn.values()].map((bubble) => apartM(bubble, built.get(bubble.id) as At))),
    stretch: Math.max(1, ...kept.map((route) => lengthM(built, route) / lengthM(drawn, route))),
  };
}
