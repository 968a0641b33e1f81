import { readFileSync } from 'node:fs';
import { readProject } from '../../../shared/formats/craton';
import { placeByChance } from '../../../shared/geometry/sphere/sphere';
import { SphereProbe } from '../../../shared/geometry/sphere/sphereProbe';
import type { Vec3 } from '../../../shared/geometry/vec3';
import { GLOBE } from '../../../shared/planet/globe';
import { createProject, type Project, type ProjectInput } from '../../../shared/project/schema';
import { LevelBuilder } from '../../../shared/world/levelBuilder';
import type { World } from '../../../shared/world/world';
import { buildWorld } from '../world/buildWorld';

const builder = new LevelBuilder();

export const build = (project: Project) => buildWorld(project, builder);

export const planetProject = (seed: number, tiles = 10_000, more: ProjectInput = {}) =>
  createProject({ seed, surface: 'planet', ...more, planet: { tiles, ...more.planet } });

export const threeRealms = () => readProject(readFileSync('examples/three-realms.craton', 'utf8'), 'three-realms');

/** Evenly over the globe, each standing for the same area. */
export const PLACES = Array.from({ length: 6000 }, (_, at) =>
  placeByChance((at + 0.5) / 6000, (at * 0.6180339887) % 1),
);

export function seaAt(world: World, places: readonly Vec3[]) {
  const globe = world.layer(GLOBE);
  const [probe, water] = [new SphereProbe(globe), globe.columns.water!];
  return places.map((place) => water.names![water.values[probe.tileAt(place)]] === 'sea');
}

export const shareOf = (flags: readonly boolean[]) => flags.filter(Boolean).length / flags.length;

/** The share of the places that are sea in both worlds, or land in both. */
export function agreement(one: World, other: World, places: readonly Vec3[] = PLACES) {
  const sea = seaAt(other, places);
  return shareOf(seaAt(one, places).map((isSea, at) => isSea === sea[at]));
}
