import { ProgramError } from './errors';

/** Counted in candidates tried, and never in time, so that every machine gives the same answer. */
const USUAL_ALLOWANCE = 30_000_000;

/** The work that is left to a whole expansion. All its programs and tries draw on it, whatever becomes of them. */
export class Allowance {
  constructor(private left = USUAL_ALLOWANCE) {}

  spend(effort: number): void {
    if ((this.left -= effort) < 0) throw new ProgramError('Growing this takes too much work.');
  }
}
