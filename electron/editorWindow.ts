import { BrowserWindow, dialog, nativeTheme } from 'electron';
import { windowTitle, type DesktopEvents, type WindowState } from '../shared/host';
import { APP_ORIGIN } from './appProtocol';

const CLOSING_ANSWERS = ['Save', 'Don’t save', 'Cancel'] as const;

/** The app's one window, which does not close on unsaved work without asking. */
export class EditorWindow {
  readonly window: BrowserWindow;
  private state: WindowState = { name: 'Untitled', unsaved: false };
  private closing: 'no' | 'asking' | 'saving' = 'no';

  constructor(preload: string) {
    this.window = new BrowserWindow({
      title: 'Craton',
      width: 1440,
      height: 900,
      minWidth: 960,
      minHeight: 600,
      // It shows at once, in the editor's colour: on Wayland, a hidden window may never be `ready-to-show`.
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#202226' : '#ffffff',
      webPreferences: { preload, contextIsolation: true, sandbox: true, nodeIntegration: false, spellcheck: false },
    });
    this.window.on('page-title-updated', (event) => event.preventDefault());
    this.window.on('close', (event) => {
      if (!this.state.unsaved) return;
      event.preventDefault();
      if (this.closing !== 'asking') void this.askBeforeClosing();
    });
    // The page's objection stops a reload, and is overruled once the question on closing has been answered.
    this.window.webContents.on('will-prevent-unload', (event) => {
      if (!this.state.unsaved) event.preventDefault();
    });
    this.window.webContents.on('render-process-gone', (_event, { reason }) => {
      if (reason !== 'clean-exit') void this.offerRestart(reason);
    });
    this.load();
  }

  tell<Name extends keyof DesktopEvents>(name: Name, ...args: DesktopEvents[Name]): void {
    if (!this.window.isDestroyed()) this.window.webContents.send(name, ...args);
  }

  bringToFront(): void {
    if (this.window.isDestroyed()) return;
    if (this.window.isMinimized()) this.window.restore();
    this.window.focus();
  }

  setState(state: WindowState): void {
    this.state = state;
    this.window.setTitle(windowTitle(state));
    if (process.platform === 'darwin') this.window.setDocumentEdited(state.unsaved);
  }

  finishClosing(saved: boolean): void {
    if (this.closing !== 'saving') return;
    this.closing = 'no';
    if (saved) this.closeWithoutAsking();
  }

  private load(): void {
    void this.window.loadURL(`${APP_ORIGIN}/`);
  }

  private closeWithoutAsking(): void {
    this.state = { ...this.state, unsaved: false };
    this.window.close();
  }

  private async askBeforeClosing(): Promise<void> {
    this.closing = 'asking';
    const { response } = await dialog.showMessageBox(this.window, {
      type: 'warning',
      message: `Save the changes to “${this.state.name}”?`,
      detail: 'They will be lost if you don’t.',
      buttons: [...CLOSING_ANSWERS],
      defaultId: CLOSING_ANSWERS.indexOf('Save'),
      cancelId: CLOSING_ANSWERS.indexOf('Cancel'),
      noLink: true,
    });
    const answer = CLOSING_ANSWERS[response];
    this.closing = answer === 'Save' ? 'saving' : 'no';
    if (answer === 'Save') this.tell('saveBeforeClose');
    if (answer === 'Don’t save') this.closeWithoutAsking();
  }

  private async offerRestart(reason: string): Promise<void> {
    const detail = this.state.unsaved ? 'Unsaved work will be offered back at the next start.' : 'No changes are lost.';
    this.setState({ ...this.state, unsaved: false });
    const { response } = await dialog.showMessageBox(this.window, {
      type: 'error',
      message: `The editor has stopped (${reason}).`,
      detail,
      buttons: ['Restart', 'Quit'],
      noLink: true,
    });
    if (response === 0) this.load();
    else this.window.close();
  }
}
