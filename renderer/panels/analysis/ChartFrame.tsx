import type { ReactElement, ReactNode, Ref } from 'react';
import type { Beat } from '../../../shared/analysis';
import { LIMITS } from '../../../shared/project';
import { clock } from '../../../shared/text';

const MOST = LIMITS.intensity.most;
const TICKS_MIN = [0.25, 0.5, 1, 2, 5, 10, 30, 60, 600];
const MOST_TICKS = 14;

export const middleOfBeat = ({ startS, durationS }: Beat): number => startS + durationS / 2;
export const percent = (share: number): string => `${100 * share}%`;

interface ChartFrameProps {
  beats: readonly Beat[];
  spanS: number;
  label: string;
  /** Of the area within the axes. */
  ref?: Ref<HTMLDivElement>;
  children: ReactNode;
}

/** The axes and the curve of a chart of intensity against minutes. */
export function ChartFrame({ beats, spanS, label, ref, children }: ChartFrameProps): ReactElement {
  const tickS = 60 * (TICKS_MIN.find((minutes) => spanS / 60 / minutes <= MOST_TICKS) ?? spanS);
  const curve = beats.map((beat) => `${middleOfBeat(beat)} ${MOST - beat.intensity}`).join('L');
  return (
    <div className="pacing-chart" role="group" aria-label={label}>
      <div ref={ref} className="plot">
        {[0, MOST / 2, MOST].map((intensity) => (
          <span key={intensity} className="level note" style={{ bottom: percent(intensity / MOST) }}>
            {intensity}
          </span>
        ))}
        {Array.from({ length: Math.ceil(spanS / tickS) }, (_, tick) => (
          <span key={tick} className="tick note" style={{ left: percent((tick * tickS) / spanS) }}>
            {clock(tick * tickS)}
          </span>
        ))}
        <svg viewBox={`0 0 ${spanS} ${MOST}`} preserveAspectRatio="none" aria-hidden>
          <path className="area" d={`M${middleOfBeat(beats[0])} ${MOST}L${curve}V${MOST}Z`} />
          <path className="curve" d={`M${curve}`} />
        </svg>
        {children}
      </div>
    </div>
  );
}
