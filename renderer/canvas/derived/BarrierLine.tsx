import type { ReactElement } from 'react';
import { pathThrough } from '../../../shared/drawing';
import { between, direction, distance, moved, perpendicular, type Segment } from '../../../shared/geometry';

const BEAT = 7;
const SWING = 2.6;

/** A point by how many beats it is along the line, and how many swings it is beside it. */
type Plot = (beats: number, swings: number) => string;

/** One beat of each form's line, as on a map: peaks, a scarp with hachures, a wave, and two shores. */
const BEATS: Partial<Record<string, (at: Plot) => string>> = {
  ridge: (at) => `M${at(0, 1)}L${at(0.5, -1)}L${at(1, 1)}`,
  cliff: (at) => `M${at(0, -0.7)}L${at(1, -0.7)}M${at(0.5, -0.7)}L${at(0.5, 1.2)}`,
  river: (at) => `M${at(0, 0)}Q${at(0.25, -1.2)} ${at(0.5, 0)}T${at(1, 0)}`,
  strait: (at) => `M${at(0, -0.8)}L${at(1, -0.8)}M${at(0, 0.8)}L${at(1, 0.8)}`,
};

function patternOf(form: string, [from, to]: Segment): string | undefined {
  const drawBeat = BEATS[form];
  const count = Math.max(1, Math.round(distance(from, to) / BEAT));
  const across = perpendicular(direction(from, to));
  const plotFrom =
    (beat: number): Plot =>
    (beats, swings) => {
      const { x, y } = moved(between(from, to, (beat + beats) / count), across, swings * SWING);
      return `${x} ${y}`;
    };
  return drawBeat && Array.from({ length: count }, (_, beat) => drawBeat(plotFrom(beat))).join('');
}

/** A barrier that has no form yet is a plain line. */
export function BarrierLine({ form = '', front }: { form: string | undefined; front: Segment }): ReactElement {
  const straight = pathThrough([...front]);
  return (
    <svg className="barrier-line">
      <path className="glow" d={straight} />
      <path className="line" d={patternOf(form, front) ?? straight} />
    </svg>
  );
}
