import { wrap, type Remote } from 'comlink';
import { innerIdsOf } from '../../shared/project';
import { useAnalysisStore, withFindings } from '../store/analysisStore';
import { messageOf } from '../store/noticeStore';
import { createPause, currentProject, useProjectStore } from '../store/projectStore';
import type { logicService } from './logicService';
import { withoutPictures } from './withoutPictures';

const PAUSE_BEFORE_CHECK_MS = 80;
/** A search cannot be interrupted, so one that is this far overdue is ended along with its worker. */
const PATIENCE_MS = 1500;

let connection: { worker: Worker; service: Remote<typeof logicService> } | undefined;
let busySince: number | undefined;
let latestCheck = 0;

function disconnect(): void {
  connection?.worker.terminate();
  connection = busySince = undefined;
}

function fail(reason: string): void {
  disconnect();
  const message = `Not decided: the logic could not be checked. ${reason}`;
  useAnalysisStore.setState({ progressions: [] });
  useAnalysisStore.setState(withFindings([{ kind: 'undecided', severity: 'error', message, elements: [] }]));
}

function connect(): NonNullable<typeof connection> {
  const worker = new Worker(new URL('./logic.worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', ({ message }) => fail(message ?? ''));
  return { worker, service: wrap<typeof logicService>(worker) };
}

async function check(ticket: number): Promise<void> {
  if (busySince !== undefined && performance.now() - busySince > PATIENCE_MS) disconnect();
  const { service } = (connection ??= connect());
  const [{ campaign, level }, isChecked] = [useProjectStore.getState(), !useAnalysisStore.getState().isChecking];
  const project = withoutPictures(campaign);
  busySince ??= performance.now();
  const findings = isChecked ? undefined : await service.check(project);
  if (ticket !== latestCheck) return;
  if (findings) useAnalysisStore.setState(withFindings(findings));
  const progressions = await service.progressions(project, level);
  if (ticket !== latestCheck) return;
  useAnalysisStore.setState({ progressions });
  const stays = innerIdsOf(currentProject()).length > 0 ? await service.stays(project, level) : undefined;
  if (ticket !== latestCheck) return;
  useAnalysisStore.setState({ stays });
  busySince = undefined;
}

/** From now on, the findings follow the project. */
export function connectLogic(): void {
  const afterPause = createPause(PAUSE_BEFORE_CHECK_MS);
  useProjectStore.subscribe((now, before) => {
    if (now.projectsOpened !== before.projectsOpened) {
      useAnalysisStore.setState(({ overlay }) => ({ ...useAnalysisStore.getInitialState(), overlay }));
    } else if (now.level !== before.level) {
      useAnalysisStore.setState({ progressions: [], stays: undefined, start: undefined, stops: undefined });
    }
    if (now.project === before.project) return;
    const ticket = ++latestCheck;
    if (now.campaign !== before.campaign) useAnalysisStore.setState({ isChecking: true });
    afterPause(() => void check(ticket).catch((error) => fail(messageOf(error))));
  });
}
