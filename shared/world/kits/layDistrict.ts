import { mix } from '../../geometry/hash';
import { noise } from '../../geometry/noise';
import { boxOf, distance, grown, type Box, type Point } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import { bake, Fitter } from '../../kits/fitted';
import type { Address, Lattice } from '../../kits/lattice';
import type { Palette, PalettePiece } from '../../kits/palette';
import { bestOf } from '../../kits/sockets';
import { partWalls } from '../../kits/walls';
import { pack } from '../../triangles/packed';
import type { Scenery } from '../../triangles/scenery';
import type { Corridor, Ground, View } from '../features/features';
import type { MeshPart } from '../picture';
import { FloorField } from '../tiles/floorField';
import { layDeck } from './decks';
import { drape, type DrapedCell } from './drape';
import { fillSlots, type Slot } from './fillCells';
import { isUnderView } from './levelDistricts';
import { passingsOf } from './routeCells';

/** All that a zone's pieces depend on, besides its kits and the terrain. */
export interface District {
  lattice: Lattice;
  box: Box;
  addresses: Address[];
  grounds: Ground[];
  corridors: Corridor[];
  /** Those that are its own. */
  decks: [corridor: number, structure: number][];
  views: View[];
  /** Places where nothing may stand. */
  clearings: (Point & { radiusM: number })[];
  jumpUpM: number;
  seed: number;
  bend: number;
}

export interface LaidDistrict {
  decoration: MeshPart['pieces'];
  walls: Pick<MeshPart, 'pieces' | 'solid'>;
  cells: DrapedCell[];
  conflicts: string[];
}

/** A piece no higher than this can be walked over. */
const FLAT_M = 0.25;
const LIFT_M = 0.06;
/** On a floor the player walks on the terrain, so the kit's ground may lie no further over it than this. */
const MOST_FLOOR_LIFT_M = 0.35;
/** Mixed kits each lead in quarters of about this width, where the others count for little. */
const QUARTER = { cells: 9, otherKits: 0.03 };
const ROAD_CLEAR_M = 1.2;
/** A wall begins under the first height, and ends further over a jump than the ground rolls. */
const WALL_M = { foot: 1.3, overJump: 1 };
const EDGE_CLEAR_M = 1;
const VIEW_CLEAR_M = 2.5;

/** Pieces stand in the wilderness and on bubbles' grounds, but never on a route, in a clearing or in a sightline. */
function standingTest({
  box,
  grounds,
  corridors,
  views,
  clearings,

  lattice,
}: District): (cell: DrapedCell) => boolean {
  const yards = new FloorField(box, grounds, []);
  const roads = corridors.flatMap(({ stations }) => stations.map(({ x, y }) => ({ x, y, radiusM: ROAD_CLEAR_M })));
  const kept = new SpatialIndex([...roads, ...clearings], (spot) => boxOf([spot], spot.radiusM));
  return ({ samples, isFloor, isWhole, routeSides }) => {
    if (!isWhole || routeSides.size > 0 || samples.some(({ x, y }) => isUnderView(views, x, y, VIEW_CLEAR_M)))
      return false;
    const isNear = (spot: District['clearings'][number]): boolean =>
      samples.some((sample) => distance(sample, spot) < Math.max(spot.radiusM, 0.27 * lattice.size));
    if (kept.around(samples[0], lattice.size).some(isNear)) return false;
    return !isFloor || samples.every(({ x, y }) => yards.at(x, y).marginM > EDGE_CLEAR_M);
  };
}

/**
 * What keeps the promise, whatever the kit: the terrain stays the sealed solid, and of the pieces only walls that cannot be
 * jumped are solid too. So a kit gives the player nothing to stand on, and no step to a rim or into a yard with no way out.
 */
export function layDistrict(wanted: District, palette: Palette, scenery: Scenery): LaidDistrict {
  const district = { ...wanted, box: grown(wanted.box, 3 * wanted.lattice.size) };
  const { lattice, box, grounds, corridors, seed, bend } = district;
  const { size, sides } = lattice;
  const deepestM = (pieces: readonly PalettePiece[]): number => size * Math.max(0, ...pieces.map(({ depth }) => depth));
  const floorM = LIFT_M + Math.min(MOST_FLOOR_LIFT_M, deepestM(palette.pieces.filter(({ role }) => role === 'path')));
  const lift = { floorM, wildM: 2 * LIFT_M + deepestM(palette.pieces.filter(({ role }) => role !== 'bridge')) };
  const passings = passingsOf(
    lattice,
    corridors.map(({ stations }) => stations),
  );
  const floors = new FloorField(box, grounds, corridors);
  const draped = drape(lattice, district.addresses, { scenery, floors, passings, seed, bend, lift });

  const isFlat = ({ height }: PalettePiece): boolean => height * size <= FLAT_M;
  const suitsFloor = ({ depth, role, only }: PalettePiece): boolean =>
    role === 'path' || (only !== 'wild' && depth * size < floorM);
  const choices = {
    wild: palette.tilesWhere(() => true),
    yard: palette.tilesWhere(({ piece }) => suitsFloor(piece)),
    clear: palette.tilesWhere(({ piece }) => suitsFloor(piece) && isFlat(piece)),
    route: palette.tilesWhere(({ piece }) => piece.role === 'path' || (suitsFloor(piece) && isFlat(piece))),
  };
  const mayStand = standingTest(district);
  const allowedIn = (cell: DrapedCell): number[] =>
    choices[cell.routeSides.size > 0 ? 'route' : !mayStand(cell) ? 'clear' : cell.isFloor ? 'yard' : 'wild'];
  const usable = draped
    .map((cell) => ({ ...cell, allowed: allowedIn(cell) }))
    .filter(({ allowed }) => allowed.length > 0);

  const cellAt = new Map(usable.map(({ address }, at) => [address.join(), at]));
  const slots = usable.map(({ address, corners, samples, routeSides, allowed }): Slot => {
    const across = lattice.around(address).map((next, side) => {
      const other = cellAt.get(next.join()) ?? -1;
      return [side, (side + 1) % sides].every((end) => usable[other]?.corners.includes(corners[end])) ? other : -1;
    });
    const goesOn = (side: number): boolean => usable[across[side]]?.routeSides.has(lattice.oppositeOf(side)) ?? true;
    const name = `the cell at ${Math.round(samples[0].x)}, ${Math.round(samples[0].y)}`;
    return {
      across,
      routeSides: new Set([...routeSides].filter(goesOn)),
      allowed,
      key: address.reduce(mix, seed),
      name,
    };
  });
  const kits = [...new Set(palette.pieces.map(({ edges }) => edges[0].kit))];
  const leading = usable.map(({ samples: [{ x, y }] }) =>
    bestOf(kits, (kit) => noise(mix(seed, kits.indexOf(kit)), x / size / QUARTER.cells, y / size / QUARTER.cells)),
  );
  const { filled, conflicts } = fillSlots(palette, slots, ({ edges }, slot) =>
    edges[0].kit === leading[slot] ? 1 : QUARTER.otherKits,
  );

  const [paving, standing] = [new Fitter(sides), new Fitter(sides)];
  filled.forEach(({ tile: { piece, turn }, openSides }, at) => {
    const fitter = isFlat(piece) || usable[at].routeSides.size > 0 ? paving : standing;
    fitter.add(piece, turn, usable[at].corners, size, openSides);
  });
  for (const [corridor, structure] of sides === 4 ? district.decks : [])
    layDeck(paving, palette, corridors[corridor], corridors[corridor].structures[structure], size);
  const { walls, rest } = partWalls(standing.finish(), WALL_M.foot / size, (district.jumpUpM + WALL_M.overJump) / size);
  const solid = bake(walls);
  return {
    decoration: [...paving.finish(), ...rest],
    walls: { pieces: walls, solid: solid && pack(solid) },
    cells: usable,
    conflicts,
  };
}
