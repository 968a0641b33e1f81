import type { Progression } from '../../shared/analysis';

export function whyNoPath(progression: Pick<Progression, 'criticalPath'> | undefined): string {
  if (!progression) return 'There is no critical path without a start.';
  return progression.criticalPath === 'undecided'
    ? 'Not decided: there are too many plays to find the shortest.'
    : 'There is no critical path, as no play wins.';
}
