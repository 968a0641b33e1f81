import type { Graph } from '../../graph/graph';
import type { Stage } from '../../project/grammarSchema';
import type { Problem } from '../../project/problem';
import type { Project } from '../../project/schema';
import type { Rule } from '../../rewrite/rule';
import type { GrownSketch } from '../flow/growth/grownSketch';
import type { Layers } from './layers';
import type { Memo } from './memo';
import type { Repair } from './repairs';

export type { Stage };

/** It runs before the recipe, wherever the sketch has a placeholder. */
export const PLACEHOLDER_STAGE: Stage = { id: 'placeholders', name: 'Grow placeholders', level: 'flow' };

export interface Recipe {
  rules: Rule[];
  stages: Stage[];
}

/** One step of an operator. The runner makes the change, so that it can record it. */
export interface Pass {
  name: string;
  detail: string;
  rule?: string;
  matched?: string[];
  edit?: (graph: Graph) => void;
  layers?: Partial<Layers>;
}

/** Yields its passes and, within long work, the share that is done: a point at which the build can be dropped. */
export type Passes = Generator<Pass | number, void>;

/** What a grown project no longer shows: which of it the designer drew, and where. */
export interface Origins extends Pick<GrownSketch, 'within' | 'cramped'> {
  readonly sketch: Project;
}

export interface StageContext {
  readonly project: Project;
  readonly origins: Origins;
  /** To be read only. Changes go through a pass. */
  readonly graph: Graph;
  readonly seedOf: (elementId: string) => number;
  readonly memo: Memo;
  /** What earlier attempts at this build have asked for. */
  readonly repairs: readonly Repair[];
  /** False on the last attempt, when a fault can only be reported. */
  readonly mayRepair: boolean;
  /** What the stages so far have reported. */
  readonly reported: readonly Problem[];
  readonly report: (problem: Problem) => void;
  /** Ends the attempt after this stage, and starts another with the repair in force. */
  readonly askFor: (repair: Repair) => void;
}

/** A number that the designer may set for a stage. */
export interface Parameter {
  label: string;
  unit?: string;
  usual: number;
  least: number;
  most: number;
}

export interface Operator<Read extends keyof Layers = keyof Layers, Name extends string = string> {
  reads: readonly Read[];
  writes: readonly (keyof Layers)[];
  parameters?: Readonly<Record<Name, Parameter>>;
  /** Its usual share of a build's time, against 1 for a light stage. */
  effort?: number;
  run(context: StageContext, layers: Pick<Layers, Read>, parameters: Readonly<Record<Name, number>>): Passes;
}

/** Lets the compiler hold `run` to the layers and parameters that the operator declares. */
export const defineOperator = <Read extends keyof Layers = never, Name extends string = never>(
  operator: Operator<Read, Name>,
): Operator => operator;

export const parametersOf = ({ parameters = {} }: Operator, stage: Stage): Record<string, number> =>
  Object.fromEntries(Object.entries(parameters).map(([name, { usual }]) => [name, stage.parameters?.[name] ?? usual]));
