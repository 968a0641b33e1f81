import { pathThrough } from '../../../shared/drawing';
import { cross, distance, offsetOf, signedDistance, TAU, type Point } from '../../../shared/geometry';
import {
  bulkOf,
  isBlockoutName,
  isMadeName,
  modelOfThing,
  onMapFrom,
  type Thing,
  type Vector,
} from '../../../shared/scene';
import type { ThingView } from './thingView';

/** Paths for the drawing that lies over the pane. It costs no frame of the level, so a drag is as smooth in a large one. */

/** Past this, a thing is drawn as the box around it. */
const MOST_TRIANGLES = 1500;
/** A line that passes behind a thing stops this short of it. */
const CLEAR_PX = 2;

/** There is none if any of it is out of sight. */
export const pathOfPixels = (pixels: readonly (Point | undefined)[]): string =>
  pixels.every((pixel) => pixel !== undefined) ? pathThrough(pixels) : '';

export const lineThrough = (view: ThingView, places: readonly Vector[], storey?: number): string =>
  pathOfPixels(places.map((place) => view.pixelOf(place, storey)));

/** The corners of the box around a thing: those of its foot, and those of its top. */
function cornersAround(thing: Thing): Vector[][] {
  const { outline, topM } = bulkOf(thing);
  return [thing.y, topM].map((y) => outline.map((corner) => ({ x: corner.x, y, z: corner.y })));
}

/** The edges of the box around a thing. */
export function cageOf(view: ThingView, thing: Thing): string {
  const [low, high] = cornersAround(thing);
  const lines = [[...low, low[0]], [...high, high[0]], ...low.map((corner, at) => [corner, high[at]])];
  return lines.map((line) => lineThrough(view, line, thing.storey)).join('');
}

/** Its triangles, all wound one way so that they fill as one shape. */
export function silhouetteOf(view: ThingView, thing: Thing, mostTriangles = MOST_TRIANGLES): string {
  const isPlain = isMadeName(thing.model)
    ? !isBlockoutName(thing.model)
    : modelOfThing(thing).indices.length > 3 * mostTriangles;
  const { outline, topM } = bulkOf(thing);
  const [across, along] = [distance(outline[0], outline[1]), distance(outline[1], outline[2])].map(
    (sideM) => sideM / thing.scale,
  );
  const { positions, indices } = modelOfThing(
    isPlain ? { model: 'box', size: [across, (topM - thing.y) / thing.scale, along] } : thing,
  );
  const pixels = Array.from({ length: positions.length / 3 }, (_, at) => {
    const { x, y: z } = onMapFrom(thing, { x: positions[3 * at], y: positions[3 * at + 2] });
    return view.pixelOf({ x, y: thing.y + thing.scale * Math.max(0, positions[3 * at + 1]), z }, thing.storey);
  });
  let path = '';
  for (let at = 0; at < indices.length; at += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) => pixels[indices[at + corner]]);
    if (a && b && c && cross(offsetOf(a, b), offsetOf(a, c)) < 0) path += `${pathOfPixels([a, b, c])}Z`;
  }
  return path;
}

/** A circle on the level of a place. */
export const ringAround = ({ x, y, z }: Vector, radiusM: number): Vector[] =>
  Array.from({ length: 49 }, (_, at) => ({
    x: x + radiusM * Math.cos((TAU * at) / 48),
    y,
    z: z + radiusM * Math.sin((TAU * at) / 48),
  }));

/** The stretches of a line that the box around a thing does not cover on the screen. */
export function lineBehind(view: Pick<ThingView, 'pixelOf'>, thing: Thing, places: readonly Vector[]): string {
  const [low, high, line] = [...cornersAround(thing), places].map((points) =>
    points.flatMap((point) => view.pixelOf(point, thing.storey) ?? []),
  );
  if (low.length + high.length < 8 || line.length < places.length) return '';
  const sides = low.map((corner, at) => [corner, low[(at + 1) % 4], high[(at + 1) % 4], high[at]]);
  const isSeen = line.map(({ x, y }) => [high, ...sides].every((face) => signedDistance(face, x, y) > CLEAR_PX));
  return line.map(({ x, y }, at) => (isSeen[at] ? `${isSeen[at - 1] ? 'L' : 'M'}${x} ${y}` : '')).join('');
}
