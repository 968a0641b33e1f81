import { distanceToSegment, grown } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import type { Post } from '../../scene/post';
import type { Landform } from '../shapes/features';
import { landform } from '../shapes/landform';
import { PointLists } from '../shapes/pointLists';

/** Water stays this far under every floor within the second. */
export const FREEBOARD = { underM: 1.7, reachM: 16 };
const LEVEL_STEP_M = 0.5;
/** A narrower bank could not part two levels. */
const BANK_M = 10;

const reachOf = ({ radiusM, raggedM }: Landform): number => radiusM + raggedM;

const gapBetween = (one: Landform, other: Landform): number =>
  Math.min(
    ...[one.from, one.to].map(({ x, y }) => distanceToSegment(other.from, other.to, x, y)),
    ...[other.from, other.to].map(({ x, y }) => distanceToSegment(one.from, one.to, x, y)),
  ) -
  reachOf(one) -
  reachOf(other);

/** Fills each body of water as high as its lowest bank and the floors beside it allow. Those that touch share one level. */
export function withLevels(
  landforms: readonly Landform[],
  floors: PointLists<Post>,
  highestM: (landform: Landform) => number,
): Landform[] {
  const waters = landforms.filter(({ terrain }) => terrain.water);
  const levelsM = new Map(
    waters.map((water) => {
      const beside = floors
        .within(grown(water.box, FREEBOARD.reachM))
        .filter(({ x, y }) => distanceToSegment(water.from, water.to, x, y) < reachOf(water) + FREEBOARD.reachM);
      const levelM = beside.reduce(
        (least, { heightM }) => Math.min(least, heightM - FREEBOARD.underM),
        highestM(water),
      );
      return [water, Math.max(0, LEVEL_STEP_M * Math.floor(levelM / LEVEL_STEP_M))];
    }),
  );
  const index = new SpatialIndex(waters, ({ box }) => box);
  const lowered = [...waters];
  for (const water of lowered) {
    const levelM = levelsM.get(water) ?? 0;
    for (const other of index.within(grown(water.box, BANK_M))) {
      if ((levelsM.get(other) ?? 0) <= levelM || gapBetween(water, other) > BANK_M) continue;
      levelsM.set(other, levelM);
      lowered.push(other);
    }
  }
  return landforms.map((each) => {
    const { from, to, radiusM, raggedM, terrain, cover } = each;
    const levelM = levelsM.get(each) ?? each.levelM;
    return levelM === each.levelM ? each : landform(from, to, radiusM, raggedM, terrain, cover, levelM);
  });
}
