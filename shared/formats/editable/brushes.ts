import type { Furnished } from '../../built/furniture/furnish';
import { buildBalcony } from '../../built/mesh/balconies';
import { buildWindingClimb, courseOfClimb } from '../../built/mesh/climbs';
import { GridMesher, type Interval, type Paint, type Sort } from '../../built/mesh/GridMesher';
import { holesIn, piecesAround } from '../../built/mesh/holes';
import { buildWalls, paintsBy, type Paints } from '../../built/mesh/interiorWalls';
import { buildColumn } from '../../built/mesh/meshInterior';
import { isEnclosed, jambsOf, lowestOf, type Compartment, type Opening } from '../../built/plan/floorPlan';
import { blockAround, blocksWhere, floorOf, HALF_WALL_M, SLAB_M, type Block, type Grid } from '../../built/plan/grid';
import { ceilingOf, outlineOfChamfer, owns, type Interior, type Wall } from '../../built/plan/interior';
import type { StraightClimb } from '../../built/plan/stairs';
import { lerp, TAU } from '../../geometry/maths';
import { cornersOf, heading, moved, ORIGIN, type Box, type Point } from '../../geometry/plane';
import { FREEBOARD_M, postOn, sideViewOf, type Emplacement } from '../../obstacles/sideView';
import type { RoomStyle } from '../../project/presets/roomStyles';
import { UNTINTED } from '../../scene/instances';
import { upTo } from '../../scene/kitCell';
import type { Hazard } from '../../scene/markers';
import { DECK } from '../../scene/models/made';
import { bulkOf, onMapFrom, type Thing } from '../../scene/things';
import { rockIn } from './contents';

/** A built level as few convex solids. Each compartment has its own half of every wall and slab, so it can be moved whole. */

/** An upright prism on the map. */
export interface MapBrush {
  outline: Point[];
  bottomM: number;
  /** One for each corner, where its top slopes. */
  topM: number | number[];
  texture: string;
}

const HALF_SLAB_M = SLAB_M / 2;

const paintFor = (material: Paint['material']): Paint => ({ material, color: UNTINTED });

/** Keeps the solid prisms that the level's own builders make, and none of their loose faces or trim. */
class BrushMesher extends GridMesher {
  readonly brushes: MapBrush[] = [];
  private texture: string | undefined;

  override with({ material }: Paint, sort: Sort = 'body'): this {
    this.texture = sort === 'body' ? material : undefined;
    return this;
  }

  override face(): void {
    // A face has no volume.
  }

  override box(box: Box, heights: Interval): void {
    this.prism(cornersOf(box), heights);
  }

  override prism(outline: readonly Point[], [bottomM, topM]: Interval): void {
    this.slope(outline, bottomM, topM);
  }

  slope(outline: readonly Point[], bottomM: number, topM: MapBrush['topM']): void {
    const { texture, grid } = this;
    if (texture)
      this.brushes.push({ outline: outline.map((corner) => moved(corner, grid.origin, 1)), bottomM, topM, texture });
  }

  fill(cells: Box, heights: Interval): void {
    this.box(this.scaled(cells), heights);
  }
}

function addSlabs(mesher: BrushMesher, interior: Interior, { floor, yard, ceiling, wall }: Paints): void {
  const { grid, compartment } = interior;
  const [box, isRock, isRoofed] = [blockAround(compartment.blocks), rockIn(interior), isEnclosed(compartment)];
  for (let storey = box.low; storey <= box.high; storey++) {
    const [floorM, ceilingM] = [floorOf(grid, storey), ceilingOf(grid, compartment, storey)];
    const endsIn = (up: number): Block[] =>
      blocksWhere(box, storey, (x, y) => owns(compartment, x, y, storey) && !owns(compartment, x, y, storey + up));
    for (const block of endsIn(-1)) mesher.with(isRoofed ? floor : yard).fill(block, [floorM - HALF_SLAB_M, floorM]);
    for (const block of isRoofed ? endsIn(1) : [])
      mesher.with(ceiling).fill(block, [ceilingM, floorM + grid.storeyM - HALF_SLAB_M]);
  }
  for (const block of blocksWhere(box, box.low, (x, y) => owns(compartment, x, y, box.low) && isRock(x, y)))
    mesher.with(wall).fill(block, [floorOf(grid, box.low), ceilingOf(grid, compartment, box.high)]);
}

function addRoomWalls(mesher: BrushMesher, { grid, compartment, walls, openings, chamfers }: Interior): void {
  // A hole that reached the next floor would lead out over the ceiling beyond it.
  const underSlab = openings.map((each) => ({ ...each, topM: Math.min(each.topM, grid.storeyM - SLAB_M) }));
  for (const wall of walls) {
    // Of two walls that meet, the one that runs north and south has the corner.
    const [before, after] = wall.ends.map((end) =>
      wall.side % 2 === 0 ? (end === 'outer' ? HALF_WALL_M : 0) : end === 'inner' ? -HALF_WALL_M : 0,
    );
    const floorM = floorOf(grid, wall.storey);
    const topM = wall.isUnderOwn ? floorM + grid.storeyM : ceilingOf(grid, compartment, wall.storey);
    const along: Interval = [wall.first * grid.gridM - before, wall.last * grid.gridM + after];
    const heights: Interval = [floorM - (wall.isOverOwn ? SLAB_M : 0), topM];
    for (const piece of piecesAround(holesIn(grid, wall, underSlab), along, heights))
      mesher.beam(wall, piece[0], [-HALF_WALL_M, 0], piece[1]);
  }
  const { low, high } = blockAround(compartment.blocks);
  for (const chamfer of chamfers) {
    const inMetres = ({ x, y }: Point): Point =>
      moved({ x: x * grid.gridM, y: y * grid.gridM }, chamfer.inward, HALF_WALL_M);
    const curve = outlineOfChamfer(chamfer, compartment.shape);
    for (const [at, to] of curve.slice(1).entries())
      mesher.prism([chamfer, curve[at], to].map(inMetres), [floorOf(grid, low), ceilingOf(grid, compartment, high)]);
  }
}

function addStraightClimb(mesher: BrushMesher, interior: Interior, kind: StraightClimb): void {
  const [{ grid }, { foot, profile }] = [interior, courseOfClimb(interior, kind)];
  const floorM = floorOf(grid, foot.storey);
  for (const [at, to] of profile.slice(1).entries()) {
    const ends = [profile[at], profile[at], to, to];
    const corners = ends.map(({ x }, corner) =>
      mesher.at(foot, (corner % 3 === 0 ? foot.first : foot.last) * grid.gridM, x, 0),
    );
    mesher.slope(
      corners.map(({ x, z }) => ({ x, y: z })),
      floorM,
      ends.map(({ y }) => floorM + y),
    );
  }
}

/** The floor of an obstacle, filled down to `bottomM`. */
function brushesOfObstacle(place: Emplacement, bottomM: number, texture: string): MapBrush[] {
  const line = sideViewOf(place, false);
  return line.slice(1).map((to, at) => {
    const ends = [line[at], to, to, line[at]];
    const outline = ends.map(({ x }, corner) => postOn(place, x, (corner < 2 ? -1 : 1) * place.halfWidthM));
    return { outline, bottomM, topM: ends.map(({ y }) => place.start.heightM + y), texture };
  });
}

/** What lies in an obstacle and is not solid: its water, or the depth at which a fall is the end. */
export function brushOfHazard({ kind, box, bottomM, topM }: Hazard, floorM: number): MapBrush {
  const isWater = kind === 'water';
  return {
    outline: cornersOf(box),
    bottomM,
    topM: isWater ? floorM - FREEBOARD_M : topM,
    texture: isWater ? 'water' : 'trigger',
  };
}

/** Some may have no volume. */
export function brushesOfInterior(interior: Interior, style: RoomStyle, { columns, balconies }: Furnished): MapBrush[] {
  const { grid, compartment } = interior;
  const { kind, space, holds } = compartment;
  const paints = paintsBy((name) =>
    paintFor(space !== 'caves' ? style[name].material : name === 'floor' || name === 'yard' ? 'ground' : 'rock'),
  );
  const mesher = new BrushMesher(grid);
  addSlabs(mesher, interior, paints);
  if (isEnclosed(compartment)) addRoomWalls(mesher.with(paints.wall), interior);
  else {
    // A building has no facade here, so a yard's walls run right up to it.
    const walls = interior.walls.map((wall): Wall => ({ ...wall, ends: ['straight', 'straight'] }));
    // What is seen through is made of loose faces, so a parapet is plain wall to its top.
    const plain: RoomStyle = { ...style, roofForm: 'flat', parapet: { ...style.parapet, sillM: Infinity } };
    buildWalls(mesher, { ...interior, walls }, plain, paints, []);
  }
  if (kind === 'flight' || kind === 'ramp' || kind === 'drop')
    addStraightClimb(mesher.with(paints.floor), interior, kind);
  if (kind === 'well' || kind === 'spiral') buildWindingClimb(mesher, interior, kind, paints.floor, paints.wall);
  for (const column of columns) buildColumn(mesher, interior, column, paints);
  for (const balcony of balconies) buildBalcony(mesher, interior, balcony, paints);
  const bottomM = floorOf(grid, lowestOf(compartment)) - HALF_SLAB_M;
  return [...mesher.brushes, ...(holds ? brushesOfObstacle(holds, bottomM, paints.floor.material) : [])];
}

/** Of a building that nobody enters. */
export function brushesOfMass(grid: Grid, { blocks }: Compartment, { facade }: RoomStyle): MapBrush[] {
  const mesher = new BrushMesher(grid).with(paintFor(facade.material));
  for (const block of blocks)
    mesher.fill(block, [floorOf(grid, block.low) - HALF_SLAB_M, floorOf(grid, block.high + 1) - HALF_SLAB_M]);
  return mesher.brushes;
}

/** What fills a doorway. */
export function brushInDoorway(grid: Grid, doorway: Opening, halfM: number, texture: string): MapBrush {
  const [near, far] = [jambsOf(grid, doorway, -halfM), jambsOf(grid, doorway, halfM)];
  const bottomM = near[0].heightM;
  return { outline: [...near, ...far.toReversed()], bottomM, topM: bottomM + doorway.topM, texture };
}

/** A blockout piece keeps its shape. Anything else is the box around it. */
export function brushesOfThing(thing: Thing, riseM: number): MapBrush[] {
  const [{ model, y: bottomM, size: [widthM, , depthM] = [0, 0, 0] }, { outline, topM }] = [thing, bulkOf(thing)];
  const whole = { outline, bottomM, topM, texture: 'props' };
  const share = (corners: Point[]): Point[] =>
    corners.map(({ x, y }) => onMapFrom(thing, { x: x * widthM, y: y * depthM }));
  const frontTo = (from: number, to: number): Point[] =>
    share(cornersOf({ minX: -0.5, maxX: 0.5, minY: 0.5 - to, maxY: 0.5 - from }));
  switch (model) {
    case 'ramp':
      return [{ ...whole, outline: frontTo(0, 1), topM: [topM, topM, bottomM, bottomM] }];
    case 'stairs': {
      const count = Math.ceil((topM - bottomM) / riseM - 1e-6);
      return upTo(count).map((step) => ({
        ...whole,
        outline: frontTo(step / count, (step + 1) / count),
        topM: lerp(bottomM, topM, (step + 1) / count),
      }));
    }
    case 'platform':
      return [{ ...whole, bottomM: Math.max(bottomM, topM - DECK.thickM) }];
    case 'cylinder':
      return [{ ...whole, outline: share(upTo(12).map((at) => moved(ORIGIN, heading((TAU * at) / 12), 0.5))) }];
    default:
      return [whole];
  }
}
