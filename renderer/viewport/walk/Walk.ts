import { clamp, lerp } from '../../../shared/geometry';
import {
  piecePlacer,
  STEP_S,
  type Body,
  type Intent,
  type PiecePlacer,
  type PlayState,
  type Playtest,
} from '../../../shared/play';
import { KERB_M } from '../../../shared/project';

const KEY_TURN_RAD_PER_S = 2;
const MOST_PITCH_RAD = 1.5;
/** A longer gap than this was a hidden window or a sleep, and not a slow frame. */
const LONGEST_FRAME_MS = 5000;

/** By their places on the keyboard, so that every layout has the same cluster. */
const HELD = {
  ahead: ['KeyW', 'ArrowUp'],
  back: ['KeyS', 'ArrowDown'],
  left: ['KeyA'],
  right: ['KeyD'],
  turnLeft: ['ArrowLeft'],
  turnRight: ['ArrowRight'],
  lookUp: ['PageUp'],
  lookDown: ['PageDown'],
  run: ['ShiftLeft', 'ShiftRight'],
};

const TAPPED: Partial<Record<string, Intent>> = {
  Space: { jumps: true },
  KeyE: { takesLink: true },
  KeyR: { respawns: true },
  ...Object.fromEntries(Array.from({ length: 9 }, (_, choice) => [`Digit${choice + 1}`, { choice }])),
};

/** After each step of the clock. */
const SAG_KEPT = 0.8;
/** A swimmer's eyes sink this far, to just over the water. */
const SWIMMING_SAG_M = 0.85;

const stepUpM = (before: Body, after: Body): number =>
  before.isStanding && after.isStanding && Math.abs(after.y - before.y) <= KERB_M ? after.y - before.y : 0;

/** A playtest under way. Each key takes effect at the time that it was pressed, however late the next frame is. */
export class Walk {
  state: PlayState;
  pitch = 0;
  /** How far the eyes trail the feet, which go up and down stairs in jerks. */
  sagM = 0;
  readonly placePieces: PiecePlacer;
  private readonly held = new Set<string>();
  private tapped: Intent = {};
  private clockMs: number | undefined;

  constructor(
    readonly playtest: Playtest,
    private readonly onStep?: (state: PlayState) => void,
  ) {
    this.state = playtest.start;
    this.placePieces = piecePlacer(playtest);
  }

  /** The first key starts the clock. */
  press({ code, timeStamp, repeat }: KeyboardEvent): void {
    this.clockMs ??= timeStamp;
    this.advanceTo(timeStamp);
    this.held.add(code);
    if (!repeat) this.tapped = { ...this.tapped, ...TAPPED[code] };
  }

  release({ code, timeStamp }: KeyboardEvent): void {
    this.advanceTo(timeStamp);
    this.held.delete(code);
  }

  releaseAll(): void {
    this.held.clear();
  }

  /** The next key starts the clock again. */
  pause(): void {
    this.releaseAll();
    this.clockMs = undefined;
  }

  look(rightRad: number, upRad: number): void {
    this.state = { ...this.state, facing: this.state.facing + rightRad };
    this.pitch = clamp(this.pitch + upRad, -MOST_PITCH_RAD, MOST_PITCH_RAD);
  }

  advanceTo(nowMs: number): void {
    if (this.clockMs === undefined) return;
    const turn = KEY_TURN_RAD_PER_S * STEP_S;
    for (
      this.clockMs = Math.max(this.clockMs, nowMs - LONGEST_FRAME_MS);
      this.clockMs < nowMs && !this.state.crossing;
    ) {
      this.look(turn * this.axis('turnRight', 'turnLeft'), turn * this.axis('lookUp', 'lookDown'));
      const held = { ahead: this.axis('ahead', 'back'), right: this.axis('right', 'left'), runs: this.isHeld('run') };
      const before = this.state.body;
      this.state = this.playtest.step(this.state, { ...held, ...this.tapped });
      const restM = this.playtest.isSwimming(this.state) ? SWIMMING_SAG_M : 0;
      this.sagM = lerp(restM, this.sagM + stepUpM(before, this.state.body), SAG_KEPT);
      this.onStep?.(this.state);
      this.tapped = {};
      this.clockMs += STEP_S * 1000;
    }
  }

  private isHeld(action: keyof typeof HELD): boolean {
    return HELD[action].some((code) => this.held.has(code));
  }

  private axis(plus: keyof typeof HELD, minus: keyof typeof HELD): number {
    return Number(this.isHeld(plus)) - Number(this.isHeld(minus));
  }
}
