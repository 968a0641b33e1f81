import { app } from 'electron';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { registerAppScheme, serveEditor } from './appProtocol';
import { EditorWindow } from './editorWindow';
import { Files } from './files';
import { confineWebContents, denyPermissions, mayRunAsLaunched } from './guards';
import { showMenu } from './menu';
import { answerRequests } from './requests';

const launchSchema = z.object({ path: z.string().optional() });

/** The file that the system wants opened, until the page takes it. */
let waitingPath = pathOnCommandLine();
let editor: EditorWindow | undefined;

function pathOnCommandLine(): string | undefined {
  // An unpackaged app is started with its own folder as the first argument.
  const path = process.argv.slice(1).filter((argument) => !argument.startsWith('-'))[app.isPackaged ? 0 : 1];
  return path && resolve(process.cwd(), path);
}

function openFromSystem(path: string | undefined): void {
  editor?.bringToFront();
  if (!path) return;
  waitingPath = path;
  editor?.tell('systemFileWaiting');
}

function openEditor(): void {
  denyPermissions();
  serveEditor(join(app.getAppPath(), 'dist', 'renderer'));
  const opened = (editor = new EditorWindow(join(app.getAppPath(), 'dist', 'preload', 'preload.cjs')));
  const files = new Files(opened.window);
  showMenu([], opened);

  answerRequests({
    open: () => files.open(),
    recentFiles: () => files.recent(),
    openRecent: (fileId) => files.openRecent(fileId),
    save: (fileId, text) => files.save(fileId, text),
    peek: (fileId) => files.peek(fileId),
    saveAs: (suggestedName, text) => files.saveAs(suggestedName, text),
    importFile: (filter) => files.import(filter),
    pickArt: (isFolder) => files.pickArt(isFolder),
    readArt: (id, path) => files.readArt(id, path),
    writeArt: (fileId, path, bytes) => files.artBeside(fileId).write(path, bytes),
    chooseExport: (suggestedName, filter) => files.chooseExport(suggestedName, filter),
    writeExport: (fileId, bytes) => files.writeExport(fileId, bytes),
    takeSystemFile() {
      const path = waitingPath;
      waitingPath = undefined;
      return path ? files.openOrExplain(path) : null;
    },
    setWindowState: (state) => opened.setState(state),
    setMenu: (commands) => showMenu(commands, opened),
    finishClosing: (saved) => opened.finishClosing(saved),
  });
}

if (app.requestSingleInstanceLock({ path: waitingPath })) {
  registerAppScheme();
  app.on('web-contents-created', (_event, contents) => confineWebContents(contents));
  // The second instance's own reading of its arguments, since Chromium reorders them on the way.
  app.on('second-instance', (_event, _argv, _folder, launch) =>
    openFromSystem(launchSchema.safeParse(launch).data?.path),
  );
  app.on('open-file', (event, path) => {
    event.preventDefault();
    openFromSystem(path);
  });
  app.on('window-all-closed', () => app.quit());
  // A top-level await would hang: Electron becomes ready only once this module has finished.
  void app.whenReady().then(async () => ((await mayRunAsLaunched()) ? openEditor() : app.quit()));
} else {
  app.quit();
}
