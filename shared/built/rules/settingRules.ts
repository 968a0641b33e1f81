import type { Assignments, Expression, Rule } from '../../rewrite/rule';

/** Makes rules that set attributes of one node, `a`, of a type. Each has the conditions `always` before its own. */
export const settingRulesOn =
  (level: Rule['level'], type: string, ...always: Expression[]) =>
  (
    id: string,
    name: string,
    description: string,
    where: Expression[],
    set: Assignments,
    chance?: Expression,
  ): Rule => ({
    id,
    name,
    description,
    level,
    chance,
    match: { nodes: { a: { type } }, where: [...always, ...where] },
    replace: { set: { a: set } },
  });
