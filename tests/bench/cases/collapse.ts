import { SimpleTiledModel } from 'wavefunctioncollapse';
import { collapse as solve } from '../../../shared/collapse/collapse';
import { gridPuzzle, type TileSet } from '../../../shared/collapse/tileSet';
import { mix, unit } from '../../../shared/geometry/hash';
import { hasReferenceData, referenceJson } from '../../referenceData';
import { median, timeMs, type Case, type Figure } from '../measure';

const SIDE = 128;
const TARGETS = { Knots: 30, Circuit: 10 };
/** How the package numbers directions. */
const [LEFT, DOWN, RIGHT, UP] = [0, 1, 2, 3];

type Solver = (seed: number) => ArrayLike<number>;

const ours =
  (set: TileSet): Solver =>
  (seed) => {
    const outcome = solve(gridPuzzle(set, SIDE, SIDE, seed));
    return outcome.kind === 'solved' ? outcome.tiles : [];
  };

/** One model serves every run, so the package is not charged for setting up, as Craton is. */
function theirs({ tiles, right, below }: TileSet): Solver {
  const plain = tiles.map((tile) => ({ ...tile, symmetry: 'X', bitmap: [0, 0, 0, 0] }));
  const model = new SimpleTiledModel({ tilesize: 1, tiles: plain, neighbors: [] }, null, SIDE, SIDE, false);
  // Given as `neighbors`, the pairs would be turned and mirrored again.
  const allow = (pairs: TileSet['right'], forward: number, back: number) => {
    for (const [first, second] of pairs) {
      model.propagator[forward][first].push(second);
      model.propagator[back][second].push(first);
    }
  };
  allow(right, RIGHT, LEFT);
  allow(below, DOWN, UP);
  return (seed) => {
    let draws = 0;
    while (!model.generate(() => unit(mix(seed, draws++))));
    return model.observed;
  };
}

function requireValid({ right, below }: TileSet, tiles: ArrayLike<number>) {
  const [across, along] = [right, below].map((pairs) => new Set(pairs.map(String)));
  for (let cell = 0; cell < SIDE * SIDE; cell++) {
    const fitsRight = cell % SIDE === SIDE - 1 || across.has(`${tiles[cell]},${tiles[cell + 1]}`);
    const fitsBelow = cell + SIDE >= SIDE * SIDE || along.has(`${tiles[cell]},${tiles[cell + SIDE]}`);
    if (!fitsRight || !fitsBelow) throw new Error(`The tile in cell ${cell} does not fit.`);
  }
}

/** The median over some seeds, after as many runs again that warm it. */
function medianMs(set: TileSet, solver: Solver, seeds: number) {
  const times = Array.from({ length: 2 * seeds }, (_, seed) => {
    let tiles: ArrayLike<number> = [];
    const ms = timeMs(() => (tiles = solver(seed)));
    requireValid(set, tiles);
    return ms;
  });
  return median(times.slice(seeds));
}

export const collapse: Case = () =>
  Object.entries(TARGETS).map(([name, target]): Figure => {
    const figure = {
      work: `${name} at 128×128, speed against the npm package`,
      unit: 'times',
      target: `at least ${target}`,
    } as const;
    if (!hasReferenceData) return { ...figure, note: 'set CRATON_REFERENCE_DATA' };
    const set = referenceJson<TileSet>(`wfc/${name}.json`);
    const [ourMs, theirMs] = [medianMs(set, ours(set), 9), medianMs(set, theirs(set), 3)];
    return { ...figure, value: theirMs / ourMs, note: `${ourMs.toFixed(0)} ms against ${theirMs.toFixed(0)} ms` };
  });
