import { SPACE_SIZES, type Space } from '../vocabulary/builtWords';
import { FLOW_RANGES, LAND_RANGES } from '../vocabulary/flowKinds';
import { BUILT_FORMS, LAND_FORMS, type RouteForm } from '../vocabulary/words';
import type { Project } from './schema';
import { zoneAndAncestors } from './zones';

export type Spaced = Pick<Project, 'space' | 'zones'> & Partial<Pick<Project, 'surface'>>;

/** A zone takes the space of the nearest zone around it that has one, and then the project's. A planet is all land. */
export function spaceOfZone({ surface, space, zones }: Spaced, zone: string | undefined): Space {
  if (surface === 'planet') return 'land';
  if (zones.every((each) => !each.space)) return space;
  const own = zoneAndAncestors(zones, zone).map((id) => zones.find((each) => each.id === id)?.space);
  return own.find((each) => each !== undefined) ?? space;
}

/** Those that have a bubble in them. An empty sketch has the project's. */
export function spacesOf(project: Spaced & Pick<Project, 'bubbles'>): Set<Space> {
  const zones = new Set(project.bubbles.map(({ zone }) => zone));
  return new Set((zones.size > 0 ? [...zones] : [undefined]).map((zone) => spaceOfZone(project, zone)));
}

export const usualRadiusIn = (project: Spaced, zone: string | undefined): number =>
  SPACE_SIZES[spaceOfZone(project, zone)].radiusM;

/** Whether the project or any zone of it is rooms, caves or streets. A planet has none. */
export const hasBuiltSpace = ({ surface, space, zones }: Spaced & Pick<Project, 'surface'>): boolean =>
  surface === 'flat' && [space, ...zones.map((zone) => zone.space ?? space)].some((each) => each !== 'land');

/** The one whose places lie furthest apart. */
export const widestOf = (spaces: Iterable<Space>): Space =>
  [...spaces].reduce((widest, each) => (SPACE_SIZES[each].spacingM > SPACE_SIZES[widest].spacingM ? each : widest));

/** The space that sets the scale of a whole sketch. */
export const widestSpaceOf = (project: Spaced & Pick<Project, 'bubbles'>): Space => widestOf(spacesOf(project));

/** From rim to rim, between usual neighbours. */
export const usualGapIn = (space: Space): number => SPACE_SIZES[space].spacingM - 2 * SPACE_SIZES[space].radiusM;

/** What a length that suits the land is multiplied by in a space: a radius, a distance between centres, or one between rims. */
export const scaleOf = (space: Space): Record<'size' | 'spacing' | 'gap', number> => ({
  size: SPACE_SIZES[space].radiusM / SPACE_SIZES.land.radiusM,
  spacing: SPACE_SIZES[space].spacingM / SPACE_SIZES.land.spacingM,
  gap: usualGapIn(space) / usualGapIn('land'),
});

export const scaleOfZone = (project: Spaced, zone: string | undefined): ReturnType<typeof scaleOf> =>
  scaleOf(spaceOfZone(project, zone));

/** The limits that hold in all of some spaces. */
export const rangesIn = (...spaces: Space[]): Record<keyof typeof LAND_RANGES, { least: number; most: number }> =>
  spaces.includes('land') ? LAND_RANGES : FLOW_RANGES;

/** The forms that a route can take between places of these spaces. */
export const formsBetween = (from: Space, to: Space): readonly RouteForm[] =>
  from === 'land' && to === 'land' ? LAND_FORMS : BUILT_FORMS;

/** A flat level of rooms, caves and streets alone has none. */
export const hasLand = (project: Project): boolean => project.surface === 'planet' || spacesOf(project).has('land');
