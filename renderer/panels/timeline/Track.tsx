import { useMemo, type PointerEvent, type ReactElement } from 'react';
import { plansBuildings } from '../../../shared/built';
import type { StepSummary } from '../../../shared/pipeline';
import type { Tier } from '../../../shared/rewrite';
import { titleCase } from '../../elements/names';
import { scrubTo } from '../../store/playback';
import { segmentsOf, shareDone, stepAt, type Segment } from './segments';

const STEPS_BY_KEY: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
};

/** A level that mixes spaces passes through these tiers twice, first for what is built. */
const BUILT_TIERS: Partial<Record<Tier, string>> = { plates: 'Floors', regions: 'Rooms', tiles: 'Cells' };

const percent = (share: number): string => `${share * 100}%`;

export function Track({ steps, step }: { steps: readonly StepSummary[]; step: number }): ReactElement {
  const segments = useMemo(() => segmentsOf(steps), [steps]);

  function titleOf({ tier, firstStep }: Segment): string {
    const comesAgain = segments.some((later) => later.tier === tier && later.firstStep > firstStep);
    return (comesAgain && plansBuildings(steps[firstStep].stage) && BUILT_TIERS[tier]) || titleCase(tier);
  }

  function scrub({ currentTarget, clientX, pointerId }: PointerEvent): void {
    if (!currentTarget.hasPointerCapture(pointerId)) return;
    const { left, width } = currentTarget.getBoundingClientRect();
    scrubTo(stepAt(segments, (clientX - left) / width));
  }

  return (
    <div
      className="track"
      role="slider"
      tabIndex={0}
      aria-label="Timeline"
      aria-valuemin={0}
      aria-valuemax={steps.length - 1}
      aria-valuenow={step}
      aria-valuetext={steps[step]?.name}
      onPointerDown={(press) => {
        press.currentTarget.setPointerCapture(press.pointerId);
        scrub(press);
      }}
      onPointerMove={scrub}
      onKeyDown={({ key }) => key in STEPS_BY_KEY && scrubTo(step + STEPS_BY_KEY[key])}
    >
      {segments.map((segment) => {
        const isCurrent = step >= segment.firstStep && step < segment.firstStep + segment.stepCount;
        return (
          <div
            key={segment.firstStep}
            className="segment"
            data-tier={segment.tier}
            data-current={isCurrent}
            style={{ width: percent(segment.width) }}
          >
            <span className="ellipsis">
              {titleOf(segment)} <small>{segment.stepCount}</small>
            </span>
            <div className="rail">
              <div style={{ width: percent(shareDone(segment, step)) }} />
            </div>
          </div>
        );
      })}
    </div>
  );
}
