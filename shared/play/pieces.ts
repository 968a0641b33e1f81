import { TAU } from '../geometry/maths';
import { angleOf, cross, direction, distance, heading, moved } from '../geometry/plane';
import { placementsOf } from '../scene/instances';
import { markersOf } from '../scene/markers';
import type { ModelName } from '../scene/models/catalogue';
import { DOOR_LEAF_M } from '../scene/models/indoors/fittings';
import type { Instances, Placement } from '../scene/scene';
import { spotBetween } from '../scene/scenery';
import { blockAt } from '../scene/storeys';
import type { Spot } from '../scene/meshes/triangleGrid';
import { figuresAt } from './blockout';
import { onMap } from './body';
import type { Door } from './doors';
import { apartM, nearest, spotAt } from './level';
import type { PlayState, Playtest } from './playtest';
import { tokenPlacer } from './tokens';

const LEAVES = ['gateLeaf', 'doorLeaf'] as const;
const SINKS_M = 3.2;
const FLIGHT_S = 0.9;
const FIGURE_YIELDS_M = 1.5;

export type PiecePlacer = (state: PlayState, isBlockout?: boolean) => Instances[];

/** A door's leaf turns on the edge that is further from the middle of its doorway. A gate's sinks. */
function opened(leaf: Placement, model: ModelName, { passage, forward }: Door, share: number): Placement {
  if (model !== 'doorLeaf') return { ...leaf, y: leaf.y - SINKS_M * leaf.scale * share };
  const [a, b] = [passage.a, passage.b].map((end) => onMap(spotAt(end)));
  const isHungOnA = distance(onMap(leaf), a) <= distance(onMap(leaf), b) + 0.01;
  const [shut, halfM] = [isHungOnA ? direction(a, b) : direction(b, a), (leaf.scale * DOOR_LEAF_M.width) / 2];
  const angle = (Math.sign(cross(shut, forward)) * share * TAU) / 4;
  const { x, y } = moved(moved(onMap(leaf), shut, -halfM), heading(angleOf(shut) + angle), halfM);
  return { ...leaf, x, z: y, turn: leaf.turn - angle };
}

const valuesOf = ({ x, y, z, turn, scale, tint }: Placement): number[] => [x, y, z, turn, scale, ...tint];

/**
 * Where the things that move are. A gate or a door opens, an item flies to the player who collects it, and a blockout's
 * figure makes way for the camera.
 */
export function piecePlacer(playtest: Playtest): PiecePlacer {
  const [{ level, doors }, placeTokens] = [playtest, tokenPlacer(playtest)];
  const copies = level.pieces.flatMap((instances) => placementsOf(instances).map((at) => ({ ...instances, at })));
  const leaves = copies.flatMap(({ model, id, at }) => {
    const door = nearest(
      doors.filter(({ passage }) => passage.route === id),
      (each) => each.distanceM(at),
    );
    return door ? [{ model, at, door }] : [];
  });
  const bubbles = markersOf(level, 'bubble');
  const ownerOf = (at: Spot): string =>
    blockAt(level.storeys, at)?.bubble ?? nearest(bubbles, ({ position }) => apartM(spotAt(position), at))?.id ?? '';
  const items = copies.filter(({ role }) => role === 'item').map(({ at }) => ({ at, bubble: ownerOf(at) }));
  return (state, isBlockout) => {
    const { openness, collectedS, timeS, body } = state;
    const gates = LEAVES.map((model): Instances => {
      const values = leaves
        .filter((leaf) => leaf.model === model)
        .flatMap(({ at, door }) => {
          const share = openness[doors.indexOf(door)];
          return share === 1 && model === 'gateLeaf' ? [] : valuesOf(opened(at, model, door, share));
        });
      return { model, role: 'gate', placements: Float32Array.from(values) };
    });
    const lying = items.flatMap(({ at, bubble }) => {
      const flown = (timeS - (collectedS.get(bubble) ?? timeS)) / FLIGHT_S;
      return flown < 1 ? valuesOf({ ...at, ...spotBetween(at, body, flown) }) : [];
    });
    const apart = bubbles.filter(({ position }) => apartM(spotAt(position), body) > FIGURE_YIELDS_M);
    return [
      ...gates,
      { model: 'key', role: 'item', placements: Float32Array.from(lying) },
      ...placeTokens(state),
      ...(isBlockout ? [figuresAt(apart)] : []),
    ];
  };
}
