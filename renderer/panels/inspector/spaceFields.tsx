import type { ReactElement } from 'react';
import { roomIdOf } from '../../../shared/built';
import { putOnStoreys, storeysOfSketch } from '../../../shared/flow';
import { elementId } from '../../../shared/graph';
import {
  changeFields,
  changeMetrics,
  metricsSchema,
  spaceOfZone,
  together,
  type Bubble,
  type Edit,
  type Metrics,
} from '../../../shared/project';
import { CEILING_M, ROOM, ROOM_SHAPES, STOREYS, USUAL_ROOM_STYLE, type Space } from '../../../shared/vocabulary';
import { commitSpace } from '../../elements/changeSpace';
import { elementsById, titleCase } from '../../elements/names';
import { useFlowStore } from '../../store/growthStore';
import { attempt } from '../../store/noticeStore';
import { useProjectStore } from '../../store/projectStore';
import { useWorldStore } from '../../store/worldStore';
import { useSurface } from '../../surfaces/currentSurface';
import { MIXED, Select, type Option } from '../../ui/controls';
import { Field, FoldedSection } from '../../ui/Section';
import {
  automatic,
  binderOf,
  ChoiceField,
  NumberField,
  optionsOf,
  orNone,
  rangeOf,
  sharedValue,
  SwitchField,
  type Binding,
} from './fields';
import { PresetField } from './PresetField';

const METRIC_FIELDS: { field: keyof Metrics; name: string; hint: string }[] = [
  { field: 'gridM', name: 'Grid', hint: 'The side of a cell. Walls stand on its lines' },
  { field: 'doorWidthM', name: 'Door width', hint: 'The clear width of a doorway' },
  { field: 'doorHeightM', name: 'Door height', hint: 'The clear height of a doorway' },
  { field: 'corridorM', name: 'Corridor', hint: 'The width of a corridor whose route has none' },
  { field: 'storeyM', name: 'Storey', hint: 'From one floor to the next' },
  { field: 'riseM', name: 'Step rise', hint: 'The most that one step of the stairs climbs' },
  { field: 'runM', name: 'Step run', hint: 'The depth of one step of the stairs' },
];

export function SpaceField<Value extends Space | undefined>({
  value,
  editFor,
  options,
}: Binding<Value> & { options: readonly Option<NoInfer<Value>>[] }): ReactElement | null {
  const { isWalked } = useSurface();
  if (!isWalked) return null;
  const change = (chosen: Value): void =>
    void attempt('The space could not be changed.', () => commitSpace(editFor(chosen)));
  return (
    <Field name="Space" hint="What its places are built as">
      <Select label="Space" value={value} options={options} onChange={change} />
    </Field>
  );
}

export function RoomStyleField({
  unchosen,
  ...binding
}: Binding<string | undefined> & { unchosen: string }): ReactElement {
  const id = useProjectStore(({ project }) => project.style ?? USUAL_ROOM_STYLE);
  return (
    <PresetField
      name="Room style"
      hint="What rooms and streets are built of"
      list="roomStyles"
      unchosen={{ label: unchosen, id }}
      {...binding}
    />
  );
}

export function MetricsFields(): ReactElement {
  const metrics = useProjectStore(({ project }) => project.metrics);
  return (
    <FoldedSection title="Metrics">
      <p className="explanation">The measures of your game, which all that is built follows.</p>
      {METRIC_FIELDS.map(({ field, ...words }) => (
        <NumberField
          key={field}
          {...words}
          unit="m"
          value={metrics[field]}
          range={rangeOf(metricsSchema.shape[field])}
          editFor={(value) => changeMetrics({ [field]: value })}
        />
      ))}
    </FoldedSection>
  );
}

/** What Craton has made of a field that is left to it. */
const asChosen = (value: string | number | undefined | typeof MIXED): string =>
  value === undefined || value === MIXED ? 'Automatic' : `${titleCase(String(value))} (auto)`;

/** Of bubbles in rooms, caves or streets. */
export function RoomFields({ bubbles }: { bubbles: readonly Bubble[] }): ReactElement {
  const project = useFlowStore(({ whole }) => whole);
  const graph = useWorldStore(({ frame }) => frame?.graph);
  const bind = binderOf('bubbles', bubbles);
  const rooms = bubbles.map(({ id }) => graph && elementsById(graph).get(roomIdOf(elementId('bubble', id))));
  const isUsuallyRoofed = ({ zone }: Bubble): boolean => spaceOfZone(project, zone) !== 'streets';
  const isOpen = sharedValue(bubbles.map((bubble) => !(bubble.roofed ?? isUsuallyRoofed(bubble))));
  const opening =
    (isToOpen: boolean) =>
    (bubble: Bubble): Edit =>
      changeFields('bubbles', [bubble.id], { roofed: isToOpen === isUsuallyRoofed(bubble) ? !isToOpen : undefined });
  const byCraton = <Value,>(field: 'shape' | 'ceiling', values: Value[]): Value | typeof MIXED | undefined =>
    bind(field).value === undefined ? sharedValue(values) : undefined;
  return (
    <>
      <NumberField
        name="Storey"
        hint="0 is the ground floor, and -1 is under it. Page Up and Page Down move it too"
        whole
        range={STOREYS}
        {...automatic(bind('storey'))}
        editFor={(storey) => putOnStoreys(new Map(bubbles.map(({ id }) => [id, storey])))}
        placeholder={asChosen(sharedValue(bubbles.map(({ id }) => storeysOfSketch(project).get(id))))}
      />
      {!bubbles.some(({ outline }) => outline) && (
        <ChoiceField
          name="Shape"
          options={orNone(
            asChosen(
              byCraton(
                'shape',
                rooms.map((room) => room && ROOM.shape(room)),
              ),
            ),
            optionsOf(ROOM_SHAPES),
          )}
          {...bind('shape')}
        />
      )}
      {isOpen !== true && (
        <NumberField
          name="Ceiling"
          hint="Above its floor"
          unit="m"
          range={CEILING_M}
          {...automatic(bind('ceiling'))}
          placeholder={asChosen(
            byCraton(
              'ceiling',
              rooms.map((room) => room && ROOM.ceiling(room)),
            ),
          )}
        />
      )}
      <SwitchField name="Open to the sky" value={isOpen} editFor={(on) => together(...bubbles.map(opening(on)))} />
    </>
  );
}
