import { mix } from '../../geometry/hash';
import { length3 } from '../../geometry/maths';
import { centreOf, type Box, type Point } from '../../geometry/plane';
import { linearOf, type Rgb } from '../../geometry/rgb';
import type { Finish } from '../../project/presets/roomStyles';
import type { MaterialName } from '../../scene/meshes/materials';
import { TriangleList } from '../../scene/meshes/triangleList';
import { areaVector, UP, type Vector } from '../../scene/meshes/triangles';
import { meshOf, type SceneMesh, type ScenePart } from '../../scene/scene';
import { floorOf, signOf, STEP_X, STEP_Y, type Grid, type Span } from '../plan/grid';

/** A material and a colour. */
export interface Paint {
  material: MaterialName;
  color: Rgb;
}

export const paintOf = ({ material, colors }: Finish, seed: number): Paint => ({
  material,
  color: linearOf(colors[(mix(seed, colors.length) >>> 0) % colors.length]),
});

export type Sort = 'body' | 'overhead' | 'trim' | 'overheadTrim' | 'falseWall' | 'ground' | 'openwork';

/** The meshes that a storey of a part is sorted into. A view hides what is `overhead` to see inside. */
const SORTS: Record<Sort, Pick<SceneMesh, 'role' | 'isOverhead'>> = {
  body: { role: 'building' },
  overhead: { role: 'building', isOverhead: true },
  trim: { role: 'decoration' },
  overheadTrim: { role: 'decoration', isOverhead: true },
  falseWall: { role: 'falseWall' },
  ground: { role: 'land' },
  openwork: { role: 'building' },
};

/** From one number to a greater. */
export type Interval = readonly [from: number, to: number];

const DOWN: Vector = { x: 0, y: -1, z: 0 };

const BOX_NORMALS = [
  UP,
  DOWN,
  { x: 1, y: 0, z: 0 },
  { x: -1, y: 0, z: 0 },
  { x: 0, y: 0, z: 1 },
  { x: 0, y: 0, z: -1 },
];
/** Four to a side, anticlockwise from outside. A corner's bits say whether it is at the greater x, z and y. */
const BOX_CORNERS = [4, 6, 7, 5, 0, 1, 3, 2, 1, 5, 7, 3, 0, 2, 6, 4, 2, 3, 7, 6, 0, 4, 5, 1];

/** How much darker a wall is at its foot, which grounds it. */
const FOOT_SHADE = 0.82;

/** Builds on the grid, in metres from its origin. What it builds goes to the storey, the mesh and the paint that are in hand. */
export class GridMesher {
  storey = 0;
  private sort: Sort = 'body';
  private paint: Paint = { material: 'masonry', color: [1, 1, 1] };
  private readonly lists = new Map<number, Map<Sort, TriangleList>>();

  constructor(readonly grid: Grid) {}

  with(paint: Paint, sort: Sort = 'body'): this {
    this.paint = paint;
    this.sort = sort;
    return this;
  }

  /** So far along a span's line and out from it, at a height. */
  at(span: Span, alongM: number, outM: number, y: number): Vector {
    const acrossM = span.line * this.grid.gridM + signOf(span.side) * outM;
    return span.side % 2 === 0 ? { x: acrossM, y, z: alongM } : { x: alongM, y, z: acrossM };
  }

  /** A flat, convex face, on the side that `toward` points to. */
  face(corners: readonly Vector[], toward: Vector, shades?: readonly number[]): void {
    const area = areaVector(corners[0], corners[1], corners[2]);
    const size = length3(area.x, area.y, area.z);
    if (size < 1e-9) return;
    const sign = area.x * toward.x + area.y * toward.y + area.z * toward.z < 0 ? -1 : 1;
    const normal = { x: (sign * area.x) / size, y: (sign * area.y) / size, z: (sign * area.z) / size };
    const list = this.list();
    const { origin } = this.grid;
    for (let at = 0; at < corners.length; at++) {
      const { x, y, z } = corners[at];
      const last = list.addVertex({ x: x + origin.x, y, z: z + origin.y }, normal, this.paint.color, shades?.[at]);
      if (at >= 2) list.addTriangle(last - at, sign > 0 ? last - 1 : last, sign > 0 ? last : last - 1);
    }
  }

  /** A level rectangle, which faces up or down. */
  level({ minX, minY, maxX, maxY }: Box, y: number, facing: 1 | -1): void {
    const corners = [
      { x: minX, y, z: minY },
      { x: maxX, y, z: minY },
      { x: maxX, y, z: maxY },
      { x: minX, y, z: maxY },
    ];
    this.face(corners, { x: 0, y: facing, z: 0 });
  }

  /** An upright rectangle alongside a span. It faces the way that the span does, or the other. */
  panel(span: Span, along: Interval, outM: number, heights: Interval, facing: 1 | -1, footShade = 1): void {
    if (along[1] <= along[0] || heights[1] <= heights[0]) return;
    const corners = [
      this.at(span, along[0], outM, heights[0]),
      this.at(span, along[1], outM, heights[0]),
      this.at(span, along[1], outM, heights[1]),
      this.at(span, along[0], outM, heights[1]),
    ];
    const toward = { x: facing * STEP_X[span.side], y: 0, z: facing * STEP_Y[span.side] };
    this.face(corners, toward, [footShade, footShade, 1, 1]);
  }

  wall(span: Span, along: Interval, outM: number, heights: Interval, facing: 1 | -1): void {
    this.panel(
      span,
      along,
      outM,
      heights,
      facing,
      Math.abs(heights[0] - floorOf(this.grid, span.storey)) < 0.01 ? FOOT_SHADE : 1,
    );
  }

  /** A box alongside a span. */
  beam(span: Span, along: Interval, depth: Interval, heights: Interval): void {
    if (along[1] <= along[0] || heights[1] <= heights[0]) return;
    this.box(this.boxAlong(span, along, depth), heights);
  }

  boxAlong(span: Span, along: Interval, depth: Interval): Box {
    const one = this.at(span, along[0], depth[0], 0);
    const other = this.at(span, along[1], depth[1], 0);
    return {
      minX: Math.min(one.x, other.x),
      minY: Math.min(one.z, other.z),
      maxX: Math.max(one.x, other.x),
      maxY: Math.max(one.z, other.z),
    };
  }

  /** Most prisms are boxes, whose sides need no working out. */
  box({ minX, minY, maxX, maxY }: Box, heights: Interval): void {
    const list = this.list();
    const { origin } = this.grid;
    for (let at = 0; at < BOX_CORNERS.length; at++) {
      const bits = BOX_CORNERS[at];
      const corner = {
        x: origin.x + (bits & 1 ? maxX : minX),
        y: heights[bits >> 2],
        z: origin.y + (bits & 2 ? maxY : minY),
      };
      const last = list.addVertex(corner, BOX_NORMALS[at >> 2], this.paint.color);
      if (at % 4 >= 2) list.addTriangle(last - (at % 4), last - 1, last);
    }
  }

  /** A convex outline, made solid between two heights. */
  prism(outline: readonly Point[], heights: Interval): void {
    this.lid(outline, heights[1], 1).lid(outline, heights[0], -1).tube(outline, heights);
  }

  /** The top or the bottom of a prism. */
  lid(outline: readonly Point[], heightM: number, facing: 1 | -1): this {
    this.face(
      outline.map(({ x, y }) => ({ x, y: heightM, z: y })),
      facing > 0 ? UP : DOWN,
    );
    return this;
  }

  /** The sides of a prism. */
  tube(outline: readonly Point[], heights: Interval): this {
    const middle = centreOf(outline);
    const feet = outline.map(({ x, y }) => ({ x, y: heights[0], z: y }));
    const tops = outline.map(({ x, y }) => ({ x, y: heights[1], z: y }));
    for (let at = 0; at < feet.length; at++) {
      const next = (at + 1) % feet.length;
      const outward = { x: feet[at].x - middle.x, y: 0, z: feet[at].z - middle.y };
      this.face([feet[at], feet[next], tops[next], tops[at]], outward);
    }
    return this;
  }

  /** From cells to metres. */
  scaled({ minX, minY, maxX, maxY }: Box): Box {
    const { gridM } = this.grid;
    return { minX: minX * gridM, minY: minY * gridM, maxX: maxX * gridM, maxY: maxY * gridM };
  }

  /** One part for each storey that has anything. */
  finish(name: string, key: string, element?: string): ScenePart[] {
    return [...this.lists].map(([storey, lists]) => {
      const id = `${name}_storey_${storey}`.replaceAll('_-', '_n');
      const meshes = [...lists].flatMap(([sort, list]) =>
        meshOf(`${id}_${sort}`, SORTS[sort].role, list.finishPacked()).map((mesh) => ({
          isOverhead: SORTS[sort].isOverhead,
          ...mesh,
        })),
      );
      return { id, key: `${key} ${storey}`, storey, element, meshes, instances: [] };
    });
  }

  private list(): TriangleList {
    let lists = this.lists.get(this.storey);
    if (!lists) this.lists.set(this.storey, (lists = new Map<Sort, TriangleList>()));
    let list = lists.get(this.sort);
    if (!list) lists.set(this.sort, (list = new TriangleList(this.paint.material)));
    return list.of(this.paint.material);
  }
}
