/** What the shells use of this folder. */
export {
  areSameBytes,
  fileNameOf,
  isModelPath,
  keepArtIn,
  stemOfModel,
  type ArtFolder,
  type PickedArt,
  type ReadArt,
} from './artPaths';
export { CONTENT_SECURITY_POLICY } from './contentSecurityPolicy';
export {
  ART_FILTER,
  MAX_RECENT_FILES,
  OPENING_FILTER,
  PROJECT_FILTER,
  SERVED_ART,
  SERVED_FILE,
  windowTitle,
  type DesktopBridge,
  type DesktopEvents,
  type DesktopRequests,
  type FileFilter,
  type HostFile,
  type MenuCommand,
  type OpenedFile,
  type PickedFile,
  type Reply,
  type WindowState,
} from './protocol';
