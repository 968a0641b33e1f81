import { Flag, Users } from 'lucide-react';
import type { KeyboardEvent, ReactElement } from 'react';
import type { OfferedStart } from '../../../shared/play';
import { colorOfTeam } from '../../../shared/project';
import { isOwnKey, takeFocus } from './overlayKeys';
import './walk.css';

interface ChooserProps {
  starts: readonly OfferedStart[];
  onChoose: (bubble: string) => void;
  /** Is told of the start that the pointer is on. */
  onPoint?: (bubble: string | undefined) => void;
  onStop?: () => void;
}

/** Asks where to begin, and so for which team, in a level with several starts. */
export function StartChooser({ starts, onChoose, onPoint, onStop }: ChooserProps): ReactElement {
  const title = new Set(starts.map(({ team }) => team)).size > 1 ? 'Choose a team' : 'Choose a start';
  function press(event: KeyboardEvent): void {
    if (!isOwnKey(event, onStop)) return;
    const start = starts.find((_, at) => event.code.replace(/^(Digit|Numpad)/, '') === String(at + 1));
    if (start) onChoose(start.bubble);
  }
  return (
    <div
      ref={takeFocus}
      className="walk stopover starts"
      role="dialog"
      aria-label={title}
      tabIndex={0}
      onKeyDown={press}
    >
      <section>
        <h2>{title}</h2>
        {starts.map(({ bubble, name, team, objective }, at) => (
          <button
            key={bubble}
            onClick={() => onChoose(bubble)}
            onPointerEnter={() => onPoint?.(bubble)}
            onPointerLeave={() => onPoint?.(undefined)}
          >
            {team ? <Users color={colorOfTeam(team)} /> : <Flag />}
            <span>
              {team ? `Team ${team}, from ${name}` : name}
              <small>{objective}</small>
            </span>
            {at < 9 && <kbd>{at + 1}</kbd>}
          </button>
        ))}
      </section>
    </div>
  );
}
