import { direction, distance, moved, type Point } from '../../geometry/plane';
import { BALCONY_DEPTH_M, balconyHeightOf, balconyStepsOf, type Balcony } from '../furniture/balcony';
import { lowestOf } from '../plan/floorPlan';
import { floorOf, HALF_WALL_M } from '../plan/grid';
import type { Interior } from '../plan/interior';
import type { GridMesher, Interval } from './GridMesher';
import type { Paints } from './interiorWalls';

const DECK_M = 0.25;
const RAIL = { heightM: 1, widthM: 0.1, balusterM: 0.07 };
const CORBEL = { pitchM: 2.2, widthM: 0.3, heightM: 0.3 };

export function buildBalcony(
  mesher: GridMesher,
  { grid, compartment }: Interior,
  { foot, end, inward }: Balcony,
  paints: Paints,
): void {
  const [floorM, heightM, steps] = [floorOf(grid, lowestOf(compartment)), balconyHeightOf(grid), balconyStepsOf(grid)];
  const [start, along] = [{ x: foot.x * grid.gridM, y: foot.y * grid.gridM }, direction(foot, end)];
  const [lengthM, flightM, edgeM] = [
    distance(foot, end) * grid.gridM,
    (steps - 1) * grid.runM,
    HALF_WALL_M + BALCONY_DEPTH_M,
  ];
  const block = ([from, to]: Interval, [near, far]: Interval, [low, high]: Interval): void => {
    const at = (alongM: number, outM: number): Point => moved(moved(start, along, alongM), inward, outM);
    mesher.prism([at(from, near), at(to, near), at(to, far), at(from, far)], [floorM + low, floorM + high]);
  };
  const topAt = (alongM: number): number => Math.min(1, (Math.floor(alongM / grid.runM) + 1) / steps) * heightM;
  const deep: Interval = [HALF_WALL_M, edgeM];
  mesher.storey = lowestOf(compartment);
  mesher.with(paints.floor);
  for (let step = 0; step < steps - 1; step++)
    block([step * grid.runM, (step + 1) * grid.runM], deep, [0, topAt((step + 0.5) * grid.runM)]);
  block([flightM, lengthM - HALF_WALL_M], deep, [heightM - DECK_M, heightM]);
  mesher.with(paints.trim, 'trim');
  for (let alongM = flightM + CORBEL.pitchM / 2; alongM < lengthM - 1; alongM += CORBEL.pitchM)
    block(
      [alongM, alongM + CORBEL.widthM],
      [HALF_WALL_M, edgeM - 0.2],
      [heightM - DECK_M - CORBEL.heightM, heightM - DECK_M],
    );
  for (let alongM = 0; alongM < lengthM - HALF_WALL_M - grid.runM / 2; alongM += grid.runM) {
    const [middleM, topM] = [alongM + grid.runM / 2, topAt(alongM + grid.runM / 2)];
    const railM = topM + RAIL.heightM;
    block(
      [middleM - RAIL.balusterM / 2, middleM + RAIL.balusterM / 2],
      [edgeM - RAIL.balusterM - 0.02, edgeM - 0.02],
      [topM, railM],
    );
    block(
      [alongM, alongM + grid.runM],
      [edgeM - RAIL.widthM, edgeM],
      [railM - (alongM < flightM ? grid.riseM : 0), railM + RAIL.widthM],
    );
  }
}
