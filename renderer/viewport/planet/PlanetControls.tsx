import { useEffect, useState, type ReactElement } from 'react';
import { useSelectionStore } from '../../store/selectionStore';
import { Select } from '../../ui/controls';
import { JourneyCard, LegendCard, TileCard } from './cards';
import { HeadingHandle } from './HeadingHandle';
import { OVERLAY_LABELS, type OverlayName } from './overlays/overlay';
import { OVERLAYS } from './overlays/overlays';
import { showsDeposits } from './PlanetDrawing';
import { usePlanetStore } from './planetStore';
import type { PlanetView } from './PlanetView';
import type { ShownGlobe } from './ShownGlobe';

const OVERLAY_OPTIONS = Object.entries(OVERLAY_LABELS).map(([value, label]) => ({
  value: value as OverlayName,
  label,
}));

export function OverlayChoice(): ReactElement {
  const overlay = usePlanetStore((state) => state.overlay);
  const choose = (chosen: OverlayName): void => usePlanetStore.setState({ overlay: chosen });
  return <Select label="Overlay" value={overlay} options={OVERLAY_OPTIONS} onChange={choose} />;
}

/** The legend, the readings and a plate's handle. */
export function PlanetControls({ view }: { view: PlanetView }): ReactElement | null {
  const selected = useSelectionStore((state) => state.selected);
  const [pointed, setPointed] = useState<{ globe?: ShownGlobe; tile?: number }>({});
  useEffect(() => {
    const [canvas, life] = [view.host.renderer.domElement, new AbortController()];
    const point = (event: PointerEvent): void =>
      setPointed(event.buttons === 0 ? { globe: view.shown?.globe, tile: view.tileUnder(event) } : {});
    canvas.addEventListener('pointermove', point, { signal: life.signal });
    canvas.addEventListener('pointerleave', () => setPointed({}), { signal: life.signal });
    return () => life.abort();
  }, [view]);
  if (!view.shown) return null;
  const { globe, overlay, journey } = view.shown;
  const { planet, graph } = globe;
  const { legend } = OVERLAYS[planet.columns.resource && showsDeposits(overlay, view.camera) ? 'resources' : overlay];
  return (
    <>
      {selected.size === 1 && <HeadingHandle plate={graph.node([...selected][0])} view={view} />}
      <LegendCard legend={legend?.(globe)} />
      <div className="planet-readings">
        {journey && <JourneyCard planet={planet} endCount={journey.ends.length} journey={journey.way} />}
        {pointed.globe === globe && pointed.tile !== undefined && <TileCard globe={globe} tile={pointed.tile} />}
      </div>
    </>
  );
}
