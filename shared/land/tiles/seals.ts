import { fingerprint } from '../../cache/fingerprint';
import type { Memo } from '../../cache/memo';
import { distance, signedDistance, type Point } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import { riseAtM } from '../../project/jump';
import { PERCH_SHARE, perchOn } from '../../scene/models/perch';
import type { Post } from '../../scene/post';
import { floorOfCorridor, floorOfGround, overlookFinder, territoryFinder } from '../features/overlooks';
import { inreachM, type Clearances } from '../layout/clearances';
import type { Plan } from '../layout/plan';
import { keysOf, type Corridor, type Fixture, type Ground } from '../shapes/features';

/** What the wilderness must do to keep the player in, beyond standing over the edges of the floors. */
export interface Seals {
  /** The rims around these are higher, for something near them that can be climbed. */
  lifts: Post[];
  /** For each floor: where its edge must be rock, since water would leave another floor within a jump. */
  bulwarks: Post[][];
}

/** A set piece's rocks may stand this far out in its edge. */
const OVERHANG_M = 0.5;

/** How high a player gets on each of some fixtures, by way of the others too. */
function perchesOn(fixtures: readonly Fixture[], { jump, slopeDeg }: Clearances): number[] {
  const perchesM = fixtures.map(() => 0);
  for (let isRising = true; isRising;) {
    isRising = false;
    for (const [at, fixture] of fixtures.entries()) {
      const startsM = fixtures.map((other, from) => {
        const gapM = distance(fixture, other) - PERCH_SHARE * (fixture.footM + other.footM);
        return from === at ? 0 : other.heightM + perchesM[from] + riseAtM(jump, gapM) - jump.upM - fixture.heightM;
      });
      const perchM = perchOn(fixture.model, fixture.scale, { slopeDeg, upM: jump.upM }, Math.max(0, ...startsM));
      isRising ||= perchM > perchesM[at];
      perchesM[at] = perchM;
    }
  }
  return perchesM;
}

/** The tops of those fixtures from which a jump clears the edge of their floor higher than one from the edge itself. */
function stepsOn(
  outline: readonly Point[],
  near: readonly Fixture[],
  clearances: Clearances,
): { top: Post; lift: Post }[] {
  const { jump } = clearances;
  const fixtures = near.filter(({ x, y, part }) => !part && signedDistance(outline, x, y) < OVERHANG_M);
  return perchesOn(fixtures, clearances).flatMap((perchM, at) => {
    const { x, y, heightM, footM } = fixtures[at];
    const gainM =
      perchM + riseAtM(jump, -signedDistance(outline, x, y) - inreachM(clearances) - PERCH_SHARE * footM) - jump.upM;
    return gainM > 0 ? [{ top: { x, y, heightM: heightM + perchM }, lift: { x, y, heightM: heightM + gainM } }] : [];
  });
}

export function sealsOf(
  { plan, grounds, corridors, fixtures }: { plan: Plan; grounds: Ground[]; corridors: Corridor[]; fixtures: Fixture[] },
  memo: Memo,
): Seals {
  const { clearances } = plan;
  const [sideOf, standing] = [territoryFinder(plan.sites), SpatialIndex.ofPoints(fixtures)];
  const perches = grounds.map((ground) => {
    const near = standing.within(ground.box);
    return memo.recall('steps', fingerprint(keysOf([ground], near), clearances), () =>
      stepsOn(ground.outline, near, clearances),
    );
  });
  const staged = corridors.map(({ stations, posts, box }) => {
    if (!stations.some(({ staging }) => staging)) return [];
    const sideOf = (parity: number): Post[] => posts.slice(0, 2 * stations.length).filter((_, at) => at % 2 === parity);
    return stepsOn([...sideOf(0), ...sideOf(1).reverse()], standing.within(box), clearances);
  });
  const floors = [
    ...grounds.map((ground, at) =>
      floorOfGround(
        ground,
        sideOf(ground.bubble),
        perches[at].map(({ top }) => top),
      ),
    ),
    ...corridors.map((corridor) => floorOfCorridor(corridor, corridor.ends.map(sideOf))),
  ];
  return {
    lifts: [...perches, ...staged].flat().map(({ lift }) => lift),
    bulwarks: floors.map(overlookFinder(floors, clearances, memo)),
  };
}
