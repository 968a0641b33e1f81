import { hasLand, type Project } from '../../shared/project';
import { currentProject, useProjectStore } from '../store/projectStore';
import { useWorldStore, type WorldState } from '../store/worldStore';
import { SURFACE_TRAITS, type SurfaceTraits } from './surfaceTraits';

export const currentSurface = (): SurfaceTraits => SURFACE_TRAITS[currentProject().surface];
export const useSurface = (): SurfaceTraits => useProjectStore(({ project }) => SURFACE_TRAITS[project.surface]);

/** That of the world on show, which trails the project's until that has been built. */
export const shownSurfaceOf = ({ frame }: WorldState): Project['surface'] => frame?.surface ?? 'flat';
export const useShownSurface = (): SurfaceTraits => useWorldStore((world) => SURFACE_TRAITS[shownSurfaceOf(world)]);

/** For what only acts on land. */
export const whyNoLand = (): string | undefined => (hasLand(currentProject()) ? undefined : 'Needs land');
