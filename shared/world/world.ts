import type { Problem } from '../analysis/problem';
import type { Graph } from '../graph/graph';
import type { Override, Project } from '../project/schema';
import { pictureOf } from './pictureOf';
import { overridesThatPin } from './pins';
import type { History } from './recipe/history';
import type { Layers } from './recipe/layers';
import type { BuildReport, Frame } from './view';

/** What a recipe made of a project, and every step on the way. */
export class World {
  readonly report: BuildReport;
  readonly layers: Partial<Layers>;

  constructor(
    readonly project: Project,
    private readonly history: History,
    problems: Problem[],
  ) {
    this.layers = history.layers;
    this.report = {
      stages: history.stages.map((stage) => ({ ...stage })),
      steps: [...history.steps],
      problems,
      promise: this.layers.promise ?? 'unchecked',
    };
  }

  finalGraph(): Graph {
    return this.history.graphAt(this.report.steps.length - 1);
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
    };
  }

  /** The overrides that keep an element as it is here, whatever else is rerolled. */
  pin(element: string): Override[] {
    return overridesThatPin(element, this.project, this.finalGraph(), this.history);
  }
}
