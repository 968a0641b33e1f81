import { recipeFor } from '../library/grammar';
import type { Project } from '../project/schema';
import { refuseDeepZones } from '../project/zones';
import { growSketch, type GrownSketch } from './flow/growth/grownSketch';
import { draftOf } from './planet/draft';
import { operatorOf } from './recipe/checkRecipe';
import { Memo } from './recipe/memo';
import type { Repair } from './recipe/repairs';
import { Run } from './recipe/run';
import type { Recipe } from './recipe/stage';
import type { Progress } from './view';
import { World } from './world';

export type { World } from './world';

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
export class WorldBuilder {
  readonly memo = new Memo();
  private isMidBuild = false;
  /** Has a cache of its own, which would otherwise sweep out the large planet's. */
  private drafter: WorldBuilder | undefined;

  /** Without a recipe, each project gets the one for its surface. */
  constructor(private readonly recipe?: Recipe) {}

  /** Every bubble must have a position. The caller may drop the build at any yield. */
  *build(project: Project, { onFlow, onPreview, onLand }: BuildListener = {}): Generator<Progress, World> {
    refuseDeepZones(project);
    if (this.isMidBuild) this.memo.carryOver();
    else this.memo.sweep();
    this.isMidBuild = true;
    const recipe = this.recipe ?? recipeFor(project);
    const grown = growSketch(project, this.memo);
    onFlow?.(grown);
    const coarse = onPreview && draftOf(project);
    if (coarse) {
      const draft = yield* this.draft(coarse);
      onPreview(() => draft);
    }
    const repairs: Repair[] = [];
    const lastToMesh = recipe.stages.findLast((stage) => !stage.off && operatorOf(stage)?.writes.includes('parts'));
    let hasShownLand = false;
    for (let attempts = 1; ;) {
      const run = new Run(project, grown, recipe, { memo: this.memo, repairs, mayRepair: attempts < MOST_ATTEMPTS });
      const worldSoFar = (): World => new World(project, grown, run.history, run.problems);
      yield* run.stages((stage) => {
        const { cellOutlines, tiles } = run.history.layers;
        if (cellOutlines && !tiles && !hasShownLand) onPreview?.(worldSoFar);
        if (hasShownLand || stage !== lastToMesh) return;
        hasShownLand = true;
        onLand?.(worldSoFar());
      });
      if (run.wantedRepairs.length === 0) {
        this.isMidBuild = false;
        return worldSoFar();
      }
      repairs.push(...run.wantedRepairs);
      attempts += run.history.layers.tiles ? 1 : SHORT_ATTEMPT;
    }
  }

  private *draft(project: Project): Generator<Progress, World> {
    const build = (this.drafter ??= new WorldBuilder(this.recipe)).build(project);
    for (;;) {
      const next = build.next();
      if (next.done) return next.value;
      yield { stage: 'Draft the planet', done: 0 };
    }
  }
}
