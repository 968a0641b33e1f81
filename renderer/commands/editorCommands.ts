import type { Command } from '../commandRegistry/command';
import { registerCommands } from '../commandRegistry/registry';
import { useExportStore } from '../document/exporting';
import { useAnalysisStore } from '../store/analysisStore';
import { useCanvasStore } from '../store/canvasStore';
import { useDocumentStore } from '../store/documentStore';
import { useGrowthStore } from '../store/growthStore';
import { useHandStore } from '../store/handStore';
import { useLayoutStore } from '../store/layoutStore';
import { useProjectStore } from '../store/projectStore';
import { useSelectionStore } from '../store/selectionStore';
import { useThemeStore } from '../store/themeStore';
import { useToolStore } from '../store/toolStore';
import { useWorkbenchStore } from '../store/workbenchStore';
import { useWorldStore } from '../store/worldStore';
import { BRUSH_COMMANDS } from '../viewport/brush/commands';
import { VIEWPORT_COMMANDS } from '../viewport/commands';
import { PLANET_COMMANDS } from '../viewport/planet/commands';
import { usePlanetStore } from '../viewport/planet/planetStore';
import { THING_COMMANDS } from '../viewport/things/commands';
import { useViewportStore } from '../viewport/viewportStore';
import { WALK_COMMANDS } from '../viewport/walk/commands';
import { useWalkStore } from '../viewport/walk/walkStore';
import { ANALYSIS_COMMANDS } from './analysisCommands';
import { ARRANGE_COMMANDS } from './arrangeCommands';
import { ART_COMMANDS } from './artCommands';
import { BOARD_COMMANDS } from './boardCommands';
import { CLIPBOARD_COMMANDS } from './clipboardCommands';
import { EDIT_COMMANDS, HISTORY_COMMANDS } from './editCommands';
import { fileCommands } from './fileCommands';
import { GROWTH_COMMANDS } from './growthCommands';
import { levelCommands } from './levelCommands';
import { LOGIC_COMMANDS } from './logicCommands';
import { OUTLINE_COMMANDS } from './outlineCommands';
import { PROGRAM_COMMANDS } from './programCommands';
import { ruleCommands } from './ruleCommands';
import { SKETCH_COMMANDS } from './sketchCommands';
import { STOREY_COMMANDS } from './storeyCommands';
import { VIEW_COMMANDS } from './viewCommands';
import { runToRuleCommands, WORLD_COMMANDS } from './worldCommands';

const STORES = [
  useProjectStore,
  useSelectionStore,
  useWorldStore,
  useGrowthStore,
  useDocumentStore,
  useCanvasStore,
  useAnalysisStore,
  useLayoutStore,
  useThemeStore,
  useViewportStore,
  usePlanetStore,
  useWalkStore,
  useExportStore,
  useToolStore,
  useHandStore,
  useWorkbenchStore,
];

const listCommands = (): Command[] => [
  ...fileCommands(),
  ...HISTORY_COMMANDS,
  ...CLIPBOARD_COMMANDS,
  ...EDIT_COMMANDS,
  ...SKETCH_COMMANDS,
  ...OUTLINE_COMMANDS,
  ...LOGIC_COMMANDS,
  ...BOARD_COMMANDS,
  ...ruleCommands(),
  ...ART_COMMANDS,
  ...ARRANGE_COMMANDS,
  ...STOREY_COMMANDS,
  ...GROWTH_COMMANDS,
  ...levelCommands(),
  ...PROGRAM_COMMANDS,
  ...WORLD_COMMANDS,
  ...runToRuleCommands(),
  ...THING_COMMANDS,
  ...BRUSH_COMMANDS,
  ...VIEW_COMMANDS,
  ...ANALYSIS_COMMANDS,
  ...VIEWPORT_COMMANDS,
  ...PLANET_COMMANDS,
  ...WALK_COMMANDS,
];

export const registerEditorCommands = (): void => registerCommands(listCommands, STORES);
