import type { Vec3 } from '../geometry/sphere/sphere';
import type { Graph } from '../graph/graph';
import { nameOf } from '../graph/read';
import type { Problem } from '../project/problem';
import type { Override, Project } from '../project/schema';
import { grownFlowAt } from './flow/growth/grownFlow';
import type { GrownSketch } from './flow/growth/grownSketch';
import { withFixes } from './layout/fixes';
import { pictureOf } from './pictureOf';
import { overridesThatPin } from './pins';
import type { History } from './recipe/history';
import type { Layers } from './recipe/layers';
import { storyOfTile, type TileEvent } from './tileStory';
import type { BuildReport, Candidate, Frame } from './view';

/** What a recipe made of a project, and every step on the way. */
export class World {
  /** With its flow grown. */
  readonly project: Project;
  readonly report: BuildReport;
  readonly layers: Partial<Layers>;

  constructor(
    private readonly sketch: Project,
    private readonly grown: GrownSketch,
    private readonly history: History,
    problems: Problem[],
  ) {
    this.project = grown.project;
    this.layers = history.layers;
    this.report = {
      stages: history.stages.map((stage) => ({ ...stage })),
      steps: [...history.steps],
      problems: withFixes(problems, sketch, this.layers),
      promise: problems.some(({ severity }) => severity === 'error') ? 'broken' : (this.layers.promise ?? 'unchecked'),
    };
  }

  finalGraph(): Graph {
    return this.history.graphAt(this.report.steps.length - 1);
  }

  stateAt(step: number): { graph: Graph; layers: Partial<Layers> } {
    return { graph: this.history.graphAt(step), layers: this.history.layersAt(step) };
  }

  /** A layer that the caller cannot do without. */
  layer<Name extends keyof Layers>(name: Name): Layers[Name] {
    const layer: Layers[Name] | undefined = this.layers[name];
    if (layer === undefined) throw new Error(`This world has no ${name}.`);
    return layer;
  }

  frameAt(step: number): Frame {
    const graph = this.history.graphAt(step);
    const { level } = this.report.steps[step];
    return {
      step,
      level,
      graph: graph.snapshot(),
      picture: pictureOf(this.project, graph, this.history.layersAt(step)),
      grown: grownFlowAt(this.sketch, this.grown, step),
    };
  }

  candidatesAt(step: number): Candidate[] {
    const graph = this.history.graphBefore(step);
    const taken = this.report.steps[step];
    return this.history.candidatesAt(step).map(({ rule, match: { bound } }) => ({
      rule: rule.id,
      bound,
      name: rule.name || rule.id,
      detail: Object.values(bound)
        .flatMap((id) => graph.node(id) ?? [])
        .map(nameOf)
        .join(' + '),
      isTaken: rule.id === taken.rule && Object.values(bound).every((id) => taken.matched.includes(id)),
    }));
  }

  storyOfTile(place: Vec3): TileEvent[] {
    return storyOfTile(this.history, place);
  }

  /** The overrides that keep an element as it is here, whatever else is rerolled. */
  pin(element: string): Override[] {
    return overridesThatPin(element, this.project, this.finalGraph(), this.history);
  }
}
