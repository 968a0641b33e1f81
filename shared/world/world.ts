import { grownFlowAt } from '../flow/growth/grownFlow';
import type { GrownSketch } from '../flow/growth/grownSketch';
import type { Vec3 } from '../geometry/vec3';
import type { Graph } from '../graph/graph';
import { nameOf } from '../graph/read';
import { picked } from '../graph/values';
import { SCENE } from '../layers/scene';
import { VERDICT } from '../layers/verdict';
import type { History } from '../pipeline/history';
import type { Layer, Layers } from '../pipeline/layers';
import { FIRST_LEVEL } from '../project/levels';
import type { Problem } from '../project/problem';
import type { Stroke } from '../project/records/strokeSchema';
import { SETTING_FIELDS, type Override, type Project } from '../project/schema';
import { vectorFrom } from '../scene/meshes/triangles';
import { blockAt } from '../scene/storeys';
import type { SurfaceRecord } from '../surfaces/surfaceRecord';
import { SURFACE_RECORDS } from '../surfaces/surfaces';
import type { BuildReport, Candidate, Frame } from './report';
import { storyOfTile, type TileEvent } from './tileStory';

/** What a recipe made of a project, and every step on the way. */
export class World {
  /** With its flow grown. */
  readonly project: Project;
  readonly report: BuildReport;
  readonly layers: Layers;
  private readonly surface: SurfaceRecord;

  constructor(
    private readonly sketch: Project,
    private readonly grown: GrownSketch,
    private readonly history: History,
    problems: Problem[],
  ) {
    this.project = grown.project;
    this.layers = history.layers;
    this.surface = SURFACE_RECORDS[sketch.surface];
    const verdict = history.staleness(VERDICT) ? undefined : this.layers.get(VERDICT);
    this.report = {
      stages: history.stages.map((stage) => ({ ...stage })),
      steps: [...history.steps],
      problems: this.surface.withFixes?.(problems, sketch, this.layers) ?? problems,
      level: sketch.nesting?.id ?? FIRST_LEVEL,
      setting: picked(sketch, SETTING_FIELDS),
      promise: problems.some(({ severity }) => severity === 'error') ? 'broken' : (verdict ?? 'unchecked'),
    };
  }

  finalGraph(): Graph {
    return this.history.graphAt(this.report.steps.length - 1);
  }

  stateAt(step: number): { graph: Graph; layers: Layers } {
    return { graph: this.history.graphAt(step), layers: this.history.layersAt(step) };
  }

  /** A layer that the caller cannot do without. */
  layer<Value>(layer: Layer<Value>): Value {
    return this.layers.need(layer);
  }

  frameAt(step: number): Frame {
    const graph = this.history.graphAt(step);
    const { tier } = this.report.steps[step];
    return {
      step,
      tier,
      surface: this.project.surface,
      graph: graph.snapshot(),
      picture: this.surface.pictureOf(this.project, graph, this.history.layersAt(step)),
      sketched: new Map(this.sketch.bubbles.map(({ id, x = 0, y = 0 }) => [id, { x, y }])),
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

  /** Of the tile nearest to a place: a point of a flat level, or a direction from a planet's centre. A room has none. */
  storyOfTile(place: Vec3): TileEvent[] {
    const tiled = this.surface.tiledOf(this.layers);
    if (!tiled || blockAt(this.layers.get(SCENE)?.storeys, vectorFrom(place))) return [];
    return storyOfTile(this.history, this.surface.recipe.tiles, tiled.nearest(place));
  }

  regionsUnder(stroke: Stroke): string[] {
    const tiled = this.surface.tiledOf(this.layers);
    if (!tiled) return [];
    const { region, regionIds } = tiled.tiles;
    return [...new Set([...tiled.under(stroke).keys()].flatMap((tile) => regionIds[region[tile]] ?? []))];
  }

  /** The overrides that keep an element as it is here, whatever else is rerolled. */
  pin(element: string): Override[] {
    const held = this.surface.heldBy(element, this.project, this.finalGraph(), this.history);
    return held.map((override) => ({ ...override, pin: element }));
  }
}
