import {
  entitySpotsIn,
  legsOf,
  Sight,
  travelOf,
  withCover,
  type EntitySpot,
  type OpenView,
  type Standpoint,
  type Travel,
} from '../../shared/analysis';
import { NO_ART, type Art } from '../../shared/art';
import { flowOf, grownFlowAt, type GrownFlow } from '../../shared/flow';
import { exportWorld, type ExportOptions } from '../../shared/formats';
import type { Vec3 } from '../../shared/geometry';
import { SCENE } from '../../shared/layers';
import { JobPool, type JobResults, type Progress } from '../../shared/pipeline';
import { itineraryOf, playLevelOf, type Itinerary, type PlayLevel } from '../../shared/play';
import {
  createProject,
  FIRST_LEVEL,
  projectOfLevel,
  wayInTo,
  type Override,
  type Project,
  type Stroke,
} from '../../shared/project';
import { tryRule, type RuleReport, type TrialRequest } from '../../shared/rulePreview';
import {
  buildWorld,
  caveatOf,
  WorldBuilder,
  type BuildListener,
  type Candidate,
  type Frame,
  type TileEvent,
  type World,
} from '../../shared/world';
import { SURFACE_TRAITS } from '../surfaces/surfaceTraits';
import { FrameLine, type PackedFrame, type PackedReport } from './FrameLine';
import { handedOver } from './handOver';
import type { Parcel } from './ParcelSender';

export type ExportFormat = Parameters<typeof exportWorld>[1];

export interface Exported {
  bytes: Uint8Array;
  warnings: readonly string[];
}

/** Everything that the page shows comes as one ordered stream of these. `build` is the page's number for the request. */
export type WorldEvent =
  | { kind: 'progress'; build: number; progress: Progress }
  | { kind: 'world'; build: number; report: PackedReport; frame: PackedFrame; isFinished: boolean }
  | { kind: 'flow'; build: number; grown: GrownFlow | undefined }
  | { kind: 'parcel'; parcel: Parcel }
  | { kind: 'frame'; frame: PackedFrame }
  | { kind: 'failure'; build: number; message: string };

/** How long a build runs before it lets newer requests in. */
const SLICE_MS = 40;
/** The page paints for each report of progress, on cores that the build could use. */
const PROGRESS_EVERY_MS = 250;
/** A first build shows a preview again each time that it has run so many times longer. */
const PREVIEW_AGAIN_TIMES = 2.5;

/** The worker's side: it builds the latest project, and shows one step of the latest world. */
export class WorldService {
  private builder = new WorldBuilder();
  private readonly line = new FrameLine((parcel) => this.tell({ kind: 'parcel', parcel }));
  private tell: (event: WorldEvent) => void = () => undefined;
  private art = NO_ART;
  private latestBuild = 0;
  /** What the land that the page has is a picture of. While that stays the same, the old land beats any preview. */
  private subjectOnScreen: string | undefined;
  private campaign = createProject();
  private world: World | undefined;
  private step: number | 'end' = 'end';

  constructor(private readonly pool: JobPool) {}

  listen(listener: (event: WorldEvent) => void): void {
    this.tell = (event) => listener(handedOver(event));
  }

  /** For the builds that follow. */
  hold(art: Art): void {
    this.art = art;
  }

  /** `levelsShown` tells an edit, during which the old land stays, from another project, which has none to show yet. */
  async build(build: number, campaign: Project, levelsShown: number, level = FIRST_LEVEL): Promise<void> {
    [this.latestBuild, this.campaign] = [build, campaign];
    const project = projectOfLevel(campaign, level);
    this.pool.giveUp();
    const subject = `${levelsShown} ${SURFACE_TRAITS[project.surface].subjectOf(project)}`;
    try {
      const run = this.builder.build(
        campaign,
        {
          onFlow: (grown) => {
            if (this.step === 'end') this.tell({ kind: 'flow', build, grown: grownFlowAt(project, grown) });
          },
          onPreview: this.subjectOnScreen === subject ? undefined : this.previewer(build, project),
          onLand: (land) => {
            this.subjectOnScreen = subject;
            this.publish(build, land, false);
          },
        },
        this.art,
        level,
      );
      let [sliceEnd, progressDue] = [0, 0];
      let results: JobResults;
      while (this.latestBuild === build) {
        const next = run.next(results);
        if (next.done) {
          this.subjectOnScreen = subject;
          return this.publish(build, next.value, true);
        }
        results = this.pool.take(next.value);
        const now = performance.now();
        if (now >= progressDue) {
          this.tell({ kind: 'progress', build, progress: { stage: next.value.stage, done: next.value.done } });
          progressDue = now + PROGRESS_EVERY_MS;
        }
        const isDue = now >= sliceEnd;
        if (isDue || this.pool.isBusy) await this.pool.letMessagesIn();
        if (isDue) sliceEnd = performance.now() + SLICE_MS;
      }
    } catch (error) {
      // The caches may be half written.
      this.builder = new WorldBuilder();
      this.tell({ kind: 'failure', build, message: error instanceof Error ? error.message : String(error) });
    }
  }

  show(step: number | 'end'): void {
    this.step = step;
    if (this.world) this.tell({ kind: 'frame', frame: this.line.pack(this.frameOf(this.world)) });
  }

  pin(elements: readonly string[]): Override[] {
    return elements.flatMap((element) => this.builtWorld().pin(element));
  }

  tryRule(request: TrialRequest): RuleReport {
    return tryRule(request, this.world);
  }

  candidatesAt(step: number): Candidate[] {
    const world = this.builtWorld();
    return step < world.report.steps.length ? world.candidatesAt(step) : [];
  }

  regionsUnder(stroke: Stroke): string[] {
    return this.builtWorld().regionsUnder(stroke);
  }

  storyOfTile(place: Vec3): TileEvent[] {
    return this.builtWorld().storyOfTile(place);
  }

  async export(format: ExportFormat, options: ExportOptions, onProgress: (done: number) => void): Promise<Exported> {
    const world = this.builtWorld();
    const caveat = caveatOf(world.report);
    const warnings = caveat ? [caveat.message] : [];
    // It has a builder of its own, since an edit may begin another build meanwhile.
    const [{ campaign: project, art }, builder] = [this, new WorldBuilder()];
    const bytes = await exportWorld(world, format, {
      ...options,
      campaign: { project, worldOf: (level) => buildWorld(project, { art, builder, level }) },
      onProgress,
      onWarning: (each) => warnings.push(each),
    });
    return { bytes, warnings };
  }

  itinerary(level: string): Itinerary {
    return itineraryOf(this.campaign, level, wayInTo(this.campaign, level).at(0)?.host.id ?? level);
  }

  /** A planet is not walked. */
  playLevel(): PlayLevel | undefined {
    const world = this.builtWorld();
    return SURFACE_TRAITS[world.project.surface].isWalked ? playLevelOf(world) : undefined;
  }

  travel(): Travel | undefined {
    const { layers, project } = this.builtWorld();
    const scene = layers.get(SCENE);
    const travel = scene?.walks && travelOf(flowOf(project), legsOf(scene), project.player);
    return travel && withCover(travel, (bubbles) => this.sight()?.coverIn(bubbles));
  }

  stations(): EntitySpot[] | undefined {
    const scene = this.builtWorld().layers.get(SCENE);
    return scene && entitySpotsIn(scene);
  }

  undrawnViews(): OpenView[] | undefined {
    return this.sight()?.undrawnViews();
  }

  viewshed(bubble: string): Standpoint[] | undefined {
    return this.sight()?.viewshedOf(bubble);
  }

  private sight(): Sight | undefined {
    const scene = this.builtWorld().layers.get(SCENE);
    return scene?.floors && new Sight(scene, this.builder.memo);
  }

  private previewer(build: number, { surface }: Project): BuildListener['onPreview'] {
    const start = performance.now();
    let dueMs = SURFACE_TRAITS[surface].previewAfterMs;
    return (preview) => {
      const spentMs = performance.now() - start;
      if (spentMs < dueMs) return;
      dueMs = PREVIEW_AGAIN_TIMES * spentMs;
      this.publish(build, preview(), false);
    };
  }

  private publish(build: number, world: World, isFinished: boolean): void {
    // Whatever can fail comes first, since what is packed must also be sent.
    const frame = this.frameOf(world);
    this.world = world;
    this.tell({
      kind: 'world',
      build,
      report: this.line.packReport(world.report),
      frame: this.line.pack(frame),
      isFinished,
    });
  }

  private frameOf(world: World): Frame {
    const last = world.report.steps.length - 1;
    return world.frameAt(this.step === 'end' ? last : Math.min(this.step, last));
  }

  private builtWorld(): World {
    if (!this.world) throw new Error('No world has been built yet.');
    return this.world;
  }
}
