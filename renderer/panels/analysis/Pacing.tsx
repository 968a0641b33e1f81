import { useMemo, type ReactElement } from 'react';
import { beatsOf, dangerAlong, playThrough, type Beat } from '../../../shared/analysis';
import { clock, counted } from '../../../shared/text';
import { useLandAnswer } from '../../analysis/useLandAnswer';
import { whyNoPath } from '../../analysis/wording';
import { progressionOf, useAnalysisStore } from '../../store/analysisStore';
import { useFlowStore } from '../../store/growthStore';
import { useSettledProject } from '../../store/useSettledProject';
import { CommandButton } from '../../ui/CommandButton';
import { StartChoice } from '../../ui/StartChoice';
import { findStations, measureTravel } from '../../worker/worldClient';
import { PacingChart } from './PacingChart';

const secondsIn = (beats: readonly Beat[]): number => beats.reduce((sum, { durationS }) => sum + durationS, 0);

export function Pacing(): ReactElement {
  const project = useFlowStore(({ whole }) => whole);
  const settled = useSettledProject('whole');
  const progression = useAnalysisStore(progressionOf);
  const stops = useAnalysisStore((analysis) => analysis.stops);
  const chosen = useMemo(() => stops && playThrough(settled, stops), [settled, stops]);
  const travel = useLandAnswer(measureTravel);
  const play = chosen ?? progression?.criticalPath;
  const beats = Array.isArray(play) ? beatsOf(project, play, travel?.legs) : [];
  const isCutShort = chosen !== undefined && chosen.at(-1)?.bubble !== stops?.at(-1);
  const danger = dangerAlong(beats, useLandAnswer(findStations) ?? []);
  const enemyCount = danger.fights.flatMap(({ enemies }) => enemies).length;
  const longestS = Math.max(...danger.stretches.map(({ durationS }) => durationS));
  return (
    <>
      <div className="analysis-summary">
        <h3>
          {chosen ? 'Chosen path' : 'Critical path'}{' '}
          {beats.length > 0 && <span className="note">{clock(secondsIn(beats))}</span>}
        </h3>
        {beats.length > 0 && (
          <p className="note">
            {isCutShort
              ? 'No way leads further.'
              : `${clock(secondsIn(beats.filter(({ isRepeat }) => isRepeat)))} over old ground`}
          </p>
        )}
        {(enemyCount > 0 || danger.stretches.length > 1) && (
          <p className="note">
            {counted(enemyCount, 'enemy', 'enemies')},{' '}
            {danger.stretches.length > 1 ? `at most ${clock(longestS)} since a checkpoint` : 'and no checkpoint'}
          </p>
        )}
        {!chosen && <StartChoice />}
        <CommandButton id="analysis.chartSelection" text="Chart the selection" />
        {chosen && (
          <button className="button" onClick={() => useAnalysisStore.setState({ stops: undefined })}>
            Chart the critical path
          </button>
        )}
      </div>
      {beats.length > 0 ? (
        <PacingChart beats={beats} danger={danger} />
      ) : (
        <p className="empty">{chosen ? 'Its bubbles are gone.' : whyNoPath(progression)}</p>
      )}
    </>
  );
}
