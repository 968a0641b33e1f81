/** What the shells use of this folder. */
export { recipeFaults } from './checkRecipe';
export { JobPool, threadsFor, type Helper } from './jobPool';
export type { JobResults } from './jobs';
export type { Operator } from './operator';
export { seedsOf } from './overrides';
export { isBlank, operatorOf, tilesForRule, tilesForStage, type Recipe } from './recipe';
export type { Progress } from './run';
export type { StepSummary } from './summaries';
