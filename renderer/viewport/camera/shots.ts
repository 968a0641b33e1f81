import { Vector3, type Box3 } from 'three';
import { boxOf, cornersOf } from '../../../shared/geometry';
import { blockAt, bulkOf, farLandIn, floorHeightOf, type Storeys } from '../../../shared/scene';
import { builtAs } from '../../elements/things';
import { pointsOf } from '../atlas/areas';
import type { Atlas } from '../atlas/Atlas';
import { capesAround } from '../atlas/tileBatches';
import { shownMarkOf } from '../diagram/builtMarks';
import { discOf, sphereOf } from '../diagram/figures';
import { shownPlaceOf, spanOf, type Section } from '../storeys/section';
import type { Shot } from '../viewportStore';
import { shownBlock } from '../voxels/shownVoxels';
import {
  AT_THE_CUT,
  betweenStoreys,
  closePoseThatFrames,
  INTO_ROOMS,
  OVERHEAD,
  poseThatFrames,
  threeQuarterFor,
  type CameraRig,
  type Pose,
} from './CameraRig';
import { poseAtEyeLevel } from './eyeLevel';

const MARGIN_M = 12;
/** One point in so many is enough to keep a way in the frame. */
const COURSE_STRIDE = 8;
const EMPTY_RADIUS_M = 120;

const ringAround = (centre: Vector3, radiusM: number): Vector3[] =>
  Array.from({ length: 8 }, (_, at) =>
    new Vector3().setFromCylindricalCoords(radiusM, (at * Math.PI) / 4, 0).add(centre),
  );

/** Its corners up to the sea, and its top only in the middle, where the mountains are. */
const extentOfBlock = ({ min, max }: Box3): Vector3[] => [
  ...[min.x, max.x].flatMap((x) => [min.y, 0].flatMap((y) => [min.z, max.z].map((z) => new Vector3(x, y, z)))),
  min.clone().lerp(max, 0.5).setY(max.y),
];

/** The corners of what is built, wherever they are drawn. */
const cornersOfBuilt = (storeys: Storeys, { gapM = 0, storey = Infinity }: Partial<Section> = {}): Vector3[] =>
  storeys.blocks
    .filter(({ low }) => low <= Math.max(storey, storeys.low))
    .flatMap(({ box, low, high }) =>
      [floorHeightOf(storeys, low) + low * gapM, floorHeightOf(storeys, high + 1) + high * gapM].flatMap((heightM) =>
        cornersOf(box).map(({ x, y }) => new Vector3(x, heightM, y)),
      ),
    );

function extentOf(atlas: Atlas, section: Section | undefined): Vector3[] {
  const block = shownBlock();
  if (block) return extentOfBlock(block);
  const {
    tier,
    picture: { tiles, cells = [], storeys, parts = [], courses = [] },
  } = atlas.frame;
  const built = storeys ? cornersOfBuilt(storeys, section?.showsOutdoors ? {} : section) : [];
  if (built.length > 0 && (!tiles || section)) return built;
  const discs = atlas.nodesOf('bubble').map((bubble) => discOf(atlas, bubble));
  // Inland there is no coast to frame, and the mountains around a level are no part of it.
  if (discs.length > 0 && farLandIn(parts).length > 0)
    return [
      ...built,
      ...discs.flatMap(({ centre, radiusM }) => ringAround(centre, radiusM + MARGIN_M)),
      ...courses.flatMap(({ points }) => pointsOf(points).filter((_, at) => at % COURSE_STRIDE === 0)),
    ];
  const points = [
    ...built,
    ...(atlas.kind === 'scene' ? [] : discs).flatMap(({ centre, radiusM }) => ringAround(centre, radiusM + MARGIN_M)),
    ...(atlas.kind === 'spheres' ? atlas.nodesOf('plate').map((plate) => sphereOf(atlas, plate)) : []).flatMap(
      ({ centre, radiusM }) => ringAround(centre, radiusM),
    ),
    ...capesAround(
      discs.map(({ centre }) => centre),
      tiles ?? [],
    ),
    ...(tier === 'plates' ? cells.flatMap((cell) => pointsOf(cell.points)) : []),
  ];
  return points.length > 0 ? points : ringAround(new Vector3(), EMPTY_RADIUS_M);
}

function threeQuarterOf(section: Section | undefined, aspect: number): Vector3 {
  if (section) return section.gapM > 0 ? betweenStoreys(spanOf(section.storeys)) : INTO_ROOMS;
  return shownBlock() ? AT_THE_CUT : threeQuarterFor(aspect);
}

export function poseFor(
  shot: Shot,
  atlas: Atlas,
  section: Section | undefined,
  selected: readonly string[],
  rig: CameraRig,
): Pose {
  const atEyeLevel = shot === 'eyeLevel' && poseAtEyeLevel(atlas, selected, rig.heightAt);
  if (atEyeLevel) return atEyeLevel;
  const marks =
    shot === 'selection' || shot === 'plan'
      ? selected.flatMap((id) => [...shownMarkOf(atlas, id, section), ...cornersAround(id, section)])
      : [];
  const marginM = marks.some((mark) => blockAt(atlas.frame.picture.storeys, mark)) ? MARGIN_M / 3 : MARGIN_M;
  const points = marks.length > 0 ? marks.flatMap((point) => ringAround(point, marginM)) : extentOf(atlas, section);
  const threeQuarter = threeQuarterOf(section, rig.camera.aspect);
  const direction =
    shot === 'overhead' || shot === 'plan' ? OVERHEAD : shot === 'threeQuarter' ? threeQuarter : rig.framingDirection;
  return (shot === 'selection' ? closePoseThatFrames : poseThatFrames)(points, direction, rig.camera.aspect);
}

const cornersAround = (element: string, section: Section | undefined): Vector3[] =>
  builtAs(element).flatMap((thing) => {
    const { outline, topM } = bulkOf(thing);
    return cornersOf(boxOf(outline))
      .flatMap(({ x, y: z }) => [thing.y, topM].map((y) => new Vector3(x, y, z)))
      .flatMap((corner) => shownPlaceOf(section, corner, thing.storey) ?? []);
  });
