import { proxy, wrap, type Remote } from 'comlink';
import type { EntitySpot, OpenView, Standpoint, Travel } from '../../shared/analysis';
import { NO_ART, type Art } from '../../shared/art';
import type { ExportOptions } from '../../shared/formats';
import type { Vec3 } from '../../shared/geometry';
import type { Itinerary, PlayLevel } from '../../shared/play';
import type { Override, Stroke } from '../../shared/project';
import type { RuleReport, TrialRequest } from '../../shared/rulePreview';
import type { Candidate, TileEvent } from '../../shared/world';
import { useArtStore } from '../store/artStore';
import { useGrowthStore } from '../store/growthStore';
import { attempt } from '../store/noticeStore';
import { createPause, useProjectStore } from '../store/projectStore';
import { lastStepOf, useWorldStore } from '../store/worldStore';
import { FrameLine } from './FrameLine';
import { withoutPictures } from './withoutPictures';
import type { Exported, ExportFormat, WorldEvent, WorldService } from './worldService';
import { takeWorldWorker } from './worldWorker';

/** Edits that follow each other faster than this, as in a drag, make one build. */
const PAUSE_BEFORE_BUILD_MS = 60;

interface Connection {
  service: Remote<WorldService>;
  /** Aborts when the worker dies, after which none of its calls will be answered. */
  life: AbortSignal;
  end: (reason: string) => void;
  shownStep: number | 'end';
  isReplaying: boolean;
  /** What the worker holds. */
  art: Art;
}

let connection: Connection | undefined;
let latestBuild = 0;
/** The first build of the project that is open. */
let firstBuildOfProject = 0;
let crashedBuild: number | undefined;
const afterPause = createPause(PAUSE_BEFORE_BUILD_MS);

function atOnce(work: () => void): void {
  afterPause();
  work();
}

/** The last good land is worth keeping in sight, unless it is another project's. */
function fail(failure: string): void {
  if (useWorldStore.getState().isLeftOver) useWorldStore.setState({ report: undefined, frame: undefined, step: 0 });
  useWorldStore.setState({ progress: undefined, failure });
}

function receive(event: WorldEvent, line: FrameLine): void {
  if (event.kind === 'parcel') return line.receive(event.parcel);
  const isLatest = 'build' in event && event.build === latestBuild;
  const grown = event.kind === 'flow' ? event.grown : 'frame' in event && event.frame.frame.grown;
  // What grew from an overtaken edit would jump about under the designer's hand.
  if (grown !== false && (isLatest || event.kind === 'frame')) useGrowthStore.setState({ grown });
  if (event.kind === 'flow') return;
  if (event.kind === 'frame') {
    useWorldStore.setState({ frame: line.unpack(event.frame) });
  } else if (event.kind === 'world') {
    const [report, frame] = [line.unpackReport(event.report), line.unpack(event.frame)];
    // A world that an edit has overtaken is still newer than the one on screen, but it does not end the wait.
    useWorldStore.setState(({ scrubbed, step, progress }) => ({
      report,
      frame,
      isLeftOver: event.build < firstBuildOfProject,
      step: Math.min(scrubbed ? step : Infinity, lastStepOf({ report })),
      progress: isLatest && event.isFinished ? undefined : progress,
    }));
  } else if (isLatest) {
    if (event.kind === 'progress') useWorldStore.setState({ progress: event.progress });
    else fail(event.message);
  }
}

function connect(): Connection {
  const worker = takeWorldWorker();
  const [service, line, life] = [wrap<WorldService>(worker), new FrameLine(), new AbortController()];
  void service.listen(proxy((event: WorldEvent) => void (life.signal.aborted || receive(event, line))));
  const end = (reason: string): void => {
    worker.terminate();
    life.abort(new Error(reason));
    connection = undefined;
  };
  const recover = ({ message }: ErrorEvent): void => {
    const failure = message || 'The generator stopped.';
    end(failure);
    // One fresh worker for each edit: a project that kills two would kill them all.
    if (crashedBuild === latestBuild) return fail(failure);
    rebuild();
    crashedBuild = latestBuild;
  };
  worker.addEventListener('error', recover, { once: true });
  return { service, life: life.signal, end, shownStep: 'end', isReplaying: false, art: NO_ART };
}

function call<Result>(
  { service, life }: Connection,
  request: (service: Remote<WorldService>) => Promise<Result>,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(life.reason);
    life.addEventListener('abort', abort);
    request(service)
      .then(resolve, reject)
      .finally(() => life.removeEventListener('abort', abort));
  });
}

/** Keeps one request in flight, so that the steps that a fast scrub passes over are never replayed. */
async function showWantedStep(): Promise<void> {
  const { scrubbed, step } = useWorldStore.getState();
  const [asked, wanted] = [connection, scrubbed ? step : ('end' as const)];
  if (!asked || asked.isReplaying || asked.shownStep === wanted) return;
  asked.shownStep = wanted;
  asked.isReplaying = true;
  await attempt('That step could not be shown.', () => call(asked, (service) => service.show(wanted)));
  asked.isReplaying = false;
  await showWantedStep();
}

function rebuildAfter(pause: (work: () => void) => void): void {
  const build = ++latestBuild;
  useWorldStore.setState({ progress: { stage: 'Building', done: 0 }, failure: undefined });
  pause(() => {
    const { art, isLoading } = useArtStore.getState();
    if (isLoading) return;
    connection ??= connect();
    if (connection.art !== art) void connection.service.hold((connection.art = art));
    void showWantedStep();
    const { campaign, level, levelsShown } = useProjectStore.getState();
    void connection.service.build(build, withoutPictures(campaign), levelsShown, level);
  });
}

export const rebuild = (): void => rebuildAfter(afterPause);

/** From now on, the world follows the project and the timeline. */
export function connectWorld(): void {
  connection = connect();
  useProjectStore.subscribe((now, before) => {
    if (now.levelsShown !== before.levelsShown) {
      firstBuildOfProject = latestBuild + 1;
      useWorldStore.setState({ isLeftOver: true, scrubbed: false, playing: false });
    }
    // A pause would last until the page had drawn the new sketch.
    if (now.project !== before.project) rebuildAfter(now.levelsShown === before.levelsShown ? afterPause : atOnce);
  });
  useArtStore.subscribe((now, before) => {
    if (now.art !== before.art || (before.isLoading && !now.isLoading)) rebuild();
  });
  useWorldStore.subscribe(() => void showWantedStep());
}

/** The worker, once it holds the world of the project as it now stands. */
async function whenBuilt(signal?: AbortSignal): Promise<Connection> {
  const asker = firstBuildOfProject;
  while (useWorldStore.getState().progress) {
    await new Promise<void>((resolve) => {
      const stop = useWorldStore.subscribe(() => resolve(stop()));
      signal?.addEventListener('abort', () => resolve(stop()));
    });
    signal?.throwIfAborted();
  }
  if (asker !== firstBuildOfProject) throw new Error('Another project was opened before this one had been built.');
  const { failure } = useWorldStore.getState();
  if (failure !== undefined || !connection) throw new Error(`The world was not built. ${failure ?? ''}`);
  return connection;
}

const askCurrentWorld = async <Result>(request: (service: Remote<WorldService>) => Promise<Result>): Promise<Result> =>
  call(await whenBuilt(), request);

/** A hold on slow work. */
export interface Watch {
  signal: AbortSignal;
  onProgress: (done: number) => void;
}

export async function exportCurrentWorld(
  format: ExportFormat,
  options: ExportOptions,
  { signal, onProgress }: Watch,
): Promise<Exported> {
  const asked = await whenBuilt(signal);
  // A writer does not pause, so the only way to stop it is to replace its worker.
  const replaceWorker = (): void => {
    asked.end('An export was cancelled.');
    rebuild();
  };
  signal.addEventListener('abort', replaceWorker);
  const tell = proxy((done: number) => void (signal.aborted || onProgress(done)));
  return call(asked, (service) => service.export(format, options, tell)).finally(() =>
    signal.removeEventListener('abort', replaceWorker),
  );
}

/** Waits for no build, since the rule that is tried may be what keeps one from ending well. */
export const tryRuleInWorker = (request: TrialRequest): Promise<RuleReport> =>
  call((connection ??= connect()), (service) => service.tryRule(request));

export const itineraryFrom = (level: string): Promise<Itinerary> =>
  askCurrentWorld((service) => service.itinerary(level));

export const currentPlayLevel = (): Promise<PlayLevel | undefined> => askCurrentWorld((service) => service.playLevel());

export const overridesThatPin = (elements: readonly string[]): Promise<Override[]> =>
  askCurrentWorld((service) => service.pin(elements));

export const candidatesAt = (step: number): Promise<Candidate[]> =>
  askCurrentWorld((service) => service.candidatesAt(step));

export const regionsUnder = (stroke: Stroke): Promise<string[]> =>
  askCurrentWorld((service) => service.regionsUnder(stroke));

export const storyOfTile = (place: Vec3): Promise<TileEvent[]> =>
  askCurrentWorld((service) => service.storyOfTile(place));

export const measureTravel = (): Promise<Travel | undefined> => askCurrentWorld((service) => service.travel());

export const findStations = (): Promise<EntitySpot[] | undefined> => askCurrentWorld((service) => service.stations());

export const findUndrawnViews = (): Promise<OpenView[] | undefined> =>
  askCurrentWorld((service) => service.undrawnViews());

export const viewshedOf = (bubble: string): Promise<Standpoint[] | undefined> =>
  askCurrentWorld((service) => service.viewshed(bubble));
