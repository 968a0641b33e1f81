/** What the shells use of this folder. */
export { artProblems } from './artProblems';
export type { BuildListener } from './levelBuilder';
export { buildWorld } from './buildWorld';
export { WorldBuilder } from './worldBuilder';
export { caveatOf } from './caveat';
export { doJob } from './doJob';
export type { BuildReport, Candidate, Frame } from './report';
export type { TileEvent } from './tileStory';
export { World } from './world';
