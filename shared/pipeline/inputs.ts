import type { Art } from '../art/art';
import type { Point } from '../geometry/plane';
import type { Graph } from '../graph/graph';
import { picked } from '../graph/values';
import type { Problem } from '../project/problem';
import type { Project } from '../project/schema';
import type { Layer, Layers, LayerValues } from './layers';

/** Something that a stage has asked the next attempt to do differently. Its kinds belong to the operators. */
export interface RepairRequest {
  readonly kind: string;
}

export type SeedOf = (elementId: string) => number;

/** What a grown project no longer shows: which of it the designer drew, and where. All are by element id. */
export interface Origins {
  readonly drawn: ReadonlyMap<string, Point>;
  /** The placeholder that each grown element came of. */
  readonly within: ReadonlyMap<string, string>;
  /** The placeholders for which the sketch was pushed apart. */
  readonly cramped: readonly string[];
}

/** An attempt, as a stage finds it. */
export interface RunState {
  readonly project: Project;
  readonly art: Art;
  readonly origins: Origins;
  readonly graph: Graph;
  /** Equal only for equal graphs. */
  readonly graphVersion: string;
  readonly layers: Layers;
  readonly seedOf: SeedOf;
  readonly reported: readonly Problem[];
  readonly requests: readonly RepairRequest[];
}

/** What a stage may read besides layers. It need not run again while the version of all that it reads is the same. A list of versions counts as each of them. */
export interface Input<Value = unknown> {
  read(state: RunState): Value;
  versionOf(state: RunState): unknown;
}

export type Reads = Readonly<Record<string, Layer | Input>>;

export type Inputs<Declared extends Reads> = {
  readonly [Key in keyof Declared]: Declared[Key] extends Input<infer Value>
    ? Value
    : Declared[Key] extends Layer<infer Value>
      ? Value
      : never;
};

export const isLayer = (read: Layer | Input): read is Layer => !('read' in read);

export const inputOf = (read: Layer | Input): Input =>
  isLayer(read) ? { read: ({ layers }) => layers.need(read), versionOf: ({ layers }) => [layers.get(read)] } : read;

const jsonWithMaps = (data: unknown): string =>
  JSON.stringify(data, (_, value: unknown) => (value instanceof Map ? [...value] : value));

/** An input of plain data, which is its own version. */
export const dataInput = <Value>(read: (state: RunState) => Value): Input<Value> => ({
  read,
  versionOf: (state) => jsonWithMaps(read(state)),
});

/** Layers that a level may not have: all of them, or nothing. */
export const optional = <Tokens extends Record<string, Layer>>(
  tokens: Tokens,
): Input<LayerValues<Tokens> | undefined> => ({
  read: ({ layers }) => layers.all(tokens),
  versionOf: ({ layers }) => Object.values(tokens).map((layer) => layers.get(layer)),
});

/** To be read only. Changes go through a pass. */
export const GRAPH: Input<Graph> = { read: ({ graph }) => graph, versionOf: ({ graphVersion }) => graphVersion };

/** An element's seed comes down its line of ancestors, so it depends on the graph. */
export const SEEDS: Input<SeedOf> = {
  read: ({ seedOf }) => seedOf,
  versionOf: ({ project, origins, graphVersion }) =>
    jsonWithMaps([origins.within, project.seed, project.overrides.filter(({ seed }) => seed !== undefined)]) +
    graphVersion,
};

export const ORIGINS = dataInput(({ origins }) => origins);

/** What the stages so far have reported. */
export const REPORTED = dataInput(({ reported }): readonly Problem[] => [...reported]);

/** The project, with only these fields. */
export const projectFields = <Field extends keyof Project>(...fields: Field[]): Input<Pick<Project, Field>> =>
  dataInput(({ project }) => picked(project, fields));

export const ART: Input<Art> = { read: ({ art }) => art, versionOf: ({ art }) => art.key };
