import { cornersOf, grown, type Box } from '../../geometry/plane';
import { UP, type Vector } from '../../scene/meshes/triangles';
import { areaOf, blocksWhere, cellsFor, floorOf, HALF_WALL_M, SLAB_M } from '../plan/grid';
import { BURIED_M } from './facades';
import { paintOf, type GridMesher, type Paint } from './GridMesher';
import { cellOf, OPEN, ROOF_REACH_M, VIEW, YARD, type ShellChunk } from './shellChunk';

/** Rise over run. */
const PITCH = 0.7;

/** How many cells each is from the eaves of one skin's roof, counting diagonals as one, up to its reach. */
function depthsOf(chunk: ShellChunk, storey: number, skin: number): (x: number, y: number) => number {
  const { grid, known } = chunk;
  const [width, reach] = [known.maxX - known.minX, cellsFor(grid, ROOF_REACH_M)];
  const depths = new Uint8Array(areaOf(known)).map((_, at) => {
    const [x, y] = [known.minX + (at % width), known.minY + Math.floor(at / width)];
    // A roof stays flat under a sightline, and comes down to a terrace.
    return cellOf(chunk, x, y, storey) === skin && cellOf(chunk, x, y, storey + 1) >= OPEN ? reach : 0;
  });
  for (const sign of [1, -1])
    for (let at = sign > 0 ? width + 1 : depths.length - width - 2; at >= 0 && at < depths.length; at += sign)
      for (const back of [1, width - 1, width, width + 1])
        depths[at] = Math.min(depths[at], depths[at - sign * back] + 1);
  return (x, y) => depths[(y - known.minY) * width + x - known.minX];
}

function buildHips(
  mesher: GridMesher,
  chunk: ShellChunk,
  storey: number,
  skin: number,
  isTop: (x: number, y: number) => boolean,
): void {
  const { grid, own } = chunk;
  const depthAt = depthsOf(chunk, storey, skin);
  const riseAt = (x: number, y: number): number =>
    Math.min(depthAt(x, y), depthAt(x - 1, y), depthAt(x, y - 1), depthAt(x - 1, y - 1));
  const raised = (box: Box): Vector[] =>
    cornersOf(box).map(({ x, y }) => ({
      x: x * grid.gridM,
      y: floorOf(grid, storey + 1) + PITCH * grid.gridM * riseAt(x, y),
      z: y * grid.gridM,
    }));
  // Cells that slope alike are one face. The rest are hips and valleys.
  const slopes = new Map<number, Set<number>>();
  for (let y = own.minY; y < own.maxY; y++)
    for (let x = own.minX; x < own.maxX; x++) {
      if (!isTop(x, y)) continue;
      const [a, b, c, d] = [riseAt(x, y), riseAt(x + 1, y), riseAt(x + 1, y + 1), riseAt(x, y + 1)];
      if ((a === b && c === d) || (a === d && b === c)) {
        const slope = (a * 32 + b) * 32 + c;
        slopes.set(slope, (slopes.get(slope) ?? new Set<number>()).add((y - own.minY) * 256 + x - own.minX));
        continue;
      }
      const corners = raised({ minX: x, minY: y, maxX: x + 1, maxY: y + 1 });
      const first = a === c ? 1 : 0;
      for (const turn of [first, first + 2])
        mesher.face(
          [0, 1, 2].map((at) => corners[(turn + at) % 4]),
          UP,
        );
    }
  for (const cells of slopes.values())
    for (const block of blocksWhere(own, 0, (x, y) => cells.has((y - own.minY) * 256 + x - own.minX)))
      mesher.face(raised(block), UP);
}

const isUncovered = (chunk: ShellChunk, x: number, y: number, storey: number): boolean =>
  cellOf(chunk, x, y, storey + 1) === OPEN || cellOf(chunk, x, y, storey + 1) === VIEW;

const hangs = (chunk: ShellChunk, x: number, y: number, storey: number): boolean =>
  cellOf(chunk, x, y, storey - 1) <= OPEN;

/** The skins that need a roof on a storey, and the skins and yards that need an underside. */
function exposedOn(chunk: ShellChunk, storey: number): Record<'tops' | 'bottoms', Set<number>> {
  const exposed = { tops: new Set<number>(), bottoms: new Set<number>() };
  for (let y = chunk.own.minY; y < chunk.own.maxY; y++)
    for (let x = chunk.own.minX; x < chunk.own.maxX; x++) {
      const cell = cellOf(chunk, x, y, storey);
      if (cell > OPEN && isUncovered(chunk, x, y, storey)) exposed.tops.add(cell);
      if ((cell > OPEN || cell === YARD) && storey > 0 && hangs(chunk, x, y, storey)) exposed.bottoms.add(cell);
    }
  return exposed;
}

/** Roofs over whatever has nothing above it, and undersides to whatever has nothing below. */
export function buildRoofs(mesher: GridMesher, chunk: ShellChunk, rock: Paint): void {
  const { grid, own, known, skins } = chunk;
  for (let storey = known.low; storey <= known.high; storey++) {
    mesher.storey = storey;
    const { tops, bottoms } = exposedOn(chunk, storey);
    for (const skin of tops) {
      const { style, seed, isRock } = skins[skin - 1];
      const isTop = (x: number, y: number): boolean =>
        cellOf(chunk, x, y, storey) === skin && isUncovered(chunk, x, y, storey);
      mesher.with(isRock ? rock : paintOf(storey < 0 ? style.facade : style.roof, seed), 'overhead');
      if (style.roofForm === 'hipped' && storey >= 0 && !isRock) buildHips(mesher, chunk, storey, skin, isTop);
      else
        for (const block of blocksWhere(own, storey, isTop))
          mesher.level(mesher.scaled(block), floorOf(grid, storey + 1) - (storey === -1 ? BURIED_M : 0), 1);
    }
    for (const skin of bottoms) {
      mesher.with(skin > OPEN ? paintOf(skins[skin - 1].style.trim, 0) : rock);
      for (const block of blocksWhere(
        own,
        storey,
        (x, y) => cellOf(chunk, x, y, storey) === skin && hangs(chunk, x, y, storey),
      ))
        mesher.level(
          grown(mesher.scaled(block), HALF_WALL_M),
          floorOf(grid, storey) - (skin > OPEN ? 0.01 : SLAB_M),
          -1,
        );
    }
  }
}
