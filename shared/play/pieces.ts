import { extentOfMesh } from '../art/meshes';
import { TAU } from '../geometry/maths';
import { angleOf, centreOf, cross, distance, dot, heading, moved, offsetOf, type Point } from '../geometry/plane';
import { grouped } from '../graph/grouped';
import { leastBy } from '../graph/lists';
import { placementsOf } from '../scene/instances';
import { markersOf } from '../scene/markers';
import { vectorFrom, type Vector } from '../scene/meshes/triangles';
import { shownModelOf, type Modelled } from '../scene/models/catalogue';
import type { Instances, Placement } from '../scene/scene';
import { spotBetween } from '../scene/scenery';
import { blockAt } from '../scene/storeys';
import { figuresAt } from './blockout';
import { onMap } from './body';
import type { Door } from './doors';
import { apartM } from './level';
import type { PlayState, Playtest } from './playtest';
import { tokenPlacer } from './tokens';

/** How far under the ground the top of an open gate is. */
const SUNK_M = 0.2;
const FLIGHT_S = 0.9;
const YIELDS_M = { figure: 1.5, item: 2 };

export type PiecePlacer = (state: PlayState, isBlockout?: boolean) => Instances[];

/** A door's leaf turns on the edge that is further from the middle of its door. A gate's sinks. */
function opened(leaf: Placement, modelled: Modelled, door: Door, middle: Point, share: number): Placement {
  const { size, most } = extentOfMesh(shownModelOf(modelled));
  if (modelled.model !== 'doorLeaf') return { ...leaf, y: leaf.y - (most[1] + SUNK_M) * leaf.scale * share };
  const across = heading(-leaf.turn);
  const shut = dot(across, offsetOf(onMap(leaf), middle)) > -0.01 ? across : { x: -across.x, y: -across.y };
  const halfM = (leaf.scale * size[0]) / 2;
  const angle = ((cross(shut, door.forward) < 0 ? -1 : 1) * share * TAU) / 4;
  const { x, y } = moved(moved(onMap(leaf), shut, -halfM), heading(angleOf(shut) + angle), halfM);
  return { ...leaf, x, z: y, turn: leaf.turn - angle };
}

/** The copies that look alike, which a view draws together. */
const byLook = <Copy extends Modelled>(copies: readonly Copy[]): Copy[][] => [
  ...grouped(copies.map((copy) => [copy.art?.assetKey ?? copy.model, copy] as const)).values(),
];

const valuesOf = ({ x, y, z, turn, scale, tint }: Placement): number[] => [x, y, z, turn, scale, ...tint];

/**
 * Where the things that move are. A gate or a door opens, an item flies to the player who collects it, and an item or a
 * blockout's figure makes way for the camera.
 */
export function piecePlacer(playtest: Playtest): PiecePlacer {
  const [{ level, doors }, placeTokens] = [playtest, tokenPlacer(playtest)];
  const copies = level.pieces.flatMap((instances) => placementsOf(instances).map((at) => ({ ...instances, at })));
  const gates = grouped(
    copies.flatMap((copy) => (copy.role === 'gate' && copy.model !== 'gatePost' ? [[copy.name, copy] as const] : [])),
  );
  const leaves = byLook(
    [...gates.values()].flatMap((own) => {
      const middle = centreOf(own.map(({ at }) => onMap(at)));
      const door = leastBy(
        doors.filter(({ passage }) => passage.route === own[0].id),
        ({ passage }) => distance(middle, onMap(vectorFrom(passage.a))),
      );
      return door ? own.map(({ model, art, at }) => ({ model, art, at, door, middle })) : [];
    }),
  );
  const bubbles = markersOf(level, 'bubble');
  const ownerOf = (at: Vector): string =>
    blockAt(level.storeys, at)?.bubble ??
    leastBy(bubbles, ({ position }) => apartM(vectorFrom(position), at))?.id ??
    '';
  const items = byLook(
    copies.filter(({ role }) => role === 'item').map((item) => ({ ...item, bubble: ownerOf(item.at) })),
  );
  return (state, isBlockout) => {
    const { openness, collectedS, timeS, body } = state;
    const standing = leaves.map((alike): Instances => {
      const [{ model, art }] = alike;
      const values = alike.flatMap(({ at, door, middle }) => {
        const share = openness[doors.indexOf(door)];
        return share === 1 && model === 'gateLeaf' ? [] : valuesOf(opened(at, { model, art }, door, middle, share));
      });
      return { model, art, role: 'gate', placements: Float32Array.from(values) };
    });
    const lying = items.map((alike): Instances => {
      const values = alike.flatMap(({ at, bubble }) => {
        const flown = (timeS - (collectedS.get(bubble) ?? timeS)) / FLIGHT_S;
        return flown < 1 && apartM(at, body) > YIELDS_M.item
          ? valuesOf({ ...at, ...spotBetween(at, body, flown) })
          : [];
      });
      return { model: alike[0].model, art: alike[0].art, role: 'item', placements: Float32Array.from(values) };
    });
    const apart = bubbles.filter(({ position }) => apartM(vectorFrom(position), body) > YIELDS_M.figure);
    return [...standing, ...lying, ...placeTokens(state), ...(isBlockout ? [figuresAt(apart)] : [])];
  };
}
