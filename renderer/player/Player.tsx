import { useCallback, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { imagesInScene } from '../../shared/art';
import {
  playLevelIn,
  Playtest,
  Playthrough,
  TraceRecorder,
  writeTrace,
  type Playable,
  type PlayableGame,
  type PlayLevel,
  type TravelMap,
  type VoyageState,
} from '../../shared/play';
import { messageOf } from '../store/noticeStore';
import { decodeOnly } from '../viewport/look/artTextures';
import { useWalkFrames } from '../viewport/walk/frames';
import { StartChooser } from '../viewport/walk/StartChooser';
import { OnTheWay, StopoverView } from '../viewport/walk/StopoverView';
import { Trip, type TripPart } from '../viewport/walk/Trip';
import { Walk } from '../viewport/walk/Walk';
import { WalkView } from '../viewport/walk/WalkView';
import { Card } from './Card';
import { Screen } from './Screen';
import { TravelChart } from './TravelChart';

/** The walk shows the win for this long before the last card takes its place. */
const CHEER_S = 2;

function saveTrace(title: string, { trace }: TraceRecorder): void {
  const href = URL.createObjectURL(new Blob([writeTrace(trace)], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: `${title}.trace.json` }).click();
}

/** One play of the game, from its start. */
function Attempt({
  game,
  screen,
  unpack,
  onRestart,
}: PlayerProps & { screen: Screen; onRestart: () => void }): ReactElement {
  const [part, setPart] = useState<TripPart & { trip?: Trip; map?: TravelMap }>({});
  const [traced, setTraced] = useState<{ name: string; recorder: TraceRecorder }>();
  const [isStopped, setStopped] = useState(false);
  const [pointed, point] = useState<string>();
  const [trouble, setTrouble] = useState<string>();
  const { trip, walk, stopover, starts, map } = part;
  useEffect(() => {
    let [shown, recorder]: [TravelMap?, TraceRecorder?] = [];
    const playthrough = new Playthrough(game.itinerary);
    async function load(level: string): Promise<PlayLevel | undefined> {
      // After a timer, so that the page says that it is on its way.
      await new Promise((resolve) => setTimeout(resolve));
      const content = unpack(level);
      shown = 'png' in content ? content : undefined;
      if ('png' in content) return undefined;
      await decodeOnly(imagesInScene(content.scene));
      screen.show(content);
      const played = playLevelIn(content);
      // Something of the level shows behind the choice.
      if (playthrough.startsToChoose().length > 0) screen.draw(new Walk(new Playtest(played)));
      return played;
    }
    function show(next: TripPart): void {
      setPart({ ...next, trip: own, map: shown });
      if (!next.walk) return;
      recorder = new TraceRecorder(next.walk.playtest);
      setTraced({ name: [game.title, playthrough.level].filter(Boolean).join('-'), recorder });
    }
    const own = new Trip(playthrough, { load, show, onStep: (state) => recorder?.note(state) }, (error) =>
      setTrouble(messageOf(error)),
    );
    void own.arrive();
    return () => own.end();
  }, [game, screen, unpack]);
  const stop = useCallback(() => {
    walk?.pause();
    setStopped(true);
  }, [walk]);
  useEffect(() => {
    let hasEnded = walk?.state.won !== undefined;
    function draw(): void {
      if (!walk) return;
      const { won, timeS } = walk.state;
      screen.draw(walk);
      if (hasEnded || !won || timeS < won.timeS + CHEER_S) return;
      hasEnded = true;
      stop();
    }
    window.addEventListener('resize', draw);
    const unsubscribe = useWalkFrames.subscribe(draw);
    return () => {
      window.removeEventListener('resize', draw);
      unsubscribe();
    };
  }, [walk, screen, stop]);
  if (trouble) return <Trouble>{trouble}</Trouble>;
  const state = walk?.state ?? stopover?.state;
  function choose(next: VoyageState): void {
    if (stopover) trip?.choose(stopover, next);
    if (next.won && !state?.won) stop();
  }
  return (
    <>
      {map && stopover && <TravelChart map={map} stopover={stopover} pointed={pointed} />}
      {starts && <StartChooser starts={starts} onChoose={(bubble) => trip?.startAt(bubble)} />}
      {!state && !starts && <OnTheWay onStop={stop} />}
      {!isStopped && walk && <WalkView walk={walk} onStop={stop} />}
      {!isStopped && stopover && <StopoverView stopover={stopover} onChoose={choose} onPoint={point} onStop={stop} />}
      {isStopped && state && (
        <Card
          title={game.title}
          state={state}
          onSave={traced && (() => saveTrace(traced.name, traced.recorder))}
          onResume={() => setStopped(false)}
          onRestart={onRestart}
        />
      )}
    </>
  );
}

const Trouble = ({ children }: { children: ReactNode }): ReactElement => (
  <p className="waiting" role="alert">
    {children}
  </p>
);

interface PlayerProps {
  game: PlayableGame;
  unpack: (level: string) => Playable | TravelMap;
}

export function Player(props: PlayerProps): ReactElement {
  const [screen, setScreen] = useState<Screen | string>();
  const [attempts, setAttempts] = useState(0);
  const mount = useCallback((element: HTMLDivElement) => {
    try {
      setScreen(new Screen(element));
    } catch (error) {
      setScreen(messageOf(error));
    }
  }, []);
  return (
    <>
      <div ref={mount} className="screen" />
      {typeof screen === 'object' && (
        <Attempt key={attempts} {...props} screen={screen} onRestart={() => setAttempts(attempts + 1)} />
      )}
      {typeof screen === 'string' && (
        <Trouble>
          The level cannot be drawn. It needs WebGL 2, so turn on graphics acceleration, or try another browser. (
          {screen})
        </Trouble>
      )}
    </>
  );
}
