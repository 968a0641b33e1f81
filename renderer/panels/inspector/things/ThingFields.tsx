import type { ReactElement } from 'react';
import { hexOf, linearOf } from '../../../../shared/geometry';
import { BLOCKOUT_COLOR } from '../../../../shared/placed';
import {
  changeThings,
  elementOfPlaced,
  isGateRecord,
  MODELS,
  PLACED_LIMITS,
  placedById,
  sizePresetsOf,
  takesGeneratedPlace,
  type Placed,
  type PlacedObject,
  type Taken,
} from '../../../../shared/project';
import { spaced } from '../../../../shared/rewrite';
import {
  isBlockoutName,
  isMadeName,
  isModelName,
  modelOf,
  ROOF_NAMES,
  USUAL_HOUSE,
  WALL_NAMES,
  type BoxSize,
  type BuildingLook,
  type ModelName,
} from '../../../../shared/scene';
import { STOREYS } from '../../../../shared/vocabulary';
import { importModels } from '../../../document/importArt';
import { nameOfModel } from '../../../elements/names';
import { takenAmong } from '../../../elements/takenThings';
import { builtAs, footholdOf, isItem, thingOfRecord } from '../../../elements/things';
import { currentHost } from '../../../host/host';
import { attempt } from '../../../store/noticeStore';
import { commit, useProjectStore } from '../../../store/projectStore';
import { useWorldStore } from '../../../store/worldStore';
import { ColorInput } from '../../../ui/ColorInput';
import { CommandButton } from '../../../ui/CommandButton';
import { MIXED } from '../../../ui/controls';
import { Picker } from '../../../ui/Picker';
import { Field, Section } from '../../../ui/Section';
import { asModel, modelChoicesOf, ownModelChoicesOf, PLACEABLE } from '../../../viewport/things/choices';
import {
  ChoiceField,
  NumberField,
  ON_THE_MAP,
  optionsOf,
  optionsOfRecords,
  orNone,
  sharedValue,
  type Binding,
} from '../fields';
import { bindThings } from './bindThings';
import { EntityFields } from './EntityFields';

const SIDES = ['Width', 'Height', 'Depth'];
const GATE_SIZES = [
  { value: false, label: 'Fits the way' },
  { value: true, label: 'As typed' },
];

const POSE_FIELDS = [
  { field: 'x', name: 'x', unit: 'm', range: ON_THE_MAP },
  { field: 'y', name: 'y', unit: 'm', range: ON_THE_MAP },
  { field: 'lift', name: 'Lift', unit: 'm', range: PLACED_LIMITS.liftM, hint: 'Over the ground or the floor' },
  {
    field: 'turn',
    name: 'Turn',
    unit: '°',
    range: PLACED_LIMITS.turnDeg,
    hint: 'Anticlockwise from above. At 0 it faces south',
  },
] as const;

function SizeFields({ taken }: { taken: readonly Taken[] }): ReactElement | undefined {
  const project = useProjectStore((state) => state.project);
  const sizeOf = (record: Placed): BoxSize | undefined => thingOfRecord(record, project).size;
  if (!taken.every(({ record }) => sizeOf(record))) return undefined;
  const model = sharedValue(taken.map(({ record }) => ('model' in record ? record.model : '')));
  const presets = model !== MIXED && isMadeName(model) ? sizePresetsOf(project)[model] : [];
  const presetOf = (record: Placed): number => presets.findIndex(({ size }) => size.join() === sizeOf(record)?.join());
  const preset = bindThings(taken, presetOf, (at) => (at < 0 ? {} : { size: presets[at].size }));
  const options = presets.map(({ label }, value) => ({ value, label }));
  const areGates = taken.every(({ record }) => isGateRecord(record));
  return (
    <>
      {areGates && (
        <ChoiceField
          name="Size"
          options={GATE_SIZES}
          {...bindThings(
            taken,
            ({ size }) => size !== undefined,
            (isTyped, record) => ({ size: isTyped ? sizeOf(record) : undefined }),
          )}
        />
      )}
      {presets.length > 1 && !areGates && (
        <ChoiceField
          name="Size"
          hint="From the project’s metrics and its player"
          options={preset.value === -1 ? [{ value: -1, label: 'As typed' }, ...options] : options}
          {...preset}
        />
      )}
      {SIDES.map((name, at) => (
        <NumberField
          key={name}
          name={name}
          unit="m"
          range={PLACED_LIMITS.sizeM}
          {...bindThings(
            taken,
            (record) => sizeOf(record)?.[at] ?? 0,
            (sizeM, record) => ({ size: sizeOf(record)?.with(at, sizeM) as BoxSize }),
          )}
        />
      ))}
    </>
  );
}

function ReplaceEvery({ model }: { model: ModelName }): ReactElement {
  const replace = (): unknown =>
    attempt('The model could not be imported.', async () => importModels(await currentHost().pickArt(false), model));
  return (
    <div className="buttons">
      <button className="button" title="Choose one or more .glb or .gltf files" onClick={replace}>
        Replace every {spaced(model)}…
      </button>
    </div>
  );
}

function ObjectFields({ taken }: { taken: readonly Taken[] }): ReactElement {
  const project = useProjectStore((state) => state.project);
  const objects = taken.flatMap(({ record }) => ('model' in record ? record : []));
  const model = sharedValue(objects.map((object) => object.model));
  // An imported model keeps its artist's colours.
  const isTinted = objects.every(
    ({ model: name }) =>
      isBlockoutName(name) ||
      name === 'woodenDoor' ||
      (isModelName(name) &&
        modelOf(name).tinted.some(Boolean) &&
        project.swaps.every(({ replace }) => replace !== name)),
  );
  const [first] = objects;
  const color = first.color ?? hexOf(builtAs(elementOfPlaced(first)).at(0)?.tint ?? linearOf(BLOCKOUT_COLOR));
  const look = <Name extends 'walls' | 'roof'>(
    name: Name,
    usual: NonNullable<BuildingLook[Name]>,
  ): Binding<NonNullable<BuildingLook[Name]>> =>
    bindThings(
      taken,
      (record) => (record as PlacedObject).look?.[name] ?? usual,
      (value, record) => ({ look: { ...(record as PlacedObject).look, [name]: value } }),
    );
  return (
    <Section title="Object">
      {!objects.map(elementOfPlaced).some(isItem) && (
        <Field name="Model">
          <Picker
            label="Model"
            text={model === MIXED ? 'Mixed' : nameOfModel(model)}
            value={model === MIXED ? undefined : model}
            choices={[...ownModelChoicesOf(project), ...modelChoicesOf(PLACEABLE)]}
            onChoose={(chosen) =>
              commit(
                'Swap',
                changeThings(taken, (record) => ({
                  ...asModel(project, chosen),
                  // A gate fits its way, whatever it is made of.
                  ...(isGateRecord(record) && { size: undefined }),
                })),
              )
            }
          />
        </Field>
      )}
      {model !== MIXED && isModelName(model) && MODELS.includes(model) && <ReplaceEvery model={model} />}
      {objects.some((object) => object.scale !== 1 || !isMadeName(object.model) || isGateRecord(object)) && (
        <NumberField
          name="Scale"
          range={PLACED_LIMITS.scale}
          {...bindThings(
            taken,
            (record) => (record as PlacedObject).scale,
            (scale) => ({ scale }),
          )}
        />
      )}
      <SizeFields taken={taken} />
      {model === 'house' && (
        <ChoiceField name="Walls" options={optionsOf(WALL_NAMES)} {...look('walls', USUAL_HOUSE.walls)} />
      )}
      {model === 'house' && (
        <ChoiceField name="Roof" options={optionsOf(ROOF_NAMES)} {...look('roof', USUAL_HOUSE.roof)} />
      )}
      {isTinted && (
        <Field name="Colour">
          <ColorInput
            label="Colour"
            value={color}
            editFor={(chosen) => changeThings(taken, () => ({ color: chosen }))}
          />
        </Field>
      )}
    </Section>
  );
}

function PlaceFields({ taken }: { taken: readonly Taken[] }): ReactElement {
  const bubbles = useProjectStore(({ project }) => project.bubbles);
  const storeyOf = (record: Placed): number | undefined => footholdOf(record)?.storey;
  const owner = bindThings(
    taken,
    ({ bubble }) => bubble,
    (bubble, record) => ({ bubble, storey: storeyOf(record) }),
  );
  const owners = optionsOfRecords(bubbles);
  // A gate goes with its route.
  const hasGate = taken.some(({ record }) => isGateRecord(record));
  return (
    <Section title="Place">
      {POSE_FIELDS.map(({ field, ...words }) => (
        <NumberField
          key={field}
          {...words}
          {...bindThings(
            taken,
            (record) => record[field],
            (value) => ({ [field]: value }),
          )}
        />
      ))}
      {!hasGate && taken.every(({ record }) => storeyOf(record) !== undefined) && (
        <NumberField name="Storey" whole range={STOREYS} {...bindThings(taken, storeyOf, (storey) => ({ storey }))} />
      )}
      {!hasGate && <ChoiceField name="Moves with" options={orNone('Nothing: fixed to the world', owners)} {...owner} />}
    </Section>
  );
}

/** The selected objects and entities, generated or not. */
export function ThingFields({ selected }: { selected: ReadonlySet<string> }): ReactElement | undefined {
  const project = useProjectStore((state) => state.project);
  // A generated thing is known only from the level on show.
  useWorldStore(({ frame }) => frame);
  const taken = takenAmong(selected, project);
  const objects = taken.filter(({ record }) => 'model' in record);
  const isDeleted = project.overrides.some(({ target, removed }) => removed && selected.has(target));
  const standsIn = taken.some(
    ({ record }) => takesGeneratedPlace(record) && placedById(project).has(elementOfPlaced(record)),
  );
  if (taken.length === 0 && !isDeleted) return undefined;
  return (
    <>
      {objects.length > 0 && <ObjectFields taken={objects} />}
      {taken.length > 0 && objects.length === 0 && (
        <EntityFields taken={taken}>
          <SizeFields taken={taken} />
        </EntityFields>
      )}
      {taken.length > 0 && <PlaceFields taken={taken} />}
      <Section title="By hand">
        {taken.some(({ record }) => !placedById(project).has(elementOfPlaced(record))) && (
          <p className="explanation">This was generated. Change it, and it stays as you leave it, whatever the seed.</p>
        )}
        <div className="buttons">
          {taken.length > 0 && <CommandButton id="edit.duplicate" text="Duplicate" />}
          {(standsIn || isDeleted) && (
            <CommandButton id="things.restore" text={isDeleted ? 'Bring it back' : 'Hand back'} />
          )}
        </div>
      </Section>
    </>
  );
}
