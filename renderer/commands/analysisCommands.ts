import { ChevronLeft, ChevronRight, X } from 'lucide-react';
import { elementId } from '../../shared/graph';
import { canStepReplay, endReplay, stepReplay } from '../analysis/replay';
import type { Command } from '../commandRegistry/command';
import { localIdsOf, titleCase } from '../elements/names';
import { CANVAS_OVERLAYS, showOverlay, useAnalysisStore, type Overlay } from '../store/analysisStore';
import { showView } from '../store/canvasStore';
import { ANALYSIS_TABS, setPanelOpen, showAnalysisTab } from '../store/layoutStore';
import { selectedElements } from '../store/selectionStore';

const REPLAYING = { menu: 'View', submenu: 'Softlock play', section: 'analysis' } as const;

/** In the order that they were picked. */
const selectedStops = (): string[] => localIdsOf('bubble', selectedElements()).map((id) => elementId('bubble', id));

export const ANALYSIS_COMMANDS: Command[] = [
  ...ANALYSIS_TABS.map((tab): Command => ({
    id: `analysis.${tab}`,
    label: titleCase(tab),
    menu: 'View',
    submenu: 'Analyse',
    section: 'analysis',
    run: () => showAnalysisTab(tab),
  })),
  {
    id: 'analysis.chartSelection',
    label: 'Chart the way through the selection',
    menu: 'View',
    submenu: 'Analyse',
    section: 'analysis',
    enabled: () => selectedStops().length > 1,
    run() {
      useAnalysisStore.setState({ stops: selectedStops() });
      showAnalysisTab('pacing');
    },
  },
  ...(Object.keys(CANVAS_OVERLAYS) as Overlay[]).map((overlay): Command => ({
    id: `sketchOverlay.${overlay}`,
    label: CANVAS_OVERLAYS[overlay],
    menu: 'View',
    submenu: 'Canvas overlay',
    section: 'analysis',
    checked: () => useAnalysisStore.getState().overlay === overlay,
    run() {
      setPanelOpen('canvas', true);
      showView('flow');
      showOverlay(overlay);
    },
  })),
  {
    ...REPLAYING,
    id: 'replay.back',
    label: 'Previous move',
    shortcut: '[',
    repeats: true,
    icon: ChevronLeft,
    enabled: () => canStepReplay(-1),
    run: () => stepReplay(-1),
  },
  {
    ...REPLAYING,
    id: 'replay.on',
    label: 'Next move',
    shortcut: ']',
    repeats: true,
    icon: ChevronRight,
    enabled: () => canStepReplay(1),
    run: () => stepReplay(1),
  },
  { ...REPLAYING, id: 'replay.end', label: 'Close the play', icon: X, enabled: () => canStepReplay(0), run: endReplay },
];
