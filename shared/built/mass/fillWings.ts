import { square } from '../../geometry/maths';
import type { Box } from '../../geometry/plane';
import type { Graph } from '../../graph/graph';
import { grouped } from '../../graph/grouped';
import { GRAPH } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { FLOOR_PLATE } from '../../vocabulary/builtKinds';
import { wingOf } from '../plan/builtSketch';
import { CellOwners } from '../plan/cellOwners';
import { FLOOR_PLAN, isInRock, isOpenAir, lowestOf, withMore, type Compartment } from '../plan/floorPlan';
import { areaOf, blockAround, blocksWhere, type Block, type Grid } from '../plan/grid';

/** Marks over the cells of a box, row by row. */
class Mask {
  readonly width: number;
  readonly marks: Uint8Array;

  constructor(readonly box: Box) {
    this.width = box.maxX - box.minX;
    this.marks = new Uint8Array(areaOf(box));
  }

  indexOf(x: number, y: number): number {
    return (y - this.box.minY) * this.width + x - this.box.minX;
  }

  fill({ minX, minY, maxX, maxY }: Box): void {
    for (let y = minY; y < maxY; y++) this.marks.fill(1, this.indexOf(minX, y), this.indexOf(maxX, y));
  }

  /** Marks each run of at most so many cells that lies between two marks: along the rows, the columns and the rows again. */
  closeGaps(most: number): void {
    const { marks, width } = this;
    for (const step of [1, width, 1]) {
      const [lines, length] = step === 1 ? [marks.length / width, width] : [width, marks.length / width];
      for (let line = 0; line < lines; line++) {
        const first = step === 1 ? line * width : line;
        for (let at = 0, last = -Infinity; at < length; at++) {
          if (!marks[first + at * step]) continue;
          for (let gap = at - last <= most + 1 ? last + 1 : at; gap < at; gap++) marks[first + gap * step] = 1;
          last = at;
        }
      }
    }
  }
}

/** From the top down, since each storey must carry the one above. Nothing is put over a room that is open to the sky. */
function massOf(grid: Grid, graph: Graph, owners: CellOwners, members: readonly Compartment[]): Compartment[] {
  const bounds = blockAround(members.flatMap(({ blocks }) => blocks));
  const mask = new Mask(bounds);
  const skies = new Mask(bounds);
  const mass: Compartment[] = [];
  for (let storey = bounds.high; storey >= 0; storey--) {
    const isOn = ({ low, high }: Block): boolean => low <= storey && storey <= high;
    const here = members.filter(({ blocks }) => blocks.some(isOn));
    const like = here.find(({ kind }) => kind === 'room') ?? mass.at(-1) ?? here[0];
    for (const { blocks } of here) blocks.filter(isOn).forEach((block) => mask.fill(block));
    mask.closeGaps(Math.floor(FLOOR_PLATE.infill(graph.node(like.plate)) / grid.gridM));
    skies.marks.fill(0);
    for (const { blocks } of members.filter(isOpenAir))
      blocks.filter(({ high }) => high < storey).forEach((block) => skies.fill(block));
    const blocks = blocksWhere(
      bounds,
      storey,
      (x, y) => mask.marks[mask.indexOf(x, y)] > skies.marks[mask.indexOf(x, y)] && !owners.at(x, y, storey),
    );
    const { style, plate, seed } = like;
    mass.push({
      id: `mass:${wingOf(plate)}.${storey}`,
      element: plate,
      kind: 'mass',
      space: 'rooms',
      style,
      plate,
      seed,
      blocks,
      cover: 'roof',
    });
    owners.add(mass[mass.length - 1]);
  }
  return mass.filter(({ blocks }) => blocks.length > 0);
}

/** Builds over the gaps between a wing's rooms, and under whatever would hang in the air. */
export const fillWings = defineOperator({
  id: 'fill-wings',
  reads: { graph: GRAPH, plan: FLOOR_PLAN },
  writes: { plan: FLOOR_PLAN },
  *run({ graph, plan }) {
    const owners = new CellOwners(plan.compartments);
    const isBridge = ({ kind, cover }: Compartment): boolean => kind === 'corridor' && cover === 'parapet';
    const isRaised = (each: Compartment): boolean => (each.space === 'streets' ? lowestOf(each) > 0 : !isInRock(each));
    const built = plan.compartments.filter((each) => isRaised(each) && each.kind !== 'gap' && !isBridge(each));
    const wings = grouped(built.map((each) => [wingOf(each.plate), each] as const));
    const compartments = [...wings.values()].flatMap((members) => massOf(plan.grid, graph, owners, members));
    const areaM2 = compartments
      .flatMap(({ blocks }) => blocks)
      .reduce((sum, block) => sum + areaOf(block) * square(plan.grid.gridM), 0);
    if (areaM2 > 0)
      yield {
        name: 'Fill the wings',
        detail: `${Math.round(areaM2)} m² of solid building`,
        layers: { plan: withMore(plan, { compartments }) },
      };
  },
});
