/** Finds the cells in a scene of tile meshes, wherever the artist has left their origins. */
import type { ArtObject } from '../art/art';
import { joinedMesh } from '../art/meshes';
import { boxOf, grown, inBox, type Box, type Point } from '../geometry/plane';
import { vectorAt } from '../geometry/vec3';
import { mostBy } from '../graph/lists';
import { upTo, type Sides } from '../scene/kitCell';
import { boxOfPositions } from '../scene/meshes/triangleBins';
import { vectorFrom, type Triangles, type Vector } from '../scene/meshes/triangles';
import { SLACK } from './edges';

export interface SceneObject extends Omit<ArtObject, 'meshes'> {
  /** The objects of two files know nothing of each other, wherever they stand. */
  file: string;
  mesh: Triangles;
}

export interface Found {
  sides: Sides;
  size: number;
  /** Hexagons were modelled with a corner toward +X, and not a side. */
  isAskew: boolean;
  tiles: (SceneObject & { centre: Point })[];
  /** Far larger than a cell, or small and standing on no tile. */
  strays: string[];
}

const HEX_LENGTH = 2 / Math.sqrt(3);
/** In cells. Eaves and boughs may hang over a side, but a piece of two cells is no tile. */
const WIDEST = 1.55;

export const verticesOf = ({ positions }: Triangles): Vector[] =>
  upTo(positions.length / 3).map((vertex) => vectorFrom(vectorAt(positions, vertex)));
const planOf = ({ positions }: Triangles): Box => boxOfPositions(positions);
const spansOf = ({ minX, minY, maxX, maxY }: Box): number[] => [maxX - minX, maxY - minY];
const isAbout = (value: number, wanted: number): boolean => Math.abs(value - wanted) <= 3 * SLACK * wanted;

/** The commonest width. Larger objects count for more, since a tile may carry many small things of one size. */
function cellOf(objects: readonly SceneObject[]): Pick<Found, 'sides' | 'size' | 'isAskew'> {
  const all = objects.map(({ mesh }) => spansOf(planOf(mesh)));
  const widths = all.map((spans) => Math.min(...spans));
  const votesFor = (width: number): number => {
    const count = widths.filter((other) => isAbout(other, width)).length;
    return width * (count > 1 ? count : 1e-3);
  };
  const roughSize = mostBy(widths, votesFor) ?? 0;
  const alike = all.filter((spans) => isAbout(Math.min(...spans), roughSize));
  const size = alike.map((spans) => Math.min(...spans)).sort((one, other) => one - other)[alike.length >> 1];
  const [squares, upright, askew] = [
    [1, 1],
    [1, HEX_LENGTH],
    [HEX_LENGTH, 1],
  ].map((shape) => alike.filter((spans) => spans.every((span, axis) => isAbout(span, shape[axis] * size))).length);
  const isHex = Math.max(upright, askew) > squares;
  return { sides: isHex ? 6 : 4, size, isAskew: isHex && askew > upright };
}

/** Midway between two lines that are a span apart: the lowest, since an awning may be as wide as its cell, and of those the best marked. */
function middleOf(places: readonly Vector[], axis: 'x' | 'z', span: number): number | undefined {
  const lines = new Map<number, { at: number; count: number; lowest: number }>();
  const lineOf = (value: number): number => Math.round(value / span / SLACK);
  for (const { [axis]: at, y } of places) {
    const { count = 0, lowest = Infinity } = lines.get(lineOf(at)) ?? {};
    lines.set(lineOf(at), { at, count: count + 1, lowest: Math.min(lowest, y) });
  }
  const pairs = [...lines].flatMap(([line, near]) =>
    [-1, 0, 1].flatMap((by) => {
      const far = lines.get(line + Math.round(1 / SLACK) + by);
      if (!far) return [];
      const [miss, height] = [Math.abs(far.at - near.at - span) / span, (near.lowest + far.lowest) / span];
      return [{ middle: (near.at + far.at) / 2, height, score: (near.count * far.count) / (miss + 1e-4) }];
    }),
  );
  const lowest = Math.min(...pairs.map(({ height }) => height));
  return mostBy(
    pairs.filter(({ height }) => height < lowest + 10 * SLACK),
    ({ score }) => score,
  )?.middle;
}

export function findCells(objects: readonly SceneObject[]): Found {
  const cell = cellOf(objects);
  const { sides, size, isAskew } = cell;
  const [width, depth] = sides === 4 ? [size, size] : isAskew ? [HEX_LENGTH * size, size] : [size, HEX_LENGTH * size];
  const [tiles, small, strays]: [Found['tiles'], SceneObject[], string[]] = [[], [], []];
  for (const object of objects) {
    const { mesh, name } = object;
    const plan = planOf(mesh);
    const longest = Math.max(...spansOf(plan)) / size;
    if (longest > WIDEST) strays.push(name);
    else if (longest < 1 - 3 * SLACK) small.push(object);
    else {
      const x = middleOf(verticesOf(mesh), 'x', width) ?? (plan.minX + plan.maxX) / 2;
      const y = middleOf(verticesOf(mesh), 'z', depth) ?? (plan.minY + plan.maxY) / 2;
      tiles.push({ ...object, centre: { x, y } });
    }
  }
  // A tree that only stands on a tile, without being parented to it, is still part of it.
  for (const { name, design, file, mesh } of small) {
    const { minX, minY, maxX, maxY } = planOf(mesh);
    const hosts = tiles.filter(
      (tile) =>
        tile.file === file && inBox(grown(boxOf([tile.centre]), size / 2), (minX + maxX) / 2, (minY + maxY) / 2),
    );
    if (hosts.length !== 1) strays.push(name);
    else
      Object.assign(hosts[0], {
        design: `${hosts[0].design} ${design}`,
        mesh: joinedMesh([hosts[0].mesh, mesh]),
      });
  }
  return { ...cell, tiles, strays };
}
