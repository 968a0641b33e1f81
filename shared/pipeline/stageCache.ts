import type { Problem } from '../project/problem';
import type { RepairRequest } from './inputs';
import type { Step } from './step';

/** All that one run of a stage did. */
export interface StageOutcome {
  readonly steps: Step[];
  readonly problems: Problem[];
  readonly requests: RepairRequest[];
  /** The results in the memo that it used, which its next real run will want. */
  recalled: readonly string[];
  /** If it edited the graph, even to no effect: the version that it found, and the one that it left. */
  graph?: { before: string; after: string };
}

/** The last outcome of each stage, which holds for as long as nothing that the stage reads has changed. */
export class StageCache {
  private readonly last = new Map<string, { versions: readonly unknown[]; outcome: StageOutcome }>();
  private graphCount = 0;

  /** An outcome that no longer holds is dropped at once, so that its layers are not kept beside their successors. */
  find(stage: string, versions: readonly unknown[], graphVersion: string): StageOutcome | undefined {
    const last = this.last.get(stage);
    const holds =
      last?.versions.length === versions.length &&
      last.versions.every((version, at) => version === versions[at]) &&
      (last.outcome.graph?.before ?? graphVersion) === graphVersion;
    if (holds) return last.outcome;
    this.last.delete(stage);
    return undefined;
  }

  keep(stage: string, versions: readonly unknown[], graphVersion: string, outcome: StageOutcome): void {
    if (outcome.steps.some(({ patch }) => patch.length > 0))
      outcome.graph = { before: graphVersion, after: `${++this.graphCount}` };
    this.last.set(stage, { versions, outcome });
  }

  keepOnly(stages: readonly string[]): void {
    for (const stage of this.last.keys()) if (!stages.includes(stage)) this.last.delete(stage);
  }
}
