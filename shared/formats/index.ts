/** What the shells use of this folder. */
export { loadArt } from './art/loadArt';
export type { Loaded } from './art/readArt';
export { readProject, writeProject, writeSave } from './craton';
export type { Diagram } from './diagram/diagram';
export { EMPTY_LEGEND, marksIn, readLegend, writeLegend, type Legend } from './diagram/legend';
export { projectFromDiagram, type Imported } from './diagram/toProject';
export { exportWorld, TILED_TILESET, type ExportOptions, type WorldFormat } from './exportWorld';
export { readSource, type ImportOptions } from './importDiagram';
export { isEmptyPack, PACK_FORMAT, readPack, writePack } from './pack';
export { readTrace } from './readTrace';
export { canExport, refusalOf } from './refusals';
export { salvage } from './salvage';

// These are large and seldom used, so they are fetched on demand.
export const loadExportDiagram = (): Promise<typeof import('./exportDiagram')> => import('./exportDiagram');
export const loadImportDiagram = (): Promise<typeof import('./importDiagram')> => import('./importDiagram');
export const loadReadArt = (): Promise<typeof import('./art/readArt')> => import('./art/readArt');
export const loadBundle = (): Promise<typeof import('./art/bundle')> => import('./art/bundle');
