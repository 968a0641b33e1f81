import type { Patch } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import { changedId, netChanges } from '../../graph/patch';
import type { StageSummary, StepSummary } from '../view';
import type { Layers } from './layers';
import type { Pass, Stage } from './stage';

/** The steps of one run of a recipe, from which the world as of any of them can be had again. */
export class History {
  readonly stages: StageSummary[] = [];
  readonly steps: StepSummary[] = [];
  private readonly stageInputs: Graph[] = [];
  private readonly patches: Patch[] = [];
  private readonly layersAfter: Partial<Layers>[] = [];

  get layers(): Partial<Layers> {
    return this.layersAfter.at(-1) ?? {};
  }

  beginStage({ id, name, level }: Stage, graph: Graph): void {
    this.stages.push({ id, name, level, firstStep: this.steps.length, stepCount: 0 });
    this.stageInputs.push(graph.clone());
  }

  addStep({ name, detail, rule, matched = [], layers }: Pass, patch: Patch): void {
    const stage = this.stages[this.stages.length - 1];
    const step: StepSummary = {
      stage: stage.id,
      level: stage.level,
      name,
      detail,
      rule,
      matched,
      added: [],
      changed: [],
      removed: [],
    };
    for (const change of netChanges(patch)) {
      step[!change.before ? 'added' : change.after ? 'changed' : 'removed'].push(changedId(change));
    }
    this.steps.push(step);
    this.patches.push(patch);
    this.layersAfter.push(layers ? { ...this.layers, ...layers } : this.layers);
    stage.stepCount++;
  }

  layersAt(step: number): Partial<Layers> {
    return this.layersAfter[step];
  }

  /** Replays from the input of the step's stage. */
  graphAt(step: number): Graph {
    const at = this.stages.findLastIndex(({ firstStep, stepCount }) => stepCount > 0 && firstStep <= step);
    const graph = this.stageInputs[at].clone();
    for (let each = this.stages[at].firstStep; each <= step; each++) graph.apply(this.patches[each]);
    return graph;
  }

  graphAfter(stageId: string): Graph | undefined {
    const stage = this.stages.find(({ id }) => id === stageId);
    return stage && this.graphAt(stage.firstStep + stage.stepCount - 1);
  }
}
