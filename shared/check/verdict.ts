import type { Problem } from '../project/problem';
import { counted } from '../text/wording';
import type { BuildReport } from '../world/report';

/** The warnings that say the land is not quite what was drawn, by kind, and what one of each is called. */
const CHANGES = {
  moved: 'move',
  height: 'missed height',
  'not-as-drawn': 'route change',
  'partly-hidden': 'open view',
};

export const changesAmong = (problems: readonly Problem[]): Problem[] =>
  problems.filter(({ kind }) => Object.hasOwn(CHANGES, kind));

/** To follow "matches the sketch", with its leading space: ` but for 2 moves and 1 missed height`, or nothing. */
export function butForChanges(problems: readonly Problem[]): string {
  const counts = Object.entries(CHANGES).flatMap(([kind, noun]) => {
    const count = problems.filter((problem) => problem.kind === kind).length;
    return count > 0 ? [counted(count, noun)] : [];
  });
  return counts.length > 0 ? ` but for ${new Intl.ListFormat('en-GB').format(counts)}` : '';
}

/** What must be said of the land wherever it leaves Craton. Nothing, if it is just as it was drawn. */
export function caveatOf({
  promise,
  problems,
}: Pick<BuildReport, 'promise' | 'problems'>): Pick<Problem, 'severity' | 'message'> | undefined {
  if (promise === 'broken') return { severity: 'error', message: 'The land does not match the sketch.' };
  if (promise === 'unchecked') {
    const remedy = 'The check must be switched on, and follow every stage that shapes the land.';
    return { severity: 'warning', message: `The land has not been checked, and may not match the sketch. ${remedy}` };
  }
  const butFor = butForChanges(problems);
  return butFor ? { severity: 'warning', message: `The land matches the sketch${butFor}.` } : undefined;
}
