import { followTheme } from './store/themeStore';
import { startWorldWorkerEarly } from './worker/worldWorker';
import './styles/tokens.css';

// The land takes longest, so what it needs comes first: the worker, then the project, and only then the interface.
startWorldWorkerEarly();
followTheme();
void import('./document/openFirstProject')
  .then(({ openFirstProject }) => openFirstProject())
  .finally(async () => (await import('./shell/showEditor')).showEditor());
