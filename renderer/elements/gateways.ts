import { elementId } from '../../shared/graph';
import { findLevel, levelsOf, presetsOf, projectOfLevel, type Entity } from '../../shared/project';
import { currentCampaign, currentProject } from '../store/projectStore';
import { levelBehind, levelName } from './levels';
import { describeElements, localIdsOf } from './names';
import { takenAmong } from './takenThings';

const isGateway = ({ type }: Entity): boolean =>
  presetsOf(currentProject(), 'entityTypes').get(type).playsAs === 'gateway';

/** A way in that names no level leads into its bubble's. */
function levelBeyond({ fields: { leads, level = '' }, bubble = '' }: Entity): string | undefined {
  const id = leads === 'in' && level === '' ? levelBehind(elementId('bubble', bubble)) : String(level);
  return id !== undefined && findLevel(currentCampaign(), id) ? id : undefined;
}

/** The id of the level that an element leads to, if it is a gateway. */
export function levelThrough(element: string): string | undefined {
  const record = takenAmong([element]).at(0)?.record;
  return record && !('model' in record) && isGateway(record) ? levelBeyond(record) : undefined;
}

/** By id: the names of all that a field of a gateway can stand for. Any other field has none. */
export function namesForField(entity: Entity, field: string): Map<string, string> | undefined {
  if (!isGateway(entity)) return undefined;
  if (field === 'level') return new Map(levelsOf(currentCampaign()).map((level) => [level.id, levelName(level)]));
  const level = levelBeyond(entity);
  if (level === undefined || (field !== 'bubble' && field !== 'route')) return undefined;
  const all = describeElements(projectOfLevel(currentCampaign(), level));
  const named = localIdsOf(field, all.keys()).map((id) => [id, all.get(elementId(field, id))?.name ?? id] as const);
  return new Map([['', 'Any'], ...named]);
}
