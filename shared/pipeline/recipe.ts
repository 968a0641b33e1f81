import type { Vocabulary } from '../vocabulary/kind';
import type { FlowProgram, Stage } from '../project/grammarSchema';
import type { ComputedAttributes } from '../rewrite/expression/computed';
import type { Rule } from '../rewrite/rule';
import type { Tiles } from '../rewrite/tiles/tileRule';
import type { Layer } from './layers';
import type { Operator } from './operator';

/** Stages in order, and all that they can name. */
export interface Recipe {
  readonly stages: readonly Stage[];
  readonly operators: readonly Operator[];
  readonly rules: readonly Rule[];
  readonly programs?: readonly FlowProgram[];
  /** Every kind of element that its stages make, and its rules can speak of. */
  readonly vocabulary: Vocabulary;
  /** The layer that tile rules rewrite. */
  readonly tiles: Layer<Tiles>;
  /** What its rules on the graph can read besides what is stored. */
  readonly computed?: ComputedAttributes;
}

export const operatorOf = ({ operators }: Recipe, stage: Stage): Operator | undefined =>
  operators.find(({ id }) => id === stage.operator);
