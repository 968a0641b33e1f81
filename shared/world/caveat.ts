import { butForChanges } from '../project/changes';
import type { Problem } from '../project/problem';
import type { BuildReport } from './report';

/** What must be said of a level wherever it leaves Craton. Nothing, if it is just as it was drawn. */
export function caveatOf({
  promise,
  problems,
}: Pick<BuildReport, 'promise' | 'problems'>): Pick<Problem, 'severity' | 'message'> | undefined {
  if (promise === 'broken') return { severity: 'error', message: 'The level does not match the sketch.' };
  if (promise === 'unchecked') {
    const remedy = 'The check must be switched on, and follow every stage that shapes the land.';
    return { severity: 'warning', message: `The level has not been checked, and may not match the sketch. ${remedy}` };
  }
  const butFor = butForChanges(problems);
  return butFor ? { severity: 'warning', message: `The level matches the sketch${butFor}.` } : undefined;
}
