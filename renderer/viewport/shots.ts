import { Vector3 } from 'three';
import type { GraphElement } from '../../shared/graph/elements';
import { kindOf } from '../../shared/project/elementId';
import type { Atlas } from './atlas/Atlas';
import { DIRECTIONS, EYE_HEIGHT_M, poseThatFrames, type CameraRig, type Pose } from './CameraRig';
import { discOf, markOf } from './diagram/figures';
import type { Shot } from './viewportStore';

/** How far a level's land is taken to reach beyond its bubbles, until there are tiles to tell. */
const SHORE_M = 30;
const SELECTION_MARGIN_M = 14;
/** An eye-level camera orbits a point this far ahead. */
const GAZE_M = 12;

const ringAround = (centre: Vector3, radiusM: number): Vector3[] =>
  Array.from({ length: 8 }, (_, at) =>
    new Vector3().setFromCylindricalCoords(radiusM, (at * Math.PI) / 4, 0).add(centre),
  );

function extentOf(atlas: Atlas): Vector3[] {
  const discs = atlas.nodesOf('bubble').map((bubble) => discOf(atlas, bubble));
  const points = discs.flatMap(({ centre, radiusM }) => ringAround(centre, radiusM + SHORE_M));
  const sites = atlas.frame.picture.tiles?.positions ?? [];
  for (let at = 0; at < sites.length; at += 3) if (sites[at + 1] > 0) points.push(new Vector3().fromArray(sites, at));
  if (atlas.frame.level === 'plates')
    points.push(...atlas.nodesOf('plate').flatMap((plate) => ringAround(atlas.placeOf(plate), SHORE_M)));
  return points.length > 0 ? points : ringAround(new Vector3(), 120);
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
  const points = marks.length > 0 ? marks.flatMap((point) => ringAround(point, SELECTION_MARGIN_M)) : extentOf(atlas);
  const direction = shot === 'overhead' || shot === 'threeQuarter' ? DIRECTIONS[shot] : rig.framingDirection;
  return poseThatFrames(points, direction, rig.camera.aspect);
}
