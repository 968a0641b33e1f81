import {
  Keyboard,
  Mountain,
  PanelBottom,
  PanelLeft,
  PanelRight,
  Scan,
  Search,
  SunMoon,
  Workflow,
  ZoomIn,
  ZoomOut,
  type LucideIcon,
} from 'lucide-react';
import { canvasCamera } from '../canvas/camera';
import type { Command } from '../commandRegistry/command';
import { titleCase } from '../elements/names';
import { CANVAS_VIEWS, showView, useCanvasStore } from '../store/canvasStore';
import { openDialog } from '../store/dialogStore';
import {
  isPanelShown,
  LIBRARY_TABS,
  setPanelOpen,
  showLibraryTab,
  useLayoutStore,
  type PanelName,
} from '../store/layoutStore';
import { toggleTheme } from '../store/themeStore';
import { focusPane } from './paneFocus';

const ZOOM_STEP = 1.4;

const panelCommand = (panel: PanelName, label: string, icon: LucideIcon, shortcut: string): Command => ({
  id: `panel.${panel}`,
  label,
  menu: 'View',
  submenu: 'Panels',
  section: 'panels',
  icon,
  shortcut,
  checked: () => isPanelShown(panel),
  run: () => setPanelOpen(panel, !isPanelShown(panel)),
});

const FOCUSING = { menu: 'View', submenu: 'Panels', section: 'panels', worksInFields: true } as const;
const ZOOMING = { menu: 'View', section: 'zoom', enabled: () => isPanelShown('canvas') } as const;

export const VIEW_COMMANDS: Command[] = [
  {
    id: 'view.palette',
    label: 'Find a command or a place…',
    menu: 'View',
    shortcut: 'Mod+K',
    worksInFields: true,
    icon: Search,
    run: () => openDialog({ kind: 'palette' }),
  },
  {
    id: 'view.shortcuts',
    label: 'Shortcuts',
    menu: 'View',
    shortcut: '?',
    icon: Keyboard,
    run: () => openDialog({ kind: 'shortcuts' }),
  },
  { id: 'view.theme', label: 'Switch dark and light theme', menu: 'View', icon: SunMoon, run: toggleTheme },
  panelCommand('library', 'Outline and rules', PanelLeft, 'Shift+1'),
  panelCommand('canvas', 'Canvas', Workflow, 'Shift+2'),
  panelCommand('land', '3D view', Mountain, 'Shift+3'),
  panelCommand('inspector', 'Inspector', PanelRight, 'Shift+4'),
  panelCommand('problems', 'Problems and analyses', PanelBottom, 'Shift+5'),
  { ...FOCUSING, id: 'panel.next', label: 'Go to the next', shortcut: 'F6', run: () => focusPane(1) },
  { ...FOCUSING, id: 'panel.previous', label: 'Go to the one before', shortcut: 'Shift+F6', run: () => focusPane(-1) },
  {
    id: 'panel.unfoldAll',
    label: 'Unfold every section',
    menu: 'View',
    submenu: 'Panels',
    section: 'panels',
    checked: () => useLayoutStore.getState().unfoldsAll,
    run: () => useLayoutStore.setState(({ unfoldsAll }) => ({ unfoldsAll: !unfoldsAll, unfolded: {} })),
  },
  ...LIBRARY_TABS.map((tab): Command => ({
    id: `library.${tab}`,
    label: titleCase(tab),
    menu: 'View',
    submenu: 'Library',
    section: 'panels',
    run: () => showLibraryTab(tab),
  })),
  ...CANVAS_VIEWS.map((view): Command => ({
    id: `canvas.${view}`,
    label: titleCase(view),
    menu: 'View',
    submenu: 'Canvas',
    section: 'panels',
    checked: () => useCanvasStore.getState().view === view,
    run() {
      setPanelOpen('canvas', true);
      showView(view);
    },
  })),
  {
    ...ZOOMING,
    id: 'canvas.zoomIn',
    label: 'Zoom in',
    shortcut: '=',
    otherShortcut: '+',
    repeats: true,
    icon: ZoomIn,
    run: () => canvasCamera()?.zoomBy(ZOOM_STEP),
  },
  {
    ...ZOOMING,
    id: 'canvas.zoomOut',
    label: 'Zoom out',
    shortcut: '-',
    repeats: true,
    icon: ZoomOut,
    run: () => canvasCamera()?.zoomBy(1 / ZOOM_STEP),
  },
  {
    ...ZOOMING,
    id: 'canvas.fit',
    offeredOn: ['canvas'],
    label: 'Zoom to fit',
    shortcut: '0',
    icon: Scan,
    run: () => canvasCamera()?.fit(),
  },
  {
    ...ZOOMING,
    id: 'canvas.minimap',
    label: 'Minimap',
    checked: () => useLayoutStore.getState().minimap,
    run: () => useLayoutStore.setState(({ minimap }) => ({ minimap: !minimap })),
  },
];
