import { elementOfPlaced, type Entity } from '../../project/records/placedSchema';
import { wantedBy, wholeValuesOf, type FieldValue } from '../../project/presets/entityFields';
import type { EntityType } from '../../project/presets/entityTypes';
import { Presets, type Preset } from '../../project/presets/presets';
import type { Problem } from '../../project/problem';
import { didYouMean, quote } from '../../text/wording';

/** What the fields of entities can name. */
export interface Namable {
  types: Presets<EntityType>;
  item: ReadonlySet<string>;
  entity: ReadonlySet<string>;
}

function faultOf(name: string, value: FieldValue, type: Preset<EntityType>, namable: Namable): string | undefined {
  const field = type.fields.find((each) => each.name === name);
  if (!field) {
    const hint = didYouMean(
      name,
      type.fields.map((each) => each.name),
    );
    return `has a field ${quote(name)}, which the type ${quote(type.id)} lacks.${hint || ' Add it to the type, or drop it.'}`;
  }
  const wanted = wantedBy(field, value);
  if (wanted) return `has ${quote(value)} for its ${name}, which must be ${wanted}. The default stands in for it.`;
  const known = field.type === 'item' || field.type === 'entity' ? namable[field.type] : undefined;
  if (!known || value === '' || known.has(String(value))) return undefined;
  return `names the ${field.type} ${quote(value)} for its ${name}, and there is none. Choose another.`;
}

/** What an entity says that its type or the level has no meaning for. All of it is kept. */
export function fieldProblems(entity: Entity, title: string, namable: Namable): Problem[] {
  const type = namable.types.find(entity.type);
  const hint = (): string => didYouMean(entity.type, namable.types.ids) || ' Choose another, or add that one.';
  const faults = type
    ? Object.entries({ ...wholeValuesOf(type, {}), ...entity.fields }).flatMap(
        ([name, value]) => faultOf(name, value, type, namable) ?? [],
      )
    : [`is shown as a plain marker, since no entity type is called ${quote(entity.type)}.${hint()}`];
  return faults.map((fault) => ({
    kind: 'unknown-name',
    severity: 'warning',
    message: `${title} ${fault}`,
    elements: [elementOfPlaced(entity)],
  }));
}
