import { namesRule, originalOf } from '../grammar/edits/copies';
import { recipeFor } from '../grammar/library';
import type { Stage } from '../project/records/grammarSchema';
import { rulesOf } from '../rewrite/programTree';
import type { Rule } from '../rewrite/rule';
import type { World } from '../world/world';

export interface Turn {
  stage: Stage;
  /** The last step before it. */
  step: number;
  /** Whether the rule does take this turn in the build. */
  isTaken: boolean;
}

/**
 * Where a rule gets its turn: in the first stage that names it, after the rules that come before it there. A copy that no
 * stage names takes its original's turn, and any other such rule is tried after the last stage of its level's rules.
 */
export function turnOf({ project, report }: World, rule: Rule): Turn | undefined {
  const stages = recipeFor(project).stages.filter((stage) => report.stages.some((run) => run.id === stage.id));
  const isNamed = stages.some((stage) => namesRule(stage, rule.id));
  const { id, level } = isNamed ? rule : (originalOf(project, rule) ?? rule);
  const stage =
    stages.find((each) => namesRule(each, id)) ?? stages.findLast((each) => each.level === level && each.program);
  const summary = report.stages.find((run) => run.id === stage?.id);
  if (!stage?.program || !summary) return undefined;
  const order = rulesOf(stage.program);
  const earlier = order.includes(id) ? order.slice(0, order.indexOf(id)) : order;
  const steps = report.steps.slice(summary.firstStep, summary.firstStep + summary.stepCount);
  const own = steps.findIndex((step) => step.rule === undefined || !earlier.includes(step.rule));
  const step = summary.firstStep + (own < 0 ? steps.length : own) - 1;
  return step < 0 ? undefined : { stage, step, isTaken: isNamed && !project.rulesOff.includes(rule.id) };
}
