import { collapse as solve } from '../shared/collapse/collapse';
import { describeConflict, type Puzzle } from '../shared/collapse/puzzle';
import { gridPuzzle } from '../shared/collapse/tileSet';
import { readTileSet } from '../shared/formats/tileSet';
import { Lattice, latticePuzzle } from '../shared/kits/lattice';
import { Palette } from '../shared/kits/palette';
import { readInputFile, writeFileSafely } from '../shared/node/files';
import type { Problem } from '../shared/project/problem';
import { planOutputs, report } from './files';
import { StageClock } from './stageClock';

export interface CollapseOptions {
  output: string[];
  size: { width: number; height: number };
  seed: number;
  timings?: boolean;
}

const VERDICTS = {
  impossible: 'These tiles cannot fill the grid.',
  undecided: 'No way to fill the grid was found in time.',
};

/** A grid to fill, and how to write it once it is full. */
interface Job {
  puzzle: Puzzle;
  nameOf: (tile: number) => string;
  contentOf: (tiles: number[], format: string) => Promise<string | Uint8Array> | string;
}

function tileSetJob(bytes: Uint8Array, input: string, { size, seed }: CollapseOptions): Job {
  const set = readTileSet(bytes, input);
  return {
    puzzle: gridPuzzle(set, size.width, size.height, seed),
    nameOf: (tile) => set.tiles[tile].name,
    contentOf: (tiles) => `${JSON.stringify({ ...size, tiles })}\n`,
  };
}

async function kitJob(bytes: Uint8Array, input: string, { size, seed }: CollapseOptions): Promise<Job> {
  const { readKit } = await import('../shared/formats/glb/readKit');
  const { writeKitGrid } = await import('../shared/formats/glb/writeKitGrid');
  const { kit, warnings } = await readKit(bytes, input);
  for (const message of warnings) report(input, { severity: 'warning', message });
  const [palette, lattice] = [new Palette([kit]), new Lattice(kit.sides, kit.size)];
  const addresses = lattice.block(size.width, size.height);
  return {
    puzzle: latticePuzzle(palette, lattice, addresses, seed),
    nameOf: (tile) => palette.tiles[tile].piece.name,
    contentOf(indices, format) {
      const chosen = indices.map((tile) => palette.tiles[tile]);
      if (format === 'glb') return writeKitGrid(lattice, addresses, chosen);
      const [tiles, turns] = [chosen.map(({ piece }) => palette.pieces.indexOf(piece)), chosen.map(({ turn }) => turn)];
      return `${JSON.stringify({ ...size, tiles, turns, sides: kit.sides, pieces: kit.pieces.map(({ name }) => name) })}\n`;
    },
  };
}

/** Writes nothing unless every pair of neighbours fits. */
export async function collapse(input: string, options: CollapseOptions): Promise<Problem[]> {
  const { output, size, timings } = options;
  const bytes = await readInputFile(input);
  const isKit = /\.(glb|gltf)$/i.test(input);
  const outputs = await planOutputs(output, isKit ? ['json', 'glb'] : ['json']);
  const { puzzle, nameOf, contentOf } = await (isKit ? kitJob : tileSetJob)(bytes, input, options);
  const { width } = size;
  const clock = new StageClock();
  const outcome = solve(puzzle);
  clock.charge('Collapse');
  if (timings) console.error(clock.lines().join('\n'));
  if (outcome.kind !== 'solved') {
    const why = describeConflict(outcome.conflict, {
      tile: nameOf,
      cell: (cell) => `column ${(cell % width) + 1}, row ${Math.floor(cell / width) + 1}`,
    });
    const problem: Problem = {
      kind: outcome.kind,
      severity: 'error',
      message: `${VERDICTS[outcome.kind]} ${why}`,
      elements: [],
    };
    report(input, problem);
    return [problem];
  }
  for (const { path, format } of outputs) await writeFileSafely(path, await contentOf([...outcome.tiles], format));
  return [];
}
