import { Document, WebIO } from '@gltf-transform/core';
import { encode } from 'fast-png';
import { BoxGeometry } from 'three';
import { readPicked } from '../../../shared/formats/art/readArt';

/** Small models that take their colours from one picture, as published kits do. */

export const SWATCHES = { green: 0, grey: 1, white: 2, brown: 3 };
export const PALETTE = encode({
  width: 4,
  height: 1,
  channels: 3,
  data: Uint8Array.of(40, 200, 60, 90, 90, 90, 250, 250, 250, 120, 70, 20),
});

/** The least and the most of x, y and z. */
export type Block = [x: [number, number], y: [number, number], z: [number, number], swatch: keyof typeof SWATCHES];

export function documentOf(objects: Record<string, Block[]>, spacing = 0): Document {
  const document = new Document();
  const [buffer, scene] = [document.createBuffer(), document.createScene()];
  const picture = document
    .createTexture('palette')
    .setMimeType('image/png')
    .setImage(PALETTE)
    .setURI('Textures/my palette.png');
  const material = document.createMaterial('paint').setBaseColorTexture(picture);
  Object.entries(objects).forEach(([name, blocks], at) => {
    const mesh = document.createMesh();
    for (const [x, y, z, swatch] of blocks) {
      const { attributes, index } = new BoxGeometry(x[1] - x[0], y[1] - y[0], z[1] - z[0]).translate(
        (x[0] + x[1]) / 2,
        (y[0] + y[1]) / 2,
        (z[0] + z[1]) / 2,
      );
      const accessor = (
        type: 'SCALAR' | 'VEC2' | 'VEC3',
        values: Float32Array<ArrayBuffer> | Uint16Array<ArrayBuffer>,
      ) => document.createAccessor().setType(type).setArray(values).setBuffer(buffer);
      const primitive = document
        .createPrimitive()
        .setMaterial(material)
        .setIndices(accessor('SCALAR', Uint16Array.from(index!.array)))
        .setAttribute('POSITION', accessor('VEC3', Float32Array.from(attributes.position.array)))
        .setAttribute('NORMAL', accessor('VEC3', Float32Array.from(attributes.normal.array)))
        .setAttribute(
          'TEXCOORD_0',
          accessor(
            'VEC2',
            Float32Array.from(attributes.uv.array, () => (SWATCHES[swatch] + 0.5) / 4),
          ),
        );
      mesh.addPrimitive(primitive);
    }
    scene.addChild(
      document
        .createNode(name)
        .setMesh(mesh)
        .setTranslation([at * spacing, 0, 0]),
    );
  });
  return document;
}

export const glbOf = (objects: Record<string, Block[]>, spacing = 0) =>
  new WebIO().writeBinary(documentOf(objects, spacing));

/** A `.gltf` for each object, with its buffer beside it and the picture in a folder. */
export async function folderOf(objects: Record<string, Block[]>) {
  const files = new Map<string, Uint8Array>();
  for (const [name, blocks] of Object.entries(objects)) {
    const { json, resources } = await new WebIO().writeJSON(documentOf({ Scene: blocks }), { basename: name });
    json.images![0].uri = encodeURI(json.images![0].uri!);
    files.set(`${name}.gltf`, new TextEncoder().encode(JSON.stringify(json)));
    for (const [path, bytes] of Object.entries(resources)) files.set(path, bytes);
  }
  return files;
}

export const imported = (files: ReadonlyMap<string, Uint8Array>) =>
  readPicked({ name: 'set', paths: [...files.keys()], read: async (path) => files.get(path) }, 'art/');

/** Not in metres. */
export const TREE: Block[] = [
  [[-0.04, 0.04], [0, 0.5], [-0.04, 0.04], 'brown'],
  [[-0.3, 0.3], [0.5, 1], [-0.3, 0.3], 'green'],
];

/** Walls of one unit that run along Z, under names that say little. */
export const ROOM_KIT: Record<string, Block[]> = {
  SM_Panel_A: [[[-0.05, 0.05], [0, 1], [-0.5, 0.5], 'grey']],
  SM_Panel_B: [
    [[-0.05, 0.05], [0, 1], [-0.5, -0.2], 'brown'],
    [[-0.05, 0.05], [0, 1], [0.2, 0.5], 'brown'],
    [[-0.05, 0.05], [0.7, 1], [-0.2, 0.2], 'brown'],
  ],
  SM_Slab: [[[-0.5, 0.5], [-0.02, 0], [-0.5, 0.5], 'white']],
  SM_Upright: [[[-0.1, 0.1], [0, 1], [-0.1, 0.1], 'grey']],
  SM_Stairs: [0, 1, 2, 3].map((step) => [[step / 4, (step + 1) / 4], [0, (step + 1) / 4], [-0.5, 0.5], 'green']),
  SM_Barrel_Big: [[[-0.1, 0.1], [0, 0.25], [-0.1, 0.1], 'brown']],
};
