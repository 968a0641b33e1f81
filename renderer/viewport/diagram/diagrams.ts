import {
  Box3,
  CatmullRomCurve3,
  Color,
  ConeGeometry,
  CylinderGeometry,
  LatheGeometry,
  Matrix4,
  Quaternion,
  SphereGeometry,
  SRGBColorSpace,
  TubeGeometry,
  Vector2,
  Vector3,
  type BufferGeometry,
} from 'three';
import { keyedUnit } from '../../../shared/geometry';
import type { GraphEdge, GraphElement } from '../../../shared/graph';
import { OFF_THE_MAP, type TileBatch } from '../../../shared/land';
import { colorOf } from '../../../shared/project';
import { PLATE } from '../../../shared/vocabulary';
import { pointsOf } from '../atlas/areas';
import type { Atlas, PictureKind } from '../atlas/Atlas';
import { cornersOfTile, heightOf, neighborsOf } from '../atlas/tileBatches';
import type { Work } from '../work';
import { Clay } from './Clay';
import { DISC_HEIGHT_M, discOf, pathOf, sphereOf } from './figures';

/** How far the slabs of a map reach below its lowest point. The table is at their feet. */
const SLAB_M = 5;
const DOT_SPACING_M = 4;
const UP = new Vector3(0, 1, 0);
export const CHALK = new Color('#f4efe4');

const SPHERE = new SphereGeometry(1, 32, 20);
const DOT = new SphereGeometry(1, 8, 5);
const ARROWHEAD = new ConeGeometry(1, 2.4, 12);
const SHAFT = new CylinderGeometry(1, 1, 1, 10);
const DISC = new LatheGeometry(
  [
    [1, -1],
    [1, -0.3],
    [0.99, -0.1],
    [0.96, 0],
    [0.9, 0],
    [0, 0],
  ].map(([x, y]) => new Vector2(x, y)),
  40,
);

export function colorOfElement(element: GraphElement | undefined): Color {
  return element ? new Color(colorOf(element)) : CHALK;
}

function placed(at: Vector3, radiusM: number, heightM = radiusM, axis = UP): Matrix4 {
  return new Matrix4().compose(
    at,
    new Quaternion().setFromUnitVectors(UP, axis.clone().normalize()),
    new Vector3(radiusM, heightM, radiusM),
  );
}

function addRod(clay: Clay, from: Vector3, to: Vector3, radiusM: number, color: Color): void {
  clay.add(SHAFT, color, placed(from.clone().lerp(to, 0.5), radiusM, from.distanceTo(to), to.clone().sub(from)));
}

function addRoute(clay: Clay, route: GraphElement | undefined, path: Vector3[], radiusM: number): void {
  if (path.length < 2) return;
  const [curve, color] = [new CatmullRomCurve3(path), colorOfElement(route)];
  clay.add(new TubeGeometry(curve, path.length, radiusM, 6), color);
  if (route?.attributes.oneWay)
    clay.add(ARROWHEAD, color, placed(curve.getPointAt(0.55), radiusM * 3, radiusM * 3, curve.getTangentAt(0.55)));
}

const edgesOf = ({ frame }: Atlas, type: string): GraphEdge[] => frame.graph.edges.filter((edge) => edge.type === type);

function* addFlow(clay: Clay, atlas: Atlas): Work {
  for (const bubble of atlas.nodesOf('bubble')) {
    const { centre, radiusM } = discOf(atlas, bubble);
    yield clay.add(DISC, colorOfElement(bubble), placed(centre, radiusM, DISC_HEIGHT_M));
  }
  for (const route of edgesOf(atlas, 'route')) yield addRoute(clay, route, pathOf(atlas, route), 1.2);
  for (const sightline of edgesOf(atlas, 'sightline')) {
    const [from, to] = pathOf(atlas, sightline);
    const count = from && to ? Math.min(200, Math.ceil(from.distanceTo(to) / DOT_SPACING_M)) : 0;
    for (let dot = 1; dot < count; dot++)
      yield clay.add(DOT, colorOfElement(sightline), placed(from.clone().lerp(to, dot / count), 0.8));
  }
}

function* addSpheres(clay: Clay, atlas: Atlas): Work {
  for (const plate of atlas.nodesOf('plate')) {
    const { centre, radiusM } = sphereOf(atlas, plate);
    yield clay.add(SPHERE, colorOfElement(plate), placed(centre, radiusM));
  }
  for (const boundary of edgesOf(atlas, 'boundary')) {
    const [from, to] = pathOf(atlas, boundary);
    if (from && to) yield addRod(clay, from, to, 1.3, colorOfElement(boundary));
  }
}

function* addHeadings(clay: Clay, atlas: Atlas): Work {
  for (const plate of atlas.nodesOf('plate')) {
    const heading = new Vector3(PLATE.heading(plate).x, 0, PLATE.heading(plate).y);
    if (heading.length() === 0) continue;
    const centre = atlas.placeOf(plate).addScaledVector(UP, 6);
    const [tail, tip] = [-1, 1].map((sign) => heading.clone().setLength(17).multiplyScalar(sign).add(centre));
    addRod(clay, tail, tip, 2, CHALK);
    yield clay.add(ARROWHEAD, CHALK, placed(tip, 6, 6, heading));
  }
}

function* addCells(clay: Clay, atlas: Atlas): Work {
  const {
    tier,
    picture: { cells = [], floors = [], courses = [] },
  } = atlas.frame;
  for (const { element, points } of cells) {
    const corners = pointsOf(points);
    const middle = new Box3().setFromPoints(corners).getCenter(new Vector3());
    // Walls inside the map would show as hairlines.
    yield clay.addPrism(corners, colorOfElement(atlas.element(element)), (side) => {
      const beyond = corners[side]
        .clone()
        .lerp(corners[(side + 1) % corners.length], 0.5)
        .lerp(middle, -0.01);
      return atlas.areaAt(beyond.x, beyond.z) ? Infinity : -SLAB_M;
    });
  }
  for (const [order, { element, points }] of floors.entries()) {
    // Floors overlap where a corridor meets its ground, and would flicker if they were level with each other.
    const outline = pointsOf(points).map((corner) => corner.addScaledVector(UP, 0.8 + (0.5 * order) / floors.length));
    // Without a map to stand on, a floor is thin, so that the storeys under it show.
    const footM = cells.length > 0 ? -SLAB_M : outline[0].y - 1;
    yield clay.addPrism(outline, colorOfElement(atlas.element(element)), () => footM);
  }
  for (const { element, points } of tier === 'plates' ? [] : courses) {
    yield addRoute(
      clay,
      atlas.element(element),
      pointsOf(points).map((point) => point.addScaledVector(UP, 2)),
      0.8,
    );
  }
  if (tier === 'plates') yield* addHeadings(clay, atlas);
}

function* addTiles(clay: Clay, batch: TileBatch): Work {
  const { positions, colors, region } = batch;
  for (let tile = 0; tile < batch.count; tile++) {
    const [red, green, blue] = colors.subarray(tile * 3, tile * 3 + 3);
    // Neighbours of one colour and height differ a little in tone, so that every tile can be seen.
    const tone = 0.86 + 0.2 * keyedUnit(0, positions[tile * 3] * 16, positions[tile * 3 + 2] * 16);
    const color = new Color().setRGB(red / 255, green / 255, blue / 255, SRGBColorSpace).multiplyScalar(tone);
    const neighbors = neighborsOf(batch, tile);
    yield clay.addPrism(
      cornersOfTile(batch, tile).map((corner) => corner.setY(heightOf(batch, tile))),
      color,
      (side) => (region[neighbors[side]] === OFF_THE_MAP ? -SLAB_M : heightOf(batch, neighbors[side])),
    );
  }
}

function* addSheets(clay: Clay, { frame }: Atlas): Work {
  for (const batch of frame.picture.tiles ?? []) yield* addTiles(clay, batch);
}

const BUILDERS: Record<Exclude<PictureKind, 'scene'>, (clay: Clay, atlas: Atlas) => Work> = {
  flow: addFlow,
  spheres: addSpheres,
  cells: addCells,
  tiles: addSheets,
};

/** The picture of a level that has no scene yet. */
export function* diagramOf(atlas: Atlas): Work<BufferGeometry[]> {
  const { kind } = atlas;
  return kind === 'scene' ? [] : yield* Clay.piecesOf((clay) => BUILDERS[kind](clay, atlas));
}
