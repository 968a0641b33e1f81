/** Lays a lattice over finished terrain. A cell is kept where the terrain under it is one surface, and near to flat. */
import { length2, square } from '../../geometry/maths';
import { noise } from '../../geometry/noise';
import { between, type Point } from '../../geometry/plane';
import { append } from '../../graph/grouped';
import type { Address, Lattice } from '../../kits/lattice';
import { CELL_SHAPES, cornerShares } from '../../scene/kitCell';
import type { Vector } from '../../scene/meshes/triangles';
import type { Scenery } from '../../scene/scenery';
import type { FloorField } from '../shapes/floorField';
import type { Passing } from './routeCells';

export interface DrapedCell {
  address: Address;
  /** Shared with its neighbours on the same surface. */
  corners: Vector[];
  /** Places all over it, the middle first. */
  samples: Point[];
  isFloor: boolean;
  /** None of it lies in a cliff or under a building. */
  isWhole: boolean;
  routeSides: Set<number>;
}

export interface Underlay {
  scenery: Scenery;
  floors: FloorField;
  passings: ReadonlyMap<string, readonly Passing[]>;
  seed: number;
  /** In cells. */
  bend: number;
  /** How far the kit's ground lies over a floor and over the wilderness. */
  lift: { floorM: number; wildM: number };
}

/** How far the terrain may stray from a plane under a cell, and from the floor that was planned. */
const ROUGH_M = { floor: 0.3, wild: 0.45 };
const STEEPEST_WILD = 0.3;
/** Heights further apart than this are on different surfaces. Every cliff, drop and deck is higher. */
const SAME_SURFACE_M = 1.4;
const BEND_WIDTH_CELLS = 5;
/** How far a route draws its cells toward itself, which takes the steps out of a slanting road. */
const PULL = 0.6;

const meanOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The least-squares plane, as a height for each place. It is level in any direction that the points do not span. */
function planeThrough(points: readonly Vector[]): { at: (place: Point) => number; slope: number } {
  const [x, y, z] = (['x', 'y', 'z'] as const).map((axis) => meanOf(points.map((point) => point[axis])));
  const moment = (of: (offset: Vector) => number): number =>
    meanOf(points.map((point) => of({ x: point.x - x, y: point.y - y, z: point.z - z })));
  const [xx, zz] = [moment((by) => square(by.x)) + 0.01, moment((by) => square(by.z)) + 0.01];
  const [xz, xy, zy] = [moment((by) => by.x * by.z), moment((by) => by.x * by.y), moment((by) => by.z * by.y)];
  const [east, south] = [zz * xy - xz * zy, xx * zy - xz * xy].map((part) => part / (xx * zz - xz * xz));
  return { at: (place) => y + east * (place.x - x) + south * (place.y - z), slope: length2(east, south) };
}

/** Corners are moved, and pieces only fitted to them, so no bending can open a seam. */
function bentCorners(
  lattice: Lattice,
  addresses: readonly Address[],
  { passings, seed, bend }: Underlay,
): (address: Address) => (Point & { name: string })[] {
  const pulls = new Map<string, Point[]>();
  for (const address of addresses) {
    for (const { offset } of passings.get(address.join()) ?? [])
      for (const { name } of lattice.cornersOf(address)) append(pulls, name, offset);
  }
  const widthM = BEND_WIDTH_CELLS * lattice.size;
  return (address) =>
    lattice.cornersOf(address).map((corner) => {
      const [x, y] = (['x', 'y'] as const).map((axis, salt) => {
        const pullM = meanOf(pulls.get(corner.name)?.map((pull) => pull[axis]) ?? [0]);
        return (
          corner[axis] + PULL * pullM + bend * lattice.size * noise(seed + salt, corner.x / widthM, corner.y / widthM)
        );
      });
      return { x, y, name: corner.name };
    });
}

interface Footprint extends Pick<DrapedCell, 'isFloor' | 'isWhole'> {
  plane: (place: Point) => number;
  /** For each sample: the height of the surface, where that is the cell's own. */
  heightsM: (number | undefined)[];
}

function footprintOf(
  samples: readonly Point[],
  { scenery, floors }: Underlay,
  isOnRoute: boolean,
): Footprint | undefined {
  const probes = samples.map(({ x, y: z }) => {
    const { cover, heightM } = floors.at(x, z);
    const top = { x, y: scenery.footingUnder({ x, y: Infinity, z })?.y ?? -Infinity, z };
    const floorM = cover && scenery.footingUnder({ x, y: heightM + ROUGH_M.floor, z })?.y;
    return {
      top,
      isFloor: !!cover,
      floorM: floorM !== undefined && floorM > heightM - ROUGH_M.floor ? floorM : undefined,
    };
  });
  const isFloor = probes.some((probe) => probe.isFloor);
  const heightsM = probes.map(({ top, floorM }) =>
    isFloor ? floorM : top.y > -Infinity && scenery.depthOver(top) <= 0 ? top.y : undefined,
  );
  const points = probes.flatMap(({ top }, at) => (heightsM[at] === undefined ? [] : [{ ...top, y: heightsM[at] }]));
  const isWhole = points.length === samples.length && points.every(({ y }, at) => probes[at].top.y - y < ROUGH_M.floor);
  if (isFloor ? points.length < 3 : !isWhole) return undefined;
  const { at: plane, slope } = planeThrough(points);
  const roughM = ROUGH_M[isFloor ? 'floor' : 'wild'];
  if (points.some(({ x, y, z }) => Math.abs(y - plane({ x, y: z })) > roughM) || (!isFloor && slope > STEEPEST_WILD))
    return undefined;
  // The rest of a cell at a floor's edge must run into a cliff. Only a road may jut out a little.
  const hanging = probes.filter(({ top }, at) => top.y < plane(samples[at]) - roughM).length;
  const isWet = isFloor && points.some((point) => scenery.depthOver(point) > 0);
  return isWet || hanging > (isOnRoute ? samples.length / 3 : 0) ? undefined : { isFloor, isWhole, plane, heightsM };
}

export function drape(lattice: Lattice, addresses: readonly Address[], terrain: Underlay): DrapedCell[] {
  const { sides } = lattice;
  const { corners: rim } = CELL_SHAPES[sides];
  const middle = { x: 0, y: 0 };
  const spots = [
    middle,
    ...rim.flatMap((corner, at) => [corner, between(corner, middle, 0.5), between(corner, rim[(at + 1) % sides], 0.5)]),
  ];
  const shares = spots.map(({ x, y }) => cornerShares(sides, x, y));
  const mixed = <Axis extends string>(spot: number, corners: readonly Record<Axis, number>[], axis: Axis): number =>
    corners.reduce((sum, corner, at) => sum + corner[axis] * shares[spot][at], 0);
  const cornersOf = bentCorners(lattice, addresses, terrain);

  const known = new Map<string, Vector[]>();
  const wishesM = new Map<Vector, number[]>();
  const laid = addresses.flatMap((address) => {
    const places = cornersOf(address);
    const samples = spots.map((_, spot) => ({ x: mixed(spot, places, 'x'), y: mixed(spot, places, 'y') }));
    const passings = terrain.passings.get(address.join()) ?? [];
    const footprint = footprintOf(samples, terrain, passings.length > 0);
    if (!footprint) return [];
    const { plane, isFloor, isWhole, heightsM } = footprint;
    const corners = places.map((place) => {
      const [y, stacked] = [plane(place), known.get(`${place.name} ${isFloor}`) ?? []];
      const corner = stacked.find((each) => Math.abs(each.y - y) < SAME_SURFACE_M) ?? { x: place.x, y, z: place.y };
      known.set(`${place.name} ${isFloor}`, [...stacked, corner]);
      append(wishesM, corner, y);
      return corner;
    });
    const here = passings.filter(
      ({ heightM }) => isFloor && Math.abs(heightM - plane(samples[0])) < 2 * SAME_SURFACE_M,
    );
    return [
      {
        heightsM,
        cell: { address, corners, samples, isFloor, isWhole, routeSides: new Set(here.flatMap((each) => each.sides)) },
      },
    ];
  });

  for (const [corner, heightsM] of wishesM) corner.y = meanOf(heightsM);
  // Each corner rises until no terrain shows through any of its cells.
  const liftsM = new Map<Vector, number>();
  for (const { cell, heightsM } of laid) {
    const throughM = heightsM.map((heightM = -Infinity, spot) => heightM - mixed(spot, cell.corners, 'y'));
    const liftM = Math.max(...throughM) + (cell.isFloor ? terrain.lift.floorM : terrain.lift.wildM);
    for (const corner of cell.corners) liftsM.set(corner, Math.max(liftsM.get(corner) ?? -Infinity, liftM));
  }
  for (const [corner, liftM] of liftsM) corner.y += liftM;
  return laid.map(({ cell }) => cell);
}
