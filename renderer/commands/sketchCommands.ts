import {
  ArrowLeftRight,
  ArrowRight,
  ArrowRightLeft,
  CirclePlus,
  Eye,
  GitBranchPlus,
  KeyRound,
  Lasso,
  Minus,
  Spline,
  type LucideIcon,
} from 'lucide-react';
import { elementId } from '../../shared/graph';
import {
  addItem,
  bubblesInZone,
  changeFields,
  groupInZone,
  itemIdFor,
  reverseRoutes,
  reverseSightlines,
  together,
} from '../../shared/project';
import { canvasCamera } from '../canvas/camera';
import { drawBubble, drawConnection, freePlaceNear, growBubble } from '../canvas/gestures/drawing';
import type { Command } from '../commandRegistry/command';
import { localIdsOf } from '../elements/names';
import { randomId } from '../elements/randomId';
import { selectedBubbles } from '../elements/selected';
import { setRenaming, showView, useCanvasStore, type Connector } from '../store/canvasStore';
import { setPanelOpen } from '../store/layoutStore';
import { commit, currentProject } from '../store/projectStore';
import { select, selectedElements } from '../store/selectionStore';

const selectedRoutes = (): string[] => localIdsOf('route', selectedElements());
const selectedSightlines = (): string[] => localIdsOf('sightline', selectedElements());

function addZoneAroundSelection(): void {
  const id = randomId();
  commit('Add zone', groupInZone({ id, label: 'New zone' }, new Set(selectedElements())));
  select([elementId('zone', id)]);
  if (bubblesInZone(currentProject(), id).length > 0) setRenaming(elementId('zone', id));
}

function addNewItem(): void {
  const id = itemIdFor('Key', currentProject().items);
  commit('Add item', addItem({ id }));
  select([elementId('item', id)]);
  setPanelOpen('inspector', true);
  setRenaming(elementId('item', id));
}

const connectorCommand = (connector: Connector, label: string, icon: LucideIcon, shortcut: string): Command => ({
  id: `connector.${connector}`,
  label,
  menu: 'Sketch',
  submenu: 'Connector',
  section: 'add',
  icon,
  shortcut,
  checked: () => useCanvasStore.getState().connector === connector,
  run: () => useCanvasStore.setState({ connector }),
});

const ADDING = { menu: 'Sketch', section: 'add' } as const;
const ROUTING = { menu: 'Sketch', section: 'route' } as const;

export const SKETCH_COMMANDS: Command[] = [
  {
    ...ADDING,
    id: 'sketch.addBubble',
    offeredOn: ['canvas'],
    label: 'Add bubble',
    shortcut: 'B',
    icon: CirclePlus,
    run() {
      setPanelOpen('canvas', true);
      showView('flow');
      drawBubble(freePlaceNear(canvasCamera()?.aim() ?? { x: 0, y: 0 }));
      useCanvasStore.setState({ revealing: selectedElements() });
    },
  },
  {
    ...ADDING,
    id: 'sketch.grow',
    label: 'Grow a connected bubble',
    shortcut: 'Tab',
    onCanvasOnly: true,
    offeredOn: ['bubble'],
    icon: GitBranchPlus,
    enabled: () => selectedBubbles().length === 1,
    run: () => growBubble(selectedBubbles()[0].id),
  },
  {
    ...ADDING,
    id: 'sketch.connect',
    label: 'Connect the two',
    shortcut: 'C',
    offeredOn: ['bubble'],
    icon: Spline,
    enabled: () => selectedBubbles().length === 2,
    run() {
      const [from, to] = localIdsOf('bubble', selectedElements());
      drawConnection(from, to);
    },
  },
  {
    ...ADDING,
    id: 'sketch.addZone',
    offeredOn: ['bubble', 'zone'],
    isSeldomWanted: true,
    label: 'Add zone around selection',
    shortcut: 'Mod+G',
    icon: Lasso,
    run: addZoneAroundSelection,
  },
  { ...ADDING, id: 'sketch.addItem', label: 'Add item', icon: KeyRound, run: addNewItem },
  connectorCommand('two-way', 'Draw two-way routes', ArrowLeftRight, 'R'),
  connectorCommand('one-way', 'Draw one-way routes', ArrowRight, 'O'),
  connectorCommand('sightline', 'Draw sightlines', Eye, 'S'),
  {
    ...ROUTING,
    id: 'route.reverse',
    label: 'Reverse',
    offeredOn: ['route', 'sightline'],
    shortcut: 'Shift+R',
    icon: ArrowRightLeft,
    enabled: () => selectedRoutes().length + selectedSightlines().length > 0,
    run: () => commit('Reverse', together(reverseRoutes(selectedRoutes()), reverseSightlines(selectedSightlines()))),
  },
  {
    ...ROUTING,
    id: 'route.straighten',
    offeredOn: ['route'],
    label: 'Straighten route',
    icon: Minus,
    enabled() {
      const ids = new Set(selectedRoutes());
      return currentProject().routes.some(({ id, waypoints }) => ids.has(id) && waypoints.length > 0);
    },
    run: () => commit('Straighten route', changeFields('routes', selectedRoutes(), { waypoints: [] })),
  },
];
