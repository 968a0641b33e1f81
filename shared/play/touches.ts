import { distance } from '../geometry/plane';
import type { EntityMarker } from '../scene/markers';
import { vectorFrom, type Vector } from '../scene/meshes/triangles';
import { bulkOf, gapToBulk, thingOfEntity } from '../scene/things';
import { EYE_M, onMap } from './body';
import { Rules } from './rules';

/** What the player's coming and going does to entities. */

const REACH_M = { checkpoint: 4, other: 1.2 };
/** Of a point: how far over or under it the player's feet may be. */
const LEVEL_M = 2;

export interface Touches {
  /** The entities that the player is touching now. */
  touching: readonly string[];
  /** The pickups that were taken, and the triggers that are spent. */
  used: ReadonlySet<string>;
  checkpoint?: EntityMarker;
}

export const canBeTouched = ({ playsAs }: EntityMarker): boolean =>
  playsAs === 'checkpoint' || playsAs === 'pickup' || playsAs === 'trigger';

function isTouchedFrom(body: Vector, entity: EntityMarker): boolean {
  const { position, size, playsAs, fields } = entity;
  const [awayM, upM] = [distance(onMap(body), onMap(vectorFrom(position))), body.y - position[1]];
  if (size) {
    const isNear = awayM < size[0] + size[2] && upM > -EYE_M && upM < size[1];
    return isNear && gapToBulk(bulkOf(thingOfEntity(entity)), onMap(body)) < 0;
  }
  const reachM =
    typeof fields.radius === 'number' ? fields.radius : REACH_M[playsAs === 'checkpoint' ? playsAs : 'other'];
  return awayM < reachM && Math.abs(upM) < LEVEL_M;
}

function wordsFor({ playsAs, name, label, fields: { kind, amount, item, event } }: EntityMarker, rules: Rules): string {
  if (playsAs === 'checkpoint') return label ? `Checkpoint reached: ${label}` : 'Checkpoint reached';
  if (playsAs === 'trigger') return event ? `${name}: ${event}` : `${name} set off`;
  const what = label || (item ? rules.itemName(String(item)) : kind || name);
  return `Picked up ${what}${typeof amount === 'number' && amount !== 1 ? ` × ${amount}` : ''}`;
}

/** Nothing, while the player touches what they did. */
export function touchesFrom(
  body: Vector,
  before: Touches,
  entities: readonly EntityMarker[],
  rules: Rules,
): { touches: Touches; words: string[] } | undefined {
  const now = entities.filter((entity) => !before.used.has(entity.id) && isTouchedFrom(body, entity));
  const fresh = now.filter(({ id }) => !before.touching.includes(id));
  if (fresh.length === 0 && now.length === before.touching.length) return undefined;
  const spent = fresh.filter(({ playsAs, fields }) => playsAs === 'pickup' || (playsAs === 'trigger' && fields.once));
  return {
    touches: {
      touching: now.map(({ id }) => id),
      used: new Set([...before.used, ...spent.map(({ id }) => id)]),
      checkpoint: fresh.findLast(({ playsAs }) => playsAs === 'checkpoint') ?? before.checkpoint,
    },
    words: fresh.filter((entity) => entity !== before.checkpoint).map((entity) => wordsFor(entity, rules)),
  };
}
