import { Earth, Map as MapIcon, Ruler } from 'lucide-react';
import { changeSurface } from '../../../shared/project';
import type { Command } from '../../commandRegistry/command';
import { useLayoutStore } from '../../store/layoutStore';
import { commit, currentProject } from '../../store/projectStore';
import { isInHand, toggleMeasuring } from '../../store/toolStore';
import { useWorldStore } from '../../store/worldStore';
import { shownSurfaceOf } from '../../surfaces/currentSurface';
import { OVERLAY_LABELS, type OverlayName } from './overlays/overlay';
import { usePlanetStore } from './planetStore';

const { getState, setState } = usePlanetStore;

const isOpen = (): boolean =>
  useLayoutStore.getState().open.land && shownSurfaceOf(useWorldStore.getState()) === 'planet';

const PLANET = { menu: 'View', submenu: 'Planet', section: 'land', enabled: isOpen } as const;

const isPlanet = (): boolean => currentProject().surface === 'planet';

export const PLANET_COMMANDS: Command[] = [
  {
    id: 'world.planet',
    label: 'Build as a planet',
    menu: 'World',
    section: 'surface',
    icon: Earth,
    checked: isPlanet,
    run: () => commit('Change surface', changeSurface(isPlanet() ? 'flat' : 'planet')),
  },
  {
    ...PLANET,
    id: 'planet.map',
    label: 'Unroll the map',
    icon: MapIcon,
    checked: () => getState().isMap,
    run: () => setState(({ isMap }) => ({ isMap: !isMap })),
  },
  {
    ...PLANET,
    id: 'planet.measure',
    label: 'Measure a journey',
    icon: Ruler,
    enabled: () => isOpen() && useWorldStore.getState().frame?.picture.planet?.columns.travel !== undefined,
    checked: () => isInHand('measure'),
    run: toggleMeasuring,
  },
  ...(Object.keys(OVERLAY_LABELS) as OverlayName[]).map((overlay): Command => ({
    ...PLANET,
    submenu: 'Planet overlay',
    id: `planet.${overlay}`,
    label: OVERLAY_LABELS[overlay],
    checked: () => getState().overlay === overlay,
    run: () => setState({ overlay }),
  })),
];
