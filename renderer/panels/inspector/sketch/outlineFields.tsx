import type { ReactElement } from 'react';
import { discOf } from '../../../../shared/drawing';
import { clamp } from '../../../../shared/geometry';
import { elementId } from '../../../../shared/graph';
import {
  changeFields,
  FIGURE_KINDS,
  figureOf,
  LIMITS,
  moveDoor,
  nameOfRecord,
  outlineOf,
  resizedFigure,
  ROUTE_ENDS,
  spaceOfZone,
  toCentimetres,
  together,
  wantedDoorOf,
  type Bubble,
  type Edit,
  type Figure,
  type Route,
} from '../../../../shared/project';
import { counted } from '../../../../shared/text';
import { BUBBLE } from '../../../../shared/vocabulary';
import { commandWithId, isEnabled, runCommand, useEditorState } from '../../../commandRegistry/registry';
import { closeInOnOutline, FIGURE_NAMES } from '../../../commands/outlineCommands';
import { elementsById } from '../../../elements/names';
import { courseFrom, doorOf, editOfFigure, underPlace } from '../../../elements/outlines';
import { useProjectStore } from '../../../store/projectStore';
import { useWorldStore } from '../../../store/worldStore';
import { CommandButton } from '../../../ui/CommandButton';
import { Select } from '../../../ui/controls';
import { Field, FoldedSection } from '../../../ui/Section';
import { binderOf, NumberField, ON_THE_MAP, sharedValue, SwitchField } from '../fields';

const AXES = [
  { axis: 'x', size: 'Width', along: 'From west to east', arm: 'Arm width', of: 'north and south' },
  { axis: 'y', size: 'Depth', along: 'From north to south', arm: 'Arm depth', of: 'east and west' },
] as const;

function FigureFields({ bubble, figure }: { bubble: Bubble; figure: Figure }): ReactElement {
  const { kind, sizeM, armM } = figure;
  return (
    <>
      {AXES.map(({ axis, size, along }) => (
        <NumberField
          key={axis}
          name={size}
          hint={along}
          unit="m"
          value={sizeM[axis]}
          range={{ least: 3, most: LIMITS.offsetM.most }}
          editFor={(value) => editOfFigure(bubble, resizedFigure(figure, axis, value))}
          onDone={closeInOnOutline}
        />
      ))}
      {kind !== 'rectangle' &&
        AXES.map(({ axis, arm, of }) => (
          <NumberField
            key={axis}
            name={arm}
            hint={`Of the arm that runs ${of}`}
            unit="m"
            value={armM[axis]}
            range={{ least: 1, most: sizeM[axis] - 0.5 }}
            editFor={(value) => editOfFigure(bubble, { ...figure, armM: { ...armM, [axis]: value } })}
          />
        ))}
    </>
  );
}

/** What a bubble's outline is, and its sizes if it is one that has any. Each choice is a command. */
export function OutlineFields({ bubble }: { bubble: Bubble }): ReactElement {
  const outline = outlineOf(bubble);
  const figure = outline && figureOf(outline);
  const hasGenerated = useEditorState(() => isEnabled(commandWithId('outline.generated')));
  const options = [
    { value: 'automatic', label: 'Automatic' },
    ...FIGURE_KINDS.map((value) => ({ value, label: FIGURE_NAMES[value] })),
    ...(hasGenerated ? [{ value: 'generated', label: 'As generated' }] : []),
    { value: 'draw', label: 'Draw…' },
  ];
  return (
    <>
      <Field name="Outline" hint="The exact edge of its floor">
        <Select
          label="Outline"
          value={figure?.kind ?? (outline ? 'own' : 'automatic')}
          placeholder={counted(outline?.length ?? 0, 'corner')}
          options={options}
          onChange={(choice) => void runCommand(commandWithId(`outline.${choice}`))}
        />
        <CommandButton id={outline ? 'outline.turn' : 'outline.draw'} />
      </Field>
      {figure && <FigureFields bubble={bubble} figure={figure} />}
    </>
  );
}

/** A ground that has no height of its own is flattened at the one that it has come to. */
export function FlatField({ bubbles }: { bubbles: readonly Bubble[] }): ReactElement {
  const graph = useWorldStore(({ frame }) => frame?.graph);
  const flatten = ({ id, height }: Bubble): Edit => {
    const solvedM = graph && BUBBLE.elevation(elementsById(graph).get(elementId('bubble', id)));
    const { least, most } = LIMITS.heightM;
    return changeFields('bubbles', [id], {
      flat: true,
      height: height ?? (solvedM && clamp(Math.round(solvedM), least, most)),
    });
  };
  return (
    <SwitchField
      name="Flatten to this height"
      value={sharedValue(bubbles.map(({ flat = false }) => flat))}
      editFor={(on) =>
        on ? together(...bubbles.map(flatten)) : binderOf('bubbles', bubbles)('flat').editFor(undefined)
      }
    />
  );
}

/** Where a route meets each end that has an outline or is a room, on the map. */
export function DoorFields({ route }: { route: Route }): ReactElement[] {
  const project = useProjectStore((state) => state.project);
  // A door that is left to Craton is wherever the level on show has it.
  useWorldStore(({ frame }) => frame);
  return ROUTE_ENDS.flatMap((end) => {
    const bubble = project.bubbles.find(({ id }) => id === route[end]);
    if (!bubble || (!bubble.outline && spaceOfZone(project, bubble.zone) === 'land')) return [];
    const wanted = wantedDoorOf(route, end, bubble);
    const door = wanted ?? doorOf(route, end, bubble, courseFrom(route, bubble).map(underPlace));
    return (
      <FoldedSection key={end} name="Doors" isInUse={wanted !== undefined} title={`Door of ${nameOfRecord(bubble)}`}>
        {(['x', 'y'] as const).map((axis) => (
          <NumberField
            key={axis}
            name={`Door ${axis}`}
            label={`Door ${axis} of ${nameOfRecord(bubble)}`}
            hint="It stands in the wall or the outline that is nearest to this place"
            unit="m"
            value={wanted && toCentimetres(wanted[axis])}
            placeholder={door ? `${Number(door[axis].toFixed(1))} (auto)` : 'Automatic'}
            range={ON_THE_MAP}
            editFor={(value) => moveDoor(route.id, end, { ...(door ?? discOf(bubble)), [axis]: value })}
            editForNone={moveDoor(route.id, end, undefined)}
          />
        ))}
      </FoldedSection>
    );
  });
}
