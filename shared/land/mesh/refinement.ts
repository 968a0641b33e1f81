import { length2 } from '../../geometry/maths';
import { distance, distanceToSegment, type Point } from '../../geometry/plane';
import { crossingsOf, type Polygon } from '../../geometry/polygon';
import { blend } from '../../geometry/rgb';
import { FloorField } from '../shapes/floorField';
import { FLOOR } from '../tiles/tileMap';
import { cornerOf, type Corner } from './corners';
import { TileView } from './tileView';

type Triangle = [Corner, Corner, Corner];

const FINEST_EDGE_M = 0.35;
/** A new corner looks this many tiles away for one of its own sort. */
export const BORROWED_RINGS = 2;

/**
 * Halves the triangles about the corners of drawn outlines, so that cutting their edges leaves the corners sharp. Whether
 * an edge is halved depends on that edge alone, so its two triangles agree, in whichever chunks they lie.
 */
export class Refinement {
  private readonly middles = new Map<string, Corner | undefined>();
  /** For each new corner, a tile of the triangle that it lies in. */
  private readonly anchors = new Map<Corner, number>();

  constructor(
    private readonly tiles: TileView,
    private readonly siteOf: (tile: number) => Corner,
    private readonly floors: FloorField,
    private readonly outlines: readonly Polygon[],
  ) {}

  trianglesOf(triangle: Triangle): Triangle[] {
    const lengthOf = (at: number): number =>
      length2(triangle[at].x - triangle[(at + 1) % 3].x, triangle[at].z - triangle[(at + 1) % 3].z);
    for (const at of [0, 1, 2].sort((one, other) => lengthOf(other) - lengthOf(one))) {
      const [a, b, c] = [0, 1, 2].map((step) => triangle[(at + step) % 3]);
      const middle = this.middleOf(a, b);
      if (middle) return [...this.trianglesOf([a, middle, c]), ...this.trianglesOf([middle, b, c])];
    }
    return [triangle];
  }

  private middleOf(one: Corner, other: Corner): Corner | undefined {
    if ((one.x - other.x || one.z - other.z) > 0) return this.middleOf(other, one);
    const key = `${one.id} ${other.id}`;
    if (!this.middles.has(key)) this.middles.set(key, this.isCoarse(one, other) ? this.between(one, other) : undefined);
    return this.middles.get(key);
  }

  /** One cut follows neither a corner beside an edge, nor two sides that cross it. */
  private isCoarse(one: Corner, other: Corner): boolean {
    const [a, b] = [one, other].map(({ x, z }) => ({ x, y: z }));
    const lengthM = distance(a, b);
    return (
      lengthM > FINEST_EDGE_M &&
      this.outlines.some(
        (outline) =>
          outline.some(({ x, y }) => distanceToSegment(a, b, x, y) < 0.9 * lengthM) ||
          crossingsOf(outline, a, b).length > 1,
      )
    );
  }

  private between(one: Corner, other: Corner): Corner {
    const { form, laidForm, lift } = this.tiles;
    const [x, z] = [(one.x + other.x) / 2, (one.z + other.z) / 2];
    const { cover, heightM } = this.floors.at(x, z);
    const isAlike = (tile: number): boolean => (laidForm[tile] === FLOOR) === (cover !== undefined);
    const anchor = this.anchors.get(one) ?? one.tile;
    const [near, far] = [one, other].filter(({ tile }) => isAlike(tile)).sort((a, b) => form[a.tile] - form[b.tile]);
    const like = near ?? this.nearestAround(anchor, { x, y: z }, isAlike) ?? one;
    const isEven = far && form[far.tile] === form[like.tile];
    const y =
      cover && form[like.tile] === FLOOR ? heightM + (lift?.[like.tile] ?? 0) : isEven ? (like.y + far.y) / 2 : like.y;
    const middle = cornerOf(like.tile, x, y, z, like.normal, isEven ? blend(like.color, far.color, 0.5) : like.color);
    middle.id = this.tiles.count + this.anchors.size;
    this.anchors.set(middle, anchor);
    return middle;
  }

  private nearestAround(anchor: number, place: Point, suits: (tile: number) => boolean): Corner | undefined {
    const { x, y, neighborStart, neighborList } = this.tiles;
    let around = [anchor];
    for (let ring = 0; ring < BORROWED_RINGS; ring++)
      around = [
        ...new Set(
          around.flatMap((tile) => [tile, ...neighborList.subarray(neighborStart[tile], neighborStart[tile + 1])]),
        ),
      ];
    const awayM = (tile: number): number => distance(place, { x: x[tile], y: y[tile] });
    const nearest = around
      .filter(suits)
      .sort((one, other) => awayM(one) - awayM(other) || one - other)
      .at(0);
    return nearest === undefined ? undefined : this.siteOf(nearest);
  }
}
