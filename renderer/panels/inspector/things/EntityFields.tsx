import { Pencil, Plus, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { direction, distance, heading, lengthOf, moved, ORIGIN, radians } from '../../../../shared/geometry';
import { localIdOf } from '../../../../shared/graph';
import {
  canonicalJson,
  changedValuesOf,
  changeThings,
  LIMITS,
  nameOfEntity,
  PLACED_LIMITS,
  presetsOf,
  retyped,
  toCentimetres,
  valueIn,
  wantedBy,
  withoutValue,
  type Edit,
  type Entity,
  type EntityField,
  type FieldValue,
  type PlacedChanges,
  type Taken,
} from '../../../../shared/project';
import { markersOf } from '../../../../shared/scene';
import { counted, quote } from '../../../../shared/text';
import { namesForField } from '../../../elements/gateways';
import { nameOfModel } from '../../../elements/names';
import { commit, useProjectStore } from '../../../store/projectStore';
import { openInWorkbench } from '../../../store/workbenchStore';
import { useWorldStore } from '../../../store/worldStore';
import { IconButton, MIXED } from '../../../ui/controls';
import { NumberInput } from '../../../ui/NumberInput';
import { Picker } from '../../../ui/Picker';
import { Field, Section } from '../../../ui/Section';
import { actionOn, ChoiceField, IdField, sharedValue, TextField, type Binding, type FieldProps } from '../fields';
import { bindThings } from './bindThings';
import { TypedField } from './TypedField';

/** A reference is chosen among this many of the nearest entities. */
const MOST_OFFERED = 200;
/** How far a new point lies from the end of a path. */
const STRIDE_M = 5;

interface EntitiesProps {
  taken: readonly Taken[];
  entities: readonly Entity[];
}

const bindEntities = <Value,>(
  taken: readonly Taken[],
  valueOf: (entity: Entity) => Value,
  changesFor: (value: Value, entity: Entity) => PlacedChanges,
): Binding<Value> =>
  bindThings(
    taken,
    (record) => valueOf(record as Entity),
    (value, record) => changesFor(value, record as Entity),
  );

function ReferenceField({
  name,
  value,
  editFor,
  entities,
}: FieldProps<FieldValue> & Pick<EntitiesProps, 'entities'>): ReactElement {
  const markers = useWorldStore(({ frame }) => frame?.picture.markers);
  const all = markersOf({ markers }, 'entity').map(({ id, name: label, type, position: [x, , y] }) => ({
    value: localIdOf(id),
    label,
    section: nameOfModel(type),
    awayM: distance(entities[0], { x, y }),
  }));
  const isNamed = ({ section }: (typeof all)[number]): number => Number(section === name);
  const choices = all
    .filter((other) => !entities.some(({ id }) => id === other.value))
    .sort((one, other) => isNamed(other) - isNamed(one) || one.awayM - other.awayM)
    .slice(0, MOST_OFFERED)
    .map((other) => ({ ...other, note: `${Math.round(other.awayM)} m away` }));
  const chosen = value === '' ? 'None' : all.find((other) => other.value === value)?.label;
  return (
    <Field name={name}>
      <Picker
        label={name}
        text={value === MIXED ? 'Mixed' : (chosen ?? `${value} (gone)`)}
        value={value === MIXED ? undefined : value}
        choices={[{ value: '', label: 'None' }, ...choices]}
        onChoose={(id) => commit(actionOn(name), editFor(id))}
      />
    </Field>
  );
}

/** A value that the type has no use for. It is kept until the designer drops it. */
function StrayValue({
  name,
  value,
  why,
  taken,
}: {
  name: string;
  value: FieldValue;
  why: string;
  taken: readonly Taken[];
}): ReactElement {
  const dropped = changeThings(taken, (record) => ({ fields: withoutValue((record as Entity).fields, name) }));
  return (
    <div className="property">
      <p className="explanation reading">{`“${name}” is ${quote(value)}, but ${why}.`}</p>
      <IconButton icon={X} label={`Drop ${name}`} onClick={() => commit(`Drop ${name}`, dropped)} />
    </div>
  );
}

/** The fields that all of their types have. */
function OwnFields({ taken, entities }: EntitiesProps): ReactElement {
  const types = useProjectStore(({ project }) => presetsOf(project, 'entityTypes'));
  const fieldIn = ({ type }: Entity, name: string): EntityField | undefined =>
    types.get(type).fields.find((field) => field.name === name);
  const isLike = (one: EntityField, other?: EntityField): boolean =>
    one.type === other?.type && canonicalJson(one.choices) === canonicalJson(other.choices);
  const shared = types
    .get(entities[0].type)
    .fields.filter((field) => entities.every((each) => isLike(field, fieldIn(each, field.name))));
  const strays =
    entities.length > 1
      ? []
      : Object.entries(entities[0].fields).flatMap(([name, value]) => {
          const field = fieldIn(entities[0], name);
          const wanted = field && wantedBy(field, value);
          return field && !wanted
            ? []
            : [{ name, value, why: wanted ? `must be ${wanted}` : 'its type has no such field' }];
        });
  return (
    <>
      {shared.map((field, at) => {
        const name = nameOfModel(field.name);
        const binding = bindEntities(
          taken,
          (entity) => valueIn(entity.fields, fieldIn(entity, field.name) ?? field),
          (value, { type, fields }) => ({
            fields: changedValuesOf(types.get(type), { ...fields, [field.name]: value }),
          }),
        );
        const names = namesForField(entities[0], field.name);
        if (names) return <IdField key={at} {...{ name, names }} {...binding} />;
        return field.type === 'entity' ? (
          <ReferenceField key={at} {...{ name, entities }} {...binding} />
        ) : (
          <TypedField key={at} {...{ name, field }} {...binding} />
        );
      })}
      {strays.map((stray) => (
        <StrayValue key={stray.name} taken={taken} {...stray} />
      ))}
    </>
  );
}

/** Those after its first, which is its place. */
function PathPoints({ taken, path }: { taken: readonly Taken[]; path: Entity }): ReactElement {
  const { points } = path;
  const withPoints = (changed: Entity['points']): Edit => changeThings(taken, () => ({ points: changed }));
  const line = [ORIGIN, ...points.map(([x, y]) => ({ x, y }))];
  const [end, before] = [line[line.length - 1], line.at(-2)];
  const next = moved(end, before ? direction(before, end) : heading(radians(90 - path.turn)), STRIDE_M);
  const add = points.length < PLACED_LIMITS.pathPoints && (
    <IconButton
      icon={Plus}
      label="Add a point"
      onClick={() => commit('Add a point', withPoints([...points, [next.x, next.y]]))}
    />
  );
  return (
    <Section title={`Path of ${Math.round(lengthOf(line))} m`} aside={add}>
      {points.map((point, at) => (
        <div key={at} className="property">
          {(['x', 'y'] as const).map((axis, index) => (
            <NumberInput
              key={axis}
              label={`Point ${at + 2} ${axis}`}
              action="Move a point"
              unit={axis}
              range={{
                least: Math.max(-LIMITS.coordinateM, path[axis] - LIMITS.coordinateM),
                most: Math.min(LIMITS.coordinateM, path[axis] + LIMITS.coordinateM),
              }}
              value={toCentimetres(path[axis] + point[index])}
              editFor={(value) => withPoints(points.with(at, point.with(index, value - path[axis]) as typeof point))}
            />
          ))}
          <IconButton
            icon={X}
            label={`Remove point ${at + 2}`}
            onClick={() => commit('Remove a point', withPoints(points.toSpliced(at, 1)))}
          />
        </div>
      ))}
    </Section>
  );
}

/** The selected entities. The children are the controls for a volume's size. */
export function EntityFields({ taken, children }: { taken: readonly Taken[]; children: ReactNode }): ReactElement {
  const project = useProjectStore((state) => state.project);
  const types = presetsOf(project, 'entityTypes');
  const entities = taken.flatMap(({ record }) => ('model' in record ? [] : record));
  const type = bindEntities(
    taken,
    (entity) => entity.type,
    (id, entity) => retyped(project, entity, id),
  );
  const { value: id } = type;
  const options = types.ids.map((value) => ({ value, label: nameOfModel(value) }));
  const isUnknown = id !== MIXED && !types.find(id);
  const edit = id !== MIXED && !isUnknown && (
    <IconButton icon={Pencil} label="Edit the type" onClick={() => openInWorkbench({ kind: 'entityTypes', id })} />
  );
  const unnamed = sharedValue(entities.map((entity) => nameOfEntity({ ...entity, label: '' })));
  return (
    <>
      <Section title={entities.length > 1 ? counted(entities.length, 'entity', 'entities') : 'Entity'} aside={edit}>
        <TextField
          name="Name"
          placeholder={unnamed === MIXED ? undefined : unnamed}
          {...bindEntities(
            taken,
            ({ label }) => label,
            (label) => ({ label }),
          )}
        />
        <ChoiceField
          name="Type"
          options={isUnknown ? [{ value: id, label: `${id} (unknown)` }, ...options] : options}
          {...type}
        />
        <OwnFields taken={taken} entities={entities} />
        {children}
      </Section>
      {entities.length === 1 && types.get(entities[0].type).shape === 'path' && (
        <PathPoints taken={taken} path={entities[0]} />
      )}
    </>
  );
}
