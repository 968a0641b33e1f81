import { create } from 'zustand';
import type { Progression, Stay, TimedRun } from '../../shared/analysis';
import type { Finding } from '../../shared/logic';
import { useProjectStore } from './projectStore';

export const CANVAS_OVERLAYS = {
  none: 'No overlay',
  critical: 'Critical path',
  optional: 'Optional content',
  backtracking: 'Backtracking',
  order: 'Order of opening',
  times: 'Travel times',
  sight: 'Seen from selection',
  trace: 'Trace of a run',
} as const;
export type Overlay = keyof typeof CANVAS_OVERLAYS;

export interface AnalysisState {
  /** They stay until those of a newer edit replace them. */
  findings: readonly Finding[];
  isChecking: boolean;
  progressions: readonly Progression[];
  /** The critical path through the level in view and those inside it, if it has any. */
  stays: Stay[] | 'none' | 'undecided' | undefined;
  /** The start that the overlays and the chart set out from. Without one, it is the first. */
  start: string | undefined;
  /** Bubbles that the chart leads through, in place of the critical path. */
  stops: readonly string[] | undefined;
  overlay: Overlay;
  /** The finding whose play the canvas is stepping through. */
  replay: { finding: Finding; step: number } | undefined;
  /** The trace that was opened last for this project, by its file's name. */
  traced: { name: string; layout: string; run: TimedRun } | undefined;
}

export const useAnalysisStore = create<AnalysisState>(() => ({
  findings: [],
  isChecking: true,
  progressions: [],
  stays: undefined,
  start: undefined,
  stops: undefined,
  overlay: 'none',
  replay: undefined,
  traced: undefined,
}));

useProjectStore.subscribe((now, before) => {
  if (now.levelsShown !== before.levelsShown) useAnalysisStore.setState({ traced: undefined });
});

export function shownRun(): TimedRun | undefined {
  const { overlay, traced } = useAnalysisStore.getState();
  return overlay === 'trace' ? traced?.run : undefined;
}

export const progressionOf = ({ progressions, start }: AnalysisState): Progression | undefined =>
  progressions.find((progression) => progression.start === start) ?? progressions.at(0);

/** A replay lasts for as long as its play is among the findings. */
export const withFindings =
  (findings: readonly Finding[]) =>
  ({ replay }: AnalysisState): Partial<AnalysisState> => {
    const shown = replay && JSON.stringify(replay.finding.play);
    const finding = replay && findings.find(({ play }) => JSON.stringify(play) === shown);
    return { findings, isChecking: false, replay: finding && { finding, step: replay.step } };
  };

export const showOverlay = (overlay: Overlay): void => useAnalysisStore.setState({ overlay, replay: undefined });
