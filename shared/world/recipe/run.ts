import { growsFlow } from '../../project/grammarSchema';
import type { Problem } from '../../project/problem';
import type { Project } from '../../project/schema';
import { withContext } from '../../rewrite/errors';
import { flowOf } from '../flow/flowOf';
import { barrenPlaceholders } from '../flow/growth/barren';
import type { GrownSketch } from '../flow/growth/grownSketch';
import type { Progress } from '../view';
import { checkRecipe, operatorOf } from './checkRecipe';
import { unknownWords } from './closedWords';
import { History } from './history';
import type { Layers } from './layers';
import type { Memo } from './memo';
import { lapsedOverrides, overridePass, seedsOf, strandedOverrides, unfollowedChoices } from './overrides';
import type { Repair } from './repairs';
import { rewriteGraph, rewriteTiles } from './ruleStage';
import { parametersOf, type Pass, type Passes, type Recipe, type Stage, type StageContext } from './stage';
import { unbuilt } from './unbuilt';
import { unknownNames } from './unknownNames';

export interface Attempt {
  memo: Memo;
  repairs: readonly Repair[];
  mayRepair: boolean;
}

/** One attempt at a project's world: the recipe's stages in order, until they end or one asks for a repair. */
export class Run {
  readonly history = new History();
  readonly wantedRepairs: Repair[] = [];
  private readonly reported: Problem[] = [];
  private readonly context: StageContext;
  /** The stage that gave the verdict, and the first that has since rewritten a layer that it judged. */
  private verdict: { by: Stage; outdatedBy?: Stage } | undefined;

  /** The flow has grown already, since no repair can change it. Its steps only open the timeline. */
  constructor(
    sketch: Project,
    { project, stages, within, cramped }: GrownSketch,
    private readonly recipe: Recipe,
    attempt: Attempt,
  ) {
    checkRecipe(recipe.stages);
    const growing = flowOf(sketch);
    for (const { stage, steps } of stages) {
      this.history.beginStage(stage, growing);
      for (const step of steps) this.history.addStep(step);
      growing.apply(steps.flatMap(({ patch }) => patch));
    }
    const graph = project === sketch ? growing : flowOf(project);
    this.context = {
      project,
      origins: { sketch, within, cramped },
      graph,
      seedOf: seedsOf(project, graph, within),
      reported: this.reported,
      report: (problem) => this.reported.push(problem),
      askFor: (repair) => this.wantedRepairs.push(repair),
      ...attempt,
    };
  }

  get problems(): Problem[] {
    const { project, origins, graph } = this.context;
    const { history, recipe } = this;
    return [
      ...this.reported,
      ...this.outdatedVerdict(),
      ...barrenPlaceholders(origins),
      ...strandedOverrides(project.overrides, (id) => history.hasHeld(id)),
      ...lapsedOverrides(project, recipe.stages, history, graph),
      ...unfollowedChoices(project, recipe.stages, history, graph),
      ...unbuilt(project, recipe.stages),
      ...unknownNames(project, recipe, history.layers.globe ?? history.layers.tiles),
      ...unknownWords(project.surface, graph, history),
    ];
  }

  *stages(afterStage: (stage: Stage) => void): Generator<Progress, void> {
    // A stage that is switched off does no work, but the pins and choices that follow it still hold.
    const awaited = new Set(
      this.context.project.overrides.flatMap(({ stage, attributes }) => (attributes ? stage : [])),
    );
    const stages = this.recipe.stages
      .filter((stage) => !growsFlow(stage) && (!stage.off || awaited.has(stage.id)))
      .map((stage) => (stage.off ? { id: stage.id, name: stage.name, level: stage.level } : stage));
    const efforts = stages.map((stage) => operatorOf(stage)?.effort ?? 1);
    const total = efforts.reduce((sum, effort) => sum + effort, 0);
    let spent = 0;
    for (const [at, stage] of stages.entries()) {
      this.history.beginStage(stage, this.context.graph);
      try {
        for (const share of this.stage(stage)) yield { stage: stage.name, done: (spent + share * efforts[at]) / total };
      } catch (error) {
        throw withContext(`The stage "${stage.name || stage.id}"`, error, this.recipe.rules);
      }
      spent += efforts[at];
      if (this.wantedRepairs.length > 0) return;
      afterStage(stage);
    }
  }

  private *stage(stage: Stage): Generator<number, void> {
    const { context, history, recipe } = this;
    // `checkRecipe` has shown that the layers which the stage reads are there.
    const layers = history.layers as Layers;
    const operator = operatorOf(stage);
    yield 0;
    if (operator) yield* this.follow(stage, operator.run(context, layers, parametersOf(operator, stage)));
    else if (stage.program && stage.level === 'tiles') {
      yield* this.follow(stage, rewriteTiles(context, stage, stage.program, recipe.rules, layers));
    } else if (stage.program) {
      for (const step of rewriteGraph(context, stage, stage.program, recipe.rules)) {
        history.addStep(step);
        yield 0;
      }
    }
    const overrides = overridePass(context.project.overrides, stage.id, context.graph);
    if (overrides) this.take(stage, overrides);
  }

  private *follow(stage: Stage, passes: Passes): Generator<number, void> {
    let share = 0;
    for (const pass of passes) {
      if (typeof pass === 'number') share = pass;
      else this.take(stage, pass);
      yield share;
    }
  }

  private take(stage: Stage, { edit, layers, ...pass }: Pass): void {
    const { graph } = this.context;
    const patch = graph.record(() => edit?.(graph));
    this.history.addStep({ patch, layers: layers && this.withVerdict(stage, layers), ...pass });
  }

  /** A verdict is about the layers that its stage read, and lapses when any of them is replaced. */
  private withVerdict(stage: Stage, layers: Partial<Layers>): Partial<Layers> {
    if (layers.promise) this.verdict = { by: stage };
    const { verdict, history } = this;
    if (!verdict || verdict.by === stage) return layers;
    const isReplaced = (name: keyof Layers): boolean => name in layers && layers[name] !== history.layers[name];
    if (!operatorOf(verdict.by)?.reads.some(isReplaced)) return layers;
    verdict.outdatedBy ??= stage;
    return { ...layers, promise: 'unchecked' };
  }

  private outdatedVerdict(): Problem[] {
    if (!this.verdict?.outdatedBy) return [];
    const [check, later] = [this.verdict.by, this.verdict.outdatedBy].map(({ id, name }) => `"${name || id}"`);
    const message = `The stage ${later} changes the land after ${check}, so the finished land is unchecked. Move ${check} below it.`;
    return [{ kind: 'unchecked', severity: 'warning', message, elements: [] }];
  }
}
