import type { ReactElement } from 'react';
import { useDescriptions } from '../elements/useDescriptions';
import { progressionOf, useAnalysisStore } from '../store/analysisStore';
import { Select } from './controls';

/** Chooses the start that overlays and the chart set out from, where a level has several. */
export function StartChoice(): ReactElement | null {
  const progressions = useAnalysisStore((analysis) => analysis.progressions);
  const chosen = useAnalysisStore((analysis) => progressionOf(analysis)?.start);
  const descriptions = useDescriptions();
  if (progressions.length < 2) return null;
  return (
    <span className="compact">
      <Select
        label="Start"
        value={chosen}
        options={progressions.map(({ start }) => ({ value: start, label: descriptions.get(start)?.name ?? start }))}
        onChange={(start) => useAnalysisStore.setState({ start })}
      />
    </span>
  );
}
