import type { Memo } from '../cache/memo';
import type { Graph } from '../graph/graph';
import type { Stage } from '../project/records/grammarSchema';
import type { Problem } from '../project/problem';
import type { Inputs, Reads, RepairRequest } from './inputs';
import type { JobKind, JobResults, Jobs } from './jobs';
import type { Layer, LayerValues } from './layers';

type Writes = Readonly<Record<string, Layer>>;

/** One step of an operator. The runner makes the change, so that it can record it. */
export interface Pass<Made = Record<string, unknown>> {
  name: string;
  detail: string;
  rule?: string;
  matched?: string[];
  edit?: (graph: Graph) => void;
  /** By the keys of the operator's `writes`. */
  layers?: Partial<Made>;
}

/** Yields its passes, its jobs and, within long work, the share that is done: a point at which the build can be dropped. */
export type Passes<Made = Record<string, unknown>> = Generator<Pass<Made> | Jobs | number, void, JobResults>;

/** What every operator has, whatever it reads. */
export interface Tools {
  readonly memo: Memo;
  readonly report: (problem: Problem) => void;
  /** Ends the attempt after this stage, and starts another with the request in force. */
  readonly askFor: <Asked extends RepairRequest>(request: Asked) => void;
  /** False on the last attempt, when a fault can only be reported. */
  readonly mayRepair: boolean;
}

/** What an operator with these `reads` is run with. */
export type Context<Declared extends Reads> = Inputs<Declared> & Tools;

/** A number that the designer may set for a stage. */
export interface Parameter {
  label: string;
  unit?: string;
  usual: number;
  least: number;
  most: number;
}

/** It places and shapes what the graph says. It is given what it declares, and nothing else. */
export interface Operator<Declared extends Reads = Reads, Made extends Writes = Writes, Name extends string = string> {
  /** What a recipe's stage calls it. */
  id: string;
  reads: Declared;
  writes?: Made;
  jobs?: readonly JobKind[];
  parameters?: Readonly<Record<Name, Parameter>>;
  /** Its usual share of a build's time, against 1 for a light stage. */
  effort?: number;
  run(context: Context<Declared>, parameters: Readonly<Record<Name, number>>): Passes<LayerValues<Made>>;
}

/** Lets the compiler hold `run` to the inputs, layers and parameters that the operator declares. */
export const defineOperator = <
  Declared extends Reads,
  Made extends Writes = Record<never, Layer>,
  Name extends string = never,
>(
  operator: Operator<Declared, Made, Name>,
): Operator => operator;

export const parametersOf = ({ parameters = {} }: Operator, stage: Stage): Record<string, number> =>
  Object.fromEntries(Object.entries(parameters).map(([name, { usual }]) => [name, stage.parameters?.[name] ?? usual]));
