import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Memo } from '../../../shared/cache/memo';
import { boxOf } from '../../../shared/geometry/plane';
import { riverCourseOf } from '../../../shared/land/features/riverCourse';
import { Shores } from '../../../shared/land/features/shores';
import { keyed } from '../../../shared/land/shapes/features';
import { landform } from '../../../shared/land/shapes/landform';
import { presetsOf } from '../../../shared/project/presets/presetKinds';
import { createProject } from '../../../shared/project/schema';

type Place = { x: number; y: number };
const SPRING = { x: 0, y: 0 };
const terrains = presetsOf(createProject(), 'terrains');
const ISLAND = landform(SPRING, SPRING, 400, 0, terrains.get('hills'));

/** From a spring on a wide island, past a road that cannot be bridged, to a pool or a lake. */
function courseTo(lake: Place, radiusM: number, road: Place, memo: Memo) {
  const shores = new Shores(
    { cells: [], landforms: [ISLAND, landform(lake, lake, radiusM, 0, terrains.get('lake'))] },
    memo,
  );
  const posts = [-12, -6, 0, 6, 12].map((along) => ({ x: road.x, y: road.y + along, heightM: 0 }));
  const way = keyed({ box: boxOf(posts), span: boxOf(posts), posts, isBusy: posts.map(() => true) });
  return riverCourseOf({ through: [SPRING], seed: 1, grounds: [], ways: [way] }, shores, memo);
}

test('as a lake or a road moves, a remembered course is the one that a new search finds', () => {
  const metres = fc.noBias(fc.integer({ min: -90, max: 90 }));
  const anyEdit = fc.tuple(fc.boolean(), fc.record({ x: metres, y: metres }), fc.constantFrom(8, 24));
  const property = fc.property(fc.array(anyEdit, { minLength: 10 }), (edits) => {
    const memo = new Memo();
    let [lake, radiusM, road] = [{ x: 60, y: 0 }, 24, { x: 20, y: 0 }];
    for (const [movesLake, place, sizeM] of edits) {
      if (movesLake) [lake, radiusM] = [place, sizeM];
      else road = place;
      memo.sweep();
      expect(courseTo(lake, radiusM, road, memo)).toEqual(courseTo(lake, radiusM, road, new Memo()));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 8 });
});

test('a road that moves beyond the land that was searched costs no search', () => {
  const memo = new Memo();
  const first = courseTo({ x: 30, y: 0 }, 24, { x: -90, y: 0 }, memo);
  memo.sweep();
  expect(courseTo({ x: 30, y: 0 }, 24, { x: -90, y: 30 }, memo)).toBe(first);
});
