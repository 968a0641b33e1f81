import { followTheme } from './store/themeStore';
import { startWorldWorkerEarly } from './worker/worldWorker';
import './styles/tokens.css';

/** The land takes longest, so what it needs comes first: the worker, then the project, and only then the interface. */
async function start(): Promise<void> {
  startWorldWorkerEarly();
  followTheme();
  const { openFirstProject } = await import('./document/openFirstProject');
  await openFirstProject().catch(reportError);
  const { showEditor } = await import('./shell/showEditor');
  await showEditor().catch(reportError);
}

start().catch((error: unknown) => {
  document.body.textContent = `Craton could not start, so reload the page. ${String(error)}`;
});
