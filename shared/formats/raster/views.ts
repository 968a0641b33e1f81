import { extentOfMesh } from '../../art/meshes';
import { clamp, length3 } from '../../geometry/maths';
import { boxOf, cornersOf, inBox, middleOf, type Box } from '../../geometry/plane';
import { linearOf } from '../../geometry/rgb';
import { unit3, type Vec3 } from '../../geometry/vec3';
import { SCENE } from '../../layers/scene';
import { hasLand } from '../../project/spaces';
import { placementsOf } from '../../scene/instances';
import { markersOf } from '../../scene/markers';
import { unpack } from '../../scene/meshes/packed';
import { shownModelOf } from '../../scene/models/catalogue';
import { meshesOf, type SceneMesh, type ScenePart } from '../../scene/scene';
import { floorHeightOf, type StoreyBlock, type Storeys } from '../../scene/storeys';
import { World } from '../../world/world';
import { develop } from './develop';
import { writeMap } from './map';
import { paintPlanet } from './planetMap';
import { planetPixelOf } from './planetSamples';
import { Plate, type Lens, type Subject } from './Plate';

/** Pictures of a level's places, and of all of it. */

export interface PictureSize {
  width: number;
  height: number;
}

/** Makes a PNG of a bubble, by its element id, or of the whole. */
export type Viewer = (size: PictureSize, bubble?: string) => Uint8Array;

/** From the south-east, and more steeply into rooms. */
const TO_EYE = { land: unit3([0.24, 0.62, 0.76]), rooms: unit3([0.3, 0.76, 0.6]) };
/** Behind what has no land. It is pale, to save ink. */
const PAPER = linearOf('#e9e6dd');
/** Walls that would be in the way are cut off this far over the floor. */
const CUT_M = { rooms: 1.1, caves: 1.8 };
/** What is nearer than this to a room's south or east side is of that wall. */
const WALL_M = 0.7;
/** No model reaches further from its foot, at a scale of 1. */
const MODEL_M = 14;
/** Undergrowth, and then all models, are left out where a metre has fewer samples than this. */
const LEAST_PX_PER_M = { undergrowth: 6, models: 0.5 };

/** How much of a mesh is drawn: all, none, or up to a height. A model is asked about without a mesh. */
type Cut = (part: ScenePart, mesh?: SceneMesh) => boolean | { aboveM: number; sparing?: Box };

const cornersIn = ({ minX, minY, maxX, maxY }: Box, heightsM: readonly number[]): Vec3[] =>
  cornersOf({ minX, minY, maxX, maxY }).flatMap(({ x, y }) => heightsM.map((heightM): Vec3 => [x, heightM, y]));

function drawMesh(plate: Plate, mesh: SceneMesh, cut: ReturnType<Cut>): void {
  if (!cut) return;
  const { middle, size } = extentOfMesh(mesh);
  if (!plate.shows(middle, length3(...size) / 2)) return;
  const subject: Subject = {
    ...unpack(mesh),
    alphas: mesh.depthsM?.map((depthM) => Math.min(1, 0.55 + 0.2 * depthM)) ?? mesh.alphas,
  };
  if (cut === true) return plate.draw(subject);
  plate.draw({ ...subject, cutM: cut.aboveM });
  const [{ sparing }, { positions, indices }] = [cut, subject];
  if (!sparing) return;
  const isSpared = (vertex: number): boolean => inBox(sparing, positions[3 * vertex], positions[3 * vertex + 2]);
  // A far wall runs on into the corner that it shares with a near one.
  plate.draw({
    ...subject,
    indices: indices.filter((_, at) => [0, 1, 2].some((corner) => isSpared(indices[at - (at % 3) + corner]))),
  });
}

function expose(plate: Plate, parts: readonly ScenePart[], cutOf: Cut): void {
  const isSeeThrough = ({ alphas, depthsM }: SceneMesh): boolean => (alphas ?? depthsM) !== undefined;
  const meshes = parts.flatMap((part) => meshesOf(part).map((mesh) => [part, mesh] as const));
  for (const [part, mesh] of meshes) if (!isSeeThrough(mesh)) drawMesh(plate, mesh, cutOf(part, mesh));
  for (const part of parts.filter((each) => plate.pxPerM > LEAST_PX_PER_M.models && cutOf(each)))
    for (const copies of part.instances.filter(
      ({ role }) => role !== 'undergrowth' || plate.pxPerM > LEAST_PX_PER_M.undergrowth,
    ))
      for (const placement of placementsOf(copies)) {
        const { x, y, z, scale } = placement;
        // A room kit's pieces cannot be cut here, and what they cover has their colours.
        if (!copies.isDressing && plate.shows([x, y, z], MODEL_M * scale))
          plate.draw({ placement, ...shownModelOf(copies) });
      }
  for (const [part, mesh] of meshes) if (isSeeThrough(mesh)) drawMesh(plate, mesh, cutOf(part, mesh));
}

function lensOn(points: readonly Vec3[], toEye: Vec3, { width, height }: PictureSize, margin: number): Lens {
  const probe = new Plate({ middle: points[0], toEye, spanM: 1, width: 1, height: 1 });
  const seen = points.map((point) => probe.project(point));
  const [box, nearM] = [
    boxOf(seen.map(([x, y]) => ({ x, y }))),
    seen.reduce((sum, [, , each]) => sum + each, 0) / seen.length,
  ];
  const spanM = margin * Math.max(box.maxX - box.minX, ((box.maxY - box.minY) * width) / height, 1);
  return { middle: probe.unproject(middleOf(box).x, middleOf(box).y, nearM), toEye, spanM, width, height };
}

/** A room is shown with its storey alone, and a yard with the buildings behind it. Its own far walls stand. */
function cutAround(storeys: Storeys, { element, space, floor, isRoofed }: StoreyBlock, box: Box): Cut {
  const aboveM = floorHeightOf(storeys, floor) + CUT_M[space === 'caves' ? 'caves' : 'rooms'];
  const sparing = { minX: -Infinity, minY: -Infinity, maxX: box.maxX - WALL_M, maxY: box.maxY - WALL_M };
  return (part, mesh) => {
    const isOwn = part.element === element;
    if (!isRoofed)
      return (
        part.storey === undefined || { aboveM, sparing: part.element === undefined || isOwn ? sparing : undefined }
      );
    // Of the outside, only the objects that were stood in a room are wanted.
    const isInside = part.element !== undefined || !mesh || part.made !== undefined;
    if (!isInside || mesh?.isOverhead || (part.storey !== floor && !isOwn)) return false;
    return part.made !== undefined || { aboveM, sparing: isOwn ? sparing : undefined };
  };
}

/** Rooms and caves with nothing around them would be only roofs. */
function cutOpen(storeys: Storeys): Cut {
  // The top of a hall would float over it.
  const floors = new Set(storeys.blocks.map(({ element, floor }) => `${floor} ${element}`));
  return ({ storey, element, made }, mesh) =>
    storey !== undefined &&
    (!mesh || made !== undefined || (floors.has(`${storey} ${element}`) && !mesh.isOverhead)) && {
      aboveM: floorHeightOf(storeys, storey) + CUT_M.caves,
    };
}

export function levelViewerOf(world: World): Viewer {
  const scene = world.layer(SCENE);
  const { parts, storeys, floors = [] } = scene;
  const isOutdoors = hasLand(world.project) || storeys?.blocks.some(({ space }) => space === 'streets');
  const picture = (lens: Lens, cut: Cut): Uint8Array => develop(lens, PAPER, (plate) => expose(plate, parts, cut));
  return (size, bubble) => {
    const own = floors.filter((floor) => bubble === undefined || floor.own?.bubble === bubble);
    const points = [
      ...own.flatMap(({ box, heightM, own }) =>
        (own?.outline ?? cornersOf(box)).map(({ x, y }): Vec3 => [x, heightM, y]),
      ),
      ...markersOf(scene, 'bubble').flatMap(({ id, position }) =>
        bubble === undefined || id === bubble ? [position] : [],
      ),
    ];
    const room = storeys?.blocks.find((block) => bubble !== undefined && block.bubble === bubble);
    if (storeys && room) {
      const [box, floorM] = [boxOf(points.map(([x, , y]) => ({ x, y }))), floorHeightOf(storeys, room.floor)];
      const topM = floorM + storeys.storeyM * (room.space === 'caves' ? 0.5 : 1);
      return picture(lensOn(cornersIn(box, [floorM, topM]), TO_EYE.rooms, size, 1.04), cutAround(storeys, room, box));
    }
    if (storeys && !isOutdoors) return picture(lensOn(points, TO_EYE.rooms, size, 1.1), cutOpen(storeys));
    return picture(lensOn(points.length > 0 ? points : [[0, 0, 0]], TO_EYE.land, size, bubble ? 1.5 : 1.3), () => true);
  };
}

/** In the map's pixels. */
const AROUND_A_TOWN = { width: 320, height: 200 };

/** Parts of the map, at its own scale. */
export function planetViewerOf(world: World): Viewer {
  const canvas = paintPlanet(world, new Set());
  return (_, bubble) => {
    const town = markersOf(world.layer(SCENE), 'bubble').find(({ id }) => id === bubble);
    if (!town) return writeMap(canvas);
    const [{ x, y }, { width, height }] = [planetPixelOf(unit3(town.position)), AROUND_A_TOWN];
    const minX = clamp(Math.round(x - width / 2), 0, canvas.width - width);
    const minY = clamp(Math.round(y - height / 2), 0, canvas.height - height);
    return writeMap(canvas, { minX, minY, maxX: minX + width, maxY: minY + height });
  };
}
