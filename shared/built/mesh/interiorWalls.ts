import { distance, type Point } from '../../geometry/plane';
import { linearOf } from '../../geometry/rgb';
import type { RoomStyle } from '../../project/presets/roomStyles';
import type { Vector } from '../../scene/meshes/triangles';
import { halfSizeOf, type Standing } from '../furniture/FloorSpace';
import { isEnclosed, lowestOf, wallHeightOf } from '../plan/floorPlan';
import { alongOf, blockAround, floorOf, HALF_WALL_M, pointOn, SLAB_M, type Grid, type Span } from '../plan/grid';
import { ceilingOf, outlineOfChamfer, type Interior, type Wall, type WallEnd } from '../plan/interior';
import type { GridMesher, Interval, Paint } from './GridMesher';
import { buildFace, buildPane, dressHole, holesIn, panesAlong, piecesAround, postsAlong, type Hole } from './holes';
import { buildParapet } from './parapets';

export type Paints = Record<'floor' | 'wall' | 'ceiling' | 'facade' | 'trim' | 'yard', Paint>;

export const paintsBy = (paint: (name: keyof Paints) => Paint): Paints => ({
  floor: paint('floor'),
  wall: paint('wall'),
  ceiling: paint('ceiling'),
  facade: paint('facade'),
  trim: paint('trim'),
  yard: paint('yard'),
});

const DAYLIGHT: Paint = { material: 'glow', color: linearOf('#cfe4f2') };
const TALL_M = 1.5;
const CORNICE_M = 0.2;
const PROUD_M = { band: 0.015, post: 0.1 };
const MERLON = { widthM: 0.9, pitchM: 1.8, heightM: 0.6 };
/** A door in a low wall stands in a frame that is so much wider and higher than it. */
const GATE_FRAME_M = 0.5;

/** A wall's face is set in from the grid, so it stops short of an inner corner and runs on past an outer one. */
function alongOfWall({ gridM }: Grid, { first, last, ends }: Wall): Interval {
  const past = (end: WallEnd): number => (end === 'outer' ? HALF_WALL_M : end === 'inner' ? -HALF_WALL_M : 0);
  return [first * gridM - past(ends[0]), last * gridM + past(ends[1])];
}

/** The stretches of a wall that furniture stands against. They get no window and no post. */
const hiddenBy = ({ gridM }: Grid, standing: readonly Standing[], wall: Wall): Pick<Hole, 'along'>[] =>
  standing.flatMap((thing) => {
    const [half, along] = [halfSizeOf(thing.model), alongOf(wall, thing)];
    const isAgainst = gridM * distance(thing, pointOn(wall, along)) < thing.scale * half.y + 2 * HALF_WALL_M;
    const reachM = thing.scale * half.x - 0.2;
    return isAgainst && thing.scale * half.heightM > TALL_M
      ? [{ along: [gridM * along - reachM, gridM * along + reachM] as const }]
      : [];
  });

function buildRoomWall(
  mesher: GridMesher,
  { grid, compartment, openings }: Interior,
  wall: Wall,
  style: RoomStyle,
  paints: Paints,
  standing: readonly Standing[],
): void {
  const [along, holes, floorM] = [alongOfWall(grid, wall), holesIn(grid, wall, openings), floorOf(grid, wall.storey)];
  const topM = wall.isUnderOwn ? floorM + grid.storeyM : ceilingOf(grid, compartment, wall.storey);
  buildFace(mesher.with(paints.wall), wall, along, -HALF_WALL_M, [floorM - (wall.isOverOwn ? SLAB_M : 0), topM], holes);
  if (wall.isOverOwn)
    mesher.with(paints.trim).beam(wall, along, [-HALF_WALL_M - 0.02, 0], [floorM - SLAB_M - 0.01, floorM]);
  for (const hole of holes) dressHole(mesher, wall, hole, -HALF_WALL_M, paints);
  if (compartment.kind !== 'room' && compartment.kind !== 'corridor') return;
  mesher.with(paints.trim, 'trim');
  const doors = holes.filter(({ form }) => form !== 'secret');
  for (const band of [
    [floorM, floorM + (wall.storey === lowestOf(compartment) ? style.skirtingM : 0)],
    [topM - CORNICE_M, topM],
  ] as const)
    for (const [stretch, heights] of piecesAround(doors, along, band))
      mesher.panel(wall, stretch, -HALF_WALL_M - PROUD_M.band, heights, -1);
  const taken = [...holes, ...(wall.storey === lowestOf(compartment) ? hiddenBy(grid, standing, wall) : [])];
  for (const post of postsAlong(style, along, taken))
    mesher.beam(wall, post, [-HALF_WALL_M - PROUD_M.post, -HALF_WALL_M], [floorM, topM]);
  const heights: Interval = [floorM + style.window.sillM, floorM + style.window.topM];
  if (wall.across === 'built' || wall.storey < 0 || heights[1] > topM - CORNICE_M) return;
  for (const pane of panesAlong(style, along, taken))
    buildPane(mesher, wall, pane, -HALF_WALL_M, heights, DAYLIGHT, paints.trim);
}

/** Where there is a building across it, that building's facade is the wall. */
function buildYardWall(
  mesher: GridMesher,
  { grid, compartment, openings }: Interior,
  wall: Wall,
  style: RoomStyle,
  paints: Paints,
): void {
  if (wall.across === 'built') return;
  const [holes, floorM] = [holesIn(grid, wall, openings), floorOf(grid, wall.storey)];
  const topM = floorM + wallHeightOf(grid, compartment);
  const depth: Interval = [-HALF_WALL_M, wall.across === 'open' ? HALF_WALL_M : 0];
  const isGap = holes.some(({ heights }) => heights[1] === Infinity);
  const isSeenThrough = compartment.cover === 'parapet' && floorM + style.parapet.sillM < topM;
  // Walls run into each other, but where they are seen through, that would show.
  const [beforeM, afterM] = wall.ends.map((end) => (isSeenThrough && end === 'straight' ? 0.001 : HALF_WALL_M - 0.001));
  const [from, to] = isGap
    ? alongOfWall(grid, wall)
    : [wall.first * grid.gridM - beforeM, wall.last * grid.gridM + afterM];
  const footM =
    floorM -
    (wall.across === 'open' ? (wall.isOverRoof ? SLAB_M - 0.05 : wall.storey > 0 ? SLAB_M : WALL_FOOTING_M) : 0);
  mesher.with(paints.facade);
  const low = holes.map((hole): Hole =>
    hole.heights[0] > floorM && compartment.cover === 'parapet'
      ? { ...hole, heights: [hole.heights[0], Infinity] }
      : hole,
  );
  const pieces = piecesAround(low, [from, to], [footM, topM]);
  if (isSeenThrough) buildParapet(mesher, { wall, pieces, depth, topM, holes }, style, paints);
  else for (const [along, heights] of pieces) mesher.beam(wall, along, depth, heights);
  for (const hole of holes.filter(({ heights }) => heights[0] === floorM && heights[1] < Infinity)) {
    const frame: Interval = [hole.along[0] - GATE_FRAME_M, hole.along[1] + GATE_FRAME_M];
    for (const [along, heights] of piecesAround([hole], frame, [topM, hole.heights[1] + GATE_FRAME_M]))
      mesher.with(paints.facade).beam(wall, along, depth, heights);
    dressHole(mesher, wall, hole, -HALF_WALL_M, { wall: paints.facade, trim: paints.trim });
  }
  if (style.roofForm === 'battlements' && compartment.kind === 'room' && compartment.cover === 'sky')
    buildMerlons(mesher.with(paints.facade), wall, [from, to], depth, topM, holes);
}

export function buildMerlons(
  mesher: GridMesher,
  wall: Span,
  [from, to]: Interval,
  depth: Interval,
  footM: number,
  holes: readonly Hole[],
): void {
  for (let at = Math.ceil(from / MERLON.pitchM); at * MERLON.pitchM < to; at++) {
    const along: Interval = [
      Math.max(from, at * MERLON.pitchM - MERLON.widthM / 2),
      Math.min(to, at * MERLON.pitchM + MERLON.widthM / 2),
    ];
    if (holes.every((hole) => hole.along[0] > along[1] || hole.along[1] < along[0]))
      mesher.beam(wall, along, depth, [footM, footM + MERLON.heightM]);
  }
}

/** How far walls go down into the ground. */
export const WALL_FOOTING_M = 2.5;

export function buildWalls(
  mesher: GridMesher,
  interior: Interior,
  style: RoomStyle,
  paints: Paints,
  standing: readonly Standing[],
): void {
  const { grid, compartment, walls, chamfers } = interior;
  for (const wall of walls) {
    mesher.storey = wall.storey;
    if (isEnclosed(compartment)) buildRoomWall(mesher, interior, wall, style, paints, standing);
    else buildYardWall(mesher, interior, wall, style, paints);
  }
  const { low, high } = blockAround(compartment.blocks);
  for (const chamfer of chamfers) {
    const outline = outlineOfChamfer(chamfer, compartment.shape);
    for (let storey = low; storey <= high; storey++) {
      mesher.storey = storey;
      const [footM, topM] = [
        floorOf(grid, storey),
        storey < high ? floorOf(grid, storey + 1) : ceilingOf(grid, compartment, storey),
      ];
      const at = ({ x, y }: Point, heightM: number): Vector => ({
        x: x * grid.gridM + chamfer.inward.x * 0.19,
        y: heightM,
        z: y * grid.gridM + chamfer.inward.y * 0.19,
      });
      for (const [index, to] of outline.slice(1).entries()) {
        const from = outline[index];
        mesher
          .with(paints.wall)
          .face(
            [at(from, footM), at(to, footM), at(to, topM), at(from, topM)],
            { x: chamfer.inward.x, y: 0, z: chamfer.inward.y },
            [0.82, 0.82, 1, 1],
          );
      }
    }
  }
}
