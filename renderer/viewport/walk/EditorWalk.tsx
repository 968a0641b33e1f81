import { useEffect, type ReactElement } from 'react';
import type { OfferedStart } from '../../../shared/play';
import { fly, useFlightStore } from '../../store/flightStore';
import { highlight, select } from '../../store/selectionStore';
import { useWalkFrames } from './frames';
import { StartChooser } from './StartChooser';
import { OnTheWay, StopoverView } from './StopoverView';
import type { Stopover, Trip } from './Trip';
import { Walk } from './Walk';
import { stopWalking, useWalkStore } from './walkStore';
import { WalkView } from './WalkView';

/** A walk that lights the sketch as it goes. */
export function EditorWalk({ walk }: { walk: Walk }): ReactElement {
  useEffect(() => {
    const stop = useWalkFrames.subscribe(() => highlight([walk.state.bubble]));
    return () => {
      stop();
      highlight([]);
    };
  }, [walk]);
  return <WalkView walk={walk} onStop={stopWalking} />;
}

/** The globe follows the traveller. */
function EditorStopover({ trip, stopover }: { trip: Trip; stopover: Stopover }): ReactElement {
  const { bubble } = stopover.state;
  useEffect(() => {
    if (!useFlightStore.getState().wanted) fly({ bubble, way: 'over' });
    select([bubble]);
    return () => highlight([]);
  }, [bubble]);
  return (
    <StopoverView
      stopover={stopover}
      onChoose={(state) => trip.choose(stopover, state)}
      onPoint={(to) => highlight(to ? [to] : [])}
      onStop={stopWalking}
    />
  );
}

function EditorStarts({ trip, starts }: { trip: Trip; starts: readonly OfferedStart[] }): ReactElement {
  useEffect(() => () => highlight([]), []);
  return (
    <StartChooser
      starts={starts}
      onChoose={(bubble) => trip.startAt(bubble)}
      onPoint={(bubble) => highlight(bubble ? [bubble] : [])}
      onStop={stopWalking}
    />
  );
}

/** What lies over the pane during a play, while the player is not on foot. */
export function BetweenWalks(): ReactElement | null {
  const { trip, walk, stopover, starts } = useWalkStore();
  if (!trip || walk) return null;
  if (starts) return <EditorStarts trip={trip} starts={starts} />;
  return stopover ? <EditorStopover trip={trip} stopover={stopover} /> : <OnTheWay onStop={stopWalking} />;
}
