/** The engine, as other programs and the command line use it. `docs/scripting.md` is its manual. */

// Read
export { type Art } from './art/art';
export { readBundle, writeBundle } from './formats/art/bundle';
export { loadArt } from './formats/art/loadArt';
export { readProject } from './formats/craton';
export { readLegend } from './formats/diagram/legend';
export { importDiagram, readSource, type ImportOptions } from './formats/importDiagram';
export { createProject, type Project, type ProjectInput } from './project/schema';
export { LIMITS } from './project/records/limits';
export { placeBubbles } from './project/layout/placeBubbles';
export { entrancesTo, FIRST_LEVEL, levelsOf, projectOfLevel } from './project/levels';
export { SURFACES } from './rewrite/scope';
export { SPACES } from './vocabulary/builtWords';
export { SURROUNDINGS, TILINGS } from './vocabulary/words';

// Check and grow
export { checkFlow } from './flow/checkFlow';
export { growProject } from './flow/expand';
export { FLOW_PROGRAMS } from './flow/rules/programs';
export { localIdOf } from './graph/elementId';
export type { Finding } from './logic/findings';
export type { Problem } from './project/problem';

// Build
export { artProblems } from './world/artProblems';
export { caveatOf } from './world/caveat';
export { JobPool, threadsFor, type Helper, type Threads } from './pipeline/jobPool';
export type { Progress } from './pipeline/run';
export { WorldBuilder } from './world/worldBuilder';
export { buildWorld } from './world/buildWorld';
export { doJob } from './world/doJob';
export type { World } from './world/world';

// Write
export { DIAGRAM_FORMATS, exportDiagram, type DiagramFormat } from './formats/exportDiagram';
export { exportWorld, exportWorldInParts, TILED_TILESET, WORLD_FORMATS, type WorldFormat } from './formats/exportWorld';
export { canExport, refusalOf } from './formats/refusals';
export { gridFiller, gridFormatsFor, type GridOptions } from './formats/fillGrid';

// Add an operator
export { CORRIDORS, GROUNDS } from './land/shapes/features';
export { TILES } from './land/tiles/tileMap';
export { FLOOR_PLAN } from './built/plan/floorPlan';
export { GRAPH, optional, projectFields, SEEDS } from './pipeline/inputs';
export { defineLayer } from './pipeline/layers';
export { defineOperator } from './pipeline/operator';
export { SCENE } from './layers/scene';
export { GLOBE } from './planet/globe';

// What they throw
export { TooManyVoxelsError } from './land/voxels/buildVoxels';
export { TooLargeError } from './project/problem';
export { ProgramError } from './rewrite/errors';
export { InputError } from './text/inputError';
