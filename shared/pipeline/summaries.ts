import type { Tier } from '../rewrite/scope';
import type { ChosenMatch, Offer } from '../rewrite/tally';

/** One entry of the timeline: a rule's application, or one pass of an operator. */
export interface StepSummary {
  stage: string;
  tier: Tier;
  /** The rule's or the pass's name. */
  name: string;
  rule?: string;
  /** What happened, in words: `Coast + Plate 7`, `412 tiles`. */
  detail: string;
  /** Element ids. */
  matched: string[];
  added: string[];
  changed: string[];
  removed: string[];
  /** Where another match could be chosen, and the saved choice that the step followed. */
  offer?: Offer;
  choice?: ChosenMatch;
}

export interface StageSummary {
  id: string;
  name: string;
  tier: Tier;
  firstStep: number;
  stepCount: number;
}
