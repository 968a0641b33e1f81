import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gravityMPerS2, jumpOf, reachM, riseAtM, RUN_FACTOR, setbackM } from '../../../shared/project/jump';
import { createProject } from '../../../shared/project/schema';

const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
const players = fc
  .record({ jumpUpM: between(0.3, 3), jumpAcrossM: between(1, 8), walkMPerS: between(2, 8) })
  .map((player) => createProject({ player }).player);
const holds = (property) => fc.assert(property, { seed: 1, numRuns: 60 });

/** Flies a running jump in small steps of time, until it has fallen so far. */
function flownM(player, fallM: number) {
  const [gravity, tickS] = [gravityMPerS2(player), 1e-5];
  let [outM, upM, climb] = [0, 0, Math.sqrt(2 * gravity * player.jumpUpM)];
  while (climb > 0 || upM > -fallM) {
    outM += RUN_FACTOR * player.walkMPerS * tickS;
    upM += climb * tickS;
    climb -= gravity * tickS;
  }
  return outM;
}

test('a jump lands on the level at its set distance, and from a height where a flight under its gravity does', () => {
  holds(
    fc.property(players, between(0, 40), (player, fallM) => {
      const jump = jumpOf(player);
      expect(flownM(player, 0)).toBeCloseTo(player.jumpAcrossM, 1);
      expect(reachM(jump, fallM)).toBeCloseTo(flownM(player, fallM), 1);
      expect(riseAtM(jump, reachM(jump, fallM))).toBeCloseTo(-fallM);
    }),
  );
});

test('a jump from a thing that is set back passes the edge no higher than one from the edge', () => {
  holds(
    fc.property(players, between(0.1, 6), between(0, 30), (player, heightM, outM) => {
      const jump = jumpOf(player);
      expect(heightM + riseAtM(jump, setbackM(jump, heightM) + outM)).toBeLessThanOrEqual(riseAtM(jump, outM) + 1e-9);
    }),
  );
});
