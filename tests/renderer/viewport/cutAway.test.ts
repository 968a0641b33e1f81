import { expect, test } from 'vitest';
import { Vector3 } from 'three';
import { CutAway } from '../../../renderer/viewport/storeys/cutAway';
import { sectionOf, shownPlaceOf } from '../../../renderer/viewport/storeys/section';
import { middleOf } from '../../../shared/geometry/plane';
import { SCENE } from '../../../shared/layers/scene';
import { markersOf } from '../../../shared/scene/markers';
import { Scenery } from '../../../shared/scene/scenery';
import { TriangleGrid } from '../../../shared/scene/meshes/triangleGrid';
import { vectorFrom } from '../../../shared/scene/meshes/triangles';
import { buildWorld } from '../../shared/world/buildWorld';
import { HOUSE } from '../../shared/world/house';
import { finish } from './finish';

const { parts, markers, storeys } = buildWorld(HOUSE).layer(SCENE);
const placeOf = (bubble: string) =>
  vectorFrom(markersOf({ markers }, 'bubble').find(({ id }) => id === `bubble:${bubble}`)!.position);

/** All that is drawn, and a question for a camera that is far off to the south-east. */
function shown(view, storey?: number) {
  const section = sectionOf({ parts, storeys }, view, storey, { x: 1, y: 1 });
  const drawn = section ? finish(new CutAway().partsOf(parts, section)) : parts;
  const scenery = new Scenery(
    drawn.flatMap(({ meshes }) => meshes.map((mesh) => new TriangleGrid(mesh))),
    [],
  );
  // A column or a step may hide one spot, so five are tried.
  const sees = ({ x, y, z }) =>
    [-1.2, -0.6, 0, 0.6, 1.2].filter(
      (by) =>
        scenery.clearShare({ x: x + by + 40, y: y + 60, z: z - by + 40 }, { x: x + by, y: y + 0.1, z: z - by }) === 1,
    ).length > 2;
  return { section, drawn, scenery, sees };
}

test.each(HOUSE.bubbles)('$id is seen when its storey is cut away, and not from outside', ({ id, storey }) => {
  expect([shown('outside').sees(placeOf(id)), shown('cut', storey).sees(placeOf(id))]).toEqual([false, true]);
});

test('near walls are cut to the knee and far ones under the ceiling, and both are closed on top', () => {
  const { scenery } = shown('cut', 2);
  const { box } = storeys!.blocks.find(({ bubble }) => bubble === 'bubble:eyrie')!;
  const topAt = (x: number) => scenery.footingUnder({ x, y: 100, z: middleOf(box).y })!.y - 8;
  expect([box.maxX, box.minX].map(topAt)).toEqual([expect.closeTo(0.93, 1), expect.closeTo(3.53, 1)]);
});

test('exploded, each room lies where its label is drawn', () => {
  const { section, scenery } = shown('exploded');
  for (const { id } of HOUSE.bubbles) {
    const place = shownPlaceOf(section, new Vector3().copy(placeOf(id)))!;
    expect(scenery.footingUnder({ x: place.x, y: place.y + 0.5, z: place.z })?.y).toBeCloseTo(place.y, 1);
  }
  expect(section!.gapM).toBeGreaterThan(8);
});
