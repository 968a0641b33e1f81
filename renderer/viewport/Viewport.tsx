import { useCallback, useRef, useState, type MouseEvent, type ReactElement } from 'react';
import { askAboutTile } from '../store/tileStore';
import { measureTo, useToolStore } from '../store/toolStore';
import { useWorldStore } from '../store/worldStore';
import { CommandButton } from '../ui/CommandButton';
import { Brushes, type BrushesProps } from './brush/Brushes';
import { CLICK_SLOP_PX, MarkerLabel, selectByClick } from './MarkerLabel';
import type { Marker } from './markers';
import { Pane } from './Pane';
import { PaneNote } from './PaneNote';
import { usePane } from './usePane';
import { CutSlider } from './voxels/CutSlider';
import { TapeReading } from './walk/TapeReading';
import { useWalkStore } from './walk/walkStore';
import { WalkView } from './walk/WalkView';
import './viewport.css';

const BUTTON_GROUPS = [
  ['plates', 'regions', 'tiles', 'walkable', 'labels', 'blockout', 'tape'],
  ['overhead', 'threeQuarter', 'eyeLevel', 'selection', 'all'],
];

export default function Viewport(): ReactElement {
  const press = useRef<MouseEvent>(undefined);
  // There are none until the first frame has been drawn.
  const [placed, setMarkers] = useState<Marker[]>();
  const markers = useWorldStore(({ frame }) => frame !== undefined) ? placed : undefined;
  const [isBusy, setBusy] = useState(false);
  const walk = useWalkStore((state) => state.walk);
  const hasFailed = useWorldStore(({ failure }) => failure !== undefined);
  const { tool, ends } = useToolStore();

  const { root, mount, pane, trouble } = usePane(
    useCallback((host, listener) => new Pane(host, { ...listener, onMarkers: setMarkers, onBusy: setBusy }), []),
  );

  const probe = useCallback<BrushesProps['probe']>(
    (pointer) => {
      const hit = pane?.landUnder(pointer);
      const beside = hit && pane?.pointAtHeight({ clientX: pointer.clientX + 1, clientY: pointer.clientY }, hit.y);
      return hit && beside && { spot: [hit.x, hit.z], pxPerUnit: 1 / hit.distanceTo(beside) };
    },
    [pane],
  );

  function pick(event: MouseEvent): void {
    const { clientX, clientY } = press.current ?? event;
    const wasOrbit = Math.hypot(event.clientX - clientX, event.clientY - clientY) > CLICK_SLOP_PX;
    if (!pane || wasOrbit) return;
    const place = pane.landUnder(event)?.toArray();
    if (!tool) {
      selectByClick(pane.elementUnder(event), event);
      askAboutTile(place);
    } else if (tool === 'measure' && place) measureTo(place);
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
      <div className="viewport-stage" data-tool={tool}>
        <div
          ref={mount}
          className="viewport-canvas"
          data-land
          onPointerDown={(event) => (press.current = event)}
          onClick={pick}
        />
        {pane &&
          !trouble &&
          markers?.map((marker) => <MarkerLabel key={marker.key ?? marker.element} marker={marker} pane={pane} />)}
        {walk ? <WalkView walk={walk} /> : tool === 'measure' && <TapeReading ends={ends} />}
        {pane && markers && !trouble && !walk && <Brushes surface="flat" probe={probe} />}
        {pane && !trouble && !walk && <CutSlider />}
        {!trouble && !markers && (
          <p>{hasFailed ? 'The land could not be built. The list of problems says why.' : 'Growing the land…'}</p>
        )}
        <PaneNote isBusy={isBusy && markers !== undefined} />
        {trouble && <p role="alert">{trouble}</p>}
      </div>
    </section>
  );
}
