/** The editor is one page that goes nowhere else, and needs no permission but to hold the pointer, and to copy and paste. */
import { session, type WebContents } from 'electron';

const ALLOWED = ['pointerLock', 'clipboard-read', 'clipboard-sanitized-write'];
const isAllowed = (permission: string): boolean => ALLOWED.includes(permission);

export function denyPermissions(): void {
  session.defaultSession.setPermissionRequestHandler((_contents, permission, answer) => answer(isAllowed(permission)));
  session.defaultSession.setPermissionCheckHandler((_contents, permission) => isAllowed(permission));
}

export function confineWebContents(contents: WebContents): void {
  contents.on('will-navigate', (event) => event.preventDefault());
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
}
