import type { Project } from '../project/schema';

/** Up to this many tiles, the wait is too short to be worth a change of picture. */
const MOST_TILES_UNDRAFTED = 150_000;
const DRAFT_TILES = 30_000;

/** A planet to show while a large one is built. Its continents and climate are the same, since tiles only sample them. */
export function draftPlanetOf(project: Project): Project | undefined {
  if (project.planet.tiles <= MOST_TILES_UNDRAFTED) return undefined;
  return { ...project, planet: { ...project.planet, tiles: DRAFT_TILES } };
}
