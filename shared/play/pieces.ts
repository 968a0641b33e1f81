import { distance } from '../geometry/plane';
import { tintOf } from '../land/mesh/fixtures';
import type { Fixture } from '../land/shapes/features';
import type { Instances } from '../scene/meshPart';
import { spotBetween } from '../scene/scenery';
import { figuresAt } from './blockout';
import { onMap, spotOver } from './body';
import { nearest, spotAt } from './level';
import type { PlayState, Playtest } from './playtest';

const SINKS_M = 3.2;
const FLIGHT_S = 0.9;
const FIGURE_YIELDS_M = 1.5;

export type PiecePlacer = (state: PlayState, isBlockout?: boolean) => Instances[];

const placementOf = (piece: Fixture, { x, y, z } = spotOver(piece, piece.heightM)): number[] => [
  ...[x, y, z, piece.turn, piece.scale],
  ...tintOf(piece),
];

/**
 * Where the things that move are. A gate's leaves sink as it opens, an item flies to the player who collects it, and a
 * blockout's figure makes way for the camera.
 */
export function piecePlacer({ level: { pieces, grounds, marks }, doors }: Playtest): PiecePlacer {
  const leaves = pieces.flatMap((piece) => {
    const door = nearest(
      doors.filter(({ passage }) => passage.route === piece.part?.id),
      (each) => each.distanceM(spotOver(piece, piece.heightM)),
    );
    return door && piece.model === 'gateLeaf' ? [{ piece, door: doors.indexOf(door) }] : [];
  });
  const items = pieces
    .filter(({ part }) => part?.role === 'item')
    .map((piece) => ({ piece, bubble: nearest(grounds, (ground) => distance(ground, piece))?.bubble ?? '' }));

  return ({ openness, collectedS, timeS, body }, isBlockout) => {
    const gateLeaf = leaves.flatMap(({ piece, door }) =>
      openness[door] < 1
        ? placementOf(piece, spotOver(piece, piece.heightM - SINKS_M * piece.scale * openness[door]))
        : [],
    );
    const key = items.flatMap(({ piece, bubble }) => {
      const flown = (timeS - (collectedS.get(bubble) ?? timeS)) / FLIGHT_S;
      return flown < 1 ? placementOf(piece, spotBetween(spotOver(piece, piece.heightM), body, flown)) : [];
    });
    const apart = marks.bubbles.filter(
      ({ position }) => distance(onMap(spotAt(position)), onMap(body)) > FIGURE_YIELDS_M,
    );
    return [
      ...Object.entries({ gateLeaf, key }).map(([model, all]) => ({ model, placements: Float32Array.from(all) })),
      ...(isBlockout ? [figuresAt(apart)] : []),
    ];
  };
}
