import type { StepSummary } from '../../../shared/pipeline';
import type { Tier } from '../../../shared/rewrite';

/** One tier's stretch of the track. `start` and `width` are shares of the track's length. */
export interface Segment {
  tier: Tier;
  firstStep: number;
  stepCount: number;
  start: number;
  width: number;
}

/** The share of the track that is dealt out evenly, so that a tier of one step can still be hit. */
const EVEN_SHARE = 0.7;

export function segmentsOf(steps: readonly Pick<StepSummary, 'tier'>[]): Segment[] {
  const firstSteps = [...steps.keys()].filter((step) => steps[step].tier !== steps[step - 1]?.tier);
  let start = 0;
  return firstSteps.map((firstStep, at) => {
    const stepCount = (firstSteps[at + 1] ?? steps.length) - firstStep;
    const width = EVEN_SHARE / firstSteps.length + ((1 - EVEN_SHARE) * stepCount) / steps.length;
    const segment = { tier: steps[firstStep].tier, firstStep, stepCount, start, width };
    start += width;
    return segment;
  });
}

/** How much of a segment has happened once a step has. */
export const shareDone = ({ firstStep, stepCount }: Segment, step: number): number =>
  Math.min(1, Math.max(0, (step - firstStep + 1) / stepCount));

export function stepAt(segments: readonly Segment[], share: number): number {
  const segment = segments.findLast(({ start }) => start <= share);
  if (!segment) return 0;
  const { firstStep, stepCount, start, width } = segment;
  return firstStep + Math.min(stepCount - 1, Math.floor(((share - start) / width) * stepCount));
}
