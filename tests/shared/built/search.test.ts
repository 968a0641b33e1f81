import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findPath, type CorridorPath, type CorridorSearch } from '../../../shared/built/corridors/search';

const SIZE = 8;
const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
/** The search trades this much of a way's cost for speed. */
const MOST_EXCESS = 1.25;

const between = (min: number, max: number) => fc.integer({ min, max });
const cellOf = ([x, y, storey]: number[]) => ({
  minX: x,
  minY: y,
  maxX: x + 1,
  maxY: y + 1,
  low: storey,
  high: storey,
});

function anySearch(storeys: number) {
  const cell = fc.tuple(between(0, SIZE - 1), between(0, SIZE - 1), between(0, storeys - 1)).map(cellOf);
  const ends = (storey: number) =>
    fc.array(
      fc.record({
        x: between(0, SIZE - 2),
        y: between(0, SIZE - 2),
        storey: fc.constant(storey),
        side: between(0, 3),
        cost: between(0, 3),
      }),
      { minLength: 1, maxLength: 2 },
    );
  return fc.record({
    window: fc.constant({ minX: 0, minY: 0, maxX: SIZE, maxY: SIZE, low: 0, high: storeys - 1 }),
    width: between(1, 2),
    starts: ends(0),
    goals: ends(storeys - 1),
    waypoints: fc.constant([]),
    climbs: fc.constant([{ kind: 'flight', length: 2, cost: 4 }]),
    must: fc.constantFrom(undefined, 'turn'),
    obstacles: fc.array(cell, { maxLength: 18, size: 'max' }),
    tolls: fc.array(
      fc.tuple(cell, between(1, 5)).map(([block, toll]) => ({ ...block, toll })),
      { maxLength: 12, size: 'max' },
    ),
    turnCost: between(0, 4),
  }) as fc.Arbitrary<CorridorSearch>;
}

const cellsIn = ({ minX, minY, maxX, maxY, low, high }) =>
  Array.from({ length: (maxX - minX) * (maxY - minY) * (high - low + 1) }, (_, at) => {
    const [across, down] = [maxX - minX, maxY - minY];
    return `${minX + (at % across)} ${minY + (Math.floor(at / across) % down)} ${low + Math.floor(at / across / down)}`;
  });
const cellsAt = ({ width }: CorridorSearch, { x, y, storey }) =>
  cellsIn({ minX: x, minY: y, maxX: x + width, maxY: y + width, low: storey, high: storey });

/** What it costs to take some cells, and to take a step. Whatever is blocked or outside costs without end. */
function pricesOf(search: CorridorSearch) {
  const tolls = new Map(cellsIn(search.window).map((cell) => [cell, 0]));
  for (const block of search.tolls) for (const cell of cellsIn(block)) tolls.set(cell, tolls.get(cell)! + block.toll);
  for (const cell of search.obstacles.flatMap(cellsIn)) tolls.delete(cell);
  const ofCells = (cells: string[]) => cells.reduce((sum, cell) => sum + (tolls.get(cell) ?? Infinity), 0);
  const isAt = (one, other) => one.x === other.x && one.y === other.y && one.storey === other.storey;
  return {
    ofCells,
    ofStart: (pose) =>
      ofCells(cellsAt(search, pose)) +
      Math.min(...search.starts.filter((each) => isAt(each, pose) && each.side === pose.side).map(({ cost }) => cost)),
    /** The turn that a way must make is as long as it is wide. */
    ofStep(from, to, isDone: boolean) {
      const [left, [x, y]] = [cellsAt(search, from), STEPS[to.side]];
      const length = isDone || to.side === from.side ? 1 : search.width;
      if (to.side === (from.side + 2) % 4 || to.x !== from.x + length * x || to.y !== from.y + length * y)
        return Infinity;
      return (
        length +
        (to.side === from.side ? 0 : search.turnCost) +
        ofCells(cellsAt(search, to).filter((cell) => !left.includes(cell)))
      );
    },
    ofEnd: (pose) =>
      Math.min(
        ...search.goals
          .filter((goal) => isAt(goal, pose))
          .map(({ cost, side }) => cost + (pose.side === (side + 2) % 4 ? 0 : search.turnCost)),
      ),
  };
}

/** On one storey, by trying every step from every pose until none gets cheaper. */
function leastCostOf(search: CorridorSearch) {
  const { ofStart, ofStep, ofEnd } = pricesOf(search);
  const due = search.starts.map((pose) => ({ ...pose, cost: ofStart(pose), isDone: !search.must }));
  const costs = new Map<string, number>();
  let least = Infinity;
  for (const pose of due) {
    const key = [pose.x, pose.y, pose.side, pose.isDone].join();
    if (pose.cost >= (costs.get(key) ?? Infinity)) continue;
    costs.set(key, pose.cost);
    if (pose.isDone) least = Math.min(least, pose.cost + ofEnd(pose));
    for (const [side, [x, y]] of STEPS.entries())
      for (const length of new Set([1, search.width])) {
        const next = {
          x: pose.x + length * x,
          y: pose.y + length * y,
          storey: 0,
          side,
          isDone: pose.isDone || side !== pose.side,
        };
        due.push({ ...next, cost: pose.cost + ofStep(pose, next, pose.isDone) });
      }
  }
  return least;
}

function costOf(search: CorridorSearch, { stops }: CorridorPath) {
  const { ofStart, ofStep, ofEnd } = pricesOf(search);
  const isDoneBy = (last: number) =>
    !search.must || stops.slice(0, last + 1).some(({ side }) => side !== stops[0].side);
  if (!isDoneBy(stops.length)) return Infinity;
  return stops
    .slice(1)
    .reduce((sum, stop, at) => sum + ofStep(stops[at], stop, isDoneBy(at)), ofStart(stops[0]) + ofEnd(stops.at(-1)));
}

test('a corridor is found whenever there is one, and costs little more than the best', () => {
  const outcomes = new Set<boolean>();
  const property = fc.property(anySearch(1), (search) => {
    const [path, least] = [findPath(search), leastCostOf(search)];
    outcomes.add(path !== undefined);
    expect(path !== undefined).toBe(least < Infinity);
    if (!path) return;
    expect(costOf(search, path)).toBeGreaterThanOrEqual(least);
    expect(costOf(search, path)).toBeLessThanOrEqual(MOST_EXCESS * least);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
  expect(outcomes.size).toBe(2);
});

test('stairs take their cells on both storeys, and share them with no obstacle and no other part of their way', () => {
  let found = 0;
  const property = fc.property(anySearch(2), (search) => {
    const { stops } = findPath(search) ?? {};
    if (!stops) return;
    found++;
    const { ofCells, ofStart, ofEnd } = pricesOf(search);
    const [floor, stairs] = [
      stops.flatMap((stop) => cellsAt(search, stop)),
      stops.flatMap(({ volume }) => (volume ? cellsIn(volume) : [])),
    ];
    const flights = stops.filter(({ storey }, at) => at > 0 && storey !== stops[at - 1].storey).length;
    expect(ofStart(stops[0]) + ofEnd(stops.at(-1)) + ofCells([...floor, ...stairs])).toBeLessThan(Infinity);
    expect(new Set(stairs).size).toBe(flights * 2 * 2 * search.width);
    expect(stairs.filter((cell) => floor.includes(cell))).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
  expect(found).toBeGreaterThan(30);
});
