import { statSync } from 'node:fs';
import { gridFiller, gridFormatsFor, type GridOptions, type Problem } from '../shared';
import { artAt, readInputFile, writeFileSafely } from '../shared/node';
import { planOutputs, report } from './files';
import { StageClock } from './stageClock';

export interface CollapseOptions extends Pick<GridOptions, 'size' | 'seed'> {
  output: string[];
  timings?: boolean;
}

/** Writes nothing unless every pair of neighbours fits. */
export async function collapse(input: string, options: CollapseOptions): Promise<Problem[]> {
  const isKit = /\.gl(b|tf)$/i.test(input) || statSync(input, { throwIfNoEntry: false })?.isDirectory();
  const source = isKit ? await artAt([input]) : { name: input, bytes: await readInputFile(input) };
  const outputs = await planOutputs(options.output, gridFormatsFor(source));
  const onWarning = (message: string): void => report(input, { severity: 'warning', message });
  const fill = await gridFiller(source, { ...options, onWarning });
  const clock = new StageClock();
  const grid = fill();
  clock.charge('Collapse');
  if (options.timings) console.error(clock.lines().join('\n'));
  if ('problem' in grid) {
    report(input, grid.problem);
    return [grid.problem];
  }
  for (const { path, format } of outputs) await writeFileSafely(path, await grid.write(format));
  return [];
}
