import type { GrownFlow } from '../flow/growth/grownFlow';
import type { Point } from '../geometry/plane';
import type { GraphSnapshot } from '../graph/elements';
import type { Verdict } from '../layers/verdict';
import type { StageSummary, StepSummary } from '../pipeline/summaries';
import type { Problem } from '../project/problem';
import type { LevelSetting, Project } from '../project/schema';
import type { Tier } from '../rewrite/scope';
import type { ChosenMatch } from '../rewrite/tally';
import type { Picture } from '../surfaces/surfaceRecord';

/** A match that could be taken at a step. */
export interface Candidate extends Pick<ChosenMatch, 'rule' | 'bound'> {
  /** The rule's name, and those of the nodes. */
  name: string;
  detail: string;
  isTaken: boolean;
}

/** What a finished build says about itself. */
export interface BuildReport {
  stages: StageSummary[];
  steps: StepSummary[];
  problems: Problem[];
  /** The level's id, and its setting with what it has taken from its place. */
  level: string;
  setting: LevelSetting;
  /** The outcome of checking the built triangles against the diagram. */
  promise: Verdict | 'unchecked';
}

/** The world as of one step. */
export interface Frame {
  step: number;
  tier: Tier;
  surface: Project['surface'];
  /** Flow, plates and regions. Nodes carry `label`, `x` and `y` in metres, and the `parent` that they refine. */
  graph: GraphSnapshot;
  picture: Picture;
  /** Where the sketch had each bubble, by its id there. */
  sketched: ReadonlyMap<string, Point>;
  /** What has grown in the flow by this step, if anything. */
  grown?: GrownFlow;
}
