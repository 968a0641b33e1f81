import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { linkCells, squareGrid } from '../../../shared/collapse/cells';
import { collapse, collapsing, collapsingWithFallback } from '../../../shared/collapse/collapse';
import { describeConflict } from '../../../shared/collapse/puzzle';
import { gridPuzzle } from '../../../shared/collapse/tileSet';
import { readTileSet } from '../../../shared/formats/tileSet';
import { neighborsOf } from '../../../shared/geometry/adjacency';
import { mix } from '../../../shared/geometry/hash';
import { hexSphere, organicSphere } from '../../../shared/geometry/sphere/sphereTiling';
import { hasReferenceData, referenceFile } from '../../referenceData';

const TILES = 3;
const CELLS = 7;
const tile = fc.nat(TILES - 1);
const cell = fc.nat(CELLS - 1);
const mostly = fc.nat(9).map((draw) => draw < 6);
const table = (size) => fc.array(mostly, { minLength: size, maxLength: size });

/** Label 0 looks along an edge, and 1 back. */
const anyPuzzle = fc.record({
  edges: fc.uniqueArray(
    fc.tuple(cell, cell).filter(([a, b]) => a !== b),
    { selector: (edge) => edge.toSorted().join(), maxLength: 14 },
  ),
  allowed: table(TILES * TILES),
  open: table(2 * TILES),
  starts: fc.dictionary(cell.map(String), fc.uniqueArray(tile, { minLength: 1 }), { maxKeys: 2 }),
  counts: fc.array(fc.record({ tiles: fc.uniqueArray(tile), least: fc.nat(3), most: fc.nat(CELLS) }), { maxLength: 2 }),
  paved: fc.uniqueArray(tile, { maxLength: 2 }),
  weights: fc.array(fc.nat(3), { minLength: TILES, maxLength: TILES }),
  seed: fc.nat(),
});

function holds({ edges, allowed, open, starts, counts, paved }, tiles) {
  const through = [...tiles.keys()].filter((at) => paved.includes(tiles[at]));
  const joined = new Set(through.slice(0, 1));
  for (let round = 0; round < CELLS; round++) {
    for (const [a, b] of edges.filter((ends) => ends.every((end) => through.includes(end)))) {
      if (open[tiles[a]] && open[TILES + tiles[b]] && (joined.has(a) || joined.has(b))) joined.add(a).add(b);
    }
  }
  const countOf = (counted) => tiles.filter((each) => counted.includes(each)).length;
  return (
    edges.every(([a, b]) => allowed[tiles[a] * TILES + tiles[b]]) &&
    Object.entries(starts).every(([at, start]) => start.includes(tiles[at])) &&
    counts.every(({ tiles: counted, least, most }) => countOf(counted) >= least && countOf(counted) <= most) &&
    through.every((each) => joined.has(each))
  );
}

const puzzleOf = ({ edges, allowed, open, starts, counts, paved, weights, seed }) => ({
  ...linkCells(CELLS, (at) => edges.flatMap(([a, b]) => (a === at ? [[b, 0]] : b === at ? [[a, 1]] : []))),
  tileCount: TILES,
  fits: (label, one, other) => allowed[label === 0 ? one * TILES + other : other * TILES + one],
  weightOf: (each) => weights[each],
  startOf: (at) => starts[at],
  constraints: [...counts, { tiles: paved, opens: (label, each) => open[label * TILES + each] }],
  keyOf: (at) => mix(seed, at),
});

const EVERY_FILLING = Array.from({ length: TILES ** CELLS }, (_, code) =>
  [...code.toString(TILES).padStart(CELLS, '0')].map(Number),
);

test('it agrees with brute force on whether a small puzzle has a solution', () => {
  const seen = { solved: 0, impossible: 0 };
  const property = fc.property(anyPuzzle, (drawn) => {
    const outcome = collapse(puzzleOf(drawn));
    seen[outcome.kind]++;
    if (outcome.kind === 'solved') expect(holds(drawn, [...outcome.tiles])).toBe(true);
    else expect(EVERY_FILLING.some((tiles) => holds(drawn, tiles))).toBe(false);
  });
  fc.assert(property, { seed: 1, numRuns: 800 });
  expect(Object.keys(seen)).toEqual(['solved', 'impossible']);
  expect(Math.min(seen.solved, seen.impossible)).toBeGreaterThan(100);
});

const colouring = (cells, tileCount, more = {}) => ({
  cells,
  tileCount,
  fits: (_, one, other) => one !== other,
  weightOf: () => 1,
  keyOf: (at) => mix(5, at),
  ...more,
});
const clique = (size) =>
  linkCells(size, (at) => [...Array(size).keys()].flatMap((other) => (other === at ? [] : [[other, 0]]))).cells;

test('it proves a hard puzzle impossible through its jumps, and says so only when it has', () => {
  expect(collapse(colouring(clique(7), 6)).kind).toBe('impossible');
  expect(collapse(colouring(clique(7), 6), { mostUndos: 50 }).kind).toBe('undecided');
});

const tree = linkCells(500, (at) =>
  [Math.floor((at - 1) / 2), 2 * at + 1, 2 * at + 2]
    .filter((other) => other >= 0 && other < 500)
    .map((other) => [other, 0]),
);

test.each([
  ['Voronoi cells on a sphere', organicSphere(1000), 5],
  ['a hex sphere', hexSphere(1000), 5],
  ['a tree', tree.cells, 2],
])('it colours %s', (_, cells, colours) => {
  const { tiles } = collapse(colouring(cells, colours));
  expect(tiles.filter((colour, at) => neighborsOf(cells, at).some((next) => tiles[next] === colour))).toHaveLength(0);
});

describe('on a grid of any tiles', () => {
  const free = (more) => colouring(squareGrid(60, 60).cells, 40, { fits: () => true, ...more });
  const placesOf = ({ tiles }, wanted) => [...tiles.keys()].filter((at) => tiles[at] === wanted);

  test('tiles come in proportion to their weights', () => {
    const outcome = collapse(free({ weightOf: (each) => ({ 0: 3, 35: 1 })[each] ?? 0 }));
    expect(placesOf(outcome, 0).length / 3600).toBeCloseTo(0.75, 1);
    expect(placesOf(outcome, 0).length + placesOf(outcome, 35).length).toBe(3600);
  });

  test('a count is met all over the grid, and not in one corner', () => {
    const places = placesOf(collapse(free({ constraints: [{ tiles: [33], least: 600, most: 600 }] })), 33);
    expect(places).toHaveLength(600);
    expect(places.filter((at) => at >= 1800).length).toBeGreaterThan(150);
  });

  test('a path of rare tiles joins far corners', () => {
    const startOf = (at) => ([0, 59, 3599].includes(at) ? [7] : undefined);
    expect(
      placesOf(collapse(free({ startOf, constraints: [{ tiles: [7], opens: () => true }] })), 7).length,
    ).toBeGreaterThan(118);
  });

  test('fixing one cell changes only what lies near it', () => {
    const smooth = { tileCount: 5, fits: (_, one, other) => Math.abs(one - other) <= 2 };
    const before = collapse(free(smooth)).tiles;
    const other = before[1830] < 2 ? 4 : 0;
    const after = collapse(free({ ...smooth, startOf: (at) => (at === 1830 ? [other] : undefined) })).tiles;
    expect(after[1830]).toBe(other);
    expect(after.filter((each, at) => each !== before[at]).length).toBeLessThan(40);
  });

  test('the candidates narrow from pause to pause', () => {
    const totals = [];
    for (const { candidatesOf } of collapsing(free(), { pauses: 3 })) {
      totals.push([...Array(3600).keys()].filter((at) => candidatesOf(at).length > 1).length);
    }
    expect(totals).toEqual([3600, 2400, 1200]);
  });
});

test('a conflict names its cell and its rules, and a fallback is used only there', () => {
  const names = ['sea', 'beach', 'grass', 'peak'];
  const puzzle = colouring(squareGrid(5, 1).cells, 4, {
    fits: (_, one, other) => Math.abs(one - other) <= 1,
    startOf: (at) => ({ 0: [0], 1: [3] })[at],
  });
  expect(describeConflict(collapse(puzzle).conflict, { tile: (at) => names[at], cell: (at) => `cell ${at}` })).toBe(
    'No tile is left for cell 1: it must be "peak", and it must fit "sea" at cell 0.',
  );
  const { value } = collapsingWithFallback(puzzle, () => 1).next();
  expect(value.conflicts.map((conflict) => conflict.cell)).toEqual([1]);
  expect([...value.tiles.slice(0, 2)]).toEqual([0, 1]);
});

test.skipIf(!hasReferenceData).each(['Knots', 'Circuit', 'Castle', 'Summer'])(
  '%s fills 128 by 128 on 20 seeds',
  (name) => {
    const bytes = referenceFile(`wfc/${name}.json`);
    const { right, below, tiles: all } = JSON.parse(bytes.toString());
    const [across, along] = [right, below].map((pairs) => new Set(pairs.map(([a, b]) => a * 1000 + b)));
    for (let seed = 1; seed <= 20; seed++) {
      const { tiles } = collapse(gridPuzzle(readTileSet(bytes, name), 128, 128, seed));
      const isLegal = (each, at) =>
        (at % 128 === 127 || across.has(each * 1000 + tiles[at + 1])) &&
        (at >= 127 * 128 || along.has(each * 1000 + tiles[at + 128]));
      expect(tiles.every(isLegal)).toBe(true);
      expect(new Set(tiles).size).toBeGreaterThan(all.length / 2);
    }
  },
);
