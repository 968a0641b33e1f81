/** What the shells use of this folder. */
export { dangerAlong, entitySpotsIn, type Danger, type EntitySpot } from './danger';
export {
  beatsOf,
  playThrough,
  secondsIn,
  setPace,
  usualIntensityOf,
  usualPaceOf,
  type Beat,
  type Pace,
} from './pacing';
export { backtrackingIn, progressionFrom, type Progression } from './progression';
export { runOf, type TimedRun } from './run';
export { figuresOf, type SeedFigures } from './seedFigures';
export { Sight, type OpenView, type Standpoint } from './sight';
export { legsOf } from './travel/legs';
export { travelOf, withCover, type StartGroup, type Travel } from './travel/travel';
export { staysIn, type Stay } from './wholeGame';
