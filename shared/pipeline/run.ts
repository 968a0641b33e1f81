import type { Memo } from '../cache/memo';
import type { Problem } from '../project/problem';
import { growsFlow, type Stage } from '../project/records/grammarSchema';
import { ProgramError, withContext } from '../rewrite/errors';
import { checkRecipe } from './checkRecipe';
import type { History } from './history';
import { inputOf, isLayer, type RepairRequest, type RunState } from './inputs';
import type { JobResults, Jobs } from './jobs';
import type { LayerEntry } from './layers';
import { parametersOf, type Operator, type Pass, type Tools } from './operator';
import { overridePass } from './overrides';
import { operatorOf, type Recipe } from './recipe';
import { readsOfGraphRules, rewriteGraph, tileRuleOperator } from './ruleStages';
import type { StageCache, StageOutcome } from './stageCache';
import type { Step } from './step';

export interface Progress extends Partial<Jobs> {
  stage: string;
  /** From 0 to 1, over the whole recipe. */
  done: number;
}

/** Where an attempt starts, and what it has from earlier ones. */
export interface Attempt extends Pick<RunState, 'project' | 'art' | 'origins' | 'graph' | 'seedOf' | 'requests'> {
  /** The steps that made the graph. */
  history: History;
  memo: Memo;
  cache: StageCache;
  mayRepair: boolean;
}

type Work = Generator<Jobs | number, void, JobResults>;

/** One attempt at a world: the recipe's stages in order, until they end or one asks for another attempt. */
export class Run {
  readonly reported: Problem[] = [];
  /** What this attempt asks of the next. */
  readonly requests: RepairRequest[] = [];
  private graphVersion: string;

  constructor(
    private readonly recipe: Recipe,
    private readonly attempt: Attempt,
  ) {
    checkRecipe(recipe);
    this.graphVersion = JSON.stringify(attempt.graph.snapshot());
  }

  *stages(afterStage: (stage: Stage) => void): Generator<Progress, void, JobResults> {
    const { recipe, attempt } = this;
    // A stage that is switched off does no work, but the pins and choices that follow it still hold.
    const awaited = new Set(attempt.project.overrides.flatMap(({ stage, attributes }) => (attributes ? stage : [])));
    const stages = recipe.stages
      .filter((stage) => !growsFlow(stage) && (!stage.off || awaited.has(stage.id)))
      .map((stage) => (stage.off ? { id: stage.id, name: stage.name, level: stage.level } : stage));
    attempt.cache.keepOnly(stages.map(({ id }) => id));
    const efforts = stages.map((stage) => operatorOf(recipe, stage)?.effort ?? 1);
    const total = efforts.reduce((sum, effort) => sum + effort, 0);
    let spent = 0;
    for (const [at, stage] of stages.entries()) {
      try {
        const work = this.stage(stage);
        for (let share = 0, next = work.next(); !next.done;) {
          const { value } = next;
          if (typeof value === 'number') share = value;
          const done = (spent + share * efforts[at]) / total;
          next = work.next(yield { stage: stage.name, done, ...(typeof value === 'object' && value) });
        }
      } catch (error) {
        throw withContext(`The stage "${stage.name || stage.id}"`, error, recipe.rules);
      }
      spent += efforts[at];
      if (this.requests.length > 0) return;
      afterStage(stage);
    }
  }

  private *stage(stage: Stage): Work {
    const { project, graph, history, cache, memo, mayRepair } = this.attempt;
    const operator = operatorOf(this.recipe, stage) ?? tileRuleOperator(this.recipe, stage);
    const reads = Object.values(operator?.reads ?? readsOfGraphRules(stage));
    history.beginStage(stage, graph, reads.filter(isLayer));
    yield 0;
    const { state, graphVersion } = this;
    const versions = [JSON.stringify(stage), mayRepair, ...reads.flatMap((read) => inputOf(read).versionOf(state))];
    let outcome = cache.find(stage.id, versions, graphVersion);
    if (outcome) this.replay(outcome);
    else {
      outcome = { steps: [], problems: [], requests: [], recalled: [] };
      const recalledSince = memo.mark();
      yield* operator ? this.operate(operator, stage, outcome) : this.rewrite(stage, outcome);
      outcome.recalled = recalledSince();
      cache.keep(stage.id, versions, graphVersion, outcome);
    }
    this.graphVersion = outcome.graph?.after ?? graphVersion;
    this.reported.push(...outcome.problems);
    this.requests.push(...outcome.requests);
    const overrides = overridePass(project.overrides, stage.id, graph);
    if (overrides) this.graphVersion += JSON.stringify(this.take(overrides).patch);
  }

  private get state(): RunState {
    const { attempt, graphVersion, reported } = this;
    return { ...attempt, graphVersion, reported, layers: attempt.history.layers };
  }

  private replay({ steps, recalled }: StageOutcome): void {
    const { graph, history, memo } = this.attempt;
    for (const step of steps) {
      graph.apply(step.patch);
      history.addStep(step);
    }
    memo.keep(recalled);
  }

  private *operate(operator: Operator, stage: Stage, outcome: StageOutcome): Work {
    const { state, attempt } = this;
    const { steps, problems, requests } = outcome;
    const inputs = Object.entries(operator.reads).map(([key, read]) => [key, inputOf(read).read(state)]);
    const tools: Tools = {
      memo: attempt.memo,
      mayRepair: attempt.mayRepair,
      report: (problem) => problems.push(problem),
      askFor: (request) => requests.push(request),
    };
    const passes = operator.run({ ...Object.fromEntries(inputs), ...tools }, parametersOf(operator, stage));
    for (let share = 0, next = passes.next(); !next.done;) {
      const { value } = next;
      if (typeof value === 'number') share = value;
      else if ('name' in value) {
        steps.push(this.take(value, operator));
        // An edit that changes nothing in this graph may change another.
        if (value.edit) outcome.graph = { before: state.graphVersion, after: state.graphVersion };
      }
      next = passes.next(yield typeof value === 'object' && 'jobs' in value ? value : share);
    }
  }

  private *rewrite(stage: Stage, { steps }: StageOutcome): Work {
    for (const step of rewriteGraph(this.recipe, stage, this.state)) {
      steps.push(step);
      this.attempt.history.addStep(step);
      yield 0;
    }
  }

  private take({ edit, layers = {}, ...pass }: Pass, operator?: Operator): Step {
    const { graph, history } = this.attempt;
    const made = Object.entries(layers).map(([key, value]): LayerEntry => {
      const layer = operator?.writes?.[key];
      if (!layer) throw new ProgramError(`Its operator makes "${key}", which is not among its \`writes\`.`);
      return [layer, value];
    });
    const step = { patch: graph.record(() => edit?.(graph)), layers: made, ...pass };
    history.addStep(step);
    return step;
  }
}
