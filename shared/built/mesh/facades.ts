import { keyedUnit } from '../../geometry/hash';
import { linearOf } from '../../geometry/rgb';
import type { Finish } from '../../project/presets/roomStyles';
import type { Vector } from '../../scene/meshes/triangles';
import {
  alongside,
  faceOf,
  facesX,
  floorOf,
  HALF_WALL_M,
  lengthOfSpan,
  SIDES,
  signOf,
  turned,
  type Span,
} from '../plan/grid';
import { paintOf, type GridMesher, type Interval, type Paint } from './GridMesher';
import { buildFace, buildPane, dressHole, holesIn, panesAlong, piecesAround, postsAlong, type Hole } from './holes';
import { buildMerlons, WALL_FOOTING_M } from './interiorWalls';
import { BURIED, cellOf, OPEN, slotOf, type ShellChunk, type Skin } from './shellChunk';

/** A straight stretch of the outside of one skin. */
export interface Facade extends Span {
  skin: Skin;
  /** Whether a corner of the building juts out at each end. */
  corners: [boolean, boolean];
  isTop: boolean;
  isFoot: boolean;
}

const DOOR: Paint = { material: 'planks', color: linearOf('#4d3b30') };
const DOOR_SHARE = 0.25;
const AWNING = {
  share: 0.45,
  depthM: 1,
  riseM: 0.55,
  cloth: { material: 'cloth', colors: ['#b8453a', '#3f78b8', '#4f8f6a', '#e0b04a'] } satisfies Finish,
};
const BAND = { heightM: 0.28, proudM: 0.09 };
const EAVES_M = 0.45;
const PARAPET_M = 0.5;
/** A roof underground lies this far under the floor of the storey above, so that the ground covers it. */
export const BURIED_M = 0.3;

const isExposed = (cell: number): boolean => cell <= OPEN && cell !== BURIED;

/** The cell at a place along a face's line: behind the face, or `out` in front of it, and so many storeys `up`. */
function cellBy(chunk: ShellChunk, { side, line, storey }: Span, along: number, out: 0 | 1, up = 0): number {
  const across = signOf(side) > 0 ? line - 1 + out : line - out;
  return side % 2 === 0 ? cellOf(chunk, across, along, storey + up) : cellOf(chunk, along, across, storey + up);
}

/** A number that is alike along one facade, and 0 where there is none. */
function sortAt(chunk: ShellChunk, face: Span, along: number): number {
  const cell = cellBy(chunk, face, along, 0);
  if (cell <= OPEN || !isExposed(cellBy(chunk, face, along, 1))) return 0;
  const isTop = cellBy(chunk, face, along, 0, 1) === OPEN;
  const isFoot = cellBy(chunk, face, along, 0, -1) === OPEN && cellBy(chunk, face, along, 1, -1) <= OPEN;
  return 4 * cell + 2 * Number(isTop) + Number(isFoot);
}

function facadesAlong(chunk: ShellChunk, face: Span): Facade[] {
  const { side, line, storey } = face;
  const facades: Facade[] = [];
  const { known, cells } = chunk;
  const width = known.maxX - known.minX;
  const [start, along, across] = facesX(side)
    ? [slotOf(known, line, 0, storey), width, 1]
    : [slotOf(known, 0, line, storey), 1, width];
  for (let first = face.first, last = first + 1; first < face.last; first = last++) {
    // Most of a line has the same on both sides.
    if (cells[start + first * along] === cells[start + first * along - across]) continue;
    const sort = sortAt(chunk, face, first);
    if (sort === 0) continue;
    while (sortAt(chunk, face, last) === sort) last++;
    facades.push({
      side,
      line,
      first,
      last,
      storey,
      skin: chunk.skins[(sort >> 2) - 1],
      corners: [cellBy(chunk, face, first - 1, 0) <= OPEN, cellBy(chunk, face, last, 0) <= OPEN],
      isTop: (sort & 2) > 0,
      isFoot: (sort & 1) > 0,
    });
  }
  return facades;
}

export function facadesOf(chunk: ShellChunk): Facade[] {
  const { own, known, skins } = chunk;
  const facades: Facade[] = [];
  for (let storey = known.low; storey <= known.high && skins.length > 0; storey++)
    for (const side of SIDES) {
      const [{ first, last }, rows] = [faceOf(known, side, storey), faceOf(own, turned(side, 1), storey)];
      for (let row = rows.first; row < rows.last; row++)
        facades.push(...facadesAlong(chunk, { side, line: row + Number(signOf(side) > 0), first, last, storey }));
    }
  return facades;
}

/** Windows and timbers and, on the ground floor of a building among streets, doors and awnings. */
function dressFacade(mesher: GridMesher, facade: Facade, mine: Span, holes: readonly Hole[], trim: Paint): void {
  const { grid } = mesher;
  const {
    first,
    last,
    storey,
    line,
    skin: { style, seed, isBlind },
  } = facade;
  const [along, floorM]: [Interval, number] = [[first * grid.gridM, last * grid.gridM], floorOf(grid, storey)];
  const topM = floorM + grid.storeyM;
  const isMine = ([from, to]: Interval): boolean =>
    from + to >= 2 * mine.first * grid.gridM && from + to < 2 * mine.last * grid.gridM;
  const headM = Math.min(floorM + style.window.topM, topM - 0.5);
  const glasses = style.window.colors.map((color): Paint => ({ material: 'glass', color: linearOf(color) }));
  for (const pane of isBlind ? [] : panesAlong(style, along, holes).filter(isMine)) {
    const draw = keyedUnit(seed, line, storey, Math.round(pane[0]));
    const isShop = seed !== 0 && storey === 0;
    const [footM, paint] =
      isShop && draw < DOOR_SHARE
        ? [floorM + 0.05, DOOR]
        : [floorM + style.window.sillM, glasses[Math.floor(draw * glasses.length)]];
    buildPane(mesher, facade, pane, HALF_WALL_M, [footM, headM], paint, trim);
    if (!isShop || keyedUnit(seed, line) > AWNING.share) continue;
    const [from, to] = [pane[0] - 0.25, pane[1] + 0.25];
    const edge = (outM: number, heightM: number): Vector[] =>
      [from, to].map((alongM) => mesher.at(facade, alongM, HALF_WALL_M + outM, heightM));
    const corners = [...edge(0, headM + AWNING.riseM), ...edge(AWNING.depthM, headM).reverse()];
    for (const y of [1, -1]) mesher.with(paintOf(AWNING.cloth, seed), 'trim').face(corners, { x: 0, y, z: 0 });
  }
  if (!style.isFramed) return;
  mesher.with(trim, 'trim');
  for (const post of postsAlong(style, along, holes).filter(isMine))
    mesher.panel(facade, post, HALF_WALL_M + 0.03, [floorM, topM], 1);
  const rail: Interval = [floorM + style.window.sillM - 0.12 - style.postM / 2, floorM + style.window.sillM - 0.12];
  for (const [stretch, heights] of piecesAround(holes, [mine.first * grid.gridM, mine.last * grid.gridM], rail))
    mesher.panel(facade, stretch, HALF_WALL_M + 0.01, heights, 1);
}

export function buildFacades(mesher: GridMesher, chunk: ShellChunk, rock: Paint): void {
  const { grid, own, openings } = chunk;
  for (const facade of facadesOf(chunk)) {
    const {
      first,
      last,
      storey,
      corners,
      isTop,
      isFoot,
      skin: { style, seed, isRock },
    } = facade;
    const mine = alongside(facade, faceOf(own, facade.side, storey));
    if (lengthOfSpan(mine) <= 0) continue;
    /** Its part of this chunk, run on round its corners. */
    const alongBy = (pastM: number): Interval => [
      mine.first * grid.gridM - (corners[0] && mine.first === first ? pastM : 0),
      mine.last * grid.gridM + (corners[1] && mine.last === last ? pastM : 0),
    ];
    const paints = { wall: isRock ? rock : paintOf(style.facade, seed), trim: paintOf(style.trim, seed) };
    const [floorM, holes] = [floorOf(grid, storey), holesIn(grid, facade, openings)];
    const topM = floorM + grid.storeyM - (storey === -1 && isTop ? BURIED_M : 0);
    const ownHoles = holes.filter(
      ({ along }) => along[0] < mine.last * grid.gridM && along[1] > mine.first * grid.gridM,
    );
    mesher.storey = storey;
    buildFace(
      mesher.with(paints.wall),
      facade,
      alongBy(HALF_WALL_M),
      HALF_WALL_M,
      [floorM - (isFoot && storey <= 0 ? WALL_FOOTING_M : 0), topM],
      ownHoles,
    );
    for (const hole of ownHoles.filter(({ along }) => along[0] >= mine.first * grid.gridM - HALF_WALL_M))
      dressHole(mesher, facade, hole, HALF_WALL_M, paints);
    if (storey < 0 || isRock) continue;
    dressFacade(mesher, facade, mine, holes, paints.trim);
    const proudM = HALF_WALL_M + (isTop && style.roofForm === 'hipped' ? EAVES_M : BAND.proudM);
    mesher
      .with(paints.trim, isTop ? 'overheadTrim' : 'trim')
      .beam(facade, alongBy(proudM), [0, proudM], [topM - BAND.heightM, topM + 0.01]);
    if (!isTop || style.roofForm === 'hipped') continue;
    const depth: Interval = [-HALF_WALL_M, HALF_WALL_M];
    mesher.with(paints.wall, 'overhead').beam(facade, alongBy(HALF_WALL_M - 0.001), depth, [topM, topM + PARAPET_M]);
    if (style.roofForm === 'battlements')
      buildMerlons(mesher, facade, alongBy(HALF_WALL_M), depth, topM + PARAPET_M, []);
  }
}
