import { mix, unit } from '../../geometry/hash';
import { smoothstep } from '../../geometry/maths';
import { FLOOR, WILD } from '../tiles/tileMap';
import type { Corner, Corners } from './corners';
import { rockColor, surfaceIndex } from './paint';
import { areaVector, blend, normalised, type TriangleList, type Vertex } from './triangleList';

/** Between these upward parts of a normal, wild land turns from its cover to bare rock. Snow clings for longer. */
const BARE = { from: 0.76, to: 0.68, snowBy: 0.16 };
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
  ) {}

  /** The tiles go anticlockwise, seen from above. */
  add(tiles: readonly [number, number, number]): void {
    const { corners } = this;
    if (
      !corners.isParted(tiles[0], tiles[1]) &&
      !corners.isParted(tiles[1], tiles[2]) &&
      !corners.isParted(tiles[2], tiles[0])
    ) {
      return this.surface(corners.siteOf(tiles[0]), corners.siteOf(tiles[1]), corners.siteOf(tiles[2]));
    }
    const parted = tiles.map((tile, at) => corners.isParted(tile, tiles[(at + 1) % 3]));
    const cutCount = parted.filter(Boolean).length;
    // Turned so that a lone cut lies from a to b, and a lone tile is a.
    const turn = cutCount === 1 ? parted.indexOf(true) : cutCount === 2 ? (parted.indexOf(false) + 2) % 3 : 0;
    const [a, b, c] = [0, 1, 2].map((at) => corners.siteOf(tiles[(at + turn) % 3]));
    if (cutCount === 3) return this.threeWay([a, b, c]);
    const ab = corners.cutBetween(a.tile, b.tile);
    if (cutCount === 1) {
      this.surface(a, ab.first, c);
      this.surface(ab.second, b, c);
      return this.cliff(ab.face, [c]);
    }
    const ac = corners.cutBetween(a.tile, c.tile);
    this.surface(a, ab.first, ac.first);
    this.surface(ab.second, b, c);
    this.surface(ab.second, c, ac.second);
    this.cliff(ab.face, ac.face);
  }

  /** Three cliffs meet on one vertical line. */
  private threeWay(sites: readonly Corner[]): void {
    const cuts = sites.map((site, at) => this.corners.cutBetween(site.tile, sites[(at + 1) % 3].tile));
    const ends = cuts.flatMap(({ first, second }) => [first, second]);
    const [x, z] = (['x', 'z'] as const).map((axis) => ends.reduce((sum, end) => sum + end[axis], 0) / ends.length);
    const middles = sites.map((site, at): Corner => {
      const [onward, back] = [cuts[at].first, cuts[(at + 2) % 3].second];
      const middle = { ...onward, x, y: (onward.y + back.y) / 2, z, index: undefined, wornM: undefined };
      this.surface(site, onward, middle);
      this.surface(site, middle, back);
      return middle;
    });
    cuts.forEach(({ face }, at) => {
      const [mine, next] = [middles[at], middles[(at + 1) % 3]];
      this.cliff(face, [
        { ...mine, color: face[0].color },
        { ...next, color: face[face.length - 1].color },
      ]);
    });
  }

  private surface(a: Corner, b: Corner, c: Corner): void {
    const { form, theme, biome } = this.corners.column;
    const upness = normalised(areaVector(a, b, c)).y;
    const isWild = form[a.tile] !== FLOOR && (form[a.tile] === WILD || form[b.tile] === WILD || form[c.tile] === WILD);
    // A sliver at a cliff's edge may be steep where the land around it is not, and would show as a shard.
    const lie = Math.max(upness, (a.normal.y + b.normal.y + c.normal.y) / 3 - SLIVER_SLACK);
    const bareness = isWild ? smoothstep(BARE.from, BARE.to, lie + (biome[a.tile] === SNOW ? BARE.snowBy : 0)) : 0;
    // Rock and snow break into facets even where they are gentle, which is what gives a summit its edges.
    if (isWild && (lie < BARE.from || biome[a.tile] === ROCK || biome[a.tile] === SNOW)) {
      const bared = ({ x, y, z, color, tile }: Corner): Vertex => ({
        x,
        y,
        z,
        color: blend(color, rockColor(theme[tile], x, y, z), bareness),
      });
      this.solid.addFacet(bared(a), bared(b), bared(c), glint(b));
    } else {
      this.solid.addTriangle(this.indexOf(a), this.indexOf(b), this.indexOf(c));
    }
    this.onSurface(a, b, c, upness);
  }

  private indexOf(corner: Corner): number {
    return (corner.index ??= this.solid.addVertex(corner, corner.normal, corner.color));
  }

  /** Joins two faces that run the same way. Every triangle has one side on a face, so it is at least as steep as that. */
  private cliff(left: readonly Vertex[], right: readonly Vertex[]): void {
    const sign = Math.sign(left[left.length - 1].y - left[0].y);
    for (let [at, other] = [0, 0]; at < left.length - 1 || other < right.length - 1;) {
      const takesLeft =
        other === right.length - 1 || (at < left.length - 1 && sign * left[at + 1].y <= sign * right[other + 1].y);
      const [from, to] = [left[at], right[other]];
      const next = takesLeft ? left[++at] : right[++other];
      this.solid.addFacet(from, next, to, glint(next));
    }
  }
}
