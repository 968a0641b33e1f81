import { linearOf } from '../geometry/rgb';
import { cross3, moved3, unit3, type Vec3 } from '../geometry/vec3';
import type { PackedTriangles } from './meshes/packed';
import { TriangleList } from './meshes/triangleList';
import { vectorFrom } from './meshes/triangles';
import type { LineMesh } from './scene';

/** A line cuts the corners of the ground that it follows. */
const LIFT_M = 0.08;

export function ribbonsOf({ lines, material }: LineMesh, isOnGlobe = false): PackedTriangles | undefined {
  const list = new TriangleList(material);
  for (const { points, color, widthM } of lines) {
    const rungs = points.map((point, at) => {
      const up: Vec3 = isOnGlobe ? unit3(point) : [0, 1, 0];
      const left = unit3(cross3(up, moved3(points[at + 1] ?? point, points[at - 1] ?? point, -1)));
      return [-0.5, 0.5].map((side) =>
        list.addVertex(
          vectorFrom(moved3(moved3(point, up, LIFT_M), left, side * widthM)),
          vectorFrom(up),
          linearOf(color),
        ),
      );
    });
    rungs.slice(1).forEach(([right, left], at) => {
      list.addTriangle(rungs[at][0], right, left);
      list.addTriangle(rungs[at][0], left, rungs[at][1]);
    });
  }
  return list.finishPacked();
}
