import { Flag, Skull } from 'lucide-react';
import { useRef, useState, type KeyboardEvent, type PointerEvent, type ReactElement } from 'react';
import { setPace, type Beat, type Danger, type Pace } from '../../../shared/analysis';
import { clamp, roundTo } from '../../../shared/geometry';
import { kindOf } from '../../../shared/graph';
import { LIMITS } from '../../../shared/project';
import { clock, counted } from '../../../shared/text';
import { useEmphasis } from '../../canvas/useEmphasis';
import { tint } from '../../elements/appearance';
import type { Description } from '../../elements/names';
import { useDescriptions } from '../../elements/useDescriptions';
import { commit } from '../../store/projectStore';
import { hover, select, useSelectionStore } from '../../store/selectionStore';
import { dragEdit } from '../../ui/dragEdit';
import { ChartFrame, middleOfBeat, percent } from './ChartFrame';

const MOST = LIMITS.intensity.most;
const NAME_LINES = 2;
const DURATION_STEP_S = 5;
/** A drag that strays less than this sideways leaves the duration alone. */
const SIDEWAYS_PX = 8;
const KEY_STEPS: Partial<Record<string, Partial<Pace>>> = {
  ArrowUp: { intensity: 1 },
  ArrowDown: { intensity: -1 },
  ArrowRight: { durationS: DURATION_STEP_S },
  ArrowLeft: { durationS: -DURATION_STEP_S },
};

const isStay = ({ element = '' }: Beat): boolean => kindOf(element) === 'bubble';

function changed(beat: Beat, by: Partial<Pace>): Partial<Pace> {
  return {
    intensity: by.intensity ? clamp(roundTo(beat.intensity + by.intensity, 0.5), 0, MOST) : undefined,
    durationS: by.durationS
      ? clamp(roundTo(beat.durationS + by.durationS, DURATION_STEP_S), 0, LIMITS.durationS.most)
      : undefined,
  };
}

interface PointProps {
  beat: Beat;
  element: string;
  description: Description;
  spanS: number;
  onPress: (press: PointerEvent) => void;
}

function Point({ beat, element, description, spanS, onPress }: PointProps): ReactElement {
  const emphasis = useEmphasis(element);
  const isSelected = useSelectionStore(({ selected }) => selected.has(element));
  const name = `${description.name}${beat.isBack ? ', going back' : ''}`;
  const reading = `intensity ${beat.intensity}, ${clock(beat.durationS)}`;
  function nudge(press: KeyboardEvent): void {
    const by = KEY_STEPS[press.key];
    if (!by) return;
    press.preventDefault();
    commit('Change pacing', setPace(element, beat.isBack, changed(beat, by)));
  }
  return (
    <div
      className="beat"
      style={{ ...tint(description.color), left: percent(beat.startS / spanS), width: percent(beat.durationS / spanS) }}
      data-stay={isStay(beat)}
      data-lit={isSelected || emphasis !== undefined}
    >
      <div
        role="slider"
        tabIndex={0}
        aria-label={name}
        aria-valuemin={0}
        aria-valuemax={MOST}
        aria-valuenow={beat.intensity}
        aria-valuetext={reading}
        data-late={middleOfBeat(beat) > 0.7 * spanS}
        style={{ bottom: percent(beat.intensity / MOST) }}
        onPointerDown={onPress}
        onFocus={() => select([element])}
        onPointerEnter={() => hover(element)}
        onPointerLeave={() => hover(undefined)}
        onKeyDown={nudge}
      >
        <span className="tooltip">{`${name}: ${reading}`}</span>
      </div>
    </div>
  );
}

/** The names take turns on two lines, so that each has the room up to the next but one. */
function StayNames({ beats, spanS }: { beats: readonly Beat[]; spanS: number }): ReactElement[] {
  const descriptions = useDescriptions();
  const stays = beats.filter(isStay);
  return stays.map((stay, at) => {
    const { name, color = '' } = descriptions.get(stay.element ?? '') ?? {};
    const roomS = (stays[at + NAME_LINES]?.startS ?? 2 * spanS) - stay.startS;
    const place = { left: percent(stay.startS / spanS), maxWidth: percent(roomS / spanS) };
    return (
      <span
        key={at}
        className="stay-name ellipsis"
        data-line={at % NAME_LINES}
        style={{ ...tint(color), ...place }}
        title={name}
      >
        {name}
      </span>
    );
  });
}

/** Along the foot of the chart: the enemies of each beat, and each checkpoint with the time until the next. */
function DangerMarks({ danger: { fights, stretches }, spanS }: { danger: Danger; spanS: number }): ReactElement {
  return (
    <>
      {stretches.length > 1 &&
        stretches.map(({ startS, durationS, checkpoint }, at) => (
          <button
            key={at}
            className="stretch"
            style={{ left: percent(startS / spanS), width: percent(durationS / spanS) }}
            title={`${clock(durationS)} from ${checkpoint ? 'this checkpoint' : 'the start'} to ${at < stretches.length - 1 ? 'the next checkpoint' : 'the end'}`}
            disabled={!checkpoint}
            onClick={() => checkpoint && select([checkpoint])}
          >
            {checkpoint && <Flag />}
            {clock(durationS)}
          </button>
        ))}
      {fights.map(({ atS, enemies }, at) => (
        <button
          key={at}
          className="fight"
          style={{ left: percent(atS / spanS) }}
          title={counted(enemies.length, 'enemy', 'enemies')}
          onClick={() => select(enemies)}
        >
          <Skull />
          {enemies.length}
        </button>
      ))}
    </>
  );
}

/** Intensity against minutes. A point is dragged up and down for its intensity, and sideways for its duration. */
export function PacingChart({ beats, danger }: { beats: readonly Beat[]; danger: Danger }): ReactElement {
  const descriptions = useDescriptions();
  const plot = useRef<HTMLDivElement>(null);
  // The scale holds still during a drag, so that the point stays under the pointer.
  const [heldSpanS, holdSpan] = useState<number>();
  const last = beats[beats.length - 1];
  const spanS = heldSpanS ?? Math.max(1, last.startS + last.durationS);

  function drag(press: PointerEvent, beat: Beat, element: string): void {
    if (!plot.current || press.button !== 0) return;
    const { width, height } = plot.current.getBoundingClientRect();
    holdSpan(spanS);
    dragEdit(
      press,
      'Change pacing',
      ({ x, y }, pressed) => {
        const durationS = Math.abs(x - pressed.x) < SIDEWAYS_PX ? 0 : (2 * spanS * (x - pressed.x)) / width;
        return setPace(
          element,
          beat.isBack,
          changed(beat, { intensity: roundTo((MOST * (pressed.y - y)) / height, 0.5), durationS }),
        );
      },
      () => holdSpan(undefined),
    );
  }

  return (
    <ChartFrame ref={plot} beats={beats} spanS={spanS} label="Intensity against minutes">
      <StayNames beats={beats} spanS={spanS} />
      <DangerMarks danger={danger} spanS={spanS} />
      {beats.map((beat, at) => {
        const { element = '' } = beat;
        const description = descriptions.get(element);
        return (
          description && (
            <Point
              key={at}
              {...{ beat, element, description, spanS }}
              onPress={(press) => drag(press, beat, element)}
            />
          )
        );
      })}
    </ChartFrame>
  );
}
