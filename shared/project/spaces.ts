import { SPACE_SIZES, type Space } from '../vocabulary/builtWords';
import type { Project } from './schema';
import { zoneAndAncestors } from './zones';

type Spaced = Pick<Project, 'space' | 'zones'>;

/** A zone takes the space of the nearest zone around it that has one, and then the project's. */
export function spaceOfZone({ space, zones }: Spaced, zone: string | undefined): Space {
  const own = zoneAndAncestors(zones, zone).map((id) => zones.find((each) => each.id === id)?.space);
  return own.find((each) => each !== undefined) ?? space;
}

/** Those that have a bubble in them. An empty sketch is land, of which it shows the sea. */
export function spacesOf(project: Spaced & Pick<Project, 'bubbles'>): Set<Space> {
  const zones = new Set(project.bubbles.map(({ zone }) => zone));
  return new Set(zones.size > 0 ? [...zones].map((zone) => spaceOfZone(project, zone)) : ['land']);
}

export const usualRadiusIn = (project: Spaced, zone: string | undefined): number =>
  SPACE_SIZES[spaceOfZone(project, zone)].radiusM;

/** Whether the project or any zone of it is rooms, caves or streets. A planet has none. */
export const hasBuiltSpace = ({ surface, space, zones }: Spaced & Pick<Project, 'surface'>): boolean =>
  surface === 'flat' && [space, ...zones.map((zone) => zone.space ?? space)].some((each) => each !== 'land');
