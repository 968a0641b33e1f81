import fc from 'fast-check';
import { MeshBasicMaterial, OrthographicCamera, PlaneGeometry, Raycaster, Vector3, type BufferGeometry } from 'three';
import { expect, test } from 'vitest';
import { Copies } from '../../../renderer/viewport/meshes/Copies';
import { geometryOf } from '../../../renderer/viewport/meshes/geometry';
import { PartBatch } from '../../../renderer/viewport/meshes/PartBatch';
import { INSTANCE_STRIDE } from '../../../shared/scene/scene';
import { finish } from './finish';

const SLOTS = [0, 1, 2, 3, 4, 5, 6, 7];
const anyEdits = fc.array(fc.tuple(...SLOTS.map(() => fc.constantFrom(0, 0, 1, 2, 9))), { minLength: 1 });

/** A floor in each slot, as high and as finely divided as its version. Version 0 is a gap. */
const FLOORS = SLOTS.map((slot) =>
  Array.from({ length: 10 }, (_, version) =>
    new PlaneGeometry(8, 8, version, version).rotateX(-Math.PI / 2).translate(slot * 10, version, 0),
  ),
);
const partsOf = (versions: number[]) => versions.flatMap((version, slot) => (version ? [FLOORS[slot][version]] : []));
const cornersOf = (part: BufferGeometry) => [...part.toNonIndexed().attributes.position.array];

/** A batch over as much of WebGL as it uses. */
function batchOnPaper() {
  const buffers = new Map<object, Uint8Array>();
  let [bound, uploadedBytes, spans] = [{}, 0, [] as number[][]];
  const gl = {
    createBuffer: () => ({}),
    deleteBuffer: (buffer: object) => buffers.delete(buffer),
    getParameter: () => null,
    getExtension: () => null,
    bindBuffer: (_: unknown, buffer: object) => (bound = buffer),
    bufferData: (_: unknown, bytes: number) => buffers.set(bound, new Uint8Array(bytes)),
    bufferSubData(_: unknown, offset: number, words: Float32Array) {
      buffers.get(bound)!.set(new Uint8Array(words.buffer), offset);
      uploadedBytes += words.byteLength;
    },
    drawElements: (_: unknown, count: number, __: unknown, offset: number) => spans.push([offset / 4, count]),
  };
  const batch = new PartBatch(gl as never, new MeshBasicMaterial());
  const prepare = (versions: number[]) => finish(batch.prepare(partsOf(versions)));
  function drawnCorners() {
    const { mesh } = batch;
    if (!mesh.visible) return [];
    Reflect.apply(mesh.onBeforeRender, mesh, [null, null, new OrthographicCamera(-99, 99, 99, -99, -99, 99)]);
    const { drawRange, index, attributes } = mesh.geometry;
    spans = [[drawRange.start, drawRange.count]];
    Reflect.apply(mesh.onAfterRender, mesh, []);
    const [indices, positions] = [index!, attributes.position].map((each) => buffers.get(Reflect.get(each, 'buffer'))!);
    return spans
      .flatMap(([start, count]) => [...new Uint32Array(indices.buffer, 4 * start, count)])
      .flatMap((vertex) => [...new Float32Array(positions.buffer, 12 * vertex, 3)]);
  }
  return { batch, buffers, prepare, drawnCorners, takeUploadedBytes: () => [uploadedBytes, (uploadedBytes = 0)][0] };
}

test('through any run of edits, the batch draws the old parts until it is told, and then exactly the new', () => {
  fc.assert(
    fc.property(anyEdits, (lands) => {
      const { batch, buffers, prepare, drawnCorners } = batchOnPaper();
      lands.forEach((versions, at) => {
        const show = prepare(versions);
        expect(drawnCorners().join()).toBe(
          partsOf(lands[at - 1] ?? [])
            .flatMap(cornersOf)
            .join(),
        );
        show();
        expect(drawnCorners().join()).toBe(partsOf(versions).flatMap(cornersOf).join());
        const heightsIn = (slot: number) =>
          batch
            .hitsBy(new Raycaster(new Vector3(slot * 10 + 0.3, 99, 0.1), new Vector3(0, -1, 0)))
            .map(({ point }) => Math.round(point.y));
        expect(SLOTS.map(heightsIn)).toEqual(versions.map((version) => (version ? [version] : [])));
      });
      batch.dispose();
      expect(buffers.size).toBe(0);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('an edit uploads only the part that changed', () => {
  const { prepare, takeUploadedBytes } = batchOnPaper();
  prepare([9, 9, 9, 9])();
  takeUploadedBytes();
  prepare([9, 2, 9, 9])();
  const [vertices, floatsEach, indices] = [9, 8, 24];
  expect(takeUploadedBytes()).toBe(4 * (vertices * floatsEach + indices));
});

test('packed normals and colours reach the GPU each on a boundary of four bytes', () => {
  const { batch, buffers } = batchOnPaper();
  const triangleOf = (first: number) => {
    const values = Array.from({ length: 9 }, (_, at) => first + at);
    const [positions, indices] = [Float32Array.from(values), Uint16Array.of(0, 1, 2)];
    return geometryOf({ positions, normals: Int8Array.from(values), colors: Uint16Array.from(values), indices });
  };
  finish(batch.prepare([triangleOf(1), triangleOf(11)]))();
  const { normal, color } = batch.mesh.geometry.attributes;
  const [normals, colors] = [normal, color].map((each) => buffers.get(Reflect.get(each, 'buffer'))!.buffer);
  const padded = [1, 4, 7, 11, 14, 17].flatMap((first) => [first, first + 1, first + 2, 0]);
  expect([...new Int8Array(normals, 0, 24)]).toEqual(padded);
  expect([...new Uint16Array(colors, 0, 24)]).toEqual(padded);
  for (const attribute of [normal, color]) expect(attribute).toMatchObject({ itemSize: 4, normalized: true });
});

test('through any run of edits, a model has exactly the latest copies', () => {
  const clumps = SLOTS.map((slot) =>
    Array.from({ length: 10 }, (_, count) => new Float32Array(count * INSTANCE_STRIDE).fill(10 * slot + count)),
  );
  fc.assert(
    fc.property(anyEdits, (lands) => {
      const copies = new Copies(new PlaneGeometry(), new MeshBasicMaterial());
      for (const counts of lands) {
        const wanted = counts.map((count, slot) => clumps[slot][count]);
        copies.show(wanted);
        const { instanceCount, attributes } = copies.mesh.geometry;
        const scales = Array.from({ length: instanceCount }, (_, at) => attributes.turnAndScale.getY(at));
        const expected = counts.flatMap((count, slot) => Array(count).fill(10 * slot + count));
        expect(scales.filter((scale) => scale > 0).sort()).toEqual(expected.sort());
      }
    }),
    { seed: 1 },
  );
});
