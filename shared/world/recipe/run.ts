import type { Problem } from '../../analysis/problem';
import { BUILT_IN_RECIPES } from '../../library/recipe';
import type { Project } from '../../project/schema';
import { flowOf } from '../flow/flowOf';
import type { Progress } from '../view';
import { History } from './history';
import type { Layers } from './layers';
import type { Memo } from './memo';
import { OPERATORS } from './operators';
import { overridePass, seedsOf, strandedOverrides, unknownNames } from './overrides';
import type { Repair } from './repairs';
import { rewriteGraph, rewriteTiles } from './ruleStage';
import type { Operator, Pass, Passes, Recipe, Stage, StageContext } from './stage';

export interface Attempt {
  memo: Memo;
  repairs: readonly Repair[];
  mayRepair: boolean;
}

function operatorOf({ id, operator }: Stage): Operator | undefined {
  if (operator === undefined) return undefined;
  if (!Object.hasOwn(OPERATORS, operator)) throw new Error(`Stage "${id}": no operator is called "${operator}".`);
  return OPERATORS[operator];
}

/** Refuses a recipe in which a stage reads a layer that no earlier stage writes. */
function checkOrder({ stages }: Recipe): void {
  const written = new Set<keyof Layers>();
  for (const stage of stages) {
    const { reads, writes } = operatorOf(stage) ?? {
      reads: stage.level === 'tiles' ? [stage.tiles ?? 'tiles'] : [],
      writes: [],
    };
    const missing = reads.find((layer) => !written.has(layer));
    if (missing) throw new Error(`Stage "${stage.id}" needs the ${missing}, which no stage before it makes.`);
    for (const layer of writes) written.add(layer);
  }
}

/** One attempt at a project's world: the recipe's stages in order, until they end or one asks for a repair. */
export class Run {
  readonly history = new History();
  readonly wantedRepairs: Repair[] = [];
  private readonly reported: Problem[] = [];
  private readonly context: StageContext;

  constructor(
    project: Project,
    private readonly recipe: Recipe,
    attempt: Attempt,
  ) {
    checkOrder(recipe);
    const graph = flowOf(project);
    this.context = {
      ...attempt,
      project,
      graph,
      seedOf: seedsOf(project, graph),
      report: (problem) => this.reported.push(problem),
      askFor: (repair) => this.wantedRepairs.push(repair),
    };
  }

  get problems(): Problem[] {
    const { project, graph } = this.context;
    const hasExisted = (id: string): boolean =>
      graph.element(id) !== undefined || this.history.steps.some(({ removed }) => removed.includes(id));
    return [
      ...this.reported,
      ...strandedOverrides(project.overrides, hasExisted),
      ...unknownNames(project, [this.recipe, ...BUILT_IN_RECIPES]),
    ];
  }

  *stages(afterStage: (stage: Stage) => void): Generator<Progress, void> {
    const efforts = this.recipe.stages.map((stage) => operatorOf(stage)?.effort ?? 1);
    const total = efforts.reduce((sum, effort) => sum + effort, 0);
    let spent = 0;
    for (const [at, stage] of this.recipe.stages.entries()) {
      this.history.beginStage(stage, this.context.graph);
      for (const share of this.stage(stage)) yield { stage: stage.name, done: (spent + share * efforts[at]) / total };
      spent += efforts[at];
      if (this.wantedRepairs.length > 0) return;
      afterStage(stage);
    }
  }

  private *stage(stage: Stage): Generator<number, void> {
    const { context, history, recipe } = this;
    // `checkOrder` has shown that the layers which the stage reads are there.
    const layers = history.layers as Layers;
    const operator = operatorOf(stage);
    yield 0;
    if (operator) yield* this.follow(operator.run(context, layers));
    else if (stage.program && stage.level === 'tiles') {
      yield* this.follow(rewriteTiles(context, stage.program, recipe.rules, stage.tiles ?? 'tiles', layers));
    } else if (stage.program) {
      for (const { rule, match, patch, detail } of rewriteGraph(context, stage.program, recipe.rules)) {
        history.addStep({ name: rule.name, rule: rule.id, detail, matched: Object.values(match.bound) }, patch);
        yield 0;
      }
    }
    const overrides = overridePass(context.project.overrides, stage.id, context.graph);
    if (overrides) this.take(overrides);
  }

  private *follow(passes: Passes): Generator<number, void> {
    let share = 0;
    for (const pass of passes) {
      if (typeof pass === 'number') share = pass;
      else this.take(pass);
      yield share;
    }
  }

  private take(pass: Pass): void {
    const { graph } = this.context;
    this.history.addStep(
      pass,
      graph.record(() => pass.edit?.(graph)),
    );
  }
}
