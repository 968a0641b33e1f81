import { mix } from '../../geometry/hash';
import { length3 } from '../../geometry/maths';
import { between, offsetOf, type Box, type Point } from '../../geometry/plane';
import { linearOf, type Rgb } from '../../geometry/rgb';
import type { Finish } from '../../project/presets/roomStyles';
import type { MaterialName } from '../../scene/materials';
import { meshOf, type SceneMesh, type ScenePart } from '../../scene/scene';
import { TriangleList } from '../../scene/triangleList';
import { areaVector, normalised, UP, type Vector } from '../../scene/triangles';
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

/** The meshes that a storey of a part is sorted into. A view hides what is `overhead` to see inside. */
const SORTS = {
  body: { role: 'building' },
  overhead: { role: 'building', isOverhead: true },
  trim: { role: 'decoration' },
  overheadTrim: { role: 'decoration', isOverhead: true },
  falseWall: { role: 'falseWall' },
  ground: { role: 'land' },
} satisfies Record<string, Pick<SceneMesh, 'role' | 'isOverhead'>>;

export type Sort = keyof typeof SORTS;

/** From one number to a greater. */
export type Stretch = readonly [from: number, to: number];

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
    [this.paint, this.sort] = [paint, sort];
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
    if (length3(area.x, area.y, area.z) < 1e-9) return;
    const sign = area.x * toward.x + area.y * toward.y + area.z * toward.z < 0 ? -1 : 1;
    const normal = normalised({ x: sign * area.x, y: sign * area.y, z: sign * area.z });
    const [list, { origin }] = [this.list(), this.grid];
    const vertices = corners.map(({ x, y, z }, at) =>
      list.addVertex({ x: x + origin.x, y, z: z + origin.y }, normal, this.paint.color, shades?.[at]),
    );
    for (let at = 2; at < vertices.length; at++)
      list.addTriangle(vertices[0], vertices[sign > 0 ? at - 1 : at], vertices[sign > 0 ? at : at - 1]);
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
  panel(span: Span, [from, to]: Stretch, outM: number, [low, high]: Stretch, facing: 1 | -1, footShade = 1): void {
    if (to <= from || high <= low) return;
    const corners = [
      this.at(span, from, outM, low),
      this.at(span, to, outM, low),
      this.at(span, to, outM, high),
      this.at(span, from, outM, high),
    ];
    this.face(corners, { x: facing * STEP_X[span.side], y: 0, z: facing * STEP_Y[span.side] }, [
      footShade,
      footShade,
      1,
      1,
    ]);
  }

  wall(span: Span, along: Stretch, outM: number, heights: Stretch, facing: 1 | -1): void {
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
  beam(span: Span, [from, to]: Stretch, [near, far]: Stretch, [low, high]: Stretch): void {
    if (to <= from || high <= low) return;
    const [one, other] = [this.at(span, from, near, 0), this.at(span, to, far, 0)];
    this.prism(
      [
        { x: one.x, y: one.z },
        { x: other.x, y: one.z },
        { x: other.x, y: other.z },
        { x: one.x, y: other.z },
      ],
      [low, high],
    );
  }

  /** A convex outline, made solid between two heights. */
  prism(outline: readonly Point[], [low, high]: Stretch): void {
    const middle = { x: 0, y: 0 };
    for (const { x, y } of outline)
      [middle.x, middle.y] = [middle.x + x / outline.length, middle.y + y / outline.length];
    const at = ({ x, y }: Point, height: number): Vector => ({ x, y: height, z: y });
    this.face(
      outline.map((point) => at(point, high)),
      UP,
    );
    this.face(
      outline.map((point) => at(point, low)),
      { x: 0, y: -1, z: 0 },
    );
    outline.forEach((from, index) => {
      const to = outline[(index + 1) % outline.length];
      this.face(
        [at(from, low), at(to, low), at(to, high), at(from, high)],
        at(offsetOf(middle, between(from, to, 0.5)), 0),
      );
    });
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
        meshOf(`${id}_${sort}`, SORTS[sort].role, list.finishPacked()).map((mesh) => ({ ...SORTS[sort], ...mesh })),
      );
      return { id, key: `${key} ${storey}`, storey, element, meshes, instances: [] };
    });
  }

  private list(): TriangleList {
    const lists = this.lists.get(this.storey) ?? new Map<Sort, TriangleList>();
    const list = lists.get(this.sort) ?? new TriangleList(this.paint.material);
    this.lists.set(this.storey, lists.set(this.sort, list));
    return list.of(this.paint.material);
  }
}
