import { Trophy, Users } from 'lucide-react';
import { useCallback, useMemo, type ReactElement } from 'react';
import { colorOfTeam } from '../../../shared/project';
import { connectControls } from './controls';
import { useWalkFrames } from './frames';
import { ItemsHeld } from './ItemsHeld';
import type { Walk } from './Walk';
import { WalkMap } from './WalkMap';
import { Win } from './Win';
import './walk.css';

const NEWS_S = 4;
const WIN_S = 6;
const HELP_S = 12;
const HELP = {
  WASD: 'move',
  '← →': 'turn',
  Click: 'mouse look',
  Shift: 'run',
  Space: 'jump',
  R: 'respawn',
  Esc: 'stop',
};

const clockOf = (timeS: number): string =>
  `${Math.floor(timeS / 60)}:${String(Math.floor(timeS % 60)).padStart(2, '0')}`;

/** What lies over the 3D pane during a walk. */
export function WalkView({ walk, onStop }: { walk: Walk; onStop: () => void }): ReactElement {
  useWalkFrames();
  const connect = useCallback((element: HTMLDivElement) => connectControls(walk, element, onStop), [walk, onStop]);
  const { state, playtest } = walk;
  const { rules } = playtest;
  const objective = useMemo(() => rules.objective(), [rules]);
  const { timeS, news, prompt, won } = state;
  const result = won && { time: clockOf(won.timeS), walked: `${Math.round(won.walkedM)} m` };
  return (
    <div ref={connect} className="walk" role="application" aria-label="Walk" tabIndex={0}>
      {result && timeS < won.timeS + WIN_S && <Win {...result} />}
      <header>
        <p>
          <strong className="ellipsis">{rules.nameOf(state.bubble)}</strong>
          <span role="timer">{clockOf(timeS)}</span>
        </p>
        {rules.team && !result && (
          <p>
            <Users color={colorOfTeam(rules.team)} />
            {[`Team ${rules.team}`, objective].filter(Boolean).join(': ')}
          </p>
        )}
        {result && (
          <p className="won">
            <Trophy />
            Goal reached in {result.time}, after {result.walked}
          </p>
        )}
        <ItemsHeld rules={rules} progress={state.progress} />
      </header>
      <WalkMap playtest={playtest} state={state} />
      <footer>
        <div role="status">
          {news && timeS < news.timeS + NEWS_S && <p>{news.text}</p>}
          {prompt && <p>{prompt}</p>}
        </div>
        <p className="away">Click here, or press W, to walk on</p>
        {timeS < HELP_S && (
          <p className="help">
            {Object.entries(HELP).map(([keys, action]) => (
              <span key={keys}>
                <b>{keys}</b> {action}
              </span>
            ))}
          </p>
        )}
      </footer>
    </div>
  );
}
