import { TAU } from '../../geometry/maths';
import { heading, moved, type Point } from '../../geometry/plane';
import { linearOf } from '../../geometry/rgb';
import { localIdOf } from '../../graph/elementId';
import type { RoomStyle } from '../../project/presets/roomStyles';
import { InstanceList, UNTINTED } from '../../scene/instances';
import type { ScenePart } from '../../scene/scene';
import { namerFor } from '../../scene/things';
import type { Marking } from '../cells/layCells';
import { COLUMN_RADIUS_M, type Furnished } from '../furniture/furnish';
import { isEnclosed, lowestOf, postAtCell } from '../plan/floorPlan';
import { floorOf } from '../plan/grid';
import { ceilingOf, owns, type Interior } from '../plan/interior';
import { buildBalcony } from './balconies';
import { buildCave, type CavePaints } from './cave';
import { buildStraightClimb, buildWindingClimb } from './climbs';
import { buildCeilings, buildFloors, buildPaving } from './floors';
import { GridMesher, paintOf } from './GridMesher';
import { buildWalls, paintsBy, type Paints } from './interiorWalls';

/** All that the inside of one compartment is made from. */
export interface InteriorJob {
  key: string;
  interior: Interior;
  style: RoomStyle;
  paving: Marking;
  furnished: Furnished;
  rock: CavePaints;
}

export function buildColumn(mesher: GridMesher, { grid, compartment }: Interior, place: Point, paints: Paints): void {
  const ring = (sides: number, radiusM: number): Point[] =>
    Array.from({ length: sides }, (_, at) =>
      moved({ x: place.x * grid.gridM, y: place.y * grid.gridM }, heading((TAU * (at + 0.5)) / sides), radiusM),
    );
  const radiusM = COLUMN_RADIUS_M.built;
  for (let storey = lowestOf(compartment); owns(compartment, place.x, place.y, storey); storey++) {
    const [floorM, isTop] = [floorOf(grid, storey), !owns(compartment, place.x, place.y, storey + 1)];
    const topM = isTop ? ceilingOf(grid, compartment, storey) : floorM + grid.storeyM;
    mesher.storey = storey;
    mesher.with(paints.wall).prism(ring(8, 0.85 * radiusM), [floorM, topM]);
    if (storey === lowestOf(compartment))
      mesher.with(paints.trim, 'trim').prism(ring(8, radiusM), [floorM, floorM + 0.4]);
    if (isTop) mesher.with(paints.trim, 'trim').prism(ring(4, 1.6 * radiusM), [topM - 0.35, topM - 0.01]);
  }
}

function buildRoom(mesher: GridMesher, { interior, style, paving, furnished }: InteriorJob, paints: Paints): void {
  const { kind } = interior.compartment;
  buildWalls(mesher, interior, style, paints, furnished.standing);
  if (kind === 'flight' || kind === 'ramp' || kind === 'drop')
    buildStraightClimb(mesher, interior, kind, paints.floor, paints.trim);
  else buildFloors(mesher, interior, isEnclosed(interior.compartment) ? paints.floor : paints.yard);
  if (kind === 'well' || kind === 'spiral') buildWindingClimb(mesher, interior, kind, paints.floor, paints.wall);
  if (isEnclosed(interior.compartment)) buildCeilings(mesher, interior, style, paints);
  buildPaving(mesher, interior, paving, style, furnished.dye);
  for (const column of furnished.columns) buildColumn(mesher, interior, column, paints);
  for (const balcony of furnished.balconies) buildBalcony(mesher, interior, balcony, paints);
}

/** One part for each of the compartment's storeys. */
export function meshInterior(job: InteriorJob): ScenePart[] {
  const { key, interior, style, furnished, rock } = job;
  const { grid, compartment } = interior;
  const paints = paintsBy((name) => paintOf(style[name], name === 'facade' ? 0 : compartment.seed));
  const mesher = new GridMesher(grid);
  if (compartment.space === 'caves') buildCave(mesher, interior, furnished.columns, rock, paints);
  else buildRoom(mesher, job, paints);
  const [instances, storey] = [new InstanceList(), lowestOf(compartment)];
  const usualTint = compartment.space === 'caves' ? rock.rock[1] : UNTINTED;
  const nameOfNext = namerFor(compartment.kind === 'room' ? localIdOf(compartment.id) : compartment.id);
  for (const { model, turn, scale, tint, use, ...place } of furnished.standing) {
    const { x, y, heightM } = postAtCell(grid, place, storey);
    instances.add(model, { x, y: heightM, z: y }, turn, scale, tint ? linearOf(tint) : use ? UNTINTED : usualTint, {
      name: nameOfNext(model),
      ...use,
    });
  }
  return mesher
    .finish(compartment.id.replace(':', '_'), key, compartment.element)
    .map((part) => (part.storey === storey ? { ...part, instances: instances.finish() } : part));
}
