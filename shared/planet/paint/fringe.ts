import { amongOnly } from '../../geometry/adjacency';
import { clamp } from '../../geometry/maths';
import { fractalNoise } from '../../geometry/sphere/solidNoise';
import { KM_PER_DEG } from '../../geometry/sphere/sphere';
import { spacingKm } from '../../geometry/sphere/sphereTiling';
import type { Stroke } from '../../project/records/strokeSchema';
import { valuesAt } from '../../scene/meshes/texturing';
import { dabsOn, type Brushed, type Dab } from '../../tiles/dabs';
import { floodFrom } from '../flood';
import type { Globe } from '../globe';
import { tiledGlobe } from '../tiledGlobe';

/** A fringe is a little wider than its brush's radius, so that even a thin stroke has room to wander. */
const REACH_DEG = { overRadius: 1, most: 7 };
const WANDER = fractalNoise({ seed: 73, frequency: 12, count: 4, gain: 0.8 });

/** The tiles just outside a stroke of paint, each with how far out it is: from 0 at the brush's rim to 1. */
export type Fringe = ReadonlyMap<number, number>;

const reachDegOf = ({ radius }: Stroke): number => Math.min(radius + REACH_DEG.overRadius, REACH_DEG.most);

/** How far into its fringe paint runs at a tile. This is what keeps the brush's round outline from showing. */
export const runAt = ({ sites }: Globe, tile: number): number => clamp(0.2 + 0.6 * WANDER(sites, tile), 0, 0.8);

/**
 * A fringe lies beside what is left of its stroke, and is narrower if only the rim is left. It keeps off pins and what
 * was erased, as its stroke does, and outside the stroke it runs only over the tiles that are open to it.
 */
export function fringesOn(globe: Globe, project: Brushed): (dab: Dab, isOpen: (tile: number) => boolean) => Fringe {
  const widened = (stroke: Stroke): Stroke =>
    stroke.brush === 'paint' ? { ...stroke, radius: stroke.radius + reachDegOf(stroke) } : stroke;
  const ground = tiledGlobe(globe);
  let wide: Dab[] | undefined;
  return ({ stroke, tiles }, isOpen) => {
    wide ??= dabsOn({ ...ground, under: (each) => ground.under(widened(each)) }, project);
    const room = [...(wide.find((dab) => dab.stroke === stroke)?.tiles.keys() ?? [])];
    const around = room.filter((tile) => !tiles.has(tile) && isOpen(tile));
    const members = [...tiles.keys(), ...around];
    // The rim lies about half way from the last painted tile to the next.
    const sources = Array.from({ length: tiles.size }, (_, cell) => ({ cell, km: -spacingKm(globe) / 2 }));
    const { km } = floodFrom({ sites: valuesAt(globe.sites, 3, members), ...amongOnly(globe, members) }, sources);
    const firmest = [...tiles.values()].reduce((most, share) => Math.max(most, share), 0);
    const reachKm = firmest * reachDegOf(stroke) * KM_PER_DEG;
    const outs = around.map((tile, at): [number, number] => [tile, km[tiles.size + at] / reachKm]);
    return new Map(outs.filter(([, out]) => out < 1));
  };
}
