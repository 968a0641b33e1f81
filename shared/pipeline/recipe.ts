import type { FlowProgram, Stage } from '../project/records/grammarSchema';
import type { ComputedAttributes } from '../rewrite/expression/computed';
import { rulesOf } from '../rewrite/programTree';
import type { Rule } from '../rewrite/rule';
import type { Tiles } from '../rewrite/tiles/tileRule';
import type { Vocabulary } from '../vocabulary/kind';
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
  /** For the rules that match another type than `tile`: the layer that they rewrite instead. */
  readonly otherTiles?: Readonly<Record<string, Layer<Tiles>>>;
  /** What its rules on the graph can read besides what is stored. */
  readonly computed?: ComputedAttributes;
}

export const operatorOf = ({ operators }: Recipe, stage: Stage): Operator | undefined =>
  operators.find(({ id }) => id === stage.operator);

export function tilesForRule({ tiles, otherTiles = {} }: Recipe, rule: Rule | undefined): Layer<Tiles> {
  const type = Object.values(rule?.match.nodes ?? {}).at(0)?.type ?? '';
  return Object.hasOwn(otherTiles, type) ? otherTiles[type] : tiles;
}

/** A stage of tile rules rewrites the layer of its first. */
export function tilesForStage(recipe: Recipe, { program }: Stage): Layer<Tiles> {
  const first = program && rulesOf(program).at(0);
  return tilesForRule(
    recipe,
    recipe.rules.find(({ id }) => id === first),
  );
}

/** A stage of rules that has just been added. It has no layer yet, and needs none. */
export const isBlank = ({ program }: Stage): boolean => program?.kind === 'sequence' && program.steps.length === 0;
