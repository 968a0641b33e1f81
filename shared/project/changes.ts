import { counted } from '../text/wording';
import type { Problem } from './problem';

/** The warnings that say the land is not quite what was drawn, by kind, and what one of each is called. */
const CHANGES = {
  moved: 'move',
  height: 'missed height',
  shrunk: 'shrunk room',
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
