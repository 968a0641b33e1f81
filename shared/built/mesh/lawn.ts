import { mix, unit } from '../../geometry/hash';
import { clamp, sin, smoothstep, square, TAU } from '../../geometry/maths';
import { noise } from '../../geometry/noise';
import { boxAround, grown, inBox, middleOf, type Box } from '../../geometry/plane';
import { blend, linearOf, type Rgb } from '../../geometry/rgb';
import { grouped } from '../../graph/grouped';
import { InstanceList, STREWN, UNTINTED } from '../../scene/instances';
import { TriangleList } from '../../scene/meshes/triangleList';
import { UP, type Vector } from '../../scene/meshes/triangles';
import type { ModelName } from '../../scene/models/catalogue';
import { meshOf, type Contents } from '../../scene/scene';
import { lowestOf, type FloorPlan } from '../plan/floorPlan';
import {
  areaOf,
  blocksWhere,
  boxOnMap,
  cellsFor,
  faceOf,
  lengthOfSpan,
  mapPointOf,
  middleOfSpan,
  SIDES,
  STEP_X,
  STEP_Y,
  turned,
  type Grid,
  type Span,
} from '../plan/grid';
import type { GridMesher, Paint } from './GridMesher';
import { cellOf, OPEN, VIEW, type ShellChunk } from './shellChunk';

/** The level ground that buildings stand on, where the level has no land of its own. */

export interface Lawn {
  colors: [dark: Rgb, light: Rgb];
  trees: { model: ModelName; tints: Rgb[] }[];
  /** Of the ground between the buildings of a city. */
  paving?: Paint;
  /** In cells. */
  moats: Box[];
}

/** Under storey 0, so that no floor lies in it. */
const GROUND_M = -0.05;
/** The water lies just over the roofs of whatever passes under it. */
const MOAT = { waterM: -0.16, murkM: -0.22, bedM: -2.2, mostM: 16, reachM: 70 };
/** Past a share of its reach, a moat gives up a share of its width, to wind in. Its ends are round. */
const TAIL = { from: 0.15, to: 0.5, narrowing: 0.28, bendM: 9, raggedM: 0.7 };
const REEDS = { share: 0.55, pitchM: 14 };
const MURK: Paint = { material: 'ground', color: linearOf('#3d6663') };
const TREES = { pitchM: 8, clearM: 5 };

/** A moat runs across each bridge on the ground floor. */
export function moatsOf({ grid, compartments }: FloorPlan): Box[] {
  const bridges = compartments.filter(
    (each) => each.kind === 'corridor' && each.cover === 'parapet' && lowestOf(each) === 0,
  );
  return [...grouped(bridges.map((each) => [each.element, each] as const)).values()].map((halves) => {
    const blocks = halves.flatMap((half) => half.blocks);
    const longest = blocks.reduce((best, block) => (areaOf(block) > areaOf(best) ? block : best));
    const isAlongX = longest.maxX - longest.minX > longest.maxY - longest.minY;
    const box = boxAround(
      blocks.filter((block) =>
        isAlongX
          ? block.minY === longest.minY && block.maxY === longest.maxY
          : block.minX === longest.minX && block.maxX === longest.maxX,
      ),
    );
    const { x, y } = middleOf(box);
    const [along, across] = [
      Math.min(MOAT.mostM / grid.gridM, 0.6 * Math.max(box.maxX - box.minX, box.maxY - box.minY)) / 2,
      MOAT.reachM / grid.gridM,
    ];
    const [halfX, halfY] = isAlongX ? [along, across] : [across, along];
    return {
      minX: Math.floor(x - halfX),
      minY: Math.floor(y - halfY),
      maxX: Math.ceil(x + halfX),
      maxY: Math.ceil(y + halfY),
    };
  });
}

/** The two shores of a moat, so far along it. All are in cells. */
function shoresAt({ gridM }: Grid, length: Span, breadth: Span, along: number): [number, number] {
  const half = lengthOfSpan(breadth) / 2;
  const out = along - (length.first + length.last) / 2;
  const sway = TAIL.narrowing * half * smoothstep(TAIL.from, TAIL.to, (2 * Math.abs(out)) / lengthOfSpan(length));
  const middle = breadth.first + half + sway * sin((out * gridM) / TAIL.bendM);
  const intoEnd = clamp(1 - (lengthOfSpan(length) / 2 - Math.abs(out)) / (half - sway), 0, 1);
  const shore = (hand: number): number => {
    const ragged = (TAIL.raggedM / gridM) * (1 + noise(hand, (along * gridM) / 9, 0.5));
    return middle + hand * Math.max(0, half - sway - ragged) * Math.sqrt(1 - square(intoEnd));
  };
  return [shore(-1), shore(1)];
}

/** Lays the ground back over a block of a moat's box, from the sides of that to its shores. Returns where reeds grow. */
function buildShores(mesher: GridMesher, moat: Box, block: Box, turf: Paint, bank: Paint): Vector[] {
  const { gridM, baseM } = mesher.grid;
  const side = moat.maxY - moat.minY > moat.maxX - moat.minX ? 0 : 1;
  const [[length, breadth], [rows, columns]] = [moat, block].map((box) => [
    faceOf(box, side, 0),
    faceOf(box, turned(side, 1), 0),
  ]);
  const at = (along: number, across: number, heightM: number): Vector => {
    const [alongM, acrossM] = [along * gridM, clamp(across, columns.first, columns.last) * gridM];
    return side === 0 ? { x: acrossM, y: baseM + heightM, z: alongM } : { x: alongM, y: baseM + heightM, z: acrossM };
  };
  const reeds: Vector[] = [];
  for (let row = rows.first; row < rows.last; row++) {
    const [near, far] = [row, row + 1].map((along) => shoresAt(mesher.grid, length, breadth, along));
    for (const [hand, edge] of [breadth.first, breadth.last].entries()) {
      const shore = (heightM: number): Vector[] => [at(row, near[hand], heightM), at(row + 1, far[hand], heightM)];
      const [[a, b], [c, d]] = [shore(GROUND_M), [row + 1, row].map((along) => at(along, edge, GROUND_M))];
      mesher.with(turf, 'ground').face([a, b, c], UP);
      mesher.face([a, c, d], UP);
      if ([near[hand], far[hand]].every((across) => across <= columns.first || across >= columns.last)) continue;
      const toward = { x: STEP_X[side] * (1 - 2 * hand), y: 0, z: STEP_Y[side] * (1 - 2 * hand) };
      mesher.with(bank, 'ground').face([a, b, ...shore(MOAT.murkM).reverse()], toward);
      if (REEDS.share * noise(5 + hand, (row * gridM) / REEDS.pitchM, 0.5) > 0.3 * unit(mix(hand, row))) reeds.push(a);
    }
  }
  return reeds;
}

/** Returns the water, and the trees. */
export function buildLawn(
  mesher: GridMesher,
  chunk: ShellChunk,
  { colors, trees, paving, moats }: Lawn,
  bank: Paint,
): Contents {
  const { grid, own } = chunk;
  const clear = cellsFor(grid, TREES.clearM);
  const isBare = (x: number, y: number): boolean => cellOf(chunk, x, y, 0) === OPEN || cellOf(chunk, x, y, 0) === VIEW;
  const isMoat = (x: number, y: number): boolean => moats.some((moat) => inBox(moat, x + 0.5, y + 0.5));
  mesher.storey = 0;
  const isByBuilding = (x: number, y: number): boolean =>
    [-clear, 0, clear].some((across) =>
      [-clear, 0, clear].some((down) =>
        [0, 1, 2].some((storey) => cellOf(chunk, x + across, y + down, storey) !== OPEN),
      ),
    );
  const turf: Paint = { material: 'grass', color: blend(...colors, 0.5) };
  for (const paint of paving ? [turf, paving] : [turf]) {
    const isCovered = (x: number, y: number): boolean => (paving && isByBuilding(x, y) ? paving : turf) === paint;
    const isLaid = (x: number, y: number): boolean => isBare(x, y) && !isMoat(x, y) && isCovered(x, y);
    for (const block of blocksWhere(own, 0, paving || moats.length > 0 ? isLaid : isBare))
      mesher.with(paint, 'ground').level(mesher.scaled(block), grid.baseM + GROUND_M, 1);
  }

  const instances = new InstanceList();
  for (const moat of moats)
    for (const block of blocksWhere(own, 0, (x, y) => isBare(x, y) && inBox(moat, x + 0.5, y + 0.5)))
      for (const { x, y, z } of buildShores(mesher, moat, block, turf, bank))
        instances.add('reeds', { x: x + grid.origin.x, y, z: z + grid.origin.y }, x + z, 1, turf.color, STREWN);

  const water = new TriangleList('water');
  for (const block of moats.length > 0 ? blocksWhere(own, 0, (x, y) => isBare(x, y) && isMoat(x, y)) : []) {
    const { minX, minY, maxX, maxY } = boxOnMap(grid, block);
    const [a, b, c, d] = [
      [minX, minY],
      [minX, maxY],
      [maxX, maxY],
      [maxX, minY],
    ].map(([x, z]) => ({ x, y: grid.baseM + MOAT.waterM, z, color: UNTINTED }));
    water.addQuad(a, b, c, d);
    // It hides the roof of a tunnel, which would show through the water where the bed does not.
    mesher.with(MURK, 'trim').level(mesher.scaled(block), grid.baseM + MOAT.murkM, 1);
  }
  mesher.with(bank, 'ground');
  const isDeep = (x: number, y: number): boolean => isBare(x, y) && isMoat(x, y) && cellOf(chunk, x, y, -1) <= OPEN;
  for (const block of moats.length > 0 ? blocksWhere(own, 0, isDeep) : []) {
    mesher.level(mesher.scaled(block), grid.baseM + MOAT.bedM, 1);
    for (const face of SIDES.map((side) => faceOf(block, side, 0)).filter(
      (each) => !isMoat(Math.floor(middleOfSpan(each, 0.5).x), Math.floor(middleOfSpan(each, 0.5).y)),
    ))
      mesher.panel(
        face,
        [face.first * grid.gridM, face.last * grid.gridM],
        0,
        [grid.baseM + MOAT.bedM, grid.baseM + MOAT.murkM],
        -1,
      );
  }

  const pitch = cellsFor(grid, TREES.pitchM);
  for (let row = own.minY; row < own.maxY && trees.length > 0; row += pitch)
    for (let column = own.minX; column < own.maxX; column += pitch) {
      const draw = (key: number): number => unit(mix(mix(mix(1, key), column), row));
      const [x, y] = [
        Math.min(own.maxX - 1, Math.floor(column + pitch * draw(0))),
        Math.min(own.maxY - 1, Math.floor(row + pitch * draw(1))),
      ];
      const isFree = !isByBuilding(x, y) && !moats.some((moat) => inBox(grown(moat, clear), x, y));
      if (!isFree || draw(2) > 0.25 + 0.6 * noise(3, (x * grid.gridM) / 40, (y * grid.gridM) / 40)) continue;
      const [{ model, tints }, place] = [trees[Math.floor(draw(3) * trees.length)], mapPointOf(grid, { x, y })];
      instances.add(
        model,
        { x: place.x, y: grid.baseM + GROUND_M, z: place.y },
        TAU * draw(4),
        0.8 + 0.4 * draw(5),
        tints[Math.floor(draw(6) * tints.length)],
        STREWN,
      );
    }
  const meshes = meshOf(`moat_${own.minX}_${own.minY}`, 'water', water.finishPacked()).map((mesh) => {
    const count = mesh.positions.length / 3;
    return {
      ...mesh,
      depthsM: new Float32Array(count).fill(MOAT.waterM - MOAT.bedM),
      flow: new Float32Array(2 * count),
    };
  });
  return { meshes, instances: instances.finish() };
}
