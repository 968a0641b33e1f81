/** What the shells use of this folder. */
export { artPathsOf, imagesIn, imagesInScene, NO_ART, type Art } from './art';
export { importOfModels, importOfRoomKit, type Import } from './importEdits';
export { artModelOf, faultOfModel, meshesOfModel } from './importedModels';
export { extentOfMesh, joinedMesh, meanColorOf, stretched } from './meshes';
