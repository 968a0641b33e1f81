import { useSyncExternalStore } from 'react';
import { useExportStore } from '../document/exporting';
import { useAnalysisStore } from '../store/analysisStore';
import { useCanvasStore } from '../store/canvasStore';
import { useDocumentStore } from '../store/documentStore';
import { useGrowthStore } from '../store/growthStore';
import { useLayoutStore } from '../store/layoutStore';
import { attempt } from '../store/noticeStore';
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
import { useViewportStore } from '../viewport/viewportStore';
import { WALK_COMMANDS } from '../viewport/walk/commands';
import { useWalkStore } from '../viewport/walk/walkStore';
import { ANALYSIS_COMMANDS } from './analysisCommands';
import { ARRANGE_COMMANDS } from './arrangeCommands';
import { BOARD_COMMANDS } from './boardCommands';
import { CLIPBOARD_COMMANDS } from './clipboardCommands';
import type { Command } from './command';
import { EDIT_COMMANDS, HISTORY_COMMANDS } from './editCommands';
import { fileCommands } from './fileCommands';
import { GROWTH_COMMANDS } from './growthCommands';
import { KIT_COMMANDS } from './kitCommands';
import { LOGIC_COMMANDS } from './logicCommands';
import { PROGRAM_COMMANDS } from './programCommands';
import { ruleCommands } from './ruleCommands';
import { SKETCH_COMMANDS } from './sketchCommands';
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
  useWorkbenchStore,
];

export const allCommands = (): Command[] => [
  ...fileCommands(),
  ...HISTORY_COMMANDS,
  ...CLIPBOARD_COMMANDS,
  ...EDIT_COMMANDS,
  ...SKETCH_COMMANDS,
  ...LOGIC_COMMANDS,
  ...BOARD_COMMANDS,
  ...ruleCommands(),
  ...KIT_COMMANDS,
  ...ARRANGE_COMMANDS,
  ...GROWTH_COMMANDS,
  ...PROGRAM_COMMANDS,
  ...WORLD_COMMANDS,
  ...runToRuleCommands(),
  ...BRUSH_COMMANDS,
  ...VIEW_COMMANDS,
  ...ANALYSIS_COMMANDS,
  ...VIEWPORT_COMMANDS,
  ...PLANET_COMMANDS,
  ...WALK_COMMANDS,
];

export function commandWithId(id: string): Command {
  const command = allCommands().find((each) => each.id === id);
  if (!command) throw new Error(`No command has the id "${id}".`);
  return command;
}

export const isEnabled = (command: Command): boolean => command.enabled?.() ?? true;

export async function runCommand(command: Command, clipboard?: DataTransfer): Promise<void> {
  if (isEnabled(command)) await attempt(`“${command.label}” failed.`, () => command.run(clipboard));
}

/** Calls the listener when anything that a command may depend on changes. */
export function subscribeToEditor(listener: () => void): () => void {
  const stops = STORES.map((store) => store.subscribe(listener));
  return () => stops.forEach((stop) => stop());
}

/** A plain value that is read from several stores, such as whether a command applies. */
export const useEditorState = <Value extends string | boolean | undefined>(read: () => Value): Value =>
  useSyncExternalStore(subscribeToEditor, read);
