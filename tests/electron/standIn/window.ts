import type { BrowserWindow, BrowserWindowConstructorOptions, WebContents } from 'electron';
import { EventEmitter } from 'node:events';

/** Emits an event that can be prevented, and says whether it went ahead. */
export function goesAhead(emitter: EventEmitter, name: string, ...args: unknown[]): boolean {
  let isPrevented = false;
  emitter.emit(name, { preventDefault: () => (isPrevented = true) }, ...args);
  return !isPrevented;
}

type OpenHandler = Parameters<WebContents['setWindowOpenHandler']>[0];

class StandInContents extends EventEmitter implements Pick<WebContents, 'send' | 'setWindowOpenHandler'> {
  /** Emits what the main process sends to the page, as `message`. */
  readonly toPage = new EventEmitter();
  openHandler?: OpenHandler;

  send = (channel: string, ...args: unknown[]) => void this.toPage.emit('message', channel, structuredClone(args));
  setWindowOpenHandler = (handler: OpenHandler) => void (this.openHandler = handler);
}

type WindowMethod = 'loadURL' | 'setTitle' | 'setDocumentEdited' | 'isMinimized' | 'restore' | 'focus' | 'isDestroyed';

export class StandInWindow extends EventEmitter implements Pick<BrowserWindow, WindowMethod | 'close'> {
  readonly webContents = new StandInContents();
  readonly loaded: string[] = [];
  title = '';
  documentEdited = false;
  minimized = false;
  focused = false;
  closed = false;

  constructor(readonly options: BrowserWindowConstructorOptions) {
    super();
  }

  loadURL = async (url: string) => void this.loaded.push(url);
  setTitle = (title: string) => void (this.title = title);
  setDocumentEdited = (edited: boolean) => void (this.documentEdited = edited);
  isMinimized = () => this.minimized;
  restore = () => void (this.minimized = false);
  focus = () => void (this.focused = true);
  isDestroyed = () => this.closed;

  close() {
    if (this.closed || !goesAhead(this, 'close')) return;
    this.closed = true;
    this.emit('closed');
  }
}
