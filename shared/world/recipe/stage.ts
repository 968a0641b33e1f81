import type { Problem } from '../../analysis/problem';
import type { Graph } from '../../graph/graph';
import type { Stage } from '../../project/grammarSchema';
import type { Project } from '../../project/schema';
import type { Rule } from '../../rewrite/rule';
import type { Layers } from './layers';
import type { Memo } from './memo';
import type { Repair } from './repairs';

export type { Stage };
export type TileLayer = NonNullable<Stage['tiles']>;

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

export interface StageContext {
  readonly project: Project;
  /** To be read only. Changes go through a pass. */
  readonly graph: Graph;
  readonly seedOf: (elementId: string) => number;
  readonly memo: Memo;
  /** What earlier attempts at this build have asked for. */
  readonly repairs: readonly Repair[];
  /** False on the last attempt, when a fault can only be reported. */
  readonly mayRepair: boolean;
  readonly report: (problem: Problem) => void;
  /** Ends the attempt after this stage, and starts another with the repair in force. */
  readonly askFor: (repair: Repair) => void;
}

export interface Operator<Read extends keyof Layers = keyof Layers> {
  reads: readonly Read[];
  writes: readonly (keyof Layers)[];
  /** Its usual share of a build's time, against 1 for a light stage. */
  effort?: number;
  run(context: StageContext, layers: Pick<Layers, Read>): Passes;
}

/** Lets the compiler hold `run` to the layers that the operator declares. */
export const defineOperator = <Read extends keyof Layers = never>(operator: Operator<Read>): Operator => operator;

export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${count === 1 ? noun : plural}`;
