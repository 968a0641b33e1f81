import { useFlightStore } from '../../store/flightStore';
import type { SurfacePane } from '../surfaceView';
import { OverlayChoice, PlanetControls } from './PlanetControls';
import { usePlanetStore } from './planetStore';
import { PlanetView } from './PlanetView';
import './planet.css';

const PLANET_PANE: SurfacePane<PlanetView> = {
  surface: 'planet',
  label: 'Planet view',
  viewIn: (host) => new PlanetView(host),
  stores: [usePlanetStore, useFlightStore],
  Bar: OverlayChoice,
  buttons: ['planet.map', 'planet.measure', 'viewport.labels', 'viewport.selection', 'viewport.all'],
  Controls: PlanetControls,
};

export default PLANET_PANE;
