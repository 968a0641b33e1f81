import { distance } from '../geometry/plane';
import { placementsOf, type Placement } from '../scene/instances';
import { markersOf } from '../scene/markers';
import type { Instances } from '../scene/scene';
import { spotBetween } from '../scene/scenery';
import type { Spot } from '../scene/triangleGrid';
import { figuresAt } from './blockout';
import { onMap } from './body';
import { nearest, spotAt } from './level';
import type { PlayState, Playtest } from './playtest';

const SINKS_M = 3.2;
const FLIGHT_S = 0.9;
const FIGURE_YIELDS_M = 1.5;

export type PiecePlacer = (state: PlayState, isBlockout?: boolean) => Instances[];

/**
 * Where the things that move are. A gate's leaves sink as it opens, an item flies to the player who collects it, and a
 * blockout's figure makes way for the camera.
 */
export function piecePlacer({ level, doors }: Playtest): PiecePlacer {
  const copies = level.pieces.flatMap((instances) => placementsOf(instances).map((at) => ({ ...instances, at })));
  const leaves = copies.flatMap(({ model, id, at }) => {
    const door = nearest(
      doors.filter(({ passage }) => passage.route === id),
      (each) => each.distanceM(at),
    );
    return door && model === 'gateLeaf' ? [{ at, door: doors.indexOf(door) }] : [];
  });
  const items = copies
    .filter(({ role }) => role === 'item')
    .map(({ at }) => ({ at, bubble: nearest(level.grounds, (ground) => distance(ground, onMap(at)))?.bubble ?? '' }));
  const bubbles = markersOf(level, 'bubble');
  const moved = ({ turn, scale, tint }: Placement, { x, y, z }: Spot): number[] => [x, y, z, turn, scale, ...tint];
  return ({ openness, collectedS, timeS, body }, isBlockout) => {
    const shut = leaves.flatMap(({ at, door }) =>
      openness[door] < 1 ? moved(at, { ...at, y: at.y - SINKS_M * at.scale * openness[door] }) : [],
    );
    const lying = items.flatMap(({ at, bubble }) => {
      const flown = (timeS - (collectedS.get(bubble) ?? timeS)) / FLIGHT_S;
      return flown < 1 ? moved(at, spotBetween(at, body, flown)) : [];
    });
    const apart = bubbles.filter(({ position }) => distance(onMap(spotAt(position)), onMap(body)) > FIGURE_YIELDS_M);
    return [
      { model: 'gateLeaf', role: 'gate', placements: Float32Array.from(shut) },
      { model: 'key', role: 'item', placements: Float32Array.from(lying) },
      ...(isBlockout ? [figuresAt(apart)] : []),
    ];
  };
}
