import { clamp } from '../../../geometry/maths';
import { fractalNoise, type Octaves } from '../../../geometry/sphere/solidNoise';
import { KM_PER_DEG, vectorAt } from '../../../geometry/sphere/sphere';
import { chordKm, spacingKm } from '../../../geometry/sphere/sphereTiling';
import type { Project } from '../../../project/schema';
import type { Stroke } from '../../../project/strokeSchema';
import { dabsOn, type Dab } from '../../detail/dabs';
import { planetGround } from '../../detail/ground';
import type { Globe } from '../globe';
import { spread } from '../spread';

/** A fringe is a little wider than its brush's radius, so that even a thin stroke has room to wander. */
const REACH_DEG = { overRadius: 1, most: 7 };
const WANDER: Octaves = { seed: 73, frequency: 12, count: 4, gain: 0.8 };

/** The tiles just outside a stroke of paint, each with how far out it is: from 0 at the brush's rim to 1. */
export type Fringe = ReadonlyMap<number, number>;

const reachDegOf = ({ radius }: Stroke): number => Math.min(radius + REACH_DEG.overRadius, REACH_DEG.most);

/** How far into its fringe paint runs at a tile. This is what keeps the brush's round outline from showing. */
export const runAt = ({ sites }: Globe, tile: number): number =>
  clamp(0.2 + 0.6 * fractalNoise(WANDER, ...vectorAt(sites, tile)), 0, 0.8);

/** A fringe keeps off pins and what was erased, as its stroke does, and lies only beside what is left of that stroke. */
export function fringesOn(globe: Globe, project: Project): (dab: Dab) => Fringe {
  const widened = (stroke: Stroke): Stroke =>
    stroke.brush === 'paint' ? { ...stroke, radius: stroke.radius + reachDegOf(stroke) } : stroke;
  const ground = planetGround(globe);
  let wide: Dab[] | undefined;
  return ({ stroke, tiles }) => {
    wide ??= dabsOn({ ...ground, under: (each) => ground.under(widened(each)) }, project);
    const room = wide.find((dab) => dab.stroke === stroke)?.tiles ?? tiles;
    // The rim lies about half way from the last painted tile to the next.
    const sources = [...tiles.keys()].map((cell) => ({ cell, km: -spacingKm(globe) / 2 }));
    const { km } = spread(globe, sources, (cell, from, soFar) =>
      room.has(cell) ? soFar + chordKm(globe, from, cell) : Infinity,
    );
    const fringe = new Map<number, number>();
    for (const tile of room.keys()) {
      const out = km[tile] / KM_PER_DEG / reachDegOf(stroke);
      if (out < 1 && !tiles.has(tile)) fringe.set(tile, out);
    }
    return fringe;
  };
}
