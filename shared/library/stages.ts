import type { Level } from '../project/vocabulary';
import type { Program, Rule } from '../rewrite/rule';
import type { Stage } from '../world/recipe/stage';

export const once = ({ id }: Rule): Program => ({ kind: 'once', rules: [id] });

/** Each rule in turn, for as long as it matches. */
export const exhaust = (rules: readonly Rule[]): Program => ({
  kind: 'sequence',
  steps: rules.map((rule) => ({ kind: 'while', body: once(rule) })),
});

export const operate = (level: Level, id: string, name: string, operator: string): Stage => ({
  id,
  name,
  level,
  operator,
});
export const rewrite = (level: Level, id: string, name: string, program: Program): Stage => ({
  id,
  name,
  level,
  program,
});
