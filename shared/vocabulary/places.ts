/** Some kinds of place would sooner stand higher, or lower, than the land around them. */
export const LIFT_BY_KIND_M: ReadonlyMap<string, number> = new Map([
  ['landmark', 6],
  ['goal', 4],
  ['shrine', 2],
  ['start', -2],
  ['camp', -1],
]);
