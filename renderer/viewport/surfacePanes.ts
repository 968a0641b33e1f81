import { useAnalysisStore } from '../store/analysisStore';
import { useCanvasStore } from '../store/canvasStore';
import { useFlightStore } from '../store/flightStore';
import { LevelControls } from './level/LevelControls';
import { LevelMenus } from './level/LevelMenus';
import { LevelView } from './level/LevelView';
import { OverlayChoice, PlanetControls } from './planet/PlanetControls';
import { usePlanetStore } from './planet/planetStore';
import { PlanetView } from './planet/PlanetView';
import type { SurfacePane } from './surfaceView';
import { useWalkFrames } from './walk/frames';
import { useWalkStore } from './walk/walkStore';
import './planet/planet.css';

export const LEVEL_PANE: SurfacePane<LevelView> = {
  surface: 'flat',
  label: '3D view',
  viewIn: (host) => new LevelView(host),
  stores: [useWalkStore, useWalkFrames, useCanvasStore, useAnalysisStore],
  Bar: LevelMenus,
  buttons: ['viewport.tape', 'viewport.selection', 'viewport.all'],
  Controls: LevelControls,
};

export const PLANET_PANE: SurfacePane<PlanetView> = {
  surface: 'planet',
  label: 'Planet view',
  viewIn: (host) => new PlanetView(host),
  stores: [usePlanetStore, useFlightStore],
  Bar: OverlayChoice,
  buttons: ['planet.map', 'planet.measure', 'viewport.labels', 'viewport.selection', 'viewport.all'],
  Controls: PlanetControls,
};
