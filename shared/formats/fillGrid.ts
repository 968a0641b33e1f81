import { collapse } from '../collapse/collapse';
import { describeConflict, type Puzzle } from '../collapse/puzzle';
import { gridPuzzle } from '../collapse/tileSet';
import type { PickedArt } from '../host/artPaths';
import type { PickedFile } from '../host/protocol';
import { kitOfFiles } from '../kits/kitOfFiles';
import { Lattice, latticePuzzle } from '../kits/lattice';
import { Palette } from '../kits/palette';
import type { Problem } from '../project/problem';
import { readTileSet } from './tileSet';

export interface GridOptions {
  size: { width: number; height: number };
  seed: number;
  onWarning?: (message: string) => void;
}

export type GridFormat = 'json' | 'glb';

/** A grid in which every pair of neighbours fits, or why there is none. */
export type FilledGrid = { write: (format: GridFormat) => Promise<string | Uint8Array> } | { problem: Problem };

const VERDICTS = {
  impossible: 'These tiles cannot fill the grid.',
  undecided: 'No way to fill the grid was found in time.',
};

/** A grid to fill, and how to write it once it is full. */
interface Grid {
  puzzle: Puzzle;
  nameOf: (tile: number) => string;
  contentOf: (tiles: number[], format: GridFormat) => string | Uint8Array;
}

function tileSetGrid(bytes: Uint8Array, fileName: string, { size, seed }: GridOptions): Grid {
  const set = readTileSet(bytes, fileName);
  return {
    puzzle: gridPuzzle(set, size.width, size.height, seed),
    nameOf: (tile) => set.tiles[tile].name,
    contentOf: (tiles) => `${JSON.stringify({ ...size, tiles })}\n`,
  };
}

async function kitGrid(picked: PickedArt, { size, seed, onWarning }: GridOptions): Promise<Grid> {
  const { readPicked } = await import('./art/readArt');
  const { writeKitGrid } = await import('./glb/writeKitGrid');
  const read = await readPicked(picked);
  const { kit, warnings } = kitOfFiles(picked.name, read.art.files);
  for (const message of [...read.warnings, ...warnings]) onWarning?.(message);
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

/** A kit's files, or a tile set's. */
export type GridSource = PickedArt | PickedFile;

export const gridFormatsFor = (source: GridSource): GridFormat[] => ('paths' in source ? ['json', 'glb'] : ['json']);

/** Reads a kit or a tile set, and returns what fills a grid with it. */
export async function gridFiller(source: GridSource, options: GridOptions): Promise<() => FilledGrid> {
  const { puzzle, nameOf, contentOf } =
    'paths' in source ? await kitGrid(source, options) : tileSetGrid(source.bytes, source.name, options);
  const { width } = options.size;
  return () => {
    const outcome = collapse(puzzle);
    if (outcome.kind === 'solved') return { write: async (format) => contentOf([...outcome.tiles], format) };
    const why = describeConflict(outcome.conflict, {
      tile: nameOf,
      cell: (cell) => `column ${(cell % width) + 1}, row ${Math.floor(cell / width) + 1}`,
    });
    return {
      problem: { kind: outcome.kind, severity: 'error', message: `${VERDICTS[outcome.kind]} ${why}`, elements: [] },
    };
  };
}
