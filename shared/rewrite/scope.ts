/** Where a rule applies. */

export const SURFACES = ['flat', 'planet'] as const;
export type Surface = (typeof SURFACES)[number];

/** From the designer's diagram down to triangles. Each tier refines the one before it. */
export const TIERS = ['flow', 'plates', 'regions', 'tiles', 'mesh'] as const;
export type Tier = (typeof TIERS)[number];
