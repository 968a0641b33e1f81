import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { listenForShortcuts } from '../commandRegistry/keyboard';
import { registerEditorCommands } from '../commands/editorCommands';
import { begin } from '../document/begin';
import { connectHost } from '../document/connectHost';
import { listenForDrops } from '../document/dropping';
import { keepJournal } from '../document/journal';
import { watchFile } from '../document/watchFile';
import { forgetVanishedElements } from '../elements/forgetVanished';
import { followStoreyOfSelection } from '../elements/storeys';
import { Editor } from './Editor';
import { ignoreRepeatClicks } from './ignoreRepeatClicks';
import '@fontsource-variable/inter';
import '@xyflow/react/dist/base.css';
import '../styles/base.css';
import '../styles/controls.css';
import '../styles/panes.css';
import '../styles/menus.css';

/** Storage that is slower than this to answer does not hold the editor up. */
const PATIENCE_MS = 2000;

export async function showEditor(): Promise<void> {
  registerEditorCommands();
  forgetVanishedElements();
  followStoreyOfSelection();
  listenForShortcuts();
  ignoreRepeatClicks();
  listenForDrops();
  keepJournal();
  watchFile();
  connectHost();
  // A start screen that came after the editor would take a click that was meant for that.
  await Promise.race([begin(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]).finally(() =>
    createRoot(document.getElementById('editor') ?? document.body).render(
      <StrictMode>
        <Editor />
      </StrictMode>,
    ),
  );
}
