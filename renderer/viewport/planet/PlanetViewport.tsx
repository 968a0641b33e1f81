import { useCallback, useMemo, type ReactElement } from 'react';
import { arcKm, KM_PER_DEG, latitudeDegOf, longitudeDegOf } from '../../../shared/geometry/sphere/sphere';
import { useToolStore } from '../../store/toolStore';
import { useWorldStore } from '../../store/worldStore';
import { CommandButton } from '../../ui/CommandButton';
import { Select } from '../../ui/controls';
import { Brushes, type BrushesProps } from '../brush/Brushes';
import { usePane, type CanvasListener } from '../usePane';
import { OVERLAY_LABELS, type OverlayName } from './overlays/overlay';
import { PlanetPane } from './PlanetPane';
import { PlanetStage } from './PlanetStage';
import { usePlanetStore } from './planetStore';
import { PlanetTiles } from './PlanetTiles';
import '../viewport.css';
import './planet.css';

const OVERLAY_OPTIONS = Object.entries(OVERLAY_LABELS).map(([value, label]) => ({
  value: value as OverlayName,
  label,
}));
const BUTTONS = ['planet.map', 'planet.measure', 'viewport.labels', 'viewport.selection', 'viewport.all'];

const makePane = (host: HTMLElement, listener: CanvasListener): PlanetPane => new PlanetPane(host, listener);

export default function PlanetViewport(): ReactElement {
  const { root, mount, pane, trouble } = usePane(makePane);
  const frame = useWorldStore((world) => world.frame);
  const overlay = usePlanetStore((state) => state.overlay);
  const tool = useToolStore((state) => state.tool);
  const survey = useMemo(() => frame?.picture.planet && new PlanetTiles(frame, frame.picture.planet), [frame]);
  const probe = useCallback<BrushesProps['probe']>(
    ({ clientX, clientY }) => {
      const [place, beside] = [0, 1].map((rightPx) => pane?.placeUnder({ clientX: clientX + rightPx, clientY }));
      if (!place || !beside) return undefined;
      return { spot: [longitudeDegOf(place), latitudeDegOf(place)], pxPerUnit: KM_PER_DEG / arcKm(place, beside) };
    },
    [pane],
  );
  return (
    <section ref={root} className="pane viewport planet" aria-label="Planet view" data-testid="viewport">
      <header className="pane-bar">
        <Select
          label="Overlay"
          value={overlay}
          options={OVERLAY_OPTIONS}
          onChange={(overlay) => usePlanetStore.setState({ overlay })}
        />
        <div>
          {BUTTONS.map((id) => (
            <CommandButton key={id} id={id} />
          ))}
        </div>
      </header>
      <div className="viewport-stage" data-tool={tool}>
        <div ref={mount} className="viewport-canvas" />
        {pane && survey && !trouble && <PlanetStage pane={pane} survey={survey} />}
        {pane && !trouble && <Brushes surface="planet" probe={probe} />}
        {trouble && <p role="alert">{trouble}</p>}
      </div>
    </section>
  );
}
