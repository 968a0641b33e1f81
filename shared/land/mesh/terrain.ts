import { mix, unit } from '../../geometry/hash';
import { smoothstep } from '../../geometry/maths';
import { blend } from '../../geometry/rgb';
import type { MaterialName } from '../../scene/meshes/materials';
import type { TriangleList } from '../../scene/meshes/triangleList';
import { areaVector, normalised, type Vertex } from '../../scene/meshes/triangles';
import { FLOOR, WILD } from '../tiles/tileMap';
import { cornerOf, type Corner, type Corners } from './corners';
import { COVER_MATERIALS, rockColor, surfaceIndex } from './paint';
import { Screens } from './screens';

/** Between these upward parts of a normal, wild land turns from its cover to bare rock. Snow clings for longer. */
const BARE = { from: 0.76, to: 0.68, snowBy: 0.16 };
/** Floor that is this steep and tall lies between the legs of switchbacks, and is rock. */
const SHEER = { upness: 0.6, heightM: 1 };
const SLIVER_SLACK = 0.07;
const [ROCK, SNOW] = [surfaceIndex('rock'), surfaceIndex('snow')];

/** Tells each triangle of the upper surface, with the upward part of its normal. */
export type SurfaceListener = (a: Corner, b: Corner, c: Corner, upness: number) => void;

const glint = ({ x, y, z }: Vertex): number =>
  0.94 + 0.12 * unit(mix(mix(Math.round(x * 8), Math.round(z * 8)), Math.round(y * 8)));

/** Turns triangles of tiles into ground and cliffs. */
export class TerrainMesher {
  constructor(
    private readonly corners: Corners,
    private readonly solid: TriangleList,
    private readonly onSurface: SurfaceListener,
    /** Where three cliffs meet, a floor keeps to its edge, as one that was drawn must. */
    private readonly isExact: boolean,
    private readonly screens: Screens,
  ) {}

  /** The corners go anticlockwise, seen from above. */
  add(a: Corner, b: Corner, c: Corner): void {
    const { corners } = this;
    const ab = corners.isParted(a, b);
    const bc = corners.isParted(b, c);
    const ca = corners.isParted(c, a);
    if (ab && bc && ca) this.threeWay([a, b, c]);
    else if (ab && ca) this.apart(a, b, c);
    else if (bc && ab) this.apart(b, c, a);
    else if (ca && bc) this.apart(c, a, b);
    else if (ab) this.notched(a, b, c);
    else if (bc) this.notched(b, c, a);
    else if (ca) this.notched(c, a, b);
    else this.surface(a, b, c);
  }

  /** A cliff crosses the side from `a` to `b`, and dwindles to nothing at `c`. */
  private notched(a: Corner, b: Corner, c: Corner): void {
    const ab = this.corners.cutBetween(a, b);
    this.surface(a, ab.first, c);
    this.surface(ab.second, b, c);
    this.cliff(ab.face, [c]);
  }

  /** A cliff parts `a` from the other two. */
  private apart(a: Corner, b: Corner, c: Corner): void {
    const ab = this.corners.cutBetween(a, b);
    const ac = this.corners.cutBetween(a, c);
    this.surface(a, ab.first, ac.first);
    this.surface(ab.second, b, c);
    this.surface(ab.second, c, ac.second);
    this.cliff(ab.face, ac.face, ab.isBank && ac.isBank ? 'ground' : 'rock');
    if (ab.rib && ac.rib) this.screens.add(ab.rib, ac.rib);
  }

  /** Three cliffs meet on one vertical line. */
  private threeWay(sites: readonly Corner[]): void {
    const cuts = sites.map((site, at) => this.corners.cutBetween(site, sites[(at + 1) % 3]));
    const all = cuts.flatMap(({ first, second }) => [first, second]);
    const ofFloor = this.isExact ? all.filter(({ tile }) => this.corners.tiles.form[tile] === FLOOR) : [];
    const ends = ofFloor.length > 0 ? ofFloor : all;
    const [x, z] = (['x', 'z'] as const).map((axis) => ends.reduce((sum, end) => sum + end[axis], 0) / ends.length);
    const middles = sites.map((site, at): Corner => {
      const [onward, back] = [cuts[at].first, cuts[(at + 2) % 3].second];
      const middle = cornerOf(onward.tile, x, (onward.y + back.y) / 2, z, onward.normal, onward.color);
      this.surface(site, onward, middle);
      this.surface(site, middle, back);
      return middle;
    });
    const ribs = cuts.flatMap(({ rib }) => rib ?? []);
    if (ribs.length === 2) this.screens.add(ribs[0], ribs[1]);
    cuts.forEach(({ face }, at) => {
      const [mine, next] = [middles[at], middles[(at + 1) % 3]];
      this.cliff(face, [
        { x, y: mine.y, z, color: face[0].color },
        { x, y: next.y, z, color: face[face.length - 1].color },
      ]);
    });
  }

  private surface(a: Corner, b: Corner, c: Corner): void {
    const { form, biome } = this.corners.tiles;
    const upness = normalised(areaVector(a, b, c)).y;
    const isSheer = upness < SHEER.upness && Math.max(a.y, b.y, c.y) - Math.min(a.y, b.y, c.y) > SHEER.heightM;
    const isWild = form[a.tile] !== FLOOR && (form[a.tile] === WILD || form[b.tile] === WILD || form[c.tile] === WILD);
    // A sliver at a cliff's edge may be steep where the land around it is not, and would show as a shard.
    const lie = Math.max(upness, (a.normal.y + b.normal.y + c.normal.y) / 3 - SLIVER_SLACK);
    const bareness = isWild ? smoothstep(BARE.from, BARE.to, lie + (biome[a.tile] === SNOW ? BARE.snowBy : 0)) : 0;
    // Rock and snow break into facets even where they are gentle, which is what gives a summit its edges.
    if (isSheer && !isWild) {
      this.solid.of('rock').addFacet(this.bared(a, 1), this.bared(b, 1), this.bared(c, 1), glint(b));
    } else if (isWild && (lie < BARE.from || biome[a.tile] === ROCK || biome[a.tile] === SNOW)) {
      this.solid.of(bareness > 0.5 ? 'rock' : COVER_MATERIALS[biome[a.tile]]);
      this.solid.addFacet(this.bared(a, bareness), this.bared(b, bareness), this.bared(c, bareness), glint(b));
    } else {
      this.solid.addTriangle(this.indexOf(a), this.indexOf(b), this.indexOf(c));
    }
    this.onSurface(a, b, c, upness);
  }

  private bared(corner: Corner, bareness: number): Vertex {
    if (bareness === 0) return corner;
    const { x, y, z, tile } = corner;
    corner.rock ??= rockColor(this.corners.tiles.swatchesAt(tile), x, y, z);
    return { x, y, z, color: blend(corner.color, corner.rock, bareness) };
  }

  private indexOf(corner: Corner): number {
    return (corner.index ??= this.solid
      .of(COVER_MATERIALS[this.corners.tiles.biome[corner.tile]])
      .addVertex(corner, corner.normal, corner.color));
  }

  /** Joins two faces that run the same way. Every triangle has one side on a face, so it is at least as steep as that. */
  private cliff(left: readonly Vertex[], right: readonly Vertex[], material: MaterialName = 'rock'): void {
    const sign = Math.sign(left[left.length - 1].y - left[0].y);
    for (let at = 0, other = 0; at < left.length - 1 || other < right.length - 1;) {
      const takesLeft =
        other === right.length - 1 || (at < left.length - 1 && sign * left[at + 1].y <= sign * right[other + 1].y);
      const from = left[at];
      const to = right[other];
      const next = takesLeft ? left[++at] : right[++other];
      this.solid.of(material).addFacet(from, next, to, glint(next));
    }
  }
}
