import fc from 'fast-check';
import { MeshBasicMaterial, PlaneGeometry, Raycaster, Vector3, type BufferAttribute } from 'three';
import { expect, test } from 'vitest';
import { PartBatch } from '../../../renderer/viewport/relief/PartBatch';

const SLOTS = [0, 1, 2, 3, 4, 5, 6, 7];

/** A floor in each slot, as high and as finely divided as its version. Version 0 is a gap. */
const partsOf = (versions: number[]) =>
  new Map(
    versions.flatMap((version, slot) =>
      version
        ? [
            [
              `${slot} ${version}`,
              new PlaneGeometry(8, 8, version, version).rotateX(-Math.PI / 2).translate(slot * 10, version, 0),
            ] as const,
          ]
        : [],
    ),
  );

test('after any run of edits, the batch holds exactly the latest parts', () => {
  const anyLand = fc.tuple(...SLOTS.map(() => fc.constantFrom(0, 0, 1, 2, 9)));
  fc.assert(
    fc.property(fc.array(anyLand, { minLength: 1 }), (lands) => {
      const batch = new PartBatch(new MeshBasicMaterial());
      for (const versions of lands) {
        batch.show(partsOf(versions));
        const heightsIn = (slot: number) =>
          new Raycaster(new Vector3(slot * 10 + 0.3, 99, 0.1), new Vector3(0, -1, 0))
            .intersectObject(batch.mesh)
            .map(({ point }) => Math.round(point.y));
        expect(SLOTS.map(heightsIn)).toEqual(versions.map((version) => (version ? [version] : [])));
      }
    }),
    { seed: 1 },
  );
});

test('an edit uploads only the part that changed', () => {
  const batch = new PartBatch(new MeshBasicMaterial());
  batch.show(partsOf([9, 9, 9, 9]));
  const positions = batch.mesh.geometry.attributes.position as BufferAttribute;
  positions.clearUpdateRanges();
  batch.show(partsOf([9, 2, 9, 9]));
  expect(batch.mesh.geometry.attributes.position).toBe(positions);
  expect(positions.updateRanges.map(({ count }) => count)).toEqual([3 * 3 * 3]);
});
