import { Graph } from '../../graph/graph';
import { nameOf } from '../../graph/read';
import type { Problem } from '../../project/problem';
import type { PlacedObject } from '../../project/records/placedSchema';
import { isMadeName } from '../../scene/models/made';
import type { Placement, Scene } from '../../scene/scene';
import { blockAt } from '../../scene/storeys';
import { bulkOf, modelOfThing, type Thing } from '../../scene/things';
import { quote } from '../../text/wording';
import { Footholds } from '../Footholds';
import { warningsOf } from '../takenPlaces';

/** An object that has been lifted through its ceiling, or sunk out of sight. */

/** It may go this far into what it touches. */
const SLACK_M = 0.05;
/** It rests on a roof that is this near. */
const RESTING_M = 0.15;

type Standing = Pick<Thing, 'model' | 'art' | 'size' | 'storey'> & Placement;

/** Of all that is seen of it, and not only of what is solid. */
function heightOf(thing: Standing): number {
  if (isMadeName(thing.model)) return bulkOf(thing).topM - thing.y;
  return thing.scale * modelOfThing(thing).positions.reduce((most, y, at) => (at % 3 === 1 && y > most ? y : most), 0);
}

const metres = (lengthM: number): string => `${Math.floor(100 * lengthM + 0.01) / 100} m`;

function buriedCause({ lift }: PlacedObject, thing: Standing, footholds: Footholds): string | undefined {
  if (lift >= 0) return undefined;
  const [{ storey }, topM] = [thing, thing.y + heightOf(thing)];
  // On a slope, a corner may show.
  const groundsM = bulkOf(thing).outline.map((corner) => footholds.of({ ...corner, storey }).y);
  if (topM > Math.min(thing.y - lift, ...groundsM)) return undefined;
  return `lies wholly under the ${storey === undefined ? 'ground' : 'floor'}, where nobody sees it. Raise its lift from ${metres(lift)} to 0, or delete it.`;
}

function ceilingCause(record: PlacedObject, thing: Standing, { footholds, scene, graph }: Level): string | undefined {
  const [{ x, z, storey }, floorM, heightM] = [thing, thing.y - record.lift, heightOf(thing)];
  const clearM = storey === undefined ? Infinity : footholds.headroomOver({ x, y: floorM, z });
  if (record.lift + heightM < clearM + SLACK_M) return undefined;
  // What rests on the roof, or is fixed to the world over it, is meant to be there.
  const overRoofM = thing.y - footholds.summitOver(thing);
  if (overRoofM > -RESTING_M && (overRoofM < RESTING_M || record.bubble === undefined)) return undefined;
  const room = graph.node(blockAt(scene.storeys, { x, y: floorM, z })?.bubble ?? '');
  const ceiling = `the ceiling of ${room ? quote(nameOf(room)) : `storey ${storey}`}, which is ${metres(clearM)} over the floor`;
  const remedy = heightM > clearM ? 'Make it smaller' : `Lower its lift to ${metres(clearM - heightM)} or less`;
  return record.lift > clearM - SLACK_M
    ? `is above ${ceiling}. ${remedy}, or give it another storey.`
    : `passes through ${ceiling}. ${remedy}, or raise the ceiling.`;
}

interface Level {
  footholds: Footholds;
  scene: Scene;
  graph: Graph;
}

/** Of one that has something to stand on. It may reach as high as a generated thing that it `replaces`, such as a column. */
export function heightProblems(
  record: PlacedObject,
  title: string,
  thing: Standing,
  replaces: Standing | undefined,
  level: Level,
): Problem[] {
  const isAsGenerated = replaces && thing.y + heightOf(thing) < replaces.y + heightOf(replaces) + SLACK_M;
  return warningsOf(record, title, {
    buried: buriedCause(record, thing, level.footholds),
    'through-ceiling': !isAsGenerated && ceilingCause(record, thing, level),
  });
}
