import { length3 } from '../geometry/maths';
import { elementId } from '../graph/elementId';
import type { PlayTrace, TraceSample } from '../play/playTrace';

/** What the trace of one player's run tells a designer. */

export interface RunStretch {
  isLost: boolean;
  /** The way that was walked, unbroken, and on one storey but for its first point. */
  samples: TraceSample[];
}

export interface TimedRun {
  durationS: number;
  wonS?: number;
  /** By the bubble's element id, over all visits. */
  staysS: Map<string, number>;
  stretches: RunStretch[];
  /** Each time that the player was lost, with the middle of it. */
  losses: { durationS: number; middle: TraceSample }[];
  /** Where the player drowned, fell or gave up. */
  setbacks: TraceSample[];
}

/** A player is lost who for so long finds nothing, walks at least so far, and ends up under this share of that away. */
const LOST = { forS: 20, walkedM: 25, share: 1 / 3 };

const apartM = ({ at: one }: TraceSample, { at: other }: TraceSample): number =>
  length3(one[0] - other[0], one[1] - other[1], one[2] - other[2]);

/** For each sample, whether the player was lost on the way to it. */
function lostAmong(samples: readonly TraceSample[]): boolean[] {
  const [isLost, walkedM] = [samples.map(() => false), [0]];
  let [first, marked] = [0, 0];
  for (let at = 1; at < samples.length; at++) {
    const sample = samples[at];
    walkedM[at] = walkedM[at - 1] + apartM(samples[at - 1], sample);
    if (sample.event) first = at;
    while (first < at && sample.timeS - samples[first + 1].timeS >= LOST.forS) first++;
    const spanM = walkedM[at] - walkedM[first];
    if (sample.timeS - samples[first].timeS < LOST.forS || spanM < LOST.walkedM) continue;
    if (apartM(samples[first], sample) >= LOST.share * spanM) continue;
    isLost.fill(true, Math.max(first, marked) + 1, at + 1);
    marked = at;
  }
  return isLost;
}

export function runOf({ samples, wonS = Infinity }: PlayTrace): TimedRun {
  // Whoever has won is only looking around.
  const isLost = lostAmong(samples.filter(({ timeS }) => timeS <= wonS));
  const run: TimedRun = {
    durationS: samples[samples.length - 1].timeS,
    wonS: wonS < Infinity ? wonS : undefined,
    staysS: new Map(),
    stretches: [],
    losses: [],
    setbacks: [],
  };
  let lostFrom = 0;
  for (let at = 1; at < samples.length; at++) {
    const [before, sample, last] = [samples[at - 1], samples[at], run.stretches.at(-1)];
    const bubble = before.bubble && elementId('bubble', before.bubble);
    if (bubble) run.staysS.set(bubble, (run.staysS.get(bubble) ?? 0) + sample.timeS - before.timeS);
    if (!isLost[at]) lostFrom = at;
    else if (!isLost[at + 1])
      run.losses.push({ durationS: sample.timeS - samples[lostFrom].timeS, middle: samples[(lostFrom + at) >> 1] });
    if (sample.event === 'sentBack') run.setbacks.push(before);
    if (sample.event && sample.event !== 'found') continue;
    const goesOn =
      last?.samples.at(-1) === before && last.isLost === Boolean(isLost[at]) && before.storey === sample.storey;
    if (goesOn) last.samples.push(sample);
    else run.stretches.push({ isLost: Boolean(isLost[at]), samples: [before, sample] });
  }
  return run;
}
