import type { Level } from '../../../shared/project/vocabulary';
import { showView, type CanvasView } from '../../store/canvasStore';
import { currentStepOf, goToStep, lastStepOf, useWorldStore } from '../../store/worldStore';

/** Each level plays for about this long, however many steps it has. */
const LEVEL_MS = 5000;
const STEP_MS = { least: 40, most: 700 };

const VIEW_OF_LEVEL: Record<Level, CanvasView> = {
  flow: 'flow',
  plates: 'plates',
  regions: 'regions',
  tiles: 'regions',
  mesh: 'flow',
};

let timer: number | undefined;

/** The canvas follows when the timeline enters another level, and otherwise stays on the designer's choice. */
function moveTo(step: number): void {
  const before = currentStepOf(useWorldStore.getState())?.level;
  goToStep(step);
  const level = currentStepOf(useWorldStore.getState())?.level;
  if (level && level !== before) showView(VIEW_OF_LEVEL[level]);
}

function pause(): void {
  clearTimeout(timer);
  useWorldStore.setState({ playing: false });
}

export function scrubTo(step: number): void {
  pause();
  moveTo(step);
}

function playOn(): void {
  const world = useWorldStore.getState();
  if (world.step >= lastStepOf(world)) return pause();
  const stepsInLevel = world.report?.steps.filter(({ level }) => level === currentStepOf(world)?.level).length ?? 1;
  const advance = (): void => {
    const { playing, step, frame } = useWorldStore.getState();
    if (!playing) return;
    // Waits for a slow frame, so that no step goes unseen.
    if (frame?.step === step) moveTo(step + 1);
    playOn();
  };
  timer = window.setTimeout(advance, Math.min(STEP_MS.most, Math.max(STEP_MS.least, LEVEL_MS / stepsInLevel)));
}

export function togglePlaying(): void {
  const { playing, scrubbed } = useWorldStore.getState();
  pause();
  if (playing) return;
  if (!scrubbed) moveTo(0);
  useWorldStore.setState({ playing: true });
  playOn();
}
