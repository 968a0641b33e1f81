import { ProgramError, RuleError } from './errors';

/** Counted in candidates tried, and never in time, so that every machine gives the same answer. */
export const USUAL_ALLOWANCE = 30_000_000;

/** Each pass over a large sketch costs more, so each drawn bubble adds to the allowance. */
export const ALLOWANCE_PER_BUBBLE = 100_000;

/** What other work costs, in candidates. A survey is one pass over the whole graph. */
export const EFFORT = {
  part: 2,
  /** Of the logic check, at a room. */
  look: 0.25,
  change: 100,
  try: 500,
  compilingRule: 50,
  surveyPerNode: 20,
  entriesPerCandidate: 2,
} as const;

export type Spend = (effort: number) => void;

interface Account {
  /** The tries of a `retry`, and their goals, belong to no rule. */
  readonly ruleId: string | undefined;
  spent: number;
}

/** The work that is left to a whole expansion. All its programs and tries draw on it, whatever becomes of them. */
export class Allowance {
  private readonly accounts = new Map<string | undefined, Account>();

  constructor(private left: number) {}

  /** Draws on the allowance for a rule, or for the program itself. It throws once nothing is left. */
  spenderFor(ruleId?: string): Spend {
    const account = this.accounts.get(ruleId) ?? { ruleId, spent: 0 };
    this.accounts.set(ruleId, account);
    return (effort) => {
      account.spent += effort;
      if ((this.left -= effort) < 0) throw this.exhaustion();
    };
  }

  /** Blames whatever spent the most, which need not be what spent the last. */
  private exhaustion(): ProgramError {
    const { ruleId } = [...this.accounts.values()].reduce((most, each) => (each.spent > most.spent ? each : most));
    if (ruleId === undefined) {
      const remedy = 'Give it fewer tries or goals that are easier to meet. A retry inside another multiplies them.';
      return new ProgramError(`The program has used up the budget of work on its tries. ${remedy}`);
    }
    const remedy = 'Narrow its pattern, or run it less often: in fewer steps, tries or placeholders.';
    return new RuleError(ruleId, 'in the program', `it has used up the budget of work. ${remedy}`);
  }
}
