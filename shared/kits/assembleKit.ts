/** Makes a kit of the tiles that were found in a scene. */
import { extentOfMesh, stretched, turnedMesh, warped } from '../art/meshes';
import { TAU } from '../geometry/maths';
import { angleOf, distance, moved, type Point } from '../geometry/plane';
import { componentsOf } from '../graph/hops';
import { CELL_SHAPES, insideOf } from '../scene/kitCell';
import type { Triangles } from '../scene/meshes/triangles';
import { firstFree } from '../text/labels';
import { SLACK } from './edges';
import { verticesOf, type Found } from './findCells';
import { roleOf, type Kit } from './kit';
import { Palette } from './palette';
import { socketsOf } from './sockets';

/** Each road piece calls for more of them, so at an even weight they would cover most of a grid. */
const ROAD_WEIGHT = 0.3;

type Tile = Found['tiles'][number];

const straightened = ({ isAskew }: Found, { x, y }: Point): Point => (isAskew ? { x: y, y: -x } : { x, y });

/** Heights are the scene's, unless the tiles agree better on how far they reach under their own origins. */
function floorFinder({ size }: Found, tiles: readonly Tile[]): (tile: Tile) => number {
  const bottoms = tiles.map(({ mesh }) => extentOfMesh(mesh).least[1]);
  const kindsOf = (heights: number[]): number => new Set(heights.map((y) => Math.round(y / size / SLACK + 0.25))).size;
  const isByOrigin = kindsOf(bottoms.map((y, at) => y - tiles[at].origin.y)) < kindsOf(bottoms);
  // Origins that were each set to a tile's lowest point say nothing, where the tiles reach to different depths.
  const topsOf = (floorOf: (tile: Tile) => number): number =>
    kindsOf(
      tiles.flatMap((tile) =>
        verticesOf(tile.mesh)
          .filter(({ x }) => Math.abs(Math.abs(x - tile.centre.x) / size - 0.5) < SLACK)
          .map(({ y }) => y - floorOf(tile)),
      ),
    );
  return isByOrigin && topsOf(({ origin }) => origin.y) <= topsOf(() => 0) ? ({ origin }) => origin.y : () => 0;
}

/** A vertex that is nearly on a side is put on it, so that no hairline shows between neighbours. */
function meshOf(found: Found, { mesh, centre }: Tile, floor: number): Triangles {
  const { size, sides, isAskew } = found;
  const inCell = stretched(mesh, [1 / size, 1 / size, 1 / size], [centre.x, floor, centre.y]);
  return warped(turnedMesh(inCell, Number(isAskew)), ([x, y, z]) => {
    let place = { x, y: z };
    for (const outward of CELL_SHAPES[sides].normals) {
      const inside = insideOf(outward, place.x, place.y);
      if (Math.abs(inside) < SLACK) place = moved(place, outward, inside);
    }
    return [place.x, y, place.y];
  });
}

/** An example is a group of tiles that stand side to side, and in which some piece comes twice. */
function exampleOf(found: Found, originals: readonly Tile[]): { pairs: Kit['example']; counts: number[] } {
  const { tiles, sides, size } = found;
  const pieceOf = tiles.map(({ design }) => originals.findIndex((original) => original.design === design));
  const turnOf = tiles.map(({ facing }, at) =>
    Math.round(((angleOf(facing) - angleOf(originals[pieceOf[at]].facing)) * sides) / TAU),
  );
  const centres = tiles.map(({ centre }) => straightened(found, centre));
  const across = centres.map((centre, tile) =>
    CELL_SHAPES[sides].normals.map((normal) =>
      centres.findIndex(
        (other, at) =>
          tiles[at].file === tiles[tile].file && distance(other, moved(centre, normal, size)) < 0.02 * size,
      ),
    ),
  );
  const repeats = (group: number[]): boolean => new Set(group.map((tile) => pieceOf[tile])).size < group.length;
  const shown = componentsOf(tiles.keys(), (tile) => across[tile])
    .filter(repeats)
    .flat();
  const ownSide = (tile: number, side: number): number => (side - turnOf[tile] + 2 * sides) % sides;
  const pairs = shown.flatMap((tile) =>
    across[tile].flatMap((other, side): Kit['example'] =>
      other > tile ? [[pieceOf[tile], ownSide(tile, side), pieceOf[other], ownSide(other, side + sides / 2)]] : [],
    ),
  );
  return {
    pairs: [...new Map(pairs.map((pair) => [pair.join(), pair])).values()],
    counts: originals.map((_, piece) => shown.filter((tile) => pieceOf[tile] === piece).length),
  };
}

export const originalsOf = ({ tiles }: Found): Tile[] =>
  tiles.filter((tile) => tiles.find(({ design }) => design === tile.design) === tile);

export function assembleKit(id: string, found: Found): Kit {
  const { sides, size } = found;
  const originals = originalsOf(found);
  const { pairs, counts } = exampleOf(found, originals);
  const floorOf = floorFinder(found, originals);
  const names = new Set<string>();
  const pieces = originals.map((tile, at) => {
    const name = firstFree(tile.name, ' ', (each) => names.has(each));
    names.add(name);
    return {
      name,
      weight: tile.weight ?? (counts[at] || (roleOf(tile) === 'other' ? 1 : ROAD_WEIGHT)),
      mesh: meshOf(found, tile, floorOf(tile)),
    };
  });
  const byEdges: Kit = { id, sides, size, pieces, example: pairs, fitBy: 'edges' };

  const { profiles, ground, ofPiece } = socketsOf(byEdges);
  const groundY = profiles[ground].find((sample) => sample)?.y ?? 0;
  for (const { mesh } of pieces) for (let at = 1; at < mesh.positions.length; at += 3) mesh.positions[at] -= groundY;

  if (pairs.length > 0) return { ...byEdges, fitBy: 'example' };
  // Freehand vertex colours never match from one piece to the next.
  const misfitsOf = (palette: Palette): number => palette.pieces.filter((piece) => palette.isMisfit(piece)).length;
  const byShape: Kit = { ...byEdges, fitBy: 'shape' };
  // Where no piece leads from one kind of side to another, going by colour would fill a grid with one kind.
  if (ofPiece.every((sockets) => new Set(sockets).size === 1)) return byShape;
  const misfits = misfitsOf(new Palette([byEdges]));
  return 2 * misfits > pieces.length && misfitsOf(new Palette([byShape])) < misfits ? byShape : byEdges;
}
