import { DataArrayTexture, LinearFilter, Vector3, Vector4 } from 'three';
import { between, boxAround, centreOf, distance, grown, type Box, type Point } from '../../../shared/geometry';
import { grouped } from '../../../shared/graph';
import { glowsOf } from '../../../shared/placed';
import {
  areaVector,
  facingOf,
  floorHeightOf,
  looksSolid,
  modelOf,
  placementsOf,
  sliceOf,
  storeysIn,
  takesUp,
  vectorFrom,
  type ModelName,
  type ScenePart,
  type StoreyBlock,
  type Storeys,
} from '../../../shared/scene';
import type { Picture } from '../../../shared/surfaces';
import type { Section } from '../storeys/section';
import type { Work } from '../work';

const CELL_M = 0.5;
const MOST_CELLS = 3e6;
const MARGIN_M = 2;
/** The channels of the map. `lamplight.glsl` reads them. */
const [WARM, COOL, WALLS, ROOFED] = [0, 1, 2, 3];

/** What `ROOFED` holds indoors. High in a hall or a stair, the light of the storey below reaches too. */
const [ON_A_FLOOR, ALOFT] = [170, 255];

/** A light is half as bright at `halfM`. Walls shade what lies within `reachM`, by so much for each metre of them. */
const LAMP = { halfM: 2.2, reachM: 9, strength: 0.8 };
const PANE = { halfM: 2.6, reachM: 8, strength: 0.22 };
const SHADE = { reachM: 1.7, perM: 0.42, heightM: 1 };

/** The channel that a model lights, if any. */
function channelOf(name: ModelName): number | undefined {
  if (name === 'crystal') return COOL;
  const at = glowsOf(name).indexOf(1);
  return at < 0 ? undefined : modelOf(name).colors[3 * at + 2] > 0.7 ? COOL : WARM;
}

/** Something that adds to one channel of the cells near it. */
interface Source extends Point {
  channel: number;
  reachM: number;
  /** It only reaches what lies on this side of it. */
  facing?: Point;
  at(awayM: number): number;
}

const shining = (place: Point, channel: number, { halfM, reachM, strength }: typeof LAMP, facing?: Point): Source => ({
  channel,
  reachM,
  facing,
  at: (awayM) => (strength * (1 - (awayM / reachM) ** 2)) / (1 + (awayM / halfM) ** 2),
  ...place,
});

function lightsOf({ meshes, instances }: ScenePart): Source[] {
  const lights = instances.flatMap((copies) => {
    const channel = channelOf(copies.model);
    return channel === undefined ? [] : placementsOf(copies).map(({ x, z }) => shining({ x, y: z }, channel, LAMP));
  });
  for (const { materials, materialAt, indices, positions, normals, colors } of meshes) {
    const glow = materials.indexOf('glow');
    for (let at = 0; glow >= 0 && at < indices.length; at += 3) {
      if ((materialAt?.[indices[at]] ?? 0) !== glow) continue;
      const corners = [...indices.subarray(at, at + 3)].map((vertex) =>
        vectorFrom([...positions.subarray(3 * vertex, 3 * vertex + 3)]),
      );
      const first = 3 * indices[at];
      const { x, y, z } = areaVector(corners[0], corners[1], corners[2]);
      const strength = PANE.strength * Math.min(1, Math.hypot(x, y, z));
      const middle = centreOf(corners.map((corner) => ({ x: corner.x, y: corner.z })));
      const channel = colors[first] > colors[first + 2] ? WARM : COOL;
      lights.push(shining(middle, channel, { ...PANE, strength }, { x: normals[first], y: normals[first + 2] }));
    }
  }
  return lights;
}

const shadesOf = ({ meshes }: ScenePart, heightM: number): Source[] =>
  meshes
    .filter(looksSolid)
    .flatMap((mesh) => sliceOf(mesh, heightM))
    .flatMap((wall) => {
      const count = Math.ceil(distance(...wall) / CELL_M);
      const strength = (SHADE.perM * distance(...wall)) / count;
      const at = (awayM: number): number => strength * (1 - awayM / SHADE.reachM) ** 2;
      const facing = facingOf(wall);
      return Array.from({ length: count }, (_, step) => {
        const { x, y } = between(...wall, (step + 0.5) / count);
        return { x, y, channel: WALLS, reachM: SHADE.reachM, facing, at };
      });
    });

/** The light indoors, worked out once for each scene as a map of each storey. So a thousand lamps cost no more than one. */
export class Lamplight {
  readonly uniforms = {
    roomMap: { value: new DataArrayTexture(new Uint8Array(4), 1, 1, 1) },
    roomBox: { value: new Vector4(0, 0, 1, 1) },
    /** The height of the map's lowest floor, the rise to the next as it is drawn, and how many there are. */
    roomStoreys: { value: new Vector3(0, 1, 0) },
    /** Of the map's storeys, this one and those over it have their roofs off. */
    lowestOpened: { value: 0 },
  };
  private mapped: readonly ScenePart[] | undefined;

  constructor() {
    this.uniforms.roomMap.value.needsUpdate = true;
  }

  /** It ends with the function that puts the new light in place of the old. */
  *prepare({ parts, storeys }: Picture, section: Section | undefined): Work<() => void> {
    const { uniforms } = this;
    if (!parts || !storeys) return () => void uniforms.roomStoreys.value.setZ(0);
    const blocks = storeys.blocks.filter(({ kind }) => kind !== 'mass');
    const [low, high] = [Math.min(...blocks.map((each) => each.low)), Math.max(...blocks.map((each) => each.high))];
    const map = this.mapped === parts ? undefined : new RoomMap(blocks, low, high);
    if (map) yield* map.fill(parts, storeys);
    return () => {
      const gapM = section?.gapM ?? 0;
      uniforms.roomStoreys.value.set(floorHeightOf(storeys, low) + low * gapM, storeys.storeyM + gapM, high - low + 1);
      uniforms.lowestOpened.value = (section ? (section.storey ?? low) : high + 1) - low;
      if (!map) return;
      const { box, cellM, columns, rows, cells } = map;
      uniforms.roomMap.value.dispose();
      uniforms.roomMap.value = Object.assign(
        new DataArrayTexture(new Uint8Array(cells.buffer), columns, rows, high - low + 1),
        {
          minFilter: LinearFilter,
          magFilter: LinearFilter,
          needsUpdate: true,
        },
      );
      uniforms.roomBox.value.set(box.minX, box.minY, columns * cellM, rows * cellM);
      this.mapped = parts;
    };
  }

  dispose(): void {
    this.uniforms.roomMap.value.dispose();
  }
}

class RoomMap {
  readonly box: Box;
  readonly cellM: number;
  readonly columns: number;
  readonly rows: number;
  readonly cells: Uint8ClampedArray;

  constructor(
    private readonly blocks: readonly StoreyBlock[],
    private readonly low: number,
    high: number,
  ) {
    const { minX, minY, maxX, maxY } = (this.box = grown(boxAround(blocks.map(({ box }) => box)), MARGIN_M));
    const finestM = Math.sqrt(((maxX - minX) * (maxY - minY) * (high - low + 1)) / MOST_CELLS);
    this.cellM = CELL_M * Math.ceil(Math.max(finestM, Math.max(maxX - minX, maxY - minY) / 2048) / CELL_M);
    [this.columns, this.rows] = [maxX - minX, maxY - minY].map((sizeM) => Math.ceil(sizeM / this.cellM));
    this.cells = new Uint8ClampedArray(4 * this.columns * this.rows * (high - low + 1));
  }

  *fill(parts: readonly ScenePart[], storeys: Storeys): Work {
    for (const block of this.blocks.filter(({ isRoofed }) => isRoofed))
      for (const storey of storeysIn(block))
        yield this.visit(
          block.box,
          storey,
          (cell) => (this.cells[cell + ROOFED] = storey > block.floor ? ALOFT : ON_A_FLOOR),
        );
    const blocksOf = grouped(this.blocks.map((block) => [block.element, block] as const));
    for (const part of parts) {
      const { storey, element = '' } = part;
      if (storey === undefined || !this.blocks.some((block) => takesUp(block, storey))) continue;
      for (const shade of shadesOf(part, floorHeightOf(storeys, storey) + SHADE.heightM))
        this.add(shade, storey, this.box);
      // A light stays within its own room.
      const own = (blocksOf.get(element) ?? []).filter((block) => takesUp(block, storey));
      for (const light of lightsOf(part)) for (const { box } of own) this.add(light, storey, box);
      yield;
    }
  }

  private add({ x, y, channel, reachM, facing, at }: Source, storey: number, within: Box): void {
    const box = {
      minX: Math.max(within.minX, x - reachM),
      minY: Math.max(within.minY, y - reachM),
      maxX: Math.min(within.maxX, x + reachM),
      maxY: Math.min(within.maxY, y + reachM),
    };
    this.visit(box, storey, (cell, cellX, cellY) => {
      const [eastM, southM] = [cellX - x, cellY - y];
      const awayM = Math.sqrt(eastM * eastM + southM * southM);
      if (awayM < reachM && !(facing && facing.x * eastM + facing.y * southM < 0))
        this.cells[cell + channel] += 255 * at(awayM);
    });
  }

  /** Each cell whose middle is in a box. */
  private visit(box: Box, storey: number, visit: (cell: number, x: number, y: number) => void): void {
    const { cellM, columns, rows } = this;
    const { minX, minY } = this.box;
    for (let row = Math.round((box.minY - minY) / cellM); minY + (row + 0.5) * cellM < box.maxY; row++)
      for (let column = Math.round((box.minX - minX) / cellM); minX + (column + 0.5) * cellM < box.maxX; column++)
        visit(
          4 * (((storey - this.low) * rows + row) * columns + column),
          minX + (column + 0.5) * cellM,
          minY + (row + 0.5) * cellM,
        );
  }
}
