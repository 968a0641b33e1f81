import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { beatsOf, dangerAlong, playThrough, secondsIn } from '../../../shared/analysis';
import { clock, counted } from '../../../shared/text';
import { useLandAnswer } from '../../analysis/useLandAnswer';
import { whyNoPath } from '../../analysis/wording';
import { progressionOf, useAnalysisStore } from '../../store/analysisStore';
import { useFlowStore } from '../../store/growthStore';
import { useProjectStore } from '../../store/projectStore';
import { useSettledProject } from '../../store/useSettledProject';
import { CommandButton } from '../../ui/CommandButton';
import { Select } from '../../ui/controls';
import { StartChoice } from '../../ui/StartChoice';
import { findStations, measureTravel } from '../../worker/worldClient';
import { PacingChart } from './PacingChart';
import { WholeGameChart } from './WholeGameChart';

function LevelPacing({ scope }: { scope: ReactNode }): ReactElement {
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
              : beats.some(({ isRepeat }) => isRepeat)
                ? `${clock(secondsIn(beats.filter(({ isRepeat }) => isRepeat)))} of it is backtracking`
                : 'No backtracking'}
          </p>
        )}
        {(enemyCount > 0 || danger.stretches.length > 1) && (
          <p className="note">
            {counted(enemyCount, 'enemy', 'enemies')},{' '}
            {danger.stretches.length > 1 ? `at most ${clock(longestS)} since a checkpoint` : 'and no checkpoint'}
          </p>
        )}
        {scope}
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

function WholeGame({ scope }: { scope: ReactNode }): ReactElement {
  const stays = useAnalysisStore((analysis) => analysis.stays);
  const known = Array.isArray(stays) && stays.length > 0 ? stays : undefined;
  const beats = known?.flatMap((stay) => stay.beats) ?? [];
  const why = typeof stays === 'string' ? whyNoPath({ criticalPath: stays }) : 'Playing it through…';
  return (
    <>
      <div className="analysis-summary">
        <h3>Critical path {known && <span className="note">{clock(secondsIn(beats))}</span>}</h3>
        {known && <p className="note">Through {counted(new Set(known.map(({ level }) => level)).size, 'level')}</p>}
        {scope}
      </div>
      {known ? <WholeGameChart stays={known} /> : <p className="empty">{why}</p>}
    </>
  );
}

const SCOPES = [
  { value: true, label: 'With the levels inside' },
  { value: false, label: 'This level alone' },
];

export function Pacing(): ReactElement {
  const hasInner = useProjectStore(({ project }) => project.bubbles.some(({ level }) => level));
  const hasStops = useAnalysisStore(({ stops }) => stops !== undefined);
  const [isWhole, setWhole] = useState(true);
  const scope = hasInner && !hasStops && (
    <Select label="What to chart" value={isWhole} options={SCOPES} onChange={setWhole} />
  );
  return scope && isWhole ? <WholeGame scope={scope} /> : <LevelPacing scope={scope} />;
}
