import type { ReactElement } from 'react';
import type { PlayState } from '../../shared/play';
import { clock } from '../../shared/text';

interface CardProps {
  title: string;
  state: Pick<PlayState, 'timeS' | 'walkedM' | 'won'>;
  /** There is none until a level has been walked. */
  onSave: (() => void) | undefined;
  onResume: () => void;
  onRestart: () => void;
}

export function Card({ title, state, onSave, onResume, onRestart }: CardProps): ReactElement {
  const { timeS, walkedM } = state.won ?? state;
  const hasWon = state.won !== undefined;
  return (
    <div className="card" role="dialog" aria-label={hasWon ? 'Goal reached' : 'Paused'}>
      <p className="ellipsis">{title}</p>
      <h1 data-won={hasWon}>{hasWon ? 'Goal reached' : 'Paused'}</h1>
      <p>
        {clock(Math.floor(timeS))} · {Math.round(walkedM)} m walked
      </p>
      <button className={hasWon ? 'button' : 'button primary'} autoFocus onClick={onResume}>
        Walk on
      </button>
      {onSave && (
        <button className={hasWon ? 'button primary' : 'button'} onClick={onSave}>
          Save a trace of this run
        </button>
      )}
      <button className="button" onClick={onRestart}>
        Start again
      </button>
      {onSave && (
        <small>A trace is a file that says where you went, and when. Send it to whoever made the level.</small>
      )}
    </div>
  );
}
