import { linearOf } from '../../geometry/rgb';
import {
  alongside,
  faceOf,
  floorOf,
  HALF_WALL_M,
  lengthOfSpan,
  SIDES,
  signOf,
  STEP_X,
  STEP_Y,
  turned,
  type Span,
} from '../plan/grid';
import { buildFace, buildPane, dressHole, holesIn, panesAlong } from './holes';
import { buildMerlons, FOOTING_M } from './interiorWalls';
import { paintOf, type Mason, type Paint, type Stretch } from './Mason';
import { BURIED, cellOf, OPEN, type ShellChunk, type Skin } from './shellChunk';

/** A straight stretch of the outside of one skin. */
interface Facade extends Span {
  skin: Skin;
  /** Whether a corner of the building juts out at each end. */
  corners: [boolean, boolean];
  isTop: boolean;
  isFoot: boolean;
}

const GLASS: Paint = { material: 'glass', color: linearOf('#46607a') };
const BAND = { heightM: 0.28, proudM: 0.09 };
const EAVES_M = 0.45;
const PARAPET_M = 0.5;
/** A roof underground lies this far under the floor of the storey above, so that the ground covers it. */
export const BURIED_M = 0.3;

const isExposed = (cell: number): boolean => cell <= OPEN && cell !== BURIED;

function facadesOf(chunk: ShellChunk): Facade[] {
  const { own, known, skins } = chunk;
  const facades: Facade[] = [];
  for (let storey = known.low; storey <= known.high; storey++)
    for (const side of SIDES) {
      const [{ first: from, last: to }, across] = [faceOf(known, side, storey), faceOf(own, turned(side, 1), storey)];
      const [isX, [stepX, stepY]] = [side % 2 === 0, [STEP_X[side], STEP_Y[side]]];
      for (let row = across.first; row < across.last; row++) {
        const cellAt = (along: number, out: number, up = 0): number =>
          cellOf(chunk, (isX ? row : along) + out * stepX, (isX ? along : row) + out * stepY, storey + up);
        const sortAt = (along: number): number =>
          cellAt(along, 0) <= OPEN || !isExposed(cellAt(along, 1))
            ? 0
            : 4 * cellAt(along, 0) +
              2 * Number(cellAt(along, 0, 1) === OPEN) +
              Number(cellAt(along, 0, -1) === OPEN && cellAt(along, 1, -1) <= OPEN);
        for (let first = from; first < to; first++) {
          const sort = sortAt(first);
          if (sort === 0) continue;
          let last = first + 1;
          while (sortAt(last) === sort) last++;
          const corners: Facade['corners'] = [cellAt(first - 1, 0) <= OPEN, cellAt(last, 0) <= OPEN];
          facades.push({
            side,
            line: row + Number(signOf(side) > 0),
            first,
            last,
            storey,
            skin: skins[(sort >> 2) - 1],
            corners,
            isTop: (sort & 2) > 0,
            isFoot: (sort & 1) > 0,
          });
          first = last - 1;
        }
      }
    }
  return facades;
}

export function buildFacades(mason: Mason, chunk: ShellChunk, rock: Paint): void {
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
    const alongBy = (pastM: number): Stretch => [
      mine.first * grid.gridM - (corners[0] && mine.first === first ? pastM : 0),
      mine.last * grid.gridM + (corners[1] && mine.last === last ? pastM : 0),
    ];
    const paints = { wall: isRock ? rock : paintOf(style.facade, seed), trim: paintOf(style.trim, seed) };
    const [floorM, holes] = [floorOf(grid, storey), holesIn(grid, facade, openings)];
    const topM = floorM + grid.storeyM - (storey === -1 && isTop ? BURIED_M : 0);
    const ownHoles = holes.filter(
      ({ along }) => along[0] < mine.last * grid.gridM && along[1] > mine.first * grid.gridM,
    );
    mason.storey = storey;
    buildFace(
      mason.with(paints.wall),
      facade,
      alongBy(HALF_WALL_M),
      HALF_WALL_M,
      [floorM - (isFoot && storey <= 0 ? FOOTING_M : 0), topM],
      ownHoles,
    );
    for (const hole of ownHoles.filter(({ along }) => along[0] >= mine.first * grid.gridM - HALF_WALL_M))
      dressHole(mason, facade, hole, HALF_WALL_M, paints);
    if (storey < 0 || isRock) continue;
    for (const pane of panesAlong(style, [first * grid.gridM, last * grid.gridM], holes)) {
      const middle = (pane[0] + pane[1]) / 2 / grid.gridM;
      const heights: Stretch = [floorM + style.window.sillM, Math.min(floorM + style.window.topM, topM - 0.5)];
      if (middle >= mine.first && middle < mine.last)
        buildPane(mason, facade, pane, HALF_WALL_M, heights, GLASS, paints.trim);
    }
    const proudM = HALF_WALL_M + (isTop && style.roofForm === 'hipped' ? EAVES_M : BAND.proudM);
    mason
      .with(paints.trim, isTop ? 'overheadTrim' : 'trim')
      .beam(facade, alongBy(proudM), [0, proudM], [topM - BAND.heightM, topM + 0.01]);
    if (!isTop || style.roofForm === 'hipped') continue;
    const depth: Stretch = [-HALF_WALL_M, HALF_WALL_M];
    mason.with(paints.wall, 'overhead').beam(facade, alongBy(HALF_WALL_M - 0.001), depth, [topM, topM + PARAPET_M]);
    if (style.roofForm === 'battlements')
      buildMerlons(mason, facade, alongBy(HALF_WALL_M), depth, topM + PARAPET_M, []);
  }
}
