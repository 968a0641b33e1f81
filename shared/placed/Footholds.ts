import { Memo } from '../cache/memo';
import { inBox, type Point } from '../geometry/plane';
import { SpatialIndex } from '../geometry/spatialIndex';
import { elementId } from '../graph/elementId';
import type { Placed } from '../project/records/placedSchema';
import type { Vector } from '../scene/meshes/triangles';
import { bareSceneryOf, extentOf, gridsOf } from '../scene/partScenery';
import { isSolid, type Scene, type ScenePart } from '../scene/scene';
import { Scenery } from '../scene/scenery';
import { floorHeightOf, takesUp, type StoreyBlock } from '../scene/storeys';

/** Where something that was placed by hand has come to stand. */
export interface Foothold extends Vector {
  storey?: number;
  /** Why nothing can stand there, to follow "stands". */
  fault?: string;
}

/** A floor may have a dais or a step this high. */
const OVER_FLOOR_M = 1.2;
const SKY_M = 1e4;
const OFF_FLOOR_M = 0.1;

const isCeiling: typeof isSolid = (mesh) => isSolid(mesh) && 'isOverhead' in mesh && mesh.isOverhead === true;

/** Finds the ground or the floor under places on the map. Nothing that can be picked counts as either. */
export class Footholds {
  private readonly index: SpatialIndex<ScenePart>;

  constructor(
    private readonly scene: Scene,
    private readonly wadeM: number,
    private readonly memo: Memo,
  ) {
    const parts = scene.parts.filter(({ made, meshes, kits = [] }) => !made && meshes.length + kits.length > 0);
    this.index = new SpatialIndex(parts, (part) => extentOf(part, memo));
  }

  of({ x, y, lift = 0, ...where }: Point & Partial<Pick<Placed, 'bubble' | 'storey' | 'lift'>>): Foothold {
    const { storeys } = this.scene;
    const blocks = storeys?.blocks.filter(({ box }) => inBox(box, x, y)) ?? [];
    const around = this.index.around({ x, y }, 0);
    const storey = this.storeyOf(where, blocks, around);
    const near = around.filter((part) => storey !== undefined || part.storey === undefined);
    const scenery = bareSceneryOf(near, this.memo);
    const floorM = storeys && storey !== undefined ? floorHeightOf(storeys, storey) : undefined;
    const block = blocks.find((each) => storey !== undefined && takesUp(each, storey));
    const fromM =
      floorM === undefined ? SKY_M : floorM + (block?.kind === 'climb' ? (storeys?.storeyM ?? 0) : OVER_FLOOR_M);
    const footing = scenery.footingUnder({ x, y: fromM, z: y });
    const place = { x, y: (footing?.y ?? floorM ?? 0) + lift, z: y, storey };
    if (storey !== undefined && (!block || block.kind === 'mass') && !(footing && footing.y > (floorM ?? 0) - 0.5))
      return { ...place, fault: `where storey ${storey} has no floor` };
    if (!footing) return { ...place, fault: 'off the land' };
    return scenery.depthOver(place) > this.wadeM ? { ...place, fault: 'under deep water' } : place;
  }

  /** From a floor up to its ceiling. A balcony or a flight of stairs is none, and under the sky it is infinite. */
  headroomOver(floor: Vector): number {
    const near = this.index.around({ x: floor.x, y: floor.z }, 0);
    const from = { ...floor, y: floor.y + OFF_FLOOR_M };
    const share = new Scenery(gridsOf(near, isCeiling, this.memo), []).clearShare(from, { ...from, y: from.y + SKY_M });
    return share < 1 ? OFF_FLOOR_M + share * SKY_M : Infinity;
  }

  /** The height of the roof or the land that is seen from the sky. */
  summitOver({ x, z }: Vector): number {
    const scenery = bareSceneryOf(this.index.around({ x, y: z }, 0), this.memo);
    return scenery.footingUnder({ x, y: SKY_M, z })?.y ?? -Infinity;
  }

  /** Without a word from the designer, the land comes before what lies under it. */
  private storeyOf(
    { bubble, storey }: Partial<Pick<Placed, 'bubble' | 'storey'>>,
    blocks: readonly StoreyBlock[],
    around: readonly ScenePart[],
  ): number | undefined {
    const { storeys } = this.scene;
    if (!storeys || storey !== undefined) return storeys && storey;
    const owner = bubble === undefined ? undefined : elementId('bubble', bubble);
    const room = owner && storeys.blocks.find((block) => block.bubble === owner);
    if (room) return room.floor;
    const under = blocks.flatMap(({ kind, floor }) => (kind === 'mass' ? [] : floor));
    const over = under.filter((floor) => floor >= 0);
    if (over.length > 0) return Math.min(...over);
    const isOnLand = around.some((part) => part.storey === undefined);
    return under.length === 0 || isOnLand ? undefined : Math.max(...under);
  }
}
