import type { Problem } from '../shared/analysis/problem';
import { collapse as solve } from '../shared/collapse/collapse';
import { describeConflict } from '../shared/collapse/puzzle';
import { gridPuzzle } from '../shared/collapse/tileSet';
import { readTileSet } from '../shared/formats/tileSet';
import { readInputFile, writeFileSafely } from '../shared/node/files';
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

/** Writes nothing unless every pair of neighbours fits. */
export async function collapse(input: string, { output, size, seed, timings }: CollapseOptions): Promise<Problem[]> {
  const outputs = await planOutputs(input, output, ['json']);
  const set = readTileSet(await readInputFile(input), input);
  const { width, height } = size;
  const clock = new StageClock();
  const outcome = solve(gridPuzzle(set, width, height, seed));
  clock.charge('Collapse');
  if (timings) console.error(clock.lines().join('\n'));
  if (outcome.kind !== 'solved') {
    const why = describeConflict(outcome.conflict, {
      tile: (tile) => set.tiles[tile].name,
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
  for (const { path } of outputs)
    await writeFileSafely(path, `${JSON.stringify({ width, height, tiles: [...outcome.tiles] })}\n`);
  return [];
}
