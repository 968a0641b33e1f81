import type { Graph } from '../graph/graph';
import { changedId, netChanges } from '../graph/patch';
import type { Stage } from '../project/records/grammarSchema';
import type { RuleMatch } from '../rewrite/program';
import type { ChosenMatch } from '../rewrite/tally';
import { Layers, type Layer } from './layers';
import type { Step } from './step';
import type { StageSummary, StepSummary } from './summaries';

export const OVERRIDE_PASS = 'Keep pins and choices';
const NO_LAYERS = new Layers();

/** The steps of one run of a recipe, from which the world as of any of them can be had again. */
export class History {
  readonly stages: StageSummary[] = [];
  readonly steps: StepSummary[] = [];
  private readonly stageInputs: Graph[] = [];
  private readonly made: Step[] = [];
  private readonly layersAfter: Layers[] = [];
  private readonly layersRead: (readonly Layer[])[] = [];
  /** The graph of the stage in hand, until a step changes it. */
  private unchanged: Graph | undefined;

  get layers(): Layers {
    return this.layersAt(this.steps.length - 1);
  }

  beginStage({ id, name, level: tier }: Stage, graph: Graph, layersRead: readonly Layer[] = []): void {
    this.layersRead.push(layersRead);
    // Most stages leave the graph as they found it, and share one copy.
    const last = this.stageInputs.at(-1);
    this.stageInputs.push(last && graph === this.unchanged ? last : graph.clone());
    this.unchanged = graph;
    this.stages.push({ id, name, tier, firstStep: this.steps.length, stepCount: 0 });
  }

  addStep(made: Step): void {
    const { name, detail, rule, matched = [], layers = [], patch, picking } = made;
    const stage = this.stages[this.stages.length - 1];
    const step: StepSummary = {
      stage: stage.id,
      tier: stage.tier,
      name,
      detail,
      rule,
      matched,
      ...(picking && { offer: picking.offer, choice: picking.choice }),
      added: [],
      changed: [],
      removed: [],
    };
    for (const change of netChanges(patch)) {
      step[!change.before ? 'added' : change.after ? 'changed' : 'removed'].push(changedId(change));
    }
    if (patch.length > 0) this.unchanged = undefined;
    this.layersAfter.push(this.layers.with(layers));
    this.steps.push(step);
    this.made.push(made);
    stage.stepCount++;
  }

  layersAt(step: number): Layers {
    return this.layersAfter[step] ?? NO_LAYERS;
  }

  /** If a layer is stale: the stage that made it, and the first that has since replaced a layer that it was made from. */
  staleness(layer: Layer): { madeBy: StageSummary; outdatedBy: StageSummary } | undefined {
    const replaces = (step: number, each: Layer): boolean =>
      this.layersAt(step).get(each) !== this.layersAt(step - 1).get(each);
    const madeAt = this.made.findLastIndex(({ layers }) => layers?.some(([each]) => each === layer));
    if (madeAt < 0) return undefined;
    const maker = this.stageOf(madeAt);
    for (let step = madeAt; step < this.steps.length; step++) {
      if (this.layersRead[maker].some((each) => replaces(step, each)) && this.stageOf(step) !== maker)
        return { madeBy: this.stages[maker], outdatedBy: this.stages[this.stageOf(step)] };
    }
    return undefined;
  }

  private stageOf(step: number): number {
    return this.stages.findLastIndex(({ firstStep, stepCount }) => stepCount > 0 && firstStep <= step);
  }

  /** Replays from the input of the step's stage. */
  graphBefore(step: number): Graph {
    const at = this.stageOf(step);
    const graph = this.stageInputs[at].clone();
    for (let each = this.stages[at].firstStep; each < step; each++) graph.apply(this.made[each].patch);
    return graph;
  }

  graphAt(step: number): Graph {
    const graph = this.graphBefore(step);
    graph.apply(this.made[step].patch);
    return graph;
  }

  /** Every match that could have been taken at a step. An operator's step has none. */
  candidatesAt(step: number): RuleMatch[] {
    return this.made[step].picking?.candidates(this.graphBefore(step)) ?? [];
  }

  /** Whether a step of the stage made this match, by choice or by chance. */
  hasTaken(stage: string, { rule, bound }: ChosenMatch): boolean {
    const ids = Object.values(bound);
    return this.steps.some(
      (step) => step.stage === stage && step.rule === rule && ids.every((id) => step.matched.includes(id)),
    );
  }

  hasOverridden(stage: string, id: string): boolean {
    return this.steps.some((step) => step.stage === stage && step.name === OVERRIDE_PASS && step.matched.includes(id));
  }

  /** The last step that changed an attribute of an element. */
  stepThatSet(id: string, attribute: string): Step | undefined {
    return this.made.findLast(({ patch }) =>
      patch.some(
        ({ before, after }) => after?.id === id && after.attributes[attribute] !== before?.attributes[attribute],
      ),
    );
  }

  hasHeld(id: string): boolean {
    return this.stageInputs.some((graph) => graph.element(id)) || this.steps.some(({ added }) => added.includes(id));
  }

  graphAfter(stageId: string): Graph | undefined {
    const stage = this.stages.find(({ id }) => id === stageId);
    return stage && this.graphAt(stage.firstStep + stage.stepCount - 1);
  }
}
