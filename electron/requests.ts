import { ipcMain } from 'electron';
import { z } from 'zod';
import type { DesktopRequests, Reply } from '../shared/host';
import { APP_ORIGIN } from './appProtocol';

type Name = keyof DesktopRequests;
type Arguments<Request extends Name> = Parameters<DesktopRequests[Request]>;
type Result<Request extends Name> = ReturnType<DesktopRequests[Request]>;
type Handlers = { [Request in Name]: (...args: Arguments<Request>) => Result<Request> | Promise<Result<Request>> };

const text = z.string();
const filter = z.object({ name: text, extensions: z.array(text.regex(/^[\w-]+$/)).min(1) });
const menuCommand = z.object({
  id: text,
  label: text,
  menu: text,
  submenu: text.optional(),
  group: text.optional(),
  shortcut: text.optional(),
  enabled: z.boolean(),
  checked: z.boolean().optional(),
});

const ARGUMENTS: { [Request in Name]: z.ZodType<Arguments<Request>> } = {
  open: z.tuple([]),
  recentFiles: z.tuple([]),
  openRecent: z.tuple([text]),
  save: z.tuple([text, text]),
  peek: z.tuple([text]),
  saveAs: z.tuple([text, text]),
  importFile: z.tuple([filter]),
  pickArt: z.tuple([z.boolean()]),
  readArt: z.tuple([text, text]),
  writeArt: z.tuple([text, text, z.instanceof(Uint8Array)]),
  chooseExport: z.tuple([text, filter]),
  writeExport: z.tuple([text, z.instanceof(Uint8Array)]),
  takeSystemFile: z.tuple([]),
  setWindowState: z.tuple([z.object({ name: text, unsaved: z.boolean() })]),
  setMenu: z.tuple([z.array(menuCommand)]),
  finishClosing: z.tuple([z.boolean()]),
};

function answer<Request extends Name>(name: Request, handlers: Handlers): void {
  ipcMain.handle(name, async ({ senderFrame }, ...args): Promise<Reply<Result<Request>>> => {
    if (senderFrame?.origin !== APP_ORIGIN) return { failure: 'Only the editor may ask for this.' };
    const parsed = ARGUMENTS[name].safeParse(args);
    if (!parsed.success) return { failure: `The request "${name}" is malformed.` };
    try {
      return { value: await handlers[name](...(parsed.data as Arguments<Request>)) };
    } catch (error) {
      return { failure: error instanceof Error ? error.message : String(error) };
    }
  });
}

/** A handler runs only for the editor's own page, and only with arguments of the right shape. */
export function answerRequests(handlers: Handlers): void {
  for (const name of Object.keys(ARGUMENTS) as Name[]) answer(name, handlers);
}
