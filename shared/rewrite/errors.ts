import { goalInWords } from './goals';
import type { Rule } from './rule';

/** Text that is not a valid expression. The column counts from 1. */
export class ExpressionError extends Error {
  constructor(
    readonly problem: string,
    readonly column: number,
  ) {
    super(`column ${column}: ${problem}`);
    this.name = 'ExpressionError';
  }
}

/** A fault in what the designer wrote, and not in Craton: a rule, a program or a recipe that cannot run. */
export class ProgramError extends Error {}

/** A rule that cannot be used. The place is a path into it, such as `match.where[0]`. */
export class RuleError extends ProgramError {
  constructor(
    readonly ruleId: string,
    readonly place: string,
    readonly problem: string,
    readonly column?: number,
  ) {
    super(`Rule "${ruleId}", ${place}${column === undefined ? '' : `, column ${column}`}: ${problem}`);
    this.name = 'RuleError';
  }
}

export class BudgetError extends ProgramError {
  constructor(
    readonly ruleId: string,
    readonly budget: number,
  ) {
    super(`Rule "${ruleId}" still applies after ${budget} steps. Give it a condition that its own result fails.`);
    this.name = 'BudgetError';
  }
}

/** Runs `compile`, and reports a faulty expression as a fault at this place in the rule. */
export function atPlace<Result>(ruleId: string, place: string, compile: () => Result): Result {
  try {
    return compile();
  } catch (error) {
    throw error instanceof ExpressionError ? new RuleError(ruleId, place, error.problem, error.column) : error;
  }
}

/** The editor finds the goal to mark by these words, since a failed build reaches it as text. */
export const missedGoalText = (tries: number, goal: string): string =>
  `None of ${tries} tries met all the goals. The last missed "${goalInWords(goal)}".`;

/** No try of a program met its goals. The graph is as it was before the tries. */
export class GoalError extends ProgramError {
  constructor(
    tries: number,
    readonly unmet: string,
  ) {
    super(missedGoalText(tries, unmet));
  }
}

/** The error, with where it arose put before its message and its rule called by name, if it is the designer's. */
export function withContext(context: string, error: unknown, rules: readonly Rule[]): unknown {
  if (!(error instanceof ProgramError)) return error;
  const rule = rules.find(({ id }) => 'ruleId' in error && id === error.ruleId);
  const message = rule?.name ? error.message.replace(`"${rule.id}"`, () => `"${rule.name}"`) : error.message;
  return new ProgramError(`${context}: ${message}`, { cause: error });
}

export function inContext<Result>(context: string, rules: readonly Rule[], work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw withContext(context, error, rules);
  }
}
