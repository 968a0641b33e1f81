import { followTheme } from './store/themeStore';
import { startWorldWorkerEarly } from './worker/worldWorker';
import './styles/tokens.css';

/**
 * The land takes longest, so what it needs comes first: the worker, then the project, and only then the interface.
 * Each import is run in a task of its own, so the large parts of each are named before the whole.
 */
async function start(): Promise<void> {
  startWorldWorkerEarly();
  followTheme();
  const [, { openFirstProject }] = await Promise.all([
    import('./store/projectStore'),
    import('./document/openFirstProject'),
  ]);
  await openFirstProject().catch(reportError);
  const [, , { showEditor }] = await Promise.all([
    import('react-dom/client'),
    import('./commands/editorCommands'),
    import('./shell/showEditor'),
  ]);
  await showEditor().catch(reportError);
}

start().catch((error: unknown) => {
  document.body.textContent = `Craton could not start, so reload the page. ${String(error)}`;
});
