import { backtrackingIn, type Progression, type StartGroup, type TimedRun } from '../../../shared/analysis';
import { elementId } from '../../../shared/graph';
import type { Play } from '../../../shared/logic';
import type { Project } from '../../../shared/project';
import { clock, counted } from '../../../shared/text';
import { whyNoPath } from '../../analysis/wording';

/** A halo round a bubble or along a route, and a few characters on it. */
export interface Marking {
  color: string;
  text?: string;
}

export interface Markings {
  caption: string;
  /** By element id. */
  marks: Map<string, Marking>;
}

const LIT = 'var(--lit)';

/** From green for the first, through yellow, to violet for the last. */
const colorAlong = (share: number): string => `oklch(0.74 0.15 ${Math.round(155 - 210 * share)})`;

const lit = (elements: readonly (string | undefined)[], color = LIT): Map<string, Marking> =>
  new Map(elements.flatMap((element) => (element ? [[element, { color }]] : [])));

const elementsOf = (play: Play): (string | undefined)[] => play.flatMap(({ bubble, route }) => [bubble, route]);

export function markProgression(
  overlay: 'critical' | 'optional' | 'backtracking' | 'order',
  progression: Progression | undefined,
  project: Project,
): Markings {
  if (!progression || typeof progression.criticalPath === 'string')
    return { caption: whyNoPath(progression), marks: new Map() };
  const { criticalPath: play, waves } = progression;
  const visited = [...new Set(play.map(({ bubble }) => bubble))];
  const moves = counted(play.length - 1, 'move');
  switch (overlay) {
    case 'critical': {
      const marks = lit(elementsOf(play));
      visited.forEach((bubble, at) => marks.set(bubble, { color: LIT, text: String(at + 1) }));
      return { caption: `The shortest win takes ${moves}.`, marks };
    }
    case 'optional': {
      const skipped = project.bubbles.map(({ id }) => elementId('bubble', id)).filter((id) => !visited.includes(id));
      const secrets = project.routes.flatMap(({ id, secret }) => (secret ? [elementId('route', id)] : []));
      const caption = `The shortest win skips ${skipped.length} of ${counted(project.bubbles.length, 'bubble')}.`;
      return { caption, marks: lit([...skipped, ...secrets], 'var(--success)') };
    }
    case 'backtracking': {
      const repeats = [...backtrackingIn(play)];
      const again = repeats.reduce((sum, [, times]) => sum + times - 1, 0);
      return {
        caption: `Of ${moves}, ${again} go over old ground.`,
        marks: new Map(repeats.map(([route, times]) => [route, { color: LIT, text: `×${times}` }])),
      };
    }
    case 'order': {
      const marks = waves.flatMap((wave, at) =>
        wave.map(
          (bubble) =>
            [bubble, { color: colorAlong(at / Math.max(2, waves.length - 1)), text: String(at + 1) }] as const,
        ),
      );
      return { caption: `The level opens in ${counted(waves.length, 'stage')}.`, marks: new Map(marks) };
    }
  }
}

export function markTimes(side: StartGroup | undefined): Markings {
  if (!side) return { caption: 'Times need a start, and finished land.', marks: new Map() };
  const longestS = Math.max(1, ...side.secondsTo.values());
  const marks = [...side.secondsTo].map(
    ([bubble, seconds]) => [bubble, { color: colorAlong(seconds / longestS), text: clock(seconds) }] as const,
  );
  return { caption: 'On foot, with every lock open.', marks: new Map(marks) };
}

export function markRun({ durationS, wonS, staysS, losses, setbacks }: TimedRun): Markings {
  const longestS = Math.max(1, ...staysS.values());
  const marks = [...staysS].map(
    ([bubble, seconds]) => [bubble, { color: colorAlong(seconds / longestS), text: clock(seconds) }] as const,
  );
  const lostS = losses.reduce((sum, loss) => sum + loss.durationS, 0);
  const words = [
    wonS === undefined ? `Stopped after ${clock(durationS)}` : `Won in ${clock(wonS)}`,
    lostS > 0 ? `lost for ${clock(lostS)}` : 'never lost',
    ...(setbacks.length > 0 ? [counted(setbacks.length, 'respawn')] : []),
  ];
  return { caption: `${words.join(', ')}.`, marks: new Map(marks) };
}

/** The play so far. Its last move is the fatal one. */
export function markReplay(play: Play, step: number): Map<string, Marking> {
  const color = step === play.length - 1 ? 'var(--danger)' : 'var(--accent)';
  const marks = lit(elementsOf(play.slice(0, step).filter(({ level }) => level === play[step].level)));
  const { bubble, route } = play[step];
  if (route) marks.set(route, { color });
  return marks.set(bubble, { color, text: step === play.length - 1 ? 'Stuck' : 'Here' });
}
