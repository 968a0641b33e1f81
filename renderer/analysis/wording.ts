import type { Progression } from '../../shared/analysis';

/** Such as `1:05` or, to one decimal, `1:04.8`. */
export function clock(seconds: number, decimals = 0): string {
  const rounded = Number(seconds.toFixed(decimals));
  return `${Math.floor(rounded / 60)}:${rounded % 60 < 10 ? '0' : ''}${(rounded % 60).toFixed(decimals)}`;
}

export function whyNoPath(progression: Progression | undefined): string {
  if (!progression) return 'There is no critical path without a start.';
  return progression.criticalPath === 'undecided'
    ? 'Not decided: there are too many plays to find the shortest.'
    : 'There is no critical path, as no play wins.';
}
