import { extentOfMesh } from '../../art/meshes';
import { fingerprint } from '../../cache/fingerprint';
import { keyedUnit } from '../../geometry/hash';
import { between, direction, distance, dot, moved, ORIGIN, perpendicular, type Point } from '../../geometry/plane';
import type { Vec3 } from '../../geometry/vec3';
import { upTo } from '../../scene/kitCell';
import type { ScenePart } from '../../scene/scene';
import { facadesOf } from '../mesh/facades';
import type { Interval } from '../mesh/GridMesher';
import { holesIn, type Hole } from '../mesh/holes';
import type { ShellChunk } from '../mesh/shellChunk';
import { isEnclosed, lowestOf, wallHeightOf, type Compartment, type CompartmentKind } from '../plan/floorPlan';
import {
  alongside,
  blockAround,
  blocksWhere,
  BOUND_OF_SIDE,
  faceOf,
  floorOf,
  fromBehind,
  HALF_WALL_M,
  lengthOfSpan,
  middleOfSpan,
  opposite,
  SLAB_M,
  STEP_X,
  STEP_Y,
  type Grid,
} from '../plan/grid';
import { ceilingOf, outlineOfChamfer, owns, type Interior } from '../plan/interior';
import { profileOf } from '../plan/stairs';
import { Dresser } from './Dresser';
import { boxed, flightFor, floorFor, frontHalfOf, stepsOf, wallFor } from './shapePieces';
import { Wardrobe } from './Wardrobe';

/** Covers what has been built with a room kit's pieces. */

/** Wide enough to hide a column. */
const PILLAR_M = 1.3;
/** Those whose floors are level. */
const FLOORED: readonly CompartmentKind[] = ['room', 'corridor', 'well', 'spiral'];
const SOUTH: Point = { x: 0, y: 1 };

const heightOn = (grid: Grid, compartment: Compartment, storey: number, goesOn: boolean): number =>
  goesOn ? grid.storeyM : ceilingOf(grid, compartment, storey) - floorOf(grid, storey);

function dressWalls(dresser: Dresser, kit: Wardrobe, { grid, compartment, walls, openings }: Interior): void {
  const isRoofed = isEnclosed(compartment);
  for (const wall of walls) {
    // Beside a yard, a building's facade is the wall.
    if (!isRoofed && wall.across === 'built') continue;
    const heightM = isRoofed
      ? heightOn(grid, compartment, wall.storey, wall.isUnderOwn)
      : wallHeightOf(grid, compartment) + 0.01;
    const isLow = (hole: Hole): boolean =>
      compartment.cover === 'parapet' && hole.heights[0] > floorOf(grid, wall.storey);
    const face = {
      span: wall,
      along: [wall.first * grid.gridM, wall.last * grid.gridM] as const,
      heightM,
      holes: holesIn(grid, wall, openings).map((hole): Hole =>
        isLow(hole) ? { ...hole, heights: [hole.heights[0], Infinity] } : hole,
      ),
      mayHaveWindows: isRoofed && wall.across !== 'built' && wall.storey >= 0 && compartment.kind === 'room',
    };
    const hasOutside = !isRoofed && wall.across === 'open';
    for (const out of hasOutside ? [-1, 1] : [-1]) dresser.wall(kit, { ...face, outM: out * HALF_WALL_M });
    for (const end of [0, 1] as const)
      if (wall.ends[end] === 'outer' || (hasOutside && wall.ends[end] === 'inner'))
        dresser.corner(kit, wall, end, wall.ends[end] === 'outer' ? -1 : 1, heightM);
  }
}

function dressChamfers(dresser: Dresser, kit: Wardrobe, { grid, compartment, chamfers }: Interior): void {
  const [garment, { low, high }] = [kit.pick('wall'), blockAround(compartment.blocks)];
  if (!garment) return;
  for (const chamfer of chamfers) {
    const { inward } = chamfer;
    const outline = outlineOfChamfer(chamfer, compartment.shape).map(({ x, y }) =>
      moved({ x: x * grid.gridM, y: y * grid.gridM }, inward, HALF_WALL_M),
    );
    for (const [at, to] of outline.slice(1).entries()) {
      const [from, lengthM] = [outline[at], distance(outline[at], to)];
      const aside = perpendicular(direction(from, to));
      const [facing, count] = [
        moved(ORIGIN, aside, Math.sign(dot(aside, inward))),
        Math.max(1, Math.round(lengthM / extentOfMesh(garment.mesh).size[0])),
      ];
      for (let storey = low; storey <= high; storey++) {
        const bay = {
          lengthM: lengthM / count,
          heightM: heightOn(grid, compartment, storey, storey < high),
          holes: [],
        };
        const art = kit.shaped(garment, bay, (mesh) => wallFor(frontHalfOf(mesh), bay));
        for (const piece of upTo(count)) dresser.stand(art, storey, between(from, to, (piece + 0.5) / count), facing);
      }
    }
  }
}

/** A room has one kind of floor, and the ways between rooms the commonest. */
function dressFloor(dresser: Dresser, kit: Wardrobe, { grid: { gridM }, compartment }: Interior): void {
  const garment = kit.pick('floor', compartment.kind === 'room' ? keyedUnit(compartment.seed, 'floor') : 0);
  if (!garment) return;
  const [storey, { size }] = [lowestOf(compartment), extentOfMesh(garment.mesh)];
  for (const { minX, minY, maxX, maxY } of blocksWhere(blockAround(compartment.blocks), storey, (x, y) =>
    owns(compartment, x, y, storey),
  )) {
    const [widthM, depthM] = [(maxX - minX) * gridM, (maxY - minY) * gridM];
    const [columns, rows] = [widthM / size[0], depthM / size[2]].map((count) => Math.max(1, Math.round(count)));
    const [acrossM, downM] = [widthM / columns, depthM / rows];
    const art = kit.shaped(garment, [acrossM, downM], (mesh) => floorFor(mesh, acrossM, downM));
    for (const row of upTo(rows))
      for (const column of upTo(columns))
        dresser.stand(
          art,
          storey,
          { x: minX * gridM + (column + 0.5) * acrossM, y: minY * gridM + (row + 0.5) * downM },
          SOUTH,
        );
  }
}

/** The stairs keep the project's rise and run, so the kit's are laid on them step for step. */
function dressFlight(dresser: Dresser, kit: Wardrobe, { grid, compartment }: Interior): void {
  const garment = kit.pick('stairs');
  const steps = garment && stepsOf(garment.mesh);
  if (!garment || !steps || steps.noses.length < 2) return;
  const {
    blocks: [block],
    side = 0,
    runM = grid.runM,
  } = compartment;
  const foot = fromBehind(faceOf(block, opposite(side), block.low));
  const profile = profileOf(grid, 'flight', Math.abs(block[BOUND_OF_SIDE[side]] - foot.line) * grid.gridM, runM);
  const risers = profile.filter(({ x }, at) => profile[at + 1]?.x === x);
  const measures: Vec3 = [lengthOfSpan(foot) * grid.gridM - 2 * HALF_WALL_M, grid.storeyM / risers.length, runM];
  for (let first = 0, count = 1; first < risers.length; first += count) {
    count = 1;
    while (count < steps.noses.length && risers[first + count]?.x < risers[first].x + (count + 0.1) * runM) count++;
    const art = kit.shaped(garment, [count, measures], () => flightFor(steps, count, measures));
    const { x, y } = middleOfSpan(foot, risers[first].x / grid.gridM);
    dresser.stand(
      art,
      block.low,
      { x: x * grid.gridM, y: y * grid.gridM },
      { x: STEP_X[side], y: STEP_Y[side] },
      risers[first].y,
    );
  }
}

function dressColumns(
  dresser: Dresser,
  kit: Wardrobe,
  { grid, compartment }: Interior,
  columns: readonly Point[],
): void {
  const garment = kit.pick('pillar');
  if (!garment) return;
  for (const { x, y } of columns)
    for (let storey = lowestOf(compartment); owns(compartment, x, y, storey); storey++) {
      const heightM = heightOn(grid, compartment, storey, owns(compartment, x, y, storey + 1));
      const art = kit.shaped(garment, ['column', heightM], (mesh) => boxed(mesh, PILLAR_M, heightM));
      dresser.stand(art, storey, { x: x * grid.gridM, y: y * grid.gridM }, SOUTH);
    }
}

export function dressedInterior(
  parts: readonly ScenePart[],
  kit: Wardrobe,
  interior: Interior,
  columns: readonly Point[],
): ScenePart[] {
  const [dresser, { kind, space }] = [new Dresser(interior.grid), interior.compartment];
  dressWalls(dresser, kit, interior);
  dressChamfers(dresser, kit, interior);
  dressColumns(dresser, kit, interior, columns);
  if (kind === 'flight') dressFlight(dresser, kit, interior);
  if (FLOORED.includes(kind) && space === 'rooms') dressFloor(dresser, kit, interior);
  return dresser.dressed(parts, kit.key);
}

export function dressedShell(
  parts: readonly ScenePart[],
  kits: readonly (Wardrobe | undefined)[],
  chunk: ShellChunk,
): ScenePart[] {
  const { grid, own, skins, openings } = chunk;
  const [dresser, heightM] = [new Dresser(grid), grid.storeyM - SLAB_M];
  for (const facade of facadesOf(chunk)) {
    const [kit, mine] = [kits[skins.indexOf(facade.skin)], alongside(facade, faceOf(own, facade.side, facade.storey))];
    if (!kit || lengthOfSpan(mine) <= 0) continue;
    const along: Interval = [mine.first * grid.gridM, mine.last * grid.gridM];
    const holes = holesIn(grid, mine, openings);
    dresser.wall(kit, {
      span: mine,
      along,
      outM: HALF_WALL_M,
      heightM,
      holes,
      mayHaveWindows: facade.storey >= 0 && !facade.skin.isBlind,
    });
    if (facade.corners[0] && mine.first === facade.first) dresser.corner(kit, mine, 0, 1, heightM);
    if (facade.corners[1] && mine.last === facade.last) dresser.corner(kit, mine, 1, 1, heightM);
  }
  return dresser.dressed(parts, fingerprint(kits.map((kit) => kit?.key)));
}
