import { Sphere, type Ray, type Vector3 } from 'three';
import { squaredDistanceToBox, type Point } from '../../../shared/geometry';
import { elementId, kindOf, leastBy } from '../../../shared/graph';
import type { Project } from '../../../shared/project';
import { takesUp } from '../../../shared/scene';
import { distanceToStroke } from '../../../shared/tiles';
import type { Atlas } from '../atlas/Atlas';
import { figureOf, pathOf } from '../diagram/figures';
import type { Overlay } from '../viewportStore';
import type { Hit } from './LevelDrawing';

/** How near a ray must pass to the middle of a route's or a boundary's line. */
const LINE_REACH_M = 2.5;

function figureAt(atlas: Atlas, ray: Ray, hit: Vector3): string | undefined {
  const [nodeType, edgeTypes] =
    atlas.kind === 'flow' ? (['bubble', ['route', 'sightline']] as const) : (['plate', ['boundary']] as const);
  const node = atlas.nodesOf(nodeType).find((each) => {
    const { centre, radiusM } = figureOf(atlas, each);
    return new Sphere(centre, radiusM + 0.5).containsPoint(hit) && (nodeType === 'plate' || hit.y <= centre.y + 0.01);
  });
  const isUnderRay = (path: Vector3[]): boolean =>
    path.slice(1).some((point, at) => ray.distanceSqToSegment(path[at], point) < LINE_REACH_M ** 2);
  return (
    node ??
    atlas.frame.graph.edges.find(
      (edge) => edgeTypes.some((type) => type === edge.type) && isUnderRay(pathOf(atlas, edge)),
    )
  )?.id;
}

/** A facade or a roof belongs to no one room, and stands for the nearest. */
function builtBehind({ frame }: Atlas, { storey, point }: Hit): string | undefined {
  const blocks = storey === undefined ? [] : frame.picture.storeys?.blocks.filter((block) => takesUp(block, storey));
  return leastBy(blocks ?? [], ({ box }) => squaredDistanceToBox(box, point.x, point.z))?.element;
}

/** What a click means. The land stands for the sketch's bubbles and routes, unless an overlay says otherwise. */
export function elementAt(atlas: Atlas, overlay: Overlay | undefined, ray: Ray, hit: Hit): string | undefined {
  if (atlas.kind === 'flow' || atlas.kind === 'spheres') return figureAt(atlas, ray, hit.point);
  // A little way in, so that a click on a wall finds what is behind it.
  const { x, z } = hit.point.clone().addScaledVector(ray.direction, 0.05);
  const owner = hit.element ?? builtBehind(atlas, hit) ?? atlas.areaAt(x, z)?.owner;
  if (kindOf(owner ?? '') === 'object' || atlas.kind === 'cells' || overlay === 'regions') return owner;
  return overlay === 'plates'
    ? atlas.ancestorOf(owner, 'plate')
    : (atlas.ancestorOf(owner, 'bubble', 'route') ?? owner);
}

/** How far the shore of painted water may lie outside its stroke. */
const SHORE_M = 2;

/** The last stroke that painted water at a place. */
export function pondAt({ strokes }: Project, place: Point): string | undefined {
  const pond = strokes.findLast(
    (stroke) =>
      stroke.type === 'water' && stroke.surface === 'flat' && distanceToStroke(stroke, place) < stroke.radius + SHORE_M,
  );
  return pond && elementId('stroke', pond.id);
}
