import { NO_ART } from '../art/art';
import { Memo } from '../cache/memo';
import { flowOf } from '../flow/flowOf';
import { barrenPlaceholders } from '../flow/growth/barren';
import { growSketch, type GrownSketch } from '../flow/growth/grownSketch';
import { recipeFor } from '../grammar/library';
import { elementId } from '../graph/elementId';
import { History } from '../pipeline/history';
import type { RepairRequest } from '../pipeline/inputs';
import type { JobResults } from '../pipeline/jobs';
import type { Operator } from '../pipeline/operator';
import { seedsOf } from '../pipeline/overrides';
import { operatorOf, type Recipe } from '../pipeline/recipe';
import { Run, type Attempt, type Progress } from '../pipeline/run';
import { StageCache } from '../pipeline/stageCache';
import type { Project } from '../project/schema';
import { refuseDeepZones } from '../project/zones';
import { SURFACE_RECORDS } from '../surfaces/surfaces';
import { artProblems } from './artProblems';
import { unheeded } from './problems';
import { World } from './world';

/** In whole attempts. Each fault runs out of repairs long before this, which only guards against faults that cause each other. */
const MOST_ATTEMPTS = 24;
/** What an attempt counts for if it ends before any tile is laid. */
const SHORT_ATTEMPT = 0.25;

/** What there is to show before a build ends, in the order in which it comes. */
export interface BuildListener {
  onFlow?: (grown: GrownSketch) => void;
  /** Something coarse: a large planet's draft, or a flat level's map after each stage of its plates and regions. */
  onPreview?: (preview: () => World) => void;
  /** The world as soon as it has a mesh, before that has been checked. */
  onLand?: (world: World) => void;
}

/** Builds worlds, and keeps what the next build may share with the last. A cached build equals a fresh one. */
export class LevelBuilder {
  readonly memo = new Memo();
  private readonly cache = new StageCache();
  private isMidBuild = false;
  /** Has a cache of its own, which would otherwise sweep out the large planet's. */
  private drafter: LevelBuilder | undefined;

  /** A project's stages may name these `operators` besides the built-in ones. */
  constructor(private readonly operators: readonly Operator[] = []) {}

  /** Every bubble must have a position. The caller may drop the build at any yield, and may answer one that offers jobs. */
  *build(
    project: Project,
    { onFlow, onPreview, onLand }: BuildListener = {},
    art = NO_ART,
  ): Generator<Progress, World, JobResults> {
    refuseDeepZones(project);
    if (this.isMidBuild) this.memo.carryOver();
    else this.memo.sweep();
    this.isMidBuild = true;
    const surface = SURFACE_RECORDS[project.surface];
    surface.refuse?.(project);
    const grown = growSketch(project, this.memo);
    onFlow?.(grown);
    // Which stages are due depends on the spaces, which flow rules can set.
    const recipe = this.recipeOf(grown.project);
    const coarse = onPreview && surface.draftOf?.(project);
    if (coarse) {
      const draft = yield* this.draft(coarse);
      onPreview(() => draft);
    }
    const requests: RepairRequest[] = [];
    const lastToShape = recipe.stages.findLast(
      (stage) =>
        !stage.off &&
        Object.values(operatorOf(recipe, stage)?.writes ?? {}).some((layer) => layer === surface.shownLayer),
    );
    let hasShownLand = false;
    for (let attempts = 1; ;) {
      const { memo, cache } = this;
      const start = this.startOf(project, grown);
      const { history, graph } = start;
      const run = new Run(recipe, { ...start, art, memo, cache, requests, mayRepair: attempts < MOST_ATTEMPTS });
      const worldSoFar = (): World =>
        new World(project, grown, history, [
          ...run.reported,
          ...artProblems(project, art),
          ...barrenPlaceholders(project, grown),
          ...unheeded(grown.project, recipe, history, graph),
        ]);
      yield* run.stages((stage) => {
        if (hasShownLand) return;
        if (surface.hasPreview?.(history.layers)) onPreview?.(worldSoFar);
        hasShownLand = stage === lastToShape;
        if (hasShownLand) onLand?.(worldSoFar());
      });
      if (run.requests.length === 0) {
        this.isMidBuild = false;
        return worldSoFar();
      }
      requests.push(...run.requests);
      attempts += history.layers.get(recipe.tiles) ? 1 : SHORT_ATTEMPT;
    }
  }

  private recipeOf(project: Project): Recipe {
    const recipe = recipeFor(project);
    return { ...recipe, operators: [...this.operators, ...recipe.operators] };
  }

  /** The flow has grown already, since no repair can change it. Its steps only open the timeline. */
  private startOf(
    sketch: Project,
    grown: GrownSketch,
  ): Omit<Attempt, 'art' | 'memo' | 'cache' | 'requests' | 'mayRepair'> {
    const { project, stages, within, cramped } = grown;
    const drawn = new Map(sketch.bubbles.map(({ id, x = 0, y = 0 }) => [elementId('bubble', id), { x, y }]));
    const history = new History();
    const growing = flowOf(sketch);
    for (const { stage, steps } of stages) {
      history.beginStage(stage, growing);
      for (const step of steps) history.addStep(step);
      growing.apply(steps.flatMap(({ patch }) => patch));
    }
    const graph = project === sketch ? growing : flowOf(project);
    return { project, origins: { drawn, within, cramped }, history, graph, seedOf: seedsOf(project, graph, within) };
  }

  private *draft(project: Project): Generator<Progress, World> {
    const build = (this.drafter ??= new LevelBuilder(this.operators)).build(project);
    for (;;) {
      const next = build.next();
      if (next.done) return next.value;
      yield { stage: 'Draft the planet', done: 0 };
    }
  }
}
