import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { listenForShortcuts } from './commandRegistry/keyboard';
import { registerEditorCommands } from './commands/editorCommands';
import { followArt } from './document/art';
import { begin } from './document/begin';
import { connectHost } from './document/connectHost';
import { listenForDrops } from './document/dropping';
import { firstExample } from './document/examples';
import { newProject, openExample } from './document/files';
import { keepJournal } from './document/journal';
import { watchFile } from './document/watchFile';
import { forgetVanishedElements } from './elements/forgetVanished';
import { followStoreyOfSelection } from './elements/storeys';
import { Editor } from './shell/Editor';
import { ignoreRepeatClicks } from './shell/ignoreRepeatClicks';
import { useThemeStore } from './store/themeStore';
import { connectLogic } from './worker/logicClient';
import { connectWorld } from './worker/worldClient';
import '@fontsource-variable/inter';
import '@xyflow/react/dist/base.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/panes.css';
import './styles/menus.css';

const applyTheme = (): void => void (document.documentElement.dataset.theme = useThemeStore.getState().theme);
applyTheme();
useThemeStore.subscribe(applyTheme);

registerEditorCommands();
followArt();
connectWorld();
connectLogic();
forgetVanishedElements();
followStoreyOfSelection();
listenForShortcuts();
ignoreRepeatClicks();
listenForDrops();
keepJournal();
watchFile();

/** Storage that is slower than this to answer does not hold the editor up. */
const PATIENCE_MS = 2000;

// The example goes in first, so that it can never replace a file that the system asks to have opened.
void (firstExample ? openExample(firstExample) : newProject())
  .finally(() => {
    connectHost();
    // A start screen that came after the editor would take a click that was meant for that.
    return Promise.race([begin(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  })
  .finally(() =>
    createRoot(document.getElementById('editor') ?? document.body).render(
      <StrictMode>
        <Editor />
      </StrictMode>,
    ),
  );
