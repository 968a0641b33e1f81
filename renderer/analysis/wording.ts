import type { Progression } from '../../shared/analysis/progression';

/** Such as `1:05`. */
export function clock(seconds: number): string {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

export function whyNoPath(progression: Progression | undefined): string {
  if (!progression) return 'There is no critical path without a start.';
  return progression.criticalPath === 'undecided'
    ? 'Not decided: there are too many plays to find the shortest.'
    : 'There is no critical path, as no play wins.';
}
