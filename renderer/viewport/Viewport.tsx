import { useCallback, useRef, useState, type MouseEvent, type ReactElement } from 'react';
import { CommandButton } from '../ui/CommandButton';
import { CLICK_SLOP_PX, MarkerLabel, selectByClick } from './MarkerLabel';
import type { Marker } from './markers';
import { Pane } from './Pane';
import { useViewportStore } from './viewportStore';
import { TapeReading } from './walk/TapeReading';
import { useWalkStore } from './walk/walkStore';
import { WalkView } from './walk/WalkView';
import './viewport.css';

const TROUBLES = {
  noWebGl:
    'The 3D view needs WebGL 2, which is switched off or missing here. Turn on graphics acceleration, or update the graphics driver. Sketching, saving and exporting still work.',
  contextLost:
    'The graphics driver was reset. The view will return when the driver does; nothing in the project is lost.',
};

const BUTTON_GROUPS = [
  ['plates', 'regions', 'tiles', 'labels', 'blockout', 'tape'],
  ['overhead', 'threeQuarter', 'eyeLevel', 'selection', 'all'],
];

export default function Viewport(): ReactElement {
  const root = useRef<HTMLElement>(null);
  const press = useRef<MouseEvent>(undefined);
  const [pane, setPane] = useState<Pane>();
  const [markers, setMarkers] = useState<Marker[]>([]);
  const [trouble, setTrouble] = useState<keyof typeof TROUBLES>();
  const walk = useWalkStore((state) => state.walk);
  const tape = useViewportStore((state) => state.tape);

  const mount = useCallback((host: HTMLDivElement) => {
    try {
      const made = new Pane(host, {
        onMarkers: setMarkers,
        onContextLost: (isLost) => setTrouble(isLost ? 'contextLost' : undefined),
        // Not through React, which would leave the old step showing for a moment after a change.
        onDrawn: (step) =>
          step === undefined
            ? root.current?.removeAttribute('data-drawn-step')
            : root.current?.setAttribute('data-drawn-step', String(step)),
      });
      setPane(made);
      return () => made.dispose();
    } catch (error) {
      if (!(error instanceof Error && error.message.includes('WebGL'))) throw error;
      setTrouble('noWebGl');
      return undefined;
    }
  }, []);

  function pick(event: MouseEvent): void {
    const { clientX, clientY } = press.current ?? event;
    const wasOrbit = Math.hypot(event.clientX - clientX, event.clientY - clientY) > CLICK_SLOP_PX;
    if (!pane || wasOrbit) return;
    if (!tape) return selectByClick(pane.elementUnder(event), event);
    const end = pane.landUnder(event);
    if (end) useViewportStore.setState({ tape: tape.length === 1 ? [...tape, end] : [end] });
  }

  return (
    <section ref={root} className="pane viewport" aria-label="3D view" data-testid="viewport">
      <header className="pane-bar">
        {pane &&
          BUTTON_GROUPS.map((group) => (
            <div key={group[0]}>
              {group.map((id) => (
                <CommandButton key={id} id={`viewport.${id}`} />
              ))}
            </div>
          ))}
      </header>
      <div className="viewport-stage">
        <div
          ref={mount}
          className="viewport-canvas"
          onPointerDown={(event) => (press.current = event)}
          onClick={pick}
        />
        {pane && !trouble && markers.map((marker) => <MarkerLabel key={marker.element} marker={marker} pane={pane} />)}
        {walk ? <WalkView walk={walk} /> : tape && <TapeReading ends={tape} />}
        {trouble && <p role="alert">{TROUBLES[trouble]}</p>}
      </div>
    </section>
  );
}
