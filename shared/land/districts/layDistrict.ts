import { mix } from '../../geometry/hash';
import { cos, radians } from '../../geometry/maths';
import { noise } from '../../geometry/noise';
import { boxOf, distance, grown, type Box, type Point } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import { mostBy } from '../../graph/lists';
import { fillSlots, type Faults, type Filled, type Slot } from '../../kits/fillCells';
import { Fitter } from '../../kits/fitter';
import type { Address, Lattice } from '../../kits/lattice';
import type { Palette, PalettePiece } from '../../kits/palette';
import { ledgesOf, partSolids } from '../../kits/solids';
import type { Fitted } from '../../scene/fitted';
import type { Scenery } from '../../scene/scenery';
import { RAIL_HEIGHT_M } from '../features/carveCorridors';
import { standBackM, type Clearances } from '../layout/clearances';
import type { Corridor, Ground, View } from '../shapes/features';
import { FloorField } from '../shapes/floorField';
import { layDeck } from './decks';
import { drape, type DrapedCell } from './drape';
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
  clearings: (Point & { radiusM: number; isFault?: boolean })[];
  clearances: Clearances;
  seed: number;
  bend: number;
}

export interface LaidDistrict {
  pieces: Record<'solid' | 'rest', Fitted[]>;
  /** The outline of each cell. */
  paving: Point[][];
  faults: Faults;
}

/** A piece no higher than this can be walked over. */
const FLAT_M = 0.25;
const LIFT_M = 0.06;
/** On a floor the player walks on the terrain, so the kit's ground may lie no further over it than this. */
const MOST_FLOOR_LIFT_M = 0.35;
/** Mixed kits each lead in quarters of about this width, where the others count for little. */
const QUARTER = { cells: 9, otherKits: 0.03 };
const ROAD_CLEAR_M = 1.2;
/** A rim has this much height to spare, so a kerb may stand right under one. */
const HARMLESS_STEP_M = 0.4;
/** What a ramp adds to the height of a rail, within a jump. */
const DECK_RISE_M = 0.8;
const MOST_OPENINGS = 6;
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

/** One slot of each ring that tall pieces make as they run on from cell to cell. Whoever fell inside would never get out. */
function ringsIn(slots: readonly Slot[], filled: readonly Filled[], isTall: (slot: number) => boolean): number[] {
  const groups = slots.map((_, slot) => slot);
  const groupOf = (slot: number): number => (groups[slot] === slot ? slot : (groups[slot] = groupOf(groups[slot])));
  return slots.flatMap(({ across }, slot) =>
    across.flatMap((other, side) => {
      if (other < slot || !isTall(slot) || !isTall(other) || filled[slot].tile.edges[side].kind !== 'other') return [];
      const isClosed = groupOf(slot) === groupOf(other);
      groups[groupOf(slot)] = groupOf(other);
      return isClosed ? [slot] : [];
    }),
  );
}

/**
 * What keeps the promise, whatever the kit: the terrain stays the sealed solid. All that stands on it is solid too, so each
 * piece keeps as far from a floor's edge as a jump from its top would carry, and no ring of them is left closed.
 */
export function layDistrict(wanted: District, palette: Palette, scenery: Scenery): LaidDistrict {
  const district = { ...wanted, box: grown(wanted.box, 3 * wanted.lattice.size) };
  const { lattice, box, grounds, corridors, clearances, seed, bend } = district;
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
  const leastUpness = cos(radians(clearances.slopeDeg));
  const ledges = new Map(palette.pieces.map((piece) => [piece, ledgesOf(piece, leastUpness)]));
  const perchM = (piece: PalettePiece): number => size * (ledges.get(piece)?.at(-1) ?? 0);
  const faults = district.clearings.filter(({ isFault }) => isFault);
  const isAtFault = (place: Point): boolean => faults.some((spot) => distance(place, spot) < spot.radiusM);
  function allowedIn(cell: DrapedCell): number[] {
    const isOnRoute = cell.routeSides.size > 0;
    const wanted = choices[isOnRoute ? 'route' : !mayStand(cell) ? 'clear' : cell.isFloor ? 'yard' : 'wild'];
    if (!cell.isFloor) return wanted;
    const marginM = Math.min(...cell.samples.map(({ x, y }) => floors.at(x, y).marginM));
    const suits = isAtFault(cell.samples[0])
      ? isFlat
      : (piece: PalettePiece): boolean => standBackM(clearances, perchM(piece) - HARMLESS_STEP_M) <= marginM;
    return wanted.filter((tile) => suits(palette.tiles[tile].piece));
  }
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
  const { kits } = palette;
  const leading = usable.map(({ samples: [{ x, y }] }) =>
    mostBy(kits, (kit) => noise(mix(seed, kits.indexOf(kit)), x / size / QUARTER.cells, y / size / QUARTER.cells)),
  );
  const fill = (): ReturnType<typeof fillSlots> =>
    fillSlots(palette, slots, ({ edges }, slot) => (edges[0].kit === leading[slot] ? 1 : QUARTER.otherKits));
  let { filled, ...misses } = fill();
  for (let round = 0; round < MOST_OPENINGS && choices.clear.length > 0; round++) {
    const isTall = (slot: number): boolean =>
      usable[slot].isFloor && perchM(filled[slot].tile.piece) > clearances.jump.upM;
    const rings = ringsIn(slots, filled, isTall).filter((slot) => slots[slot].routeSides.size === 0);
    if (rings.length === 0) break;
    for (const slot of rings) slots[slot] = { ...slots[slot], allowed: choices.clear };
    ({ filled, ...misses } = fill());
  }

  const fitter = new Fitter(sides);
  filled.forEach(({ tile: { piece, turn }, openSides }, at) =>
    fitter.add(piece, turn, usable[at].corners, size, openSides),
  );
  for (const [corridor, structure] of sides === 4 ? district.decks : []) {
    const { stations, structures } = corridors[corridor];
    const deck = structures[structure];
    const isClear = !stations.slice(deck.first, deck.last + 1).some(isAtFault);
    // From its roof, a jump would clear the gate under it.
    const isOutOfReach = (heightM: number): boolean =>
      heightM <= RAIL_HEIGHT_M + HARMLESS_STEP_M || heightM > RAIL_HEIGHT_M + clearances.jump.upM + DECK_RISE_M;
    layDeck(
      fitter,
      palette,
      corridors[corridor],
      deck,
      size,
      ({ piece }, riseM) =>
        isFlat(piece) || (isClear && (ledges.get(piece) ?? []).every((ledge) => isOutOfReach(ledge * riseM))),
    );
  }
  const paving = usable.map(({ corners }) => corners.map(({ x, z }) => ({ x, y: z })));
  return { pieces: partSolids(fitter.finish(), FLAT_M / size, floorM > FLAT_M), paving, faults: misses };
}
