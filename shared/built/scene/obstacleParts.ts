import { fingerprint } from '../../cache/fingerprint';
import { Memo } from '../../cache/memo';
import { direction } from '../../geometry/plane';
import { blend, linearOf } from '../../geometry/rgb';
import { meshObstacle, type ObstacleLook } from '../../obstacles/meshObstacle';
import { postOn, riseOfObstacleM, type Emplacement } from '../../obstacles/sideView';
import { colorOfItem } from '../../project/colors';
import type { RoomStyle } from '../../project/presets/roomStyles';
import type { Project } from '../../project/schema';
import { InstanceList } from '../../scene/instances';
import { standingAt } from '../../scene/post';
import type { ScenePart } from '../../scene/scene';
import { vectorFrom } from '../../scene/meshes/triangles';
import { turnToward } from '../furniture/FloorSpace';
import type { CavePaints } from '../mesh/cave';
import { paintOf } from '../mesh/GridMesher';
import type { Compartment, FloorPlan } from '../plan/floorPlan';
import { HALF_WALL_M, storeyAt } from '../plan/grid';

/** How far a cave's rock reaches in from the edge of its compartment. */
const ROCK_M = 1.2;

function lookOf(
  { space, seed, cover }: Compartment,
  style: RoomStyle,
  rock: CavePaints,
): Omit<ObstacleLook, 'color' | 'wallM'> {
  if (space === 'caves')
    return {
      floor: { material: 'ground', color: blend(...rock.floor, 0.5) },
      face: { material: 'rock', color: blend(...rock.rock, 0.7) },
      isMasonry: false,
    };
  const [floor, face] = cover === 'roof' ? [style.floor, style.wall] : [style.yard, style.facade];
  return { floor: paintOf(floor, seed), face: paintOf(face, seed), isMasonry: true };
}

/** A lamp on each wall at each end and in the middle, so that the obstacle shows before the player is at it. */
function lampsOf(place: Emplacement, { lamp }: RoomStyle): ScenePart['instances'] {
  const instances = new InstanceList();
  for (const alongM of [0.8, place.lengthM / 2, place.lengthM - 0.8])
    for (const side of [-1, 1]) {
      const upM = alongM === place.lengthM / 2 ? riseOfObstacleM(place.obstacle) : 0;
      const post = postOn(place, alongM, side * (place.halfWidthM - HALF_WALL_M), upM);
      instances.add(lamp, vectorFrom(standingAt(post)), turnToward(direction(post, postOn(place, alongM))), 1);
    }
  return instances.finish();
}

/** What lies in each obstacle's compartment, whose walls and ceiling are built as any other's. */
export function obstaclePartsOf(
  { grid, compartments }: FloorPlan,
  project: Pick<Project, 'items'>,
  styleOf: (id: string) => RoomStyle,
  rock: CavePaints,
  memo: Memo,
): ScenePart[] {
  return compartments.flatMap((compartment) => {
    const { holds: place, element, space, cover } = compartment;
    if (!place) return [];
    const [style, id] = [styleOf(compartment.style), `obstacle_${compartment.id.replace(':', '_')}`];
    const wallM = place.halfWidthM - (space === 'caves' ? ROCK_M : HALF_WALL_M);
    const look = {
      ...lookOf(compartment, style, rock),
      wallM,
      color: linearOf(colorOfItem(project, place.obstacle.item)),
    };
    const key = fingerprint(id, place, look, style.lamp, space, cover);
    return memo.recall('obstacle', key, () => ({
      id,
      key,
      element,
      storey: storeyAt(grid, place.start.heightM + 0.01),
      meshes: meshObstacle(id, place, place.halfWidthM - HALF_WALL_M / 2, 'building', look),
      instances: space !== 'caves' && cover === 'roof' ? lampsOf(place, style) : [],
    }));
  });
}
