import { FORECOURT_M } from '../../../built/corridors/requests';
import { DOORSTEP } from '../../../built/mesh/doorsteps';
import type { BuiltSketch } from '../../../built/plan/builtSketch';
import { postAtCell, type FloorPlan } from '../../../built/plan/floorPlan';
import { boxOnMap, mapPointOf, middleOfSpan } from '../../../built/plan/grid';
import { boxesMeet, boxOf, distance, type Box, type Point } from '../../../geometry/plane';
import type { Graph } from '../../../graph/graph';
import { forecourtOn, isApproach, onLand, type Plan, type Site, type Way } from '../plan';

/** How the land's plan makes way for what is built, and leads up to its doors. */

const FORECOURT_SIZE = { radiusM: 9, coreM: 5.5 };
/** Discs on a lattice cover what is built. Those near a door are left out, since a way must get there. */
const KEEP_OUT = { pitchM: 12, radiusM: 8.5, fromDoorsM: 24 };

/** The middles of the lattice's squares that anything built touches. */
export function middlesOver({ grid, compartments }: FloorPlan): Point[] {
  const { pitchM } = KEEP_OUT;
  const middles = new Map<string, Point>();
  for (const block of compartments.flatMap(({ kind, blocks }) => (kind === 'gap' ? [] : blocks))) {
    const { minX, minY, maxX, maxY } = boxOnMap(grid, block);
    for (let row = Math.floor(minY / pitchM); row * pitchM < maxY; row++)
      for (let column = Math.floor(minX / pitchM); column * pitchM < maxX; column++)
        middles.set(`${column} ${row}`, { x: (column + 0.5) * pitchM, y: (row + 0.5) * pitchM });
  }
  return [...middles.values()];
}

/** What stands from a door's storey up to the ground, as far from it as the discs are left out. */
function masonryNearDoors({ grid, compartments, passages }: FloorPlan): Box[] {
  const doors = passages.flatMap(({ portal }) =>
    portal
      ? {
          storey: portal.storey,
          reach: boxOf([mapPointOf(grid, middleOfSpan(portal))], KEEP_OUT.fromDoorsM + KEEP_OUT.pitchM),
        }
      : [],
  );
  return compartments
    .flatMap(({ kind, blocks }) => (kind === 'gap' ? [] : blocks))
    .flatMap((block) => {
      const box = boxOnMap(grid, block);
      return block.low <= 0 && doors.some(({ storey, reach }) => block.high >= storey && boxesMeet(reach, box))
        ? box
        : [];
    });
}

/** The land's part of the sketch. A way to a built place ends at a forecourt instead, and has its lock at the door there. */
export function aroundBuildings(
  all: Site[],
  ways: Way[],
  { sketch, plan }: { sketch: BuiltSketch; plan: FloorPlan },
): Pick<Plan, 'sites' | 'ways' | 'keepOuts' | 'masonry'> {
  const built = new Set(sketch.places.map(({ id }) => id));
  const portals = new Map(plan.passages.map(({ way, portal }) => [way.id, portal]));
  const forecourts: Site[] = [];
  const kept = ways.flatMap((way) => {
    const [inside, ...others] = [way.from, way.to].filter(({ id }) => built.has(id));
    if (others.length > 0) return [];
    if (!inside || way.link) return way;
    const [portal, outside] = [portals.get(way.id), inside === way.from ? way.to : way.from];
    if (!portal) return [];
    const { x, y, heightM } = postAtCell(
      plan.grid,
      middleOfSpan(portal, FORECOURT_M.middle / plan.grid.gridM),
      portal.storey,
    );
    const { radiusM, coreM } = FORECOURT_SIZE;
    const forecourt: Site = {
      ...outside,
      id: `forecourt:${way.id.replace(':', '.')}`,
      name: inside.name,
      x,
      y,
      heightM: heightM - DOORSTEP.riseM,
      radiusM,
      coreM,
      forecourtOf: outside.id,
      outline: undefined,
    };
    forecourts.push(forecourt);
    const ends = inside === way.from ? { from: forecourt } : { to: forecourt };
    return onLand({
      ...way,
      ...ends,
      oneWay: false,
      requires: '',
      requiresBack: '',
      waypoints: [],
      form: undefined,
      gateShare: undefined,
    });
  });
  const { radiusM, fromDoorsM } = KEEP_OUT;
  const keepOuts = middlesOver(plan)
    .filter((middle) => forecourts.every((forecourt) => distance(middle, forecourt) > fromDoorsM))
    .map(({ x, y }): Site => ({
      id: `built:${x} ${y}`,
      name: '',
      x,
      y,
      radiusM,
      coreM: radiusM,
      territory: 'built',
      theme: all[0].theme,
    }));
  return {
    sites: [...all.filter(({ id }) => !built.has(id)), ...forecourts],
    ways: kept,
    keepOuts,
    masonry: masonryNearDoors(plan),
  };
}

export function addForecourts(graph: Graph, ways: readonly Way[]): void {
  for (const way of ways.filter(isApproach)) {
    const { id, name, x, y } = forecourtOn(way);
    graph.addNode({ id, type: 'forecourt', attributes: { label: `Before ${name}`, x, y, parent: way.route ?? '' } });
  }
}
