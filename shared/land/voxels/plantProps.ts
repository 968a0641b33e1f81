import { mix, unit } from '../../geometry/hash';
import { cos, lerp, roundTo, sin, TAU } from '../../geometry/maths';
import type { Rgb } from '../../geometry/rgb';
import { stipple } from '../../scene/meshes/rasterise';
import type { Triangles } from '../../scene/meshes/triangles';
import { shownModelOf, traitsOf, type Model, type Traits } from '../../scene/models/catalogue';
import { INSTANCE_STRIDE, isSolid, type Instances } from '../../scene/scene';
import type { VoxelPalette } from './palette';
import { AIR, cellAt, layersUnder, type Matter, type Voxels } from './volume';

/** One voxel of a model, from the voxel at its foot. */
interface Block {
  offset: number[];
  color: Rgb;
  tinted: number;
  isSoft: boolean;
}

/** A model is voxelised once for each of these turns and scales. */
const GRAIN = { turn: TAU / 8, scale: 0.125 };
/** So many of the things that are smaller than a voxel of 1 m would bury the ground, that only this share are kept. */
const SMALL_SHARE = 0.12;
const MATTERS_OF: Record<Traits['matter'], { hard: Matter; soft: Matter }> = {
  plant: { hard: 'wood', soft: 'plant' },
  stone: { hard: 'turf', soft: 'loose' },
  built: { hard: 'built', soft: 'loose' },
};

function blocksOf(model: Model, turn: number, voxelsPerM: number): Block[] {
  const [cosine, sine] = [cos(turn) * voxelsPerM, sin(turn) * voxelsPerM];
  const blocks = new Map<string, Block>();
  stipple(model, 0.45 / voxelsPerM, (spot) => {
    const [x, y, z] = [0, 1, 2].map((axis) => spot.along(axis));
    const offset = [Math.round(cosine * x + sine * z), Math.floor(y * voxelsPerM), Math.round(cosine * z - sine * x)];
    blocks.set(offset.join(), {
      offset,
      color: spot.color(),
      tinted: spot.read(model.tinted),
      isSoft: spot.first >= model.hardEnd,
    });
  });
  return [...blocks.values()];
}

/** Trees, plants and furniture, each from its own model. */
export class Planter {
  private readonly stamps = new Map<string, Block[]>();

  constructor(
    private readonly voxels: Voxels,
    private readonly palette: VoxelPalette,
  ) {}

  plant(instances: Instances): void {
    const { model, placements } = instances;
    const { origin, sizeM, cells } = this.voxels;
    const { matter, isFlat } = traitsOf(model);
    const { soft } = MATTERS_OF[matter];
    const hard = isSolid(instances) ? MATTERS_OF[matter].hard : soft;
    for (let at = 0; at < placements.length; at += INSTANCE_STRIDE) {
      const [eastM, heightM, southM, turn, scale, red, green, blue] = placements.subarray(at, at + INSTANCE_STRIDE);
      const [x, z] = [Math.floor(eastM / sizeM) - origin.x, Math.floor(southM / sizeM) - origin.z];
      const y = this.footing(x, layersUnder(this.voxels, heightM), z);
      if (isFlat) {
        const isKept = unit(mix(x + origin.x, z + origin.z)) * sizeM < SMALL_SHARE * (model === 'flowers' ? 2 : 1);
        if (isKept && this.isAir(x, y, z))
          cells[cellAt(this.voxels, x, y, z)] = this.palette.near(soft, [red, green, blue]);
        continue;
      }
      const pose = [roundTo(turn, GRAIN.turn), Math.max(GRAIN.scale, roundTo(scale, GRAIN.scale)) / sizeM] as const;
      const name = `${instances.art?.assetKey ?? model} ${pose.join()}`;
      const blocks = this.stamps.get(name) ?? blocksOf(shownModelOf(instances), ...pose);
      this.stamps.set(name, blocks);
      for (const { offset, color, tinted, isSoft } of blocks) {
        if (!this.isAir(x + offset[0], y + offset[1], z + offset[2])) continue;
        const dyed: Rgb = [
          color[0] * lerp(1, red, tinted),
          color[1] * lerp(1, green, tinted),
          color[2] * lerp(1, blue, tinted),
        ];
        cells[cellAt(this.voxels, x + offset[0], y + offset[1], z + offset[2])] = this.palette.near(
          isSoft ? soft : hard,
          dyed,
        );
      }
    }
  }

  /** What is built has the colour of its top all the way down, until its walls are painted. */
  paintWalls(solid: Triangles): void {
    const { voxels, palette } = this;
    const { origin, sizeM, cells } = voxels;
    stipple(solid, 0.7 * sizeM, (spot) => {
      if (Math.abs(spot.read(solid.normals, 3, 1)) > 0.3) return;
      const inside = (axis: number): number =>
        Math.floor(spot.along(axis) / sizeM - 0.5 * spot.read(solid.normals, 3, axis));
      const cell = cellAt(voxels, inside(0) - origin.x, inside(1) - origin.y, inside(2) - origin.z);
      const isWall = palette.swatches[cells[cell]]?.matter === 'built' && cells[cell + voxels.width] !== AIR;
      if (isWall) cells[cell] = palette.near('built', spot.color());
    });
  }

  /** Rounding may leave a foot a layer over or under the ground. */
  private footing(x: number, y: number, z: number): number {
    return this.isAir(x, y - 1, z) ? y - 1 : this.isAir(x, y, z) ? y : y + 1;
  }

  private isAir(x: number, y: number, z: number): boolean {
    const { voxels } = this;
    return x >= 0 && x < voxels.width && y >= 0 && y < voxels.height && voxels.cells[cellAt(voxels, x, y, z)] === AIR;
  }
}
