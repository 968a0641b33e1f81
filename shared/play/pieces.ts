import { spotBetween } from '../analysis/promise/scenery';
import { distance } from '../geometry/plane';
import type { Fixture } from '../world/features/features';
import { tintOf } from '../world/mesh/fixtures';
import type { Instances } from '../world/picture';
import { spotOver } from './body';
import { nearest } from './level';
import type { PlayState, Playtest } from './playtest';

const SINKS_M = 3.2;
const FLIGHT_S = 0.9;

const placementOf = (piece: Fixture, { x, y, z } = spotOver(piece, piece.heightM)): number[] => [
  ...[x, y, z, piece.turn, piece.scale],
  ...tintOf(piece),
];

/** Where the things that move are: a gate's leaves sink as it opens, and an item flies to the player who collects it. */
export function piecePlacer({ level: { pieces, grounds }, doors }: Playtest): (state: PlayState) => Instances[] {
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

  return ({ openness, collectedS, timeS, body }) => {
    const gateLeaf = leaves.flatMap(({ piece, door }) =>
      openness[door] < 1 ? placementOf(piece, spotOver(piece, piece.heightM - SINKS_M * openness[door])) : [],
    );
    const key = items.flatMap(({ piece, bubble }) => {
      const flown = (timeS - (collectedS.get(bubble) ?? timeS)) / FLIGHT_S;
      return flown < 1 ? placementOf(piece, spotBetween(spotOver(piece, piece.heightM), body, flown)) : [];
    });
    return Object.entries({ gateLeaf, key }).map(([model, all]) => ({ model, placements: Float32Array.from(all) }));
  };
}
