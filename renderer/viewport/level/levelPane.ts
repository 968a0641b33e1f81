import { useAnalysisStore } from '../../store/analysisStore';
import { useCanvasStore } from '../../store/canvasStore';
import type { SurfacePane } from '../surfaceView';
import { useWalkFrames } from '../walk/frames';
import { useWalkStore } from '../walk/walkStore';
import { LevelControls } from './LevelControls';
import { LevelMenus } from './LevelMenus';
import { LevelView } from './LevelView';

export const LEVEL_PANE: SurfacePane<LevelView> = {
  surface: 'flat',
  label: '3D view',
  viewIn: (host) => new LevelView(host),
  stores: [useWalkStore, useWalkFrames, useCanvasStore, useAnalysisStore],
  Bar: LevelMenus,
  buttons: ['viewport.tape', 'viewport.selection', 'viewport.all'],
  Controls: LevelControls,
};
