import { useCallback, useEffect, useRef, useState, type ReactElement } from 'react';
import { playLevelIn, Playtest, TraceRecorder, writeTrace, type Playable } from '../../shared/play';
import { clock } from '../../shared/text';
import { messageOf } from '../store/noticeStore';
import { useWalkFrames } from '../viewport/walk/frames';
import { Walk } from '../viewport/walk/Walk';
import { WalkView } from '../viewport/walk/WalkView';
import { Screen } from './Screen';

/** The walk shows the win for this long before the last card takes its place. */
const CHEER_S = 2;

interface Attempt {
  walk: Walk;
  recorder: TraceRecorder;
}

function attemptAt(playtest: Playtest): Attempt {
  const recorder = new TraceRecorder(playtest);
  return { recorder, walk: new Walk(playtest, (state) => recorder.note(state)) };
}

function saveTrace(title: string, { trace }: TraceRecorder): void {
  const href = URL.createObjectURL(new Blob([writeTrace(trace)], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: `${title}.trace.json` }).click();
}

interface CardProps {
  title: string;
  attempt: Attempt;
  onResume: () => void;
  onRestart: () => void;
}

function Card({ title, attempt: { walk, recorder }, onResume, onRestart }: CardProps): ReactElement {
  const { timeS, walkedM } = walk.state.won ?? walk.state;
  const hasWon = walk.state.won !== undefined;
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
      <button className={hasWon ? 'button primary' : 'button'} onClick={() => saveTrace(title, recorder)}>
        Save a trace of this run
      </button>
      <button className="button" onClick={onRestart}>
        Start again
      </button>
      <small>A trace is a file that says where you went, and when. Send it to whoever made the level.</small>
    </div>
  );
}

/** One level, from its start. */
export function Player({ playable }: { playable: Playable }): ReactElement {
  const [attempt, setAttempt] = useState(() => attemptAt(new Playtest(playLevelIn(playable))));
  const [phase, setPhase] = useState<'loading' | 'walking' | 'stopped' | { trouble: string }>('loading');
  const screen = useRef<Screen>(undefined);
  const { walk } = attempt;
  const mount = useCallback(
    (element: HTMLDivElement) => {
      try {
        screen.current = new Screen(element, playable, () => setPhase('walking'));
      } catch (error) {
        setPhase({ trouble: messageOf(error) });
      }
    },
    [playable],
  );
  const stop = useCallback(() => {
    walk.pause();
    setPhase('stopped');
  }, [walk]);
  useEffect(() => {
    let hasEnded = false;
    function show(): void {
      const { won, timeS } = walk.state;
      screen.current?.draw(walk);
      if (hasEnded || !won || timeS < won.timeS + CHEER_S) return;
      hasEnded = true;
      stop();
    }
    window.addEventListener('resize', show);
    const unsubscribe = useWalkFrames.subscribe(show);
    return () => {
      window.removeEventListener('resize', show);
      unsubscribe();
    };
  }, [walk, stop]);
  function restart(): void {
    setAttempt(attemptAt(walk.playtest));
    setPhase('walking');
  }
  return (
    <>
      <div ref={mount} className="screen" />
      {phase === 'walking' && <WalkView walk={walk} onStop={stop} />}
      {phase === 'stopped' && (
        <Card title={playable.title} attempt={attempt} onResume={() => setPhase('walking')} onRestart={restart} />
      )}
      {typeof phase === 'object' && (
        <p className="waiting" role="alert">
          The level cannot be drawn. It needs WebGL 2, so turn on graphics acceleration, or try another browser. (
          {phase.trouble})
        </p>
      )}
    </>
  );
}
