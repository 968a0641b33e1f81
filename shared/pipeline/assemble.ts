import type { Stage } from '../project/records/grammarSchema';
import type { Program, Rule } from '../rewrite/rule';
import type { Tier } from '../rewrite/scope';
import type { Operator } from './operator';
import type { Recipe } from './recipe';

/** A recipe in code: each stage is written with the operator or the rules that it runs. */

export interface StagePlan {
  stage: Stage;
  operator?: Operator;
  rules?: readonly Rule[];
}

const once = ({ id }: Rule): Program => ({ kind: 'once', rules: [id] });

/** Each rule in turn, for as long as it matches. */
export const exhaust = (rules: readonly Rule[]): Program => ({
  kind: 'sequence',
  steps: rules.map((rule) => ({ kind: 'while', body: once(rule) })),
});

export const operate = (level: Tier, id: string, name: string, operator: Operator): StagePlan => ({
  stage: { id, name, level, operator: operator.id },
  operator,
});

/** Unless there is a program, a tile rule makes one pass, and any other runs for as long as it matches. */
export function rewrite(level: Tier, id: string, name: string, rules: readonly Rule[], program?: Program): StagePlan {
  program ??= level === 'tiles' ? { kind: 'sequence', steps: rules.map(once) } : exhaust(rules);
  return { stage: { id, name, level, program }, rules };
}

export const assemble = (plans: readonly StagePlan[]): Pick<Recipe, 'stages' | 'operators' | 'rules'> => ({
  stages: plans.map(({ stage }) => stage),
  operators: plans.flatMap(({ operator }) => operator ?? []),
  rules: [...new Set(plans.flatMap(({ rules }) => rules ?? []))],
});
