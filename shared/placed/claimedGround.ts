import type { Art } from '../art/art';
import type { Point } from '../geometry/plane';
import { elementId } from '../graph/elementId';
import { dataInput } from '../pipeline/inputs';
import { isGateRecord, type Placed, type PlacedObject } from '../project/records/placedSchema';
import type { Project } from '../project/schema';
import { bulkOf } from '../scene/things';
import { shapeOfObject } from './objectShapes';

/** The ground that something placed by hand needs under it. */
export interface Claim extends Point {
  radiusM: number;
  /** The element id of the bubble that it belongs to. */
  bubble?: string;
}

const ENTITY_RADIUS_M = 1;
/** A model's footing hides the roll of the ground under anything narrower. */
const LEAST_LEVELLED_M = 2;

function claimOf(object: PlacedObject, project: Project, art: Art): Claim {
  const { x, y, scale, bubble } = object;
  const { reachM } = bulkOf({ x, y: 0, z: y, turn: 0, scale, ...shapeOfObject(object, project, art) });
  return { x, y, radiusM: reachM, bubble: bubble && elementId('bubble', bubble) };
}

/** A gate follows its route, and so can ask nothing of the land. */
const isOutOfDoors = (placed: Placed): boolean => placed.storey === undefined && !isGateRecord(placed);

/** Of all that belongs to a bubble. */
export const CLAIMS = dataInput(({ project, art }): Claim[] =>
  [
    ...project.objects.filter(isOutOfDoors).map((object) => claimOf(object, project, art)),
    ...project.entities
      .filter(isOutOfDoors)
      .map(({ x, y, bubble }) => ({ x, y, radiusM: ENTITY_RADIUS_M, bubble: bubble && elementId('bubble', bubble) })),
  ].filter(({ bubble }) => bubble),
);

/** Of the objects that are wide enough to need level ground. */
export const PADS = dataInput(({ project, art }): Claim[] =>
  project.objects
    .filter((object) => isOutOfDoors(object) && object.lift === 0)
    .map((object) => claimOf(object, project, art))
    .filter(({ radiusM }) => radiusM >= LEAST_LEVELLED_M),
);
