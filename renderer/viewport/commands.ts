import {
  Box,
  House,
  Layers,
  PanelTopOpen,
  Focus,
  Grid3x3,
  Hexagon,
  Map as MapIcon,
  PersonStanding,
  Route,
  Scan,
  SquareDot,
  Tag,
  type LucideIcon,
} from 'lucide-react';
import type { Command } from '../commandRegistry/command';
import { useLayoutStore } from '../store/layoutStore';
import { useSelectionStore } from '../store/selectionStore';
import { useWorldStore } from '../store/worldStore';
import { shownSurfaceOf, whyNoLand } from '../surfaces/currentSurface';
import { SURFACE_TRAITS } from '../surfaces/surfaceTraits';
import { isAtEyeLevel } from './camera/keptView';
import { insideViewOf } from './storeys/shownView';
import {
  INSIDE_VIEWS,
  LEVEL_OVERLAYS,
  useViewportStore,
  type InsideView,
  type Overlay,
  type Shot,
} from './viewportStore';
import { isWalking } from './walk/walkStore';

const { getState, setState } = useViewportStore;

/** During a walk, the pane is the player's. */
const isOpen = (): boolean => useLayoutStore.getState().open.land && !isWalking();
const isLevelOpen = (): boolean => isOpen() && SURFACE_TRAITS[shownSurfaceOf(useWorldStore.getState())].isWalked;
const hasTiles = (): boolean => useWorldStore.getState().frame?.picture.tiles !== undefined;

const CAMERA = { menu: 'View', submenu: '3D camera', section: 'land', enabled: isOpen } as const;
const DISPLAY = { ...CAMERA, submenu: '3D display' } as const;

const shotCommand = (shot: Shot, label: string, icon: LucideIcon, shortcut: string): Command => ({
  ...CAMERA,
  id: `viewport.${shot}`,
  label,
  icon,
  shortcut,
  enabled: shot === 'all' ? isOpen : isLevelOpen,
  run: () => setState({ wantedShot: shot }),
});

const OVERLAY_BUTTONS: Record<Overlay, Pick<Command, 'label' | 'icon'>> = {
  plates: { label: 'Plates overlay', icon: Hexagon },
  regions: { label: 'Regions overlay', icon: MapIcon },
  tiles: { label: 'Tiles overlay', icon: Grid3x3 },
  walkable: { label: 'Walkable overlay', icon: Route },
};

const overlayCommand = (overlay: Overlay): Command => ({
  ...DISPLAY,
  ...OVERLAY_BUTTONS[overlay],
  id: `viewport.${overlay}`,
  enabled: () => isOpen() && hasTiles(),
  whyNot: whyNoLand,
  checked: () => getState().overlay === overlay,
  run: () => setState((before) => ({ overlay: before.overlay === overlay ? undefined : overlay })),
});

const INSIDE_BUTTONS: Record<InsideView, Pick<Command, 'label' | 'icon'>> = {
  outside: { label: 'From outside', icon: House },
  cut: { label: 'Cut away', icon: PanelTopOpen },
  exploded: { label: 'Exploded storeys', icon: Layers },
};

const hasStoreys = (): boolean => useWorldStore.getState().frame?.picture.storeys !== undefined;

const insideCommand = (view: InsideView): Command => ({
  ...DISPLAY,
  ...INSIDE_BUTTONS[view],
  id: `viewport.${view}`,
  enabled: () => isOpen() && hasStoreys(),
  checked: () => hasStoreys() && insideViewOf(useWorldStore.getState().frame?.picture) === view,
  run() {
    // Exploded storeys take up other room, and nothing is cut at eye level.
    const needsShot = isAtEyeLevel() || (view === 'exploded') !== (getState().insideView === 'exploded');
    setState({ insideView: view, ...(needsShot && { wantedShot: 'threeQuarter' }) });
  },
});

export const VIEWPORT_COMMANDS: Command[] = [
  shotCommand('all', 'Frame all', Scan, 'Shift+F'),
  {
    ...shotCommand('selection', 'Frame selection', Focus, 'F'),
    enabled: () => isOpen() && useSelectionStore.getState().selected.size > 0,
  },
  shotCommand('overhead', 'Overhead view', SquareDot, '7'),
  shotCommand('threeQuarter', 'Three-quarter view', Box, '8'),
  shotCommand('eyeLevel', 'Eye-level view', PersonStanding, '9'),
  ...INSIDE_VIEWS.map(insideCommand),
  ...LEVEL_OVERLAYS.map(overlayCommand),
  {
    ...DISPLAY,
    id: 'viewport.labels',
    label: 'Labels',
    icon: Tag,
    shortcut: 'L',
    checked: () => getState().showsLabels,
    run: () => setState(({ showsLabels }) => ({ showsLabels: !showsLabels })),
  },
  {
    ...DISPLAY,
    id: 'viewport.fine',
    label: 'Fine detail',
    enabled: isLevelOpen,
    checked: () => getState().isFine === true,
    run: () => setState(({ isFine }) => ({ isFine: !isFine })),
  },
];
