/** The editor is one page that goes nowhere else, and needs no permission but to hold the pointer, and to copy and paste. */
import { dialog, session, type WebContents } from 'electron';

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

/** An AppImage's launcher turns the sandbox off, unasked, on a system that would not grant it one. */
export async function mayRunAsLaunched(): Promise<boolean> {
  if (!process.env.APPIMAGE || !process.argv.includes('--no-sandbox')) return true;
  const { response } = await dialog.showMessageBox({
    type: 'warning',
    title: 'Craton',
    message: 'This AppImage has been started without its sandbox.',
    detail: 'Some systems, such as Ubuntu 24.04, give an AppImage none. Craton’s .deb package has one there too.',
    buttons: ['Quit', 'Run without it'],
    defaultId: 0,
    cancelId: 0,
    noLink: true,
  });
  return response === 1;
}
