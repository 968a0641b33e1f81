/** What the shells use of this folder. */
export { CONTENT_SECURITY_POLICY } from './contentSecurityPolicy';
export {
  MAX_RECENT_FILES,
  PROJECT_FILTER,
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
