import { clamp } from '../../shared/geometry';
import type { Finding } from '../../shared/logic';
import { useAnalysisStore } from '../store/analysisStore';
import { useCanvasStore } from '../store/canvasStore';
import { setPanelOpen } from '../store/layoutStore';
import { select } from '../store/selectionStore';

export function startReplay(finding: Finding): void {
  select([]);
  setPanelOpen('canvas', true);
  useAnalysisStore.setState({ replay: { finding, step: 0 } });
  useCanvasStore.setState({ view: 'flow', revealing: finding.play?.map(({ bubble }) => bubble) });
}

export const endReplay = (): void => useAnalysisStore.setState({ replay: undefined });

export function canStepReplay(by: number): boolean {
  const { replay } = useAnalysisStore.getState();
  return replay?.finding.play?.[replay.step + by] !== undefined;
}

export function stepReplay(by: number): void {
  useAnalysisStore.setState(({ replay }) => ({
    replay: replay && { ...replay, step: clamp(replay.step + by, 0, (replay.finding.play?.length ?? 1) - 1) },
  }));
}
