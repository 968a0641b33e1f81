import { gapTo, type Capsule } from '../../geometry/capsule';
import { keyedUnit, mix } from '../../geometry/hash';
import { clamp, lerp, TAU } from '../../geometry/maths';
import { direction, distance, dot, moved, offsetOf, type Point } from '../../geometry/plane';
import { linearOf } from '../../geometry/rgb';
import type { GraphNode } from '../../graph/elements';
import { positionOf } from '../../graph/read';
import type { Theme } from '../../project/presets/themes';
import { InstanceList, STREWN, UNTINTED } from '../../scene/instances';
import { TriangleList } from '../../scene/meshes/triangleList';
import { UP, type Vector } from '../../scene/meshes/triangles';
import type { ModelName } from '../../scene/models/catalogue';
import { FENCE_M } from '../../scene/models/village/farm';
import { floorY, houseShape, type HouseDoor } from '../../scene/models/village/house';
import { stood } from '../../scene/models/village/stonework';
import { SOIL } from '../../scene/models/village/styles';
import { LOT, PIECE } from '../../vocabulary/pieceKinds';
import { facing } from '../features/groundPlot';
import type { Land } from './land';
import { PIECE_FOOTING_M, type Built } from './triangles';

/** Half the width and depth of what stands on a lot, as shares of its radius. A house leaves room for its eaves. */
const HALVES = { house: { x: 0.69, y: 0.51 }, field: { x: 0.72, y: 0.66 } };
const DOOR_CORNER_M = 1;
const ROW_M = 0.85;
const PLANT_M = 0.55;
const SOIL_LIFT_M = 0.05;
export const isHouse = (lot: GraphNode): boolean => ['house', 'hall'].includes(LOT.use(lot) ?? '');

/** A lot's own coordinates: x runs along its front, and y out toward its road. */
class LotFrame {
  readonly centre: Point;
  readonly front: Point;
  readonly across: Point;
  readonly half: Point;

  constructor(lot: GraphNode) {
    const [radiusM, halves] = [LOT.radius(lot), HALVES[isHouse(lot) ? 'house' : 'field']];
    this.centre = positionOf(lot);
    this.front = direction({ x: 0, y: 0 }, PIECE.way(lot));
    this.across = { x: this.front.y, y: -this.front.x };
    this.half = { x: halves.x * radiusM, y: halves.y * radiusM };
  }

  onMap(x: number, y: number): Point {
    return moved(moved(this.centre, this.across, x), this.front, y);
  }

  local(place: Point): Point {
    const offset = offsetOf(this.centre, place);
    return { x: dot(offset, this.across), y: dot(offset, this.front) };
  }

  /** The door that is nearest to a place, and the ground just before it. */
  doorToward(place: Point): Omit<HouseDoor, 'sillY'> & { step: Point } {
    const [{ x, y }, { half }] = [this.local(place), this];
    const within = (value: number, halfM: number): number => clamp(value, DOOR_CORNER_M - halfM, halfM - DOOR_CORNER_M);
    if (Math.abs(y) - half.y >= Math.abs(x) - half.x) {
      const [sign, alongM] = [y < 0 ? -1 : 1, within(x, half.x)];
      return { side: 1 - sign, alongM: sign * alongM, step: this.onMap(alongM, sign * (half.y + 0.3)) };
    }
    const [sign, alongM] = [x < 0 ? -1 : 1, within(y, half.y)];
    return { side: 2 - sign, alongM: -sign * alongM, step: this.onMap(sign * (half.x + 0.3), alongM) };
  }
}

export function outsideHouseM(house: GraphNode, place: Point): number {
  const frame = new LotFrame(house);
  const { x, y } = frame.local(place);
  return Math.max(Math.abs(x) - frame.half.x, Math.abs(y) - frame.half.y);
}

/** The ground before the door or the gap in the fence that is nearest to a place. */
export const stepToward = (lot: GraphNode, place: Point): Point => new LotFrame(lot).doorToward(place).step;

const onLand = (land: Land, place: Point): Vector => ({ x: place.x, y: land.heightAt(place), z: place.y });

/** A house with a door toward each of some places, and the clutter of living around it, off the paths. */
export function buildHouse(
  lot: GraphNode,
  doorways: readonly Point[],
  paths: readonly Capsule[],
  { shrubs, flowers }: Theme['species'],
  land: Land,
  seed: number,
): Built {
  const frame = new LotFrame(lot);
  const { half, centre, front, across } = frame;
  const groundM = [-1, -0.5, 0, 0.5, 1].flatMap((x) =>
    [-1, 0, 1].map((y) => land.heightAt(frame.onMap(x * half.x, y * half.y))),
  );
  const floorM = Math.max(...groundM) - 0.1;
  const doors = doorways
    .map((place) => frame.doorToward(place))
    .filter((door, at, all) => all.slice(0, at).every(({ step }) => distance(step, door.step) > 1.6));
  const [widthM, depthM, storeys] = [2 * half.x, 2 * half.y, Math.round(LOT.storeys(lot))];
  const look = { walls: LOT.walls(lot), roof: LOT.roof(lot), hasBelfry: LOT.use(lot) === 'hall', seed };
  const shape = houseShape({
    ...{ widthM, depthM, storeys, ...look },
    doors: doors.map(({ side, alongM, step }) => ({ side, alongM, sillY: land.heightAt(step) - floorM })),
    footingM: floorM - Math.min(...groundM) + PIECE_FOOTING_M,
  });

  const instances = new InstanceList();
  const draw = (key: string, at: number): number => keyedUnit(seed, key, at);
  const clutter = (model: ModelName, place: Point, turn: number, scale: number, tint?: string): void => {
    if (gapTo(paths, place) > 0.3)
      instances.add(model, onLand(land, place), turn, scale, tint ? linearOf(tint) : UNTINTED, STREWN);
  };
  for (const side of [-1, 1]) {
    const beside = frame.onMap(side * (half.x + 0.55), lerp(-1, 1, draw('beside', side)));
    clutter(draw('store', side) < 0.5 ? 'barrel' : 'woodpile', beside, facing(across), 1);
    const [{ model: shrub, tints: greens }, { model: flower, tints: hues }] = [shrubs[0], flowers[0]];
    if (draw('shrub', side) < 0.6)
      clutter(shrub, frame.onMap(side * (half.x - 0.6), half.y + 0.6), TAU * draw('turn', side), 0.55, greens[0]);
    for (const at of [0, 1]) {
      const hue = hues[Math.floor(draw('hue', side) * hues.length)];
      clutter(flower, frame.onMap(side * (1.3 + 0.6 * at), half.y + 0.45 + 0.5 * at), TAU * draw('turn', at), 1, hue);
    }
  }
  const pose = { x: centre.x, y: floorM, z: centre.y, turn: facing(front) };
  return {
    shape: stood(shape, centre, floorM, front),
    made: { model: 'house', size: [widthM, floorY(storeys), depthM], look, ...pose },
    instances: instances.finish(),
  };
}

function furrowsOf(frame: LotFrame, rows: number, land: Land): Built['soil'] {
  const { half } = frame;
  const [across, along] = [2 * rows + 1, Math.ceil(2 * half.y) + 1];
  const soil = new TriangleList('road');
  const alphas: number[] = [];
  for (let column = 0; column < across; column++) {
    for (let at = 0; at < along; at++) {
      const place = frame.onMap(lerp(-half.x, half.x, column / (across - 1)), lerp(-half.y, half.y, at / (along - 1)));
      const vertex = soil.addVertex(
        { x: place.x, y: land.heightAt(place) + SOIL_LIFT_M, z: place.y },
        UP,
        SOIL[column % 2],
      );
      alphas.push(column % (across - 1) === 0 || at % (along - 1) === 0 ? 0.25 : 1);
      if (column === 0 || at === 0) continue;
      soil.addTriangle(vertex - along - 1, vertex - along, vertex);
      soil.addTriangle(vertex - along - 1, vertex, vertex - 1);
    }
  }
  const triangles = soil.finishPacked();
  return triangles && { ...triangles, alphas: new Float32Array(alphas) };
}

/** Rows of a crop inside a fence. Both give way to the paths. */
export function buildField(lot: GraphNode, paths: readonly Capsule[], land: Land, seed: number): Built {
  const frame = new LotFrame(lot);
  const { half } = frame;
  const instances = new InstanceList();
  const [rows, plants] = [Math.round((2 * half.x) / ROW_M), Math.round((2 * half.y - 1) / PLANT_M)];
  const crop = LOT.crop(lot);
  for (let row = 0; row < rows; row++) {
    for (let at = 0; at < plants; at++) {
      const place = frame.onMap(lerp(-half.x, half.x, (row + 0.5) / rows), (at - (plants - 1) / 2) * PLANT_M);
      const draw = (salt: number): number => keyedUnit(mix(seed, salt), row, at);
      if (gapTo(paths, place) > 0 && draw(0) < 0.94)
        instances.add(crop, onLand(land, place), TAU * draw(1), lerp(0.8, 1.15, draw(2)));
    }
  }
  const corners = [-1, 1, 1, -1].map((x, at) => frame.onMap(x * half.x, at < 2 ? half.y : -half.y));
  corners.forEach((from, at) => {
    const to = corners[(at + 1) % corners.length];
    // An odd count leaves one panel in the middle, for the way in to take.
    const panels = 2 * Math.floor(distance(from, to) / FENCE_M / 2 + 0.25) + 1;
    const [way, panelM] = [direction(from, to), distance(from, to) / panels];
    for (let panel = 0; panel < panels; panel++) {
      if (gapTo(paths, moved(from, way, (panel + 0.5) * panelM)) > 0)
        instances.add('fence', onLand(land, moved(from, way, panel * panelM)), facing(way), panelM / FENCE_M);
    }
  });
  return { soil: furrowsOf(frame, rows, land), instances: instances.finish() };
}
