import type { Vec3 } from '../../geometry/vec3';
import { IRON, ROPE } from '../../scene/models/palette';
import type { LinkKind } from '../../vocabulary/words';

/** What is strung between the ends of a link, and how it is ridden. */
export interface Rig {
  /** Where it is tied to the link's model: so high, and so far to the front. */
  tiedM: { up: number; ahead: number };
  /** How far the rider's feet hang under it. */
  hangM: number;
  /** Rather than stand a pylon near an end, a mast there grows as tall as this. */
  mastM: number;
  /** Each is so far to the left of the middle. */
  strandsM: number[];
  color: Vec3;
  rungPitchM?: number;
  speedMPerS: number;
  /** How far behind the middle of a shaft it runs, if it can have one. */
  inShaftM?: number;
}

const RIGS: Partial<Record<string, Rig>> = {
  zipline: { tiedM: { up: 3.9, ahead: 0 }, hangM: 2.4, mastM: 10, strandsM: [0], color: IRON, speedMPerS: 18 },
  lift: {
    tiedM: { up: 4.4, ahead: 0 },
    hangM: 2.8,
    mastM: 7,
    strandsM: [-0.55, 0.55],
    color: IRON,
    speedMPerS: 10,
    inShaftM: 0,
  },
  ladder: {
    tiedM: { up: 3.5, ahead: -1 },
    hangM: 0,
    mastM: 0,
    strandsM: [-0.35, 0.35],
    color: ROPE,
    rungPitchM: 0.36,
    speedMPerS: 7,
    inShaftM: 0.5,
  },
} satisfies Partial<Record<LinkKind, Rig>>;

/** A teleporter and a cave have none: they move the player at once. */
export const rigOf = ({ kind }: { kind: string }): Rig | undefined => RIGS[kind];
