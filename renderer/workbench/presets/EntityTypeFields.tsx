import { produce } from 'immer';
import { ArrowUp, Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { ENTITY_GLYPHS } from '../../../shared/drawing';
import {
  changePreset,
  defaultOf,
  ENTITY_ICONS,
  FIELD_LIMITS,
  FIELD_TYPES,
  freeId,
  PRESET_KINDS,
  removeEntityField,
  renameEntityField,
  type Edit,
  type EntityField,
  type EntityType,
  type Preset,
} from '../../../shared/project';
import { counted } from '../../../shared/text';
import { componentOfIcon, tint } from '../../elements/appearance';
import { commitDeletion } from '../../elements/commitDeletion';
import { titleCase } from '../../elements/names';
import { ChoiceField, optionsOf } from '../../panels/inspector/fields';
import { TypedField } from '../../panels/inspector/things/TypedField';
import { commit, currentProject } from '../../store/projectStore';
import { IconButton } from '../../ui/controls';
import { Picker } from '../../ui/Picker';
import { Field, Section } from '../../ui/Section';
import { TextInput, type EditFor } from '../../ui/TextInput';
import { SchemaFields } from './SchemaFields';

type Type = Preset<EntityType>;

const PLAIN_VALUES = PRESET_KINDS.entityTypes.schema.omit({ icon: true, fields: true });

const changeType = (type: Type, changes: Partial<EntityType>): Edit =>
  changePreset('entityTypes', { ...type, ...changes });

function FieldCard({ type, at }: { type: Type; at: number }): ReactElement {
  const { fields } = type;
  const [field, label] = [fields[at], `Field ${at + 1}`];
  const changeTo = (changed: EntityField): Edit => changeType(type, { fields: fields.with(at, changed) });

  const renameTo: EditFor = (text) => {
    const name = text.trim();
    if (name === '' || name === '__proto__') return { fault: 'Give it a name.' };
    const isTaken = fields.some((other) => other !== field && other.name === name);
    return isTaken ? { fault: 'Another field has this name.' } : renameEntityField(type, at, name);
  };

  const setChoices: EditFor = (text) => {
    const choices = [...new Set(text.split(',').map((choice) => choice.trim()))].filter(Boolean);
    if (choices.length > FIELD_LIMITS.choices) return { fault: `There can be at most ${FIELD_LIMITS.choices}.` };
    const { default: usual, ...rest } = field;
    return changeTo({ ...(choices.some((choice) => choice === usual) ? field : rest), choices });
  };

  function remove(): void {
    const [project, edit] = [currentProject(), removeEntityField(type, at)];
    const { length } = produce(project, edit).entities.filter((entity, index) => entity !== project.entities[index]);
    commitDeletion(
      field.name,
      edit,
      length > 0 ? [`${counted(length, 'entity', 'entities')} had a value for it.`] : [],
    );
  }

  const raise = (): unknown =>
    commit('Reorder fields', changeType(type, { fields: fields.toSpliced(at - 1, 2, field, fields[at - 1]) }));
  return (
    <div role="group" aria-label={label}>
      <div className="preset-fields">
        <Field name="Name">
          <TextInput label={`${label} name`} action="Rename field" value={field.name} editFor={renameTo} />
        </Field>
        <ChoiceField
          name="Holds"
          label={`${label} type`}
          value={field.type}
          options={optionsOf(FIELD_TYPES)}
          editFor={(chosen) => changeTo({ name: field.name, type: chosen })}
        />
        {field.type === 'choice' && (
          <Field name="Choices">
            <TextInput
              label={`${label} choices`}
              action="Change choices"
              placeholder="With commas between"
              value={field.choices?.join(', ') ?? ''}
              editFor={setChoices}
            />
          </Field>
        )}
        {field.type !== 'entity' && (
          <TypedField
            name="Default"
            label={`${label} default`}
            field={field}
            value={defaultOf(field)}
            editFor={(value) => changeTo({ ...field, default: value })}
          />
        )}
      </div>
      <aside>
        <IconButton icon={X} label={`Remove ${label}`} onClick={remove} />
        {at > 0 && <IconButton icon={ArrowUp} label={`Put ${label} earlier`} onClick={raise} />}
      </aside>
    </div>
  );
}

/** A type's look, and a card for each of its fields. */
export function EntityTypeFields({ type }: { type: Type }): ReactElement {
  const { fields } = type;
  const icons = ENTITY_ICONS.map((icon) => {
    const Icon = componentOfIcon(ENTITY_GLYPHS[icon]);
    const picture = (
      <span className="thumbnail" style={tint(type.color)}>
        <Icon className="tinted" />
      </span>
    );
    return { value: icon, label: titleCase(icon), picture };
  });
  const name = freeId(
    'field',
    fields.map((field) => ({ id: field.name })),
  );
  const add = fields.length < FIELD_LIMITS.fields && (
    <IconButton
      icon={Plus}
      label="Add a field"
      onClick={() => commit('Add a field', changeType(type, { fields: [...fields, { name, type: 'text' }] }))}
    />
  );
  return (
    <>
      <div className="preset-fields">
        <Field name="Icon">
          <Picker
            label="Icon"
            value={type.icon}
            choices={icons}
            onChoose={(icon) => commit('Change icon', changeType(type, { icon }))}
          />
        </Field>
      </div>
      <SchemaFields
        schema={PLAIN_VALUES}
        label=""
        value={type}
        editFor={(changed) => changeType(type, changed as Type)}
      />
      <Section title="Fields" aside={add}>
        <p className="explanation">What each of these tells your game. One that is left alone has the default.</p>
        <div className="preset-cards">
          {fields.map((_, at) => (
            <FieldCard key={at} type={type} at={at} />
          ))}
        </div>
      </Section>
    </>
  );
}
