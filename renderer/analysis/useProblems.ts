import { useMemo } from 'react';
import type { Finding } from '../../shared/analysis/logic/findings';
import { useAnalysisStore } from '../store/analysisStore';
import { useWorldStore } from '../store/worldStore';

/** What is wrong with the logic and with the land, errors first. */
export function useProblems(): Finding[] {
  const findings = useAnalysisStore((analysis) => analysis.findings);
  const ofLand = useWorldStore(({ report, failure }) => (failure === undefined ? report?.problems : undefined));
  return useMemo(
    () =>
      [...findings, ...(ofLand ?? [])].sort((a, b) => Number(b.severity === 'error') - Number(a.severity === 'error')),
    [findings, ofLand],
  );
}
