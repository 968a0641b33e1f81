import type { GraphSnapshot } from '../graph/elements';
import type { Problem } from '../project/problem';
import type { Level } from '../project/vocabulary';
import type { Choice, Offer } from '../rewrite/tally';
import type { GrownFlow } from './flow/growth/grownFlow';
import type { Picture } from './picture';

/** One entry of the timeline: a rule's application, or one pass of an operator. */
export interface StepSummary {
  stage: string;
  level: Level;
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
  choice?: Choice;
}

/** A match that could be taken at a step. */
export interface Candidate extends Pick<Choice, 'rule' | 'bound'> {
  /** The rule's name, and those of the nodes. */
  name: string;
  detail: string;
  isTaken: boolean;
}

export interface StageSummary {
  id: string;
  name: string;
  level: Level;
  firstStep: number;
  stepCount: number;
}

/** What a finished build says about itself. */
export interface BuildReport {
  stages: StageSummary[];
  steps: StepSummary[];
  problems: Problem[];
  /** The outcome of checking the built triangles against the diagram. */
  promise: 'kept' | 'broken' | 'unchecked';
}

export interface Progress {
  stage: string;
  /** From 0 to 1, over the whole recipe. */
  done: number;
}

/** The world as of one step. */
export interface Frame {
  step: number;
  level: Level;
  /** Flow, plates and regions. Nodes carry `label`, `x` and `y` in metres, and the `parent` that they refine. */
  graph: GraphSnapshot;
  picture: Picture;
  /** What has grown in the flow by this step, if anything. */
  grown?: GrownFlow;
}
