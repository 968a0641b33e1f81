import { create } from 'zustand';
import type { Progress, StepSummary } from '../../shared/pipeline';
import type { BuildReport, Frame } from '../../shared/world';

export interface WorldState {
  /** Of the latest land. It stays, as does the frame, until a newer build replaces it. */
  report: BuildReport | undefined;
  /** The world as of `frame.step`, which trails `step` while the worker replays. */
  frame: Frame | undefined;
  /** Whether those two are still of the project or the level that was open before. */
  isLeftOver: boolean;
  /** Where the timeline stands: an index into `report.steps`. */
  step: number;
  /** Whether the designer has left the end of the timeline. If not, it stays at the end across edits. */
  scrubbed: boolean;
  playing: boolean;
  /** Set from an edit until its world has been built and checked. */
  progress: Progress | undefined;
  /** Why the latest build gave no world. */
  failure: string | undefined;
}

export const useWorldStore = create<WorldState>(() => ({
  report: undefined,
  frame: undefined,
  isLeftOver: false,
  step: 0,
  scrubbed: false,
  playing: false,
  progress: undefined,
  failure: undefined,
}));

/** The step that the timeline stands on. */
export const currentStepOf = ({ report, step }: WorldState): StepSummary | undefined => report?.steps[step];

/** The step whose match and change the panes light up: none while the timeline rests at its end. */
export const litStepOf = ({ report, frame, scrubbed }: WorldState): StepSummary | undefined =>
  scrubbed && frame ? report?.steps[frame.step] : undefined;

export const lastStepOf = ({ report }: Pick<WorldState, 'report'>): number =>
  Math.max(0, (report?.steps.length ?? 0) - 1);

export function goToStep(wanted: number): void {
  const last = lastStepOf(useWorldStore.getState());
  const step = Math.min(last, Math.max(0, wanted));
  useWorldStore.setState({ step, scrubbed: step < last });
}
