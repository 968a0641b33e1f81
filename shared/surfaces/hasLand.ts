import type { Project } from '../project/schema';
import { spacesOf } from '../project/spaces';

/** A flat level of rooms, caves and streets alone has none. */
export const hasLand = (project: Project): boolean => project.surface === 'planet' || spacesOf(project).has('land');
