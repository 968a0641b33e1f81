import { elementId, localIdOf } from '../graph/elementId';

/** A region's id comes from what it was made for, so that pins and choices find it again after an edit. */
export const groundRegionOf = (bubble: string): string => elementId('region', `ground.${localIdOf(bubble)}`);
export const corridorRegionOf = (way: string): string => elementId('region', way.replace(':', '.'));
export const wildRegionOf = (cell: string): string => elementId('region', `wild.${cell}`);

/** A region's first place is rounded to this. */
export const PLACE_STEP_M = 1 / 16;
