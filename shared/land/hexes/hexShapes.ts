import { neighborsOf } from '../../geometry/adjacency';
import { lerp } from '../../geometry/maths';
import { between, distance, shareAlong, type Point } from '../../geometry/plane';
import type { Vector } from '../../scene/meshes/triangles';
import { FLOOR_STEP_M } from '../mesh/corners';
import type { Corridor, Station } from '../shapes/features';
import { FLOOR, WATER, WILD, type MeshedTiles } from '../tiles/tileMap';

/** The edge of a wild hex is chamfered by this much, so that neighbours of one height stay apart. */
const CHAMFER_M = 0.16;
/** No corner further than this outside a deck can belong to a hex on it. */
const OVERHANG_M = 3;

/** This many stations before a deck, hexes begin to follow its profile, unless they are further off it than this. */
const APPROACH = { stations: 2, withinM: 0.8 };

type Trio = readonly [number, number, number];

/** Where the corners of hex tiles lie. Floors slope and meet each other, and all else is level. */
export class HexShapes {
  private readonly grades = new Map<number, Point>();
  private readonly decks: Station[][];
  /** Each deck with its approaches. */
  private readonly ramps: Station[][];

  constructor(
    private readonly tiles: MeshedTiles,
    corridors: readonly Corridor[],
  ) {
    const decksWith = (more: number): Station[][] =>
      corridors.flatMap(({ stations, structures }) =>
        structures
          .filter(({ kind }) => kind !== 'tunnel')
          .map(({ first, last }) => stations.slice(Math.max(0, first - more), last + more + 1)),
      );
    [this.decks, this.ramps] = [decksWith(0), decksWith(APPROACH.stations)];
  }

  /** Whether the player walks from one to the other. */
  isJoined(one: number, other: number): boolean {
    const { form, elevation } = this.tiles.columns;
    const stepM = Math.abs(elevation.values[one] - elevation.values[other]);
    return form.values[one] === FLOOR && form.values[other] === FLOOR && stepM <= FLOOR_STEP_M;
  }

  /** A floor's rise for each metre along x and y: of the plane that best fits the floors that it joins. */
  gradeOf(tile: number): Point {
    const known = this.grades.get(tile);
    if (known) return known;
    const { x, y, elevation } = this.tiles.columns;
    // Starting the sums over zero keeps a hex in a single file level from side to side.
    let xx = 0.5,
      xy = 0,
      yy = 0.5,
      xh = 0,
      yh = 0;
    for (const other of neighborsOf(this.tiles, tile).filter((each) => this.isJoined(tile, each))) {
      const [dx, dy, dh] = [x, y, elevation].map(({ values }) => values[other] - values[tile]);
      [xx, xy, yy, xh, yh] = [xx + dx * dx, xy + dx * dy, yy + dy * dy, xh + dx * dh, yh + dy * dh];
    }
    const determinant = xx * yy - xy * xy;
    const grade = { x: (yy * xh - xy * yh) / determinant, y: (xx * yh - xy * xh) / determinant };
    this.grades.set(tile, grade);
    return grade;
  }

  /** The corner where three hexes meet, as each of them has it. */
  cornerOf(trio: Trio): Vector[] {
    const { form, elevation, level } = this.tiles.columns;
    const wet = trio.filter((tile) => form.values[tile] === WATER);
    const place = this.placeOf(trio);
    const planeM = (tile: number): number => {
      const [site, grade] = [this.siteOf(tile), this.gradeOf(tile)];
      return elevation.values[tile] + grade.x * (place.x - site.x) + grade.y * (place.y - site.y);
    };
    const heightOf = (tile: number): number => {
      if (form.values[tile] === WILD) return elevation.values[tile] - CHAMFER_M;
      // Where a river falls, its bed falls with it.
      if (form.values[tile] === WATER)
        return elevation.values[tile] - level.values[tile] + Math.min(...wet.map((each) => level.values[each]));
      const joined = trio.filter((other) => trio.some((via) => this.isJoined(tile, via) && this.isJoined(via, other)));
      // In one order, whichever hex asks, so that the sum is rounded alike.
      const sumM = joined.sort((one, other) => one - other).reduce((sum, each) => sum + planeM(each), 0);
      return this.ontoDeckM(place, sumM / joined.length);
    };
    return trio.map((tile) => ({ x: place.x, y: heightOf(tile), z: place.y }));
  }

  siteOf(tile: number): Point {
    return { x: this.tiles.columns.x.values[tile], y: this.tiles.columns.y.values[tile] };
  }

  /** A hex's own plane would miss the end of a deck by a step, wherever the grade changes there. */
  private ontoDeckM(place: Point, heightM: number): number {
    for (const ramp of this.ramps) {
      const middle = abreastOf(ramp, place);
      const isBeside = middle && distance(middle, place) <= middle.halfWidthM + OVERHANG_M;
      if (isBeside && Math.abs(middle.heightM - heightM) < APPROACH.withinM) return middle.heightM;
    }
    return heightM;
  }

  /** A hex on a deck is trimmed to the parapet. What stuck out would be a ledge to jump from. */
  private placeOf(trio: Trio): Point {
    const { form, elevation } = this.tiles.columns;
    const [a, b, c] = trio.map((tile) => this.siteOf(tile));
    const place = { x: (a.x + b.x + c.x) / 3, y: (a.y + b.y + c.y) / 3 };
    for (const deck of this.decks) {
      const middle = abreastOf(deck, place);
      const offM = middle ? distance(middle, place) : 0;
      if (!middle || offM <= middle.halfWidthM || offM > middle.halfWidthM + OVERHANG_M) continue;
      const floors = trio.filter(
        (tile) => form.values[tile] === FLOOR && Math.abs(elevation.values[tile] - middle.heightM) < FLOOR_STEP_M,
      );
      const isOnDeck = (tile: number): boolean => {
        const site = this.siteOf(tile);
        const beside = abreastOf(deck, site);
        return !beside || distance(beside, site) <= beside.halfWidthM;
      };
      if (floors.length > 0 && floors.every(isOnDeck)) return between(middle, place, middle.halfWidthM / offM);
    }
    return place;
  }
}

/** The nearest point of a deck's centre line, unless the place is beyond one of its ends. */
function abreastOf(
  deck: readonly Station[],
  place: Point,
): (Point & { heightM: number; halfWidthM: number }) | undefined {
  let [nearest, leastM] = [0, Infinity];
  for (let at = 0; at < deck.length - 1; at++) {
    const share = shareAlong(deck[at], deck[at + 1], place.x, place.y);
    const offM = distance(between(deck[at], deck[at + 1], share), place);
    if (offM < leastM) [nearest, leastM] = [at + share, offM];
  }
  if (nearest <= 0 || nearest >= deck.length - 1) return undefined;
  const [from, to, share] = [deck[Math.floor(nearest)], deck[Math.ceil(nearest)], nearest % 1];
  return { heightM: lerp(from.heightM, to.heightM, share), halfWidthM: from.leftM, ...between(from, to, share) };
}
