import { current } from 'immer';
import { everyLevelOf } from '../../levels';
import { changedValuesOf, withoutValue, type FieldValues } from '../../presets/entityFields';
import type { EntityField, EntityType } from '../../presets/entityTypes';
import { presetsOf } from '../../presets/presetKinds';
import type { Preset } from '../../presets/presets';
import type { Entity } from '../../records/placedSchema';
import type { Edit, Project } from '../../schema';
import { changePreset } from './presets';

/** Changes to a type's fields that its entities must follow. */

const hasField = (project: Project, type: string, name: string): boolean =>
  presetsOf(project, 'entityTypes')
    .find(type)
    ?.fields.some((field) => field.name === name) ?? false;

/** Gives a type other fields. Each entity that thereby loses the one called `name`, of whatever type, gets other values. */
const replaceFields =
  (
    type: Preset<EntityType>,
    fields: EntityField[],
    name: string,
    valuesFor: (values: FieldValues) => FieldValues,
  ): Edit =>
  (draft) => {
    const before = current(draft);
    const changed: Preset<EntityType> = { ...type, fields };
    changePreset('entityTypes', changed)(draft);
    const after = current(draft);
    for (const entity of everyLevelOf(draft).flatMap(({ entities }) => entities)) {
      if (
        Object.hasOwn(entity.fields, name) &&
        hasField(before, entity.type, name) &&
        !hasField(after, entity.type, name)
      )
        entity.fields = valuesFor({ ...entity.fields });
    }
  };

export function renameEntityField(type: Preset<EntityType>, at: number, to: string): Edit {
  const { name } = type.fields[at];
  return replaceFields(type, type.fields.with(at, { ...type.fields[at], name: to }), name, (values) => ({
    ...withoutValue(values, name),
    [to]: values[name],
  }));
}

export function removeEntityField(type: Preset<EntityType>, at: number): Edit {
  const { name } = type.fields[at];
  return replaceFields(type, type.fields.toSpliced(at, 1), name, (values) => withoutValue(values, name));
}

/** As one of another type. It keeps the values that it was given for fields of the same names, and any that neither type knows. */
export function retyped(
  project: Project,
  { type: was, fields }: Entity,
  type: string,
): Pick<Entity, 'type' | 'fields'> {
  const kept = Object.entries(fields).filter(
    ([name]) => hasField(project, type, name) || !hasField(project, was, name),
  );
  return { type, fields: changedValuesOf(presetsOf(project, 'entityTypes').get(type), Object.fromEntries(kept)) };
}
