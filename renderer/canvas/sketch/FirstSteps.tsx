import type { ReactElement } from 'react';
import { changeSettings } from '../../../shared/project';
import { SPACES } from '../../../shared/vocabulary';
import { titleCase } from '../../elements/names';
import { commit, useProjectStore } from '../../store/projectStore';
import { useSurface } from '../../surfaces/currentSurface';

/** By the number of bubbles. */
const HINTS = [
  'Double-click anywhere to draw the first place.',
  'Press Tab to grow the next place, or drag from the bubble’s rim.',
];

/** What to do with a sketch that is all but empty. Before anything is drawn is the time to choose its space. */
export function FirstSteps({ bubbleCount }: { bubbleCount: number }): ReactElement | null {
  const chosen = useProjectStore(({ project }) => project.space);
  const { isWalked } = useSurface();
  if (bubbleCount >= HINTS.length) return null;
  return (
    <div className="canvas-hint">
      <p>{HINTS[bubbleCount]}</p>
      {bubbleCount === 0 && isWalked && (
        <div className="space-choice" role="group" aria-label="Space of the new level">
          {SPACES.map((space) => (
            <button
              key={space}
              aria-pressed={space === chosen}
              onClick={() => commit('Change space', changeSettings({ space }))}
            >
              {titleCase(space)}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
