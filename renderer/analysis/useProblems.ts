import { useMemo } from 'react';
import type { Finding } from '../../shared/logic';
import { useAnalysisStore } from '../store/analysisStore';
import { useProjectStore } from '../store/projectStore';
import { useWorldStore } from '../store/worldStore';
import { SURFACE_TRAITS } from '../surfaces/surfaceTraits';

/** A sketch with fewer has hardly been begun, and is not yet at fault for lacking a start or a goal. */
const LEAST_BUBBLES_JUDGED = 2;

const subjectOf = ({ kind, elements }: Finding): string => JSON.stringify([kind, elements]);

/** What is wrong with the logic and with the land, errors first. */
export function useProblems(): Finding[] {
  const findings = useAnalysisStore((analysis) => analysis.findings);
  const isBegun = useProjectStore(
    ({ project }) => project.bubbles.length >= LEAST_BUBBLES_JUDGED || project.levels.length > 0,
  );
  const isMap = useProjectStore(({ campaign }) => !SURFACE_TRAITS[campaign.surface].isGame(campaign));
  const failure = useWorldStore((world) => world.failure);
  const ofLand = useWorldStore(({ report }) => (failure === undefined ? report?.problems : undefined));
  return useMemo(() => {
    // A flow that cannot grow stops the logic and the land alike, and is told once, as the land's failure.
    const isTold = ({ message }: Finding): boolean => failure !== undefined && message.endsWith(failure);
    const ofLogic = findings.filter(
      (finding) =>
        isBegun && !isTold(finding) && !(isMap && finding.kind === 'missing-goal' && finding.elements.length === 0),
    );
    // The land and the logic are checked apart, and both come upon a barrier in an open zone.
    const told = new Set(ofLogic.map(subjectOf));
    return [...ofLogic, ...(ofLand ?? []).filter((problem) => !told.has(subjectOf(problem)))].sort(
      (a, b) => Number(b.severity === 'error') - Number(a.severity === 'error'),
    );
  }, [findings, isBegun, isMap, ofLand, failure]);
}
