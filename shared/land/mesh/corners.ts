import { mix, unit } from '../../geometry/hash';
import { clamp, length2, lerp, radians, smoothstep, tan } from '../../geometry/maths';
import { noise } from '../../geometry/noise';
import { blend, shade, type Rgb } from '../../geometry/rgb';
import { normalised, type Vector, type Vertex } from '../../scene/meshes/triangles';
import type { Clearances } from '../layout/clearances';
import type { FloorField } from '../shapes/floorField';
import { FLOOR, WATER, WILD } from '../tiles/tileMap';
import { rockColor, surfaceIndex, toneAt, tonedColor } from './paint';
import type { Rib } from './screens';
import { coverColor, type TileView } from './tileView';

/** A vertex of the land's upper surface, and the tile that it belongs to. */
export interface Corner extends Vertex {
  tile: number;
  /** Tells apart the corners that edges are cut between. That of a tile's site is the tile. */
  id: number;
  normal: Vector;
  /** Its index in the chunk's mesh, once it has one. */
  index: number | undefined;
  /** How far inside a road it is, once that has been asked. */
  wornM: number | undefined;
  /** The colour of bare rock here, once that has been asked. */
  rock: Rgb | undefined;
}

export const cornerOf = (tile: number, x: number, y: number, z: number, normal: Vector, color: Rgb): Corner => ({
  x,
  y,
  z,
  color,
  tile,
  id: tile,
  normal,
  index: undefined,
  wornM: undefined,
  rock: undefined,
});

/** Where a cliff crosses the edge between two tiles: each side's own corner, and the face from the first to the second. */
export interface Cut {
  first: Corner;
  second: Corner;
  face: Vertex[];
  /** It is earth under the land's own cover, and not rock. */
  isBank: boolean;
  /** Where a floor ends at it. */
  rib?: Rib;
}

/** Tiles that differ in height by more than these are parted by a cliff. A floor and anything else always are. */
export const FLOOR_STEP_M = 2;
const SHORE_STEP_M = 2.4;
const BISECTIONS = 5;
const MOST_CORNERS = 1 << 17;
/** A cliff leans back by this much for each metre of height, and its beds stick out by this much. It stays over 63°. */
const LEAN = 0.26;
const JUT = 0.1;
/** A bank is this much steeper than the player can stand on. */
const BANK_MARGIN_DEG = 7;
const TALLEST_BANK_M = 6;
const BED_M = 2.1;
const MOST_BEDS = 9;
const TURF_M = 0.32;
const FOOT_SHADE = 0.66;
const [SNOW, WILD_TINGE, EARTH] = [surfaceIndex('snow'), surfaceIndex('heath'), surfaceIndex('road')];

/**
 * The vertices of one chunk's mesh. A tile's site is a vertex. Where an edge between two sites crosses a coast, a rim or
 * a drop, it is cut at the very place, which is what makes the mesh follow the features and not the tiles.
 */
export class Corners {
  private readonly sites = new Map<number, Corner>();
  private readonly cuts = new Map<number, Cut>();
  private readonly deepM: number;
  private readonly bankLean: number;

  constructor(
    readonly tiles: TileView,
    private readonly floors: FloorField,
    { deepM, slopeDeg }: Clearances,
  ) {
    this.deepM = deepM;
    this.bankLean = 1 / tan(radians(slopeDeg + BANK_MARGIN_DEG));
  }

  isParted(one: Corner, other: Corner): boolean {
    return this.partsTiles(one.tile, other.tile, one.y - other.y);
  }

  siteOf(tile: number): Corner {
    let corner = this.sites.get(tile);
    if (!corner) this.sites.set(tile, (corner = this.shadeSite(tile)));
    return corner;
  }

  cutBetween(one: Corner, other: Corner): Cut {
    // Both chunks that share an edge must cut it alike, so it is always cut from the same end.
    if (one.tile > other.tile || (one.tile === other.tile && (one.x - other.x || one.z - other.z) > 0)) {
      const { first, second, face, isBank, rib } = this.cutBetween(other, one);
      return { first: second, second: first, face: face.toReversed(), isBank, rib };
    }
    const key = one.id * MOST_CORNERS + other.id;
    let cut = this.cuts.get(key);
    if (!cut) this.cuts.set(key, (cut = this.cut(one, other)));
    return cut;
  }

  private partsTiles(one: number, other: number, riseM: number): boolean {
    const { form } = this.tiles;
    const stepM = Math.abs(riseM);
    if (form[one] === form[other]) return form[one] === FLOOR && stepM > FLOOR_STEP_M;
    return form[one] === FLOOR || form[other] === FLOOR || stepM > SHORE_STEP_M;
  }

  /** Takes the normal from the neighbours on the tile's own side of any cliff, and the shade from those that stand over it. */
  private shadeSite(tile: number): Corner {
    const { x, y, elevation, theme, biome, form, shore } = this.tiles;
    const { neighborStart, neighborList } = this.tiles;
    // The sums of a least-squares plane. Starting them over zero keeps a tile with few neighbours level.
    let xx = 0.5,
      xz = 0,
      zz = 0.5,
      xh = 0,
      zh = 0;
    let overhang = 0,
      rise = 0;
    const tone = toneAt(x[tile], y[tile]);
    let color = coverColor(this.tiles, tile, tone);
    const type = this.tiles.type ?? biome;
    let blended = 2;
    for (let at = neighborStart[tile]; at < neighborStart[tile + 1]; at++) {
      const other = neighborList[at];
      const dx = x[other] - x[tile];
      const dz = y[other] - y[tile];
      const dh = elevation[other] - elevation[tile];
      if (this.partsTiles(tile, other, dh)) {
        overhang += clamp(dh / 3, 0, 1);
        continue;
      }
      xx += dx * dx;
      xz += dx * dz;
      zz += dz * dz;
      xh += dx * dh;
      zh += dz * dh;
      rise += dh;
      if (form[other] !== form[tile] || (type[other] === type[tile] && theme[other] === theme[tile])) continue;
      color = blend(color, coverColor(this.tiles, other, tone), 0.3 / ++blended);
    }
    const determinant = xx * zz - xz * xz;
    const normal = normalised({ x: (xz * zh - zz * xh) / determinant, y: 1, z: (xz * xh - xx * zh) / determinant });
    const hollow = form[tile] === WILD ? clamp(rise / 40, -0.08, 0.2) : 0;
    // Wilderness is duller than the floors, so that what can be walked on stands out from above.
    if (form[tile] === WILD && elevation[tile] > 1.5 && biome[tile] !== SNOW)
      color = shade(blend(color, tonedColor(this.tiles.swatchesAt(tile), WILD_TINGE, tone), 0.3), 0.8);
    const murk = form[tile] === WATER ? 0.5 * smoothstep(0, 14, shore[tile]) : 0;
    const light = 1 - 0.07 * Math.min(3, overhang) - hollow - murk;
    return cornerOf(tile, x[tile], elevation[tile], y[tile], normal, shade(color, light));
  }

  /** How far from a floor's site toward another site the floor ends, and its height on each side of that. */
  private floorEdge(inside: Corner, outside: Corner): { share: number; insideM: number; outsideM: number } {
    const isStep = this.tiles.form[outside.tile] === FLOOR;
    const liftM = this.tiles.lift?.[inside.tile] ?? 0;
    let near = 0,
      far = 1,
      insideM = inside.y,
      outsideM = outside.y;
    for (let turn = 0; turn < BISECTIONS; turn++) {
      const share = (near + far) / 2;
      const { cover, heightM: laidM } = this.floors.at(
        lerp(inside.x, outside.x, share),
        lerp(inside.z, outside.z, share),
      );
      const heightM = laidM + liftM;
      const isInside = isStep
        ? Math.abs(heightM - insideM) < Math.abs(heightM - outsideM)
        : Math.abs(heightM - insideM) < FLOOR_STEP_M;
      if (cover && isInside) {
        near = share;
        insideM = heightM;
      } else {
        far = share;
        if (cover && isStep) outsideM = heightM;
      }
    }
    return { share: clamp((near + far) / 2, 0.04, 0.96), insideM, outsideM };
  }

  /** The height of the top of a cliff on wild land, or of its foot under water, a share of the way toward another site. */
  private brinkM(site: Corner, toward: Corner, share: number): number {
    const { form, guard, level } = this.tiles;
    if (form[site.tile] === WILD) return Math.min(site.y, Math.max(guard[site.tile], site.y - 0.9 * share));
    const surfaceM = Math.min(level[site.tile], level[toward.tile]);
    return Math.min(site.y, surfaceM - Math.min(this.deepM, level[site.tile] - site.y));
  }

  private cut(one: Corner, other: Corner): Cut {
    const { form, shore } = this.tiles;
    const isOneFirm = form[one.tile] === form[other.tile] ? one.y > other.y : form[one.tile] < form[other.tile];
    // The firm side keeps the exact edge: a floor before anything else, and land before water. The other side gives way.
    const firm = isOneFirm ? one : other;
    const loose = isOneFirm ? other : one;
    // A pool that was painted on a floor has a shore of its own.
    const isPool = form[loose.tile] === WATER && this.tiles.laidForm[loose.tile] === FLOOR;
    const edge = form[firm.tile] === FLOOR && !isPool ? this.floorEdge(firm, loose) : undefined;
    const share = edge?.share ?? clamp(shore[firm.tile] / (shore[firm.tile] - shore[loose.tile]), 0.1, 0.8);
    const firmM = edge?.insideM ?? (form[firm.tile] === FLOOR ? firm.y : this.brinkM(firm, loose, share));
    const looseM = edge && form[loose.tile] === FLOOR ? edge.outsideM : this.brinkM(loose, firm, 1 - share);
    const lengthM = length2(loose.x - firm.x, loose.z - firm.z);
    const isBank =
      !!edge &&
      form[loose.tile] === WILD &&
      this.tiles.edgeOf(loose.tile).face === 'bank' &&
      looseM - firmM < TALLEST_BANK_M;
    const lean = form[loose.tile] === FLOOR ? 0.08 : isBank ? this.bankLean : LEAN;
    const looseShare =
      share + Math.min((lean * Math.abs(looseM - firmM)) / lengthM, (isBank ? 0.95 : 0.75) * (1 - share));
    const footLight = lerp(1, FOOT_SHADE, smoothstep(0, 3, Math.abs(looseM - firmM)));
    const cornerAt = ({ tile, normal, color }: Corner, along: number, y: number, isFoot: boolean): Corner =>
      cornerOf(
        tile,
        lerp(firm.x, loose.x, along),
        y,
        lerp(firm.z, loose.z, along),
        normal,
        shade(color, isFoot ? footLight : 1.04),
      );
    const firmCorner = cornerAt(firm, share, firmM, firmM < looseM);
    const looseCorner = cornerAt(loose, looseShare, looseM, looseM < firmM);
    const across = { x: (loose.x - firm.x) / lengthM, y: 0, z: (loose.z - firm.z) / lengthM };
    const isRising = firmM < looseM;
    const [foot, top] = isRising ? [firmCorner, looseCorner] : [looseCorner, firmCorner];
    const upward = isBank ? this.bankBetween(foot, top) : this.faceBetween(foot, top, across);
    const rib =
      edge && form[loose.tile] !== FLOOR
        ? { foot: firmCorner, brink: looseCorner, outward: { x: across.x, y: across.z }, beyond: loose.tile }
        : undefined;
    const face = isOneFirm === isRising ? upward : upward.reverse();
    return isOneFirm
      ? { first: firmCorner, second: looseCorner, face, isBank, rib }
      : { first: looseCorner, second: firmCorner, face, isBank, rib };
  }

  /** The cover runs on down it, and is worn to earth half way up, so that nobody takes it for floor. */
  private bankBetween(foot: Corner, top: Corner): Vertex[] {
    const [x, y, z] = [lerp(foot.x, top.x, 0.55), lerp(foot.y, top.y, 0.55), lerp(foot.z, top.z, 0.55)];
    const earth = tonedColor(this.tiles.swatchesAt(top.tile), EARTH, 0);
    const color = blend(top.color, shade(earth, 0.5), 0.4 + 0.4 * smoothstep(-0.3, 0.4, noise(113, x / 4, z / 4)));
    return [
      { x: foot.x, y: foot.y, z: foot.z, color: blend(foot.color, color, 0.3) },
      { x, y, z, color },
      { x: top.x, y: top.y, z: top.z, color: top.color },
    ];
  }

  /** A cliff from foot to top, in beds that stick out unevenly, under a lip of whatever covers the top. */
  private faceBetween(foot: Corner, top: Corner, across: Vector): Vertex[] {
    const { form, level } = this.tiles;
    const heightM = top.y - foot.y;
    const beds = clamp(Math.round(heightM / BED_M), 1, MOST_BEDS);
    const rockAt = (share: number, jutM: number): Vertex => {
      const x = lerp(foot.x, top.x, share) + across.x * jutM;
      const y = lerp(foot.y, top.y, share);
      const z = lerp(foot.z, top.z, share) + across.z * jutM;
      const light =
        form[foot.tile] === WATER
          ? lerp(0.5, 1, smoothstep(-1, 1.6, y - level[foot.tile]))
          : lerp(0.72, 1, smoothstep(0, 1.8, y - foot.y));
      return { x, y, z, color: shade(rockColor(this.tiles.swatchesAt(top.tile), x, y, z), light) };
    };
    const key = mix(Math.round(foot.x * 16), Math.round(foot.z * 16));
    const face = [{ x: foot.x, y: foot.y, z: foot.z, color: rockAt(0, 0).color }];
    for (let bed = 0; bed < beds - 1; bed++)
      face.push(rockAt((bed + 1) / beds, (JUT * (2 * unit(mix(key, bed)) - 1) * heightM) / beds));
    const hasTurf = heightM > 1.2 && top.y > level[foot.tile] + 1;
    if (hasTurf) face.push(rockAt(1 - (TURF_M * (0.7 + unit(key))) / heightM, 0));
    face.push({ x: top.x, y: top.y, z: top.z, color: hasTurf ? shade(top.color, 0.8) : rockAt(1, 0).color });
    return face;
  }
}
