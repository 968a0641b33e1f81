import { encode } from 'fast-png';
import { clamp, lerp } from '../../geometry/maths';
import type { Box } from '../../geometry/plane';
import { WATER_COLORS } from '../../land/mesh/water';
import { SCENE } from '../../layers/scene';
import { addModel, placementsOf } from '../../scene/instances';
import { unpack, type PackedTriangles } from '../../scene/meshes/packed';
import { TriangleList } from '../../scene/meshes/triangleList';
import { shownModelOf, traitsOf } from '../../scene/models/catalogue';
import { farLandIn, isSolid, isWater, meshesOf, type Role, type ScenePart } from '../../scene/scene';
import type { World } from '../../world/world';
import { concealSecrets } from './conceal';
import { cover, coverBall, sampleStepOf, type Canvas, type RasterGrid } from './grid';
import { gridOver } from './heightGrid';

const SIDES = [1024, 1536, 2048, 3072, 4096];
const PIXELS_PER_M = 2;
const CROWN_M = 2.6;
const CROWN_OVER_GROUND_M = 2;

function paintTrees(grid: RasterGrid, { instances }: ScenePart, { colors, heightsM }: Canvas): void {
  for (const trees of instances.filter(({ model }) => traitsOf(model).isTree)) {
    for (const { x, y: footM, z, scale, tint } of placementsOf(trees)) {
      coverBall(grid, { x, y: z }, CROWN_M * scale, (sample, domeM) => {
        if (footM + CROWN_OVER_GROUND_M + domeM <= heightsM[sample]) return;
        heightsM[sample] = footM + CROWN_OVER_GROUND_M + domeM;
        colors.set(tint, 3 * sample);
      });
    }
  }
}

/** Towers, cover and whatever else was stood somewhere on purpose. Trees are painted as their crowns. */
function propsOf({ instances }: ScenePart): PackedTriangles[] {
  const list = new TriangleList('props');
  for (const each of instances.filter((props) => props.name && isSolid(props) && !traitsOf(props.model).isTree))
    for (const placement of placementsOf(each)) addModel(list, shownModelOf(each), placement);
  return [list.finishPacked() ?? []].flat();
}

export const gridOfMap = (world: World): RasterGrid => gridOver(world, SIDES, PIXELS_PER_M);

export function paintLevel(world: World, secrets: ReadonlySet<string>): Canvas {
  const grid = gridOfMap(world);
  const { side } = grid;
  const colors = new Float32Array(3 * side * side).map((_, at) => WATER_COLORS.deep[at % 3]);
  const heightsM = new Float32Array(side * side).fill(-0.01);
  const lay = (triangles: PackedTriangles): void => {
    const tints = unpack(triangles).colors;
    cover(grid, triangles, (sample, spot) => {
      const heightM = spot.along(1);
      if (heightM < heightsM[sample]) return;
      const alpha = triangles.alphas ? spot.read(triangles.alphas) : 1;
      if (!triangles.alphas) heightsM[sample] = heightM;
      for (let channel = 0; channel < 3; channel++) {
        colors[3 * sample + channel] = lerp(colors[3 * sample + channel], spot.read(tints, 3, channel), alpha);
      }
    });
  };
  const { parts } = world.layer(SCENE);
  const canvas = { width: side, height: side, colors, heightsM, stepM: sampleStepOf(grid) };
  farLandIn(parts).forEach(lay);
  for (const isNext of [isSolid, isWater, ({ role }: { role: Role }) => role === 'road'])
    for (const part of parts) meshesOf(part, isNext).forEach(lay);
  parts.flatMap(propsOf).forEach(lay);
  for (const part of parts) paintTrees(grid, part, canvas);
  concealSecrets(world, secrets, grid, canvas);
  return canvas;
}

/** sRGB, near enough for a picture, by square roots alone. */
export function byteOf(linear: number): number {
  const half = Math.sqrt(clamp(linear, 0, 1));
  return Math.round(255 * lerp(half, Math.sqrt(half), 0.17));
}

/** A PNG of the land from above, lit from the north-west. `crop` is the part to keep, in whole pixels. */
export function writeMap({ width, height, colors, heightsM, stepM }: Canvas, crop?: Box): Uint8Array {
  const { minX, minY, maxX, maxY } = crop ?? { minX: 0, minY: 0, maxX: width, maxY: height };
  const data = new Uint8Array(3 * (maxX - minX) * (maxY - minY));
  let written = 0;
  for (let row = minY; row < maxY; row++) {
    for (let sample = row * width + minX; sample < row * width + maxX; sample++) {
      const riseTo = (other: number): number => (heightsM[sample] - (heightsM[other] ?? heightsM[sample])) / stepM;
      const [east, south] = [riseTo(sample - 1), riseTo(sample - width)];
      const light = 0.4 + 0.6 * Math.max(0, (1 + 0.6 * (east + south)) / Math.sqrt(1 + east * east + south * south));
      for (let channel = 0; channel < 3; channel++) data[written++] = byteOf(colors[3 * sample + channel] * light);
    }
  }
  return encode({ width: maxX - minX, height: maxY - minY, data, channels: 3 });
}
