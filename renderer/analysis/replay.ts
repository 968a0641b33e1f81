import { clamp } from '../../shared/geometry';
import type { Finding } from '../../shared/logic';
import { useAnalysisStore } from '../store/analysisStore';
import { useCanvasStore } from '../store/canvasStore';
import { setPanelOpen } from '../store/layoutStore';
import { currentLevel, showLevel } from '../store/projectStore';
import { select } from '../store/selectionStore';

/** A play may lead through several levels, and the one that a step is in comes into view. */
function showStep(finding: Finding, step: number): void {
  const { play = [] } = finding;
  const { level = currentLevel() } = play[step];
  const isNew = level !== currentLevel() || useAnalysisStore.getState().replay?.finding !== finding;
  showLevel(level);
  useAnalysisStore.setState({ replay: { finding, step } });
  const revealing = play.flatMap((each) => ((each.level ?? level) === level ? each.bubble : []));
  if (isNew) useCanvasStore.setState({ view: 'flow', revealing });
}

export function startReplay(finding: Finding): void {
  select([]);
  setPanelOpen('canvas', true);
  showStep(finding, 0);
}

export const endReplay = (): void => useAnalysisStore.setState({ replay: undefined });

export function canStepReplay(by: number): boolean {
  const { replay } = useAnalysisStore.getState();
  return replay?.finding.play?.[replay.step + by] !== undefined;
}

export function stepReplay(by: number): void {
  const { replay } = useAnalysisStore.getState();
  if (replay) showStep(replay.finding, clamp(replay.step + by, 0, (replay.finding.play?.length ?? 1) - 1));
}
