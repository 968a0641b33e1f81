import { TriangleList } from '../../scene/meshes/triangleList';
import type { Vertex } from '../../scene/meshes/triangles';
import { meshOf, type SceneMesh } from '../../scene/scene';

/** Over the floor. */
export const SILL_M = 0.4;
const COPING_M = 0.12;

/** One end of a length of railing, from one of its faces to the other. */
export interface RailingEnd {
  tops: [Vertex, Vertex];
  sillM: number;
}

const at = ({ x, z, color }: Vertex, y: number): Vertex => ({ x, y, z, color });

/** The balusters of one chunk's parapets. They are solid as a wall is. Their sill is not, or it would be a step. */
export class Railings {
  private readonly balusters = new TriangleList('balusters');
  private readonly trim = new TriangleList('stonework');

  /** Fills in between the sill and the top, both of which the caller builds. Seen from the first face, `left` is on the left. */
  add(left: RailingEnd, right: RailingEnd): void {
    const underOf = ({ tops, sillM }: RailingEnd): number => Math.max(sillM, tops[0].y - COPING_M);
    for (const [face, from, to] of [
      [0, left, right],
      [1, right, left],
    ] as const) {
      const [one, other] = [from.tops[face], to.tops[face]];
      this.balusters.addQuad(at(one, from.sillM), at(other, to.sillM), other, one);
      this.trim.addQuad(at(one, underOf(from)), at(other, underOf(to)), other, one);
    }
    const level = (heightOf: (end: RailingEnd) => number): Vertex[] => [
      at(left.tops[0], heightOf(left)),
      at(right.tops[0], heightOf(right)),
      at(right.tops[1], heightOf(right)),
      at(left.tops[1], heightOf(left)),
    ];
    const [a, b, c, d] = level(({ sillM }) => sillM);
    this.trim.addQuad(a, b, c, d);
    const [e, f, g, h] = level(underOf);
    this.trim.addQuad(h, g, f, e);
  }

  finish(id: string): SceneMesh[] {
    return [
      ...meshOf(`${id}_railings`, 'building', this.balusters.finishPacked()),
      ...meshOf(`${id}_sills`, 'decoration', this.trim.finishPacked()),
    ];
  }
}
