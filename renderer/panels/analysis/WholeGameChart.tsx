import type { ReactElement } from 'react';
import type { Stay } from '../../../shared/analysis';
import { findLevel } from '../../../shared/project';
import { clock } from '../../../shared/text';
import { goToLevel, levelName } from '../../elements/levels';
import { useProjectStore } from '../../store/projectStore';
import { ChartFrame, percent } from './ChartFrame';

const endOf = ({ beats }: Stay): number => beats[beats.length - 1].startS + beats[beats.length - 1].durationS;

/** Intensity against minutes, through every level. Each stay in a level inside the one in view opens that. */
export function WholeGameChart({ stays }: { stays: readonly Stay[] }): ReactElement {
  const { campaign, level: inView } = useProjectStore();
  const [beats, spanS] = [stays.flatMap((stay) => stay.beats), Math.max(1, endOf(stays[stays.length - 1]))];
  const inner = stays.filter(({ level }) => level !== inView);
  return (
    <ChartFrame beats={beats} spanS={spanS} label="Intensity against minutes, in the whole game">
      {inner.map((stay, at) => {
        const [level, { startS }] = [findLevel(campaign, stay.level), stay.beats[0]];
        if (!level) return null;
        const [name, time] = [levelName(level), clock(endOf(stay) - startS)];
        return (
          <button
            key={at}
            className="stay-in-level"
            style={{ left: percent(startS / spanS), width: percent((endOf(stay) - startS) / spanS) }}
            title={`${name}, ${time}. Click to open it`}
            aria-label={`${name}, ${time}`}
            onClick={() => void goToLevel(level.id)}
          >
            <span className="ellipsis">{name}</span>
            <span className="ellipsis note">{time}</span>
          </button>
        );
      })}
    </ChartFrame>
  );
}
