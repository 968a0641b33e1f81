import type { StepSummary } from '../../shared/pipeline';
import type { Tier } from '../../shared/rewrite';
import { showView, type CanvasView } from './canvasStore';
import { currentStepOf, goToStep, lastStepOf, useWorldStore } from './worldStore';

/** Each tier plays for about this long, however many steps it has. */
const LEVEL_MS = 5000;
const STEP_MS = { least: 40, most: 700 };

const VIEW_OF_LEVEL: Record<Tier, CanvasView> = {
  flow: 'flow',
  plates: 'plates',
  regions: 'regions',
  tiles: 'regions',
  mesh: 'flow',
};

let timer: number | undefined;

/** The canvas follows when the timeline enters another tier, and otherwise stays on the designer's choice. */
function moveTo(step: number): void {
  const before = currentStepOf(useWorldStore.getState())?.tier;
  goToStep(step);
  const tier = currentStepOf(useWorldStore.getState())?.tier;
  if (tier && tier !== before) showView(VIEW_OF_LEVEL[tier]);
}

function pause(): void {
  clearTimeout(timer);
  useWorldStore.setState({ playing: false });
}

export function scrubTo(step: number): void {
  pause();
  moveTo(step);
}

/** To the end of the stage that the next step is in. */
export function stepOverStage(): void {
  const { report, step } = useWorldStore.getState();
  const ends = report?.stages.map(({ firstStep, stepCount }) => firstStep + stepCount - 1) ?? [];
  scrubTo(ends.find((end) => end > step) ?? Infinity);
}

export function rulesThatRan(steps: readonly StepSummary[] = []): { rule: string; name: string; count: number }[] {
  const ran = new Map<string, { rule: string; name: string; count: number }>();
  for (const { rule, name } of steps) if (rule) ran.set(rule, { rule, name, count: 1 + (ran.get(rule)?.count ?? 0) });
  return [...ran.values()];
}

/** To the rule's next step, or round to its first. */
export function runToRule(rule: string): void {
  const { report, step } = useWorldStore.getState();
  const its = report?.steps.flatMap((each, at) => (each.rule === rule ? [at] : [])) ?? [];
  if (its.length > 0) scrubTo(its.find((at) => at > step) ?? its[0]);
}

function playOn(): void {
  const world = useWorldStore.getState();
  if (world.step >= lastStepOf(world)) return pause();
  const stepsInTier = world.report?.steps.filter(({ tier }) => tier === currentStepOf(world)?.tier).length ?? 1;
  const advance = (): void => {
    const { playing, step, frame } = useWorldStore.getState();
    if (!playing) return;
    // Waits for a slow frame, so that no step goes unseen.
    if (frame?.step === step) moveTo(step + 1);
    playOn();
  };
  timer = window.setTimeout(advance, Math.min(STEP_MS.most, Math.max(STEP_MS.least, LEVEL_MS / stepsInTier)));
}

export function togglePlaying(): void {
  const { playing, scrubbed } = useWorldStore.getState();
  pause();
  if (playing) return;
  if (!scrubbed) moveTo(0);
  useWorldStore.setState({ playing: true });
  playOn();
}
