import { AIR, cellAt, type Voxels } from '../land/voxels/volume';
import { joinedValues } from '../scene/meshes/texturing';

const VERSION = 150;
const MOST_SIDE = 256;

type Bytes = Uint8Array[];

/** In the file's axes, which have Z up: its y runs north, against the world's z. */
interface Model {
  corner: number[];
  size: number[];
  /** x, y, z and a swatch for each voxel. */
  voxels: Uint8Array;
}

const textOf = (text: string): Uint8Array => Uint8Array.from(text, (letter) => letter.charCodeAt(0));
const lengthOf = (bytes: Bytes): number => bytes.reduce((sum, { length }) => sum + length, 0);

function ints(...values: number[]): Uint8Array {
  const view = new DataView(new ArrayBuffer(4 * values.length));
  values.forEach((value, at) => view.setInt32(4 * at, value, true));
  return new Uint8Array(view.buffer);
}

const dictionary = (entries: Record<string, string> = {}): Bytes => [
  ints(Object.keys(entries).length),
  ...Object.entries(entries).flatMap((pair) => pair.flatMap((text) => [ints(text.length), textOf(text)])),
];

const chunk = (id: string, content: Bytes, children: Bytes = []): Bytes => [
  textOf(id),
  ints(lengthOf(content), lengthOf(children)),
  ...content,
  ...children,
];

function modelAt(volume: Voxels, corner: number[]): Model {
  const { width, height, depth, cells } = volume;
  const size = [width, depth, height].map((count, axis) => Math.min(MOST_SIDE, count - corner[axis]));
  const voxels = new Uint8Array(4 * size[0] * size[1] * size[2]);
  let filled = 0;
  for (let y = 0; y < size[1]; y++) {
    for (let z = 0; z < size[2]; z++) {
      const row = cellAt(volume, corner[0], corner[2] + z, depth - 1 - corner[1] - y);
      for (let x = 0; x < size[0]; x++) {
        if (cells[row + x] === AIR) continue;
        voxels[filled++] = x;
        voxels[filled++] = y;
        voxels[filled++] = z;
        voxels[filled++] = cells[row + x];
      }
    }
  }
  // A model is placed by its middle, which readers round differently unless its sides are even.
  return { corner, size: size.map((count) => count + (count % 2)), voxels: voxels.slice(0, filled) };
}

function modelsOf(volume: Voxels): Model[] {
  const [xs, ys, zs] = [volume.width, volume.depth, volume.height].map((count) =>
    Array.from({ length: Math.ceil(count / MOST_SIDE) }, (_, at) => at * MOST_SIDE),
  );
  const models = zs.flatMap((z) => ys.flatMap((y) => xs.map((x) => modelAt(volume, [x, y, z]))));
  return models.filter(({ voxels }) => voxels.length > 0);
}

const transform = (node: number, child: number, layer: number, frame?: Record<string, string>): Bytes =>
  chunk('nTRN', [ints(node), ...dictionary(), ints(child, -1, layer, 1), ...dictionary(frame)]);

/** One group of all the models, centred on the origin and standing on the floor. */
function sceneOf({ width, depth }: Voxels, models: readonly Model[]): Bytes {
  const shift = [width >> 1, depth >> 1, 0];
  const nodes = models.map((_, at) => 2 + 2 * at);
  return [
    ...transform(0, 1, -1),
    ...chunk('nGRP', [ints(1), ...dictionary(), ints(nodes.length, ...nodes)]),
    ...models.flatMap(({ corner, size }, at) => [
      ...transform(nodes[at], nodes[at] + 1, 0, {
        _t: corner.map((start, axis) => start + size[axis] / 2 - shift[axis]).join(' '),
      }),
      ...chunk('nSHP', [ints(nodes[at] + 1), ...dictionary(), ints(1, at), ...dictionary()]),
    ]),
  ];
}

function paletteOf({ palette }: Voxels): Bytes {
  const colors = new Uint8Array(4 * 256);
  // The file's palette has no entry for air, so each colour lies one place before its index.
  palette.slice(1).forEach(({ color }, at) => colors.set([...color, 255], 4 * at));
  const glow = dictionary({ _type: '_emit', _emit: '0.6', _flux: '1' });
  return [
    ...chunk('RGBA', [colors]),
    ...palette.flatMap(({ glows }, index) => (glows ? chunk('MATL', [ints(index), ...glow]) : [])),
  ];
}

/** A MagicaVoxel file. */
export function writeVox(volume: Voxels): Uint8Array {
  const models = modelsOf(volume);
  const shapes = models.flatMap(({ size, voxels }) => [
    ...chunk('SIZE', [ints(...size)]),
    ...chunk('XYZI', [ints(voxels.length / 4), voxels]),
  ]);
  const pieces = [
    textOf('VOX '),
    ints(VERSION),
    ...chunk('MAIN', [], [...shapes, ...sceneOf(volume, models), ...paletteOf(volume)]),
  ];
  return joinedValues(Uint8Array, pieces);
}
