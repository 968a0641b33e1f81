import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { closeWorkbench, paneUnder, setWorkbenchMaximised, useWorkbenchStore } from './workbenchStore';

export type PanelName = 'library' | 'canvas' | 'land' | 'inspector' | 'problems';

export const LIBRARY_TABS = ['outline', 'rules', 'recipe', 'presets'] as const;
export type LibraryTab = (typeof LIBRARY_TABS)[number];

export const ANALYSIS_TABS = ['problems', 'pacing', 'travel', 'views'] as const;
export type AnalysisTab = (typeof ANALYSIS_TABS)[number];

export interface LayoutState {
  open: Record<PanelName, boolean>;
  /** While the 3D pane has been given the room: the panels to go back to. */
  openBefore?: Record<PanelName, boolean>;
  libraryTab: LibraryTab;
  analysisTab: AnalysisTab;
  minimap: boolean;
  snap: boolean;
  showsStartScreen: boolean;
  /** Whether the sections that begin folded are open: those that were pressed, by name, and all the others. */
  unfolded: Partial<Record<string, boolean>>;
  unfoldsAll: boolean;
}

/** Which panels and aids are in use. It is kept between sessions. */
export const useLayoutStore = create<LayoutState>()(
  persist(
    (): LayoutState => ({
      open: { library: true, canvas: true, land: true, inspector: true, problems: false },
      libraryTab: 'outline',
      analysisTab: 'problems',
      minimap: true,
      snap: true,
      showsStartScreen: true,
      unfolded: {},
      unfoldsAll: false,
    }),
    {
      name: 'craton.layout',
      partialize: ({ openBefore, ...layout }) => ({ ...layout, open: openBefore ?? layout.open }),
    },
  ),
);

function isUnderWorkbench(panel: PanelName): boolean {
  const workbench = useWorkbenchStore.getState();
  return workbench.subject !== undefined && (panel === 'inspector' || panel === paneUnder(workbench));
}

const isBesideWorkbench = (panel: PanelName): boolean => panel === 'library' || panel === 'canvas' || panel === 'land';

export const isPanelShown = (panel: PanelName): boolean =>
  useLayoutStore.getState().open[panel] &&
  !isUnderWorkbench(panel) &&
  !(isBesideWorkbench(panel) && useWorkbenchStore.getState().isMaximised);

export function setPanelOpen(panel: PanelName, isOpen: boolean): void {
  if (isOpen && isUnderWorkbench(panel)) closeWorkbench();
  if (isOpen && isBesideWorkbench(panel)) setWorkbenchMaximised(false);
  const before = useLayoutStore.getState().open;
  if (before[panel] === isOpen) return;
  const open = { ...before, [panel]: isOpen };
  // The middle of the window always shows one of its two panes.
  if (!open.canvas && !open.land) open[panel === 'canvas' ? 'land' : 'canvas'] = true;
  useLayoutStore.setState({ open });
}

export function giveLandTheRoom(): void {
  useLayoutStore.setState(({ open, openBefore = open }) => ({
    openBefore,
    open: { ...open, library: false, inspector: false, problems: false },
  }));
}

export function restoreLayout(): void {
  useLayoutStore.setState(({ open, openBefore = open }) => ({ open: openBefore, openBefore: undefined }));
}

export function showLibraryTab(libraryTab: LibraryTab): void {
  useLayoutStore.setState({ libraryTab });
  setPanelOpen('library', true);
}

export function showAnalysisTab(analysisTab: AnalysisTab): void {
  useLayoutStore.setState({ analysisTab });
  setPanelOpen('problems', true);
}
