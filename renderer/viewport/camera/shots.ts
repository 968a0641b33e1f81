import { Vector3 } from 'three';
import type { GraphElement } from '../../../shared/graph/elements';
import { kindOf } from '../../../shared/project/elementId';
import { pointsOf } from '../atlas/areas';
import type { Atlas } from '../atlas/Atlas';
import { EYE_HEIGHT_M, OVERHEAD, poseThatFrames, threeQuarterFor, type CameraRig, type Pose } from './CameraRig';
import { discOf, markOf, sphereOf } from '../diagram/figures';
import type { Shot } from '../viewportStore';

const MARGIN_M = 12;
const EMPTY_RADIUS_M = 120;
const OUTLYING_SHARE = 0.008;
/** An eye-level camera orbits a point this far ahead. */
const GAZE_M = 12;

const ringAround = (centre: Vector3, radiusM: number): Vector3[] =>
  Array.from({ length: 8 }, (_, at) =>
    new Vector3().setFromCylindricalCoords(radiusM, (at * Math.PI) / 4, 0).add(centre),
  );

/** The dry tiles, but for outlying islets, which would push the camera far back for the sake of very little. */
function mainlandOf(sites: Float32Array): Vector3[] {
  const dry = pointsOf(sites).filter(({ y }) => y > 0);
  const [across, along] = (['x', 'z'] as const).map((axis) => {
    const sorted = Float32Array.from(dry, (site) => site[axis]).sort();
    const outlying = Math.floor(sorted.length * OUTLYING_SHARE);
    return (site: Vector3): boolean =>
      site[axis] >= sorted[outlying] && site[axis] <= sorted[sorted.length - 1 - outlying];
  });
  return dry.filter(across).filter(along);
}

function extentOf(atlas: Atlas): Vector3[] {
  const {
    level,
    picture: { tiles, cells = [] },
  } = atlas.frame;
  const discs = atlas.nodesOf('bubble').map((bubble) => discOf(atlas, bubble));
  const points = [
    ...discs.flatMap(({ centre, radiusM }) => ringAround(centre, radiusM + MARGIN_M)),
    ...(atlas.kind === 'spheres' ? atlas.nodesOf('plate').map((plate) => sphereOf(atlas, plate)) : []).flatMap(
      ({ centre, radiusM }) => ringAround(centre, radiusM),
    ),
    ...(tiles ? mainlandOf(tiles.positions) : []),
    ...(level === 'plates' ? cells.flatMap((cell) => pointsOf(cell.points)) : []),
  ];
  return points.length > 0 ? points : ringAround(new Vector3(), EMPTY_RADIUS_M);
}

/** Stands where a player would come in, and looks across the bubble. */
function poseAtEyeLevel(atlas: Atlas, bubble: GraphElement, groundAt: (x: number, z: number) => number): Pose {
  const { centre, radiusM } = discOf(atlas, bubble);
  const { edges } = atlas.frame.graph;
  const ways = [...edges.filter(({ to }) => to === bubble.id), ...edges.filter(({ from }) => from === bubble.id)];
  const course = ways.map(({ id }) => atlas.courseOf(id)).find((points) => points?.length) ?? [];
  const missOf = (point: Vector3): number => Math.abs(point.distanceTo(centre) - radiusM * 0.9);
  const { x, z } = course.toSorted((one, other) => missOf(one) - missOf(other)).at(0) ?? {
    x: centre.x,
    z: centre.z + radiusM * 0.6,
  };
  const position = new Vector3(x, groundAt(x, z) + EYE_HEIGHT_M, z);
  return {
    position,
    target: centre
      .clone()
      .setY(centre.y + 3)
      .sub(position)
      .setLength(GAZE_M)
      .add(position),
  };
}

export function poseFor(shot: Shot, atlas: Atlas, selected: readonly string[], rig: CameraRig): Pose {
  if (shot === 'eyeLevel') {
    const bubbles = atlas.nodesOf('bubble');
    const chosen = selected.filter((id) => kindOf(id) === 'bubble');
    const bubble =
      bubbles.find(({ id }) => chosen.includes(id)) ??
      bubbles.find(({ attributes }) => attributes.kind === 'start') ??
      bubbles.at(0);
    if (bubble) return poseAtEyeLevel(atlas, bubble, rig.heightAt);
  }
  const marks = shot === 'selection' ? selected.flatMap((id) => markOf(atlas, id)) : [];
  const points = marks.length > 0 ? marks.flatMap((point) => ringAround(point, MARGIN_M)) : extentOf(atlas);
  const direction =
    shot === 'overhead'
      ? OVERHEAD
      : shot === 'threeQuarter'
        ? threeQuarterFor(rig.camera.aspect)
        : rig.framingDirection;
  return poseThatFrames(points, direction, rig.camera.aspect);
}
