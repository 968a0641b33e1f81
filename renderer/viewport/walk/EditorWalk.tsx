import { useEffect, type ReactElement } from 'react';
import { useLayoutStore } from '../../store/layoutStore';
import { useProjectStore } from '../../store/projectStore';
import { highlight } from '../../store/selectionStore';
import { useWorldStore } from '../../store/worldStore';
import { useWalkFrames } from './frames';
import { Walk } from './Walk';
import { stopWalking } from './walkStore';
import { WalkView } from './WalkView';

/** A walk that lights the sketch as it goes. It ends when the land that is shown is no longer the land that is walked. */
export function EditorWalk({ walk }: { walk: Walk }): ReactElement {
  useEffect(() => {
    const stops = [
      useWalkFrames.subscribe(() => highlight([walk.state.bubble])),
      useLayoutStore.subscribe(({ open }) => open.land || stopWalking()),
      useProjectStore.subscribe((now, before) => now.project !== before.project && stopWalking()),
      useWorldStore.subscribe(({ scrubbed }) => scrubbed && stopWalking()),
    ];
    return () => {
      for (const stop of stops) stop();
      highlight([]);
    };
  }, [walk]);
  return <WalkView walk={walk} onStop={stopWalking} />;
}
