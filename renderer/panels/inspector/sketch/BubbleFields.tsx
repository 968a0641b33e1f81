import { useState, type ReactElement } from 'react';
import { usualPaceOf } from '../../../../shared/analysis';
import { discOf } from '../../../../shared/drawing';
import { elementId } from '../../../../shared/graph';
import {
  buildAs,
  LIMITS,
  moveBubbles,
  nameOfRecord,
  rangesIn,
  spaceOfZone,
  spacesOf,
  widestOf,
  type Bubble,
} from '../../../../shared/project';
import { BUBBLE_KINDS, GROUND_BIOMES, SPACES, type Space } from '../../../../shared/vocabulary';
import { titleCase } from '../../../elements/names';
import { randomId } from '../../../elements/randomId';
import { useCanvasStore } from '../../../store/canvasStore';
import { useProjectStore } from '../../../store/projectStore';
import { useSurface } from '../../../surfaces/currentSurface';
import { CommandButton } from '../../../ui/CommandButton';
import { MIXED } from '../../../ui/controls';
import { Field, FoldedSection, Section } from '../../../ui/Section';
import { TextInput } from '../../../ui/TextInput';
import {
  automatic,
  binderOf,
  ChoiceField,
  NameField,
  NumberField,
  ON_THE_MAP,
  optionsOf,
  optionsOfRecords,
  orNone,
  sharedValue,
  titleOf,
  type Binding,
} from '../fields';
import { OpeningFields } from '../levelFields';
import { RoomFields, SpaceField } from '../spaceFields';
import { AnnotationFields } from './AnnotationFields';
import { EdgeFields } from './EdgeFields';
import { PlaceholderFields } from './growthFields';
import { GrantsField, RequirementField } from './itemFields';
import { FlatField, OutlineFields } from './outlineFields';
import { PaceFields, TeamField, WinField } from './playFields';

const ARRANGING = ['left', 'centre', 'right', 'top', 'middle', 'bottom', 'across', 'down'];

const PLACES: Record<Space, string> = { land: 'Ground', rooms: 'Room', caves: 'Chamber', streets: 'Square' };

function CentreFields({ bubble }: { bubble: Bubble }): ReactElement[] {
  const centre = discOf(bubble);
  return (['x', 'y'] as const).map((axis) => (
    <NumberField
      key={axis}
      name={`Centre ${axis}`}
      unit="m"
      value={centre[axis]}
      range={ON_THE_MAP}
      editFor={(value) => moveBubbles(new Map([[bubble.id, { ...centre, [axis]: value }]]))}
      onDone={() => useCanvasStore.setState({ revealing: [elementId('bubble', bubble.id)] })}
    />
  ));
}

/** The library's kinds, those that the designer has made up, and a way to make up another. */
function KindFields({ value, editFor }: Binding<string>): ReactElement {
  const bubbles = useProjectStore(({ project }) => project.bubbles);
  // The field must stay while a word is typed that passes through one of the library's.
  const [isTyping, setTyping] = useState(false);
  const kinds = [...new Set([...BUBBLE_KINDS, ...bubbles.map(({ kind }) => kind), 'custom'])];
  const isOwn = value !== MIXED && (isTyping || !BUBBLE_KINDS.some((kind) => kind === value));
  return (
    <>
      <ChoiceField name="Kind" options={optionsOf(kinds)} value={value} editFor={editFor} />
      {isOwn && (
        <Field name="Called" hint="A kind of your own is built as a plain place">
          <TextInput
            label="Name of the kind"
            action="Change kind"
            value={value}
            onFocus={() => setTyping(true)}
            onDone={() => setTyping(false)}
            editFor={(text) => (text.trim() ? editFor(text.trim()) : { fault: 'A kind needs a name.' })}
          />
        </Field>
      )}
    </>
  );
}

export function BubbleFields({ bubbles }: { bubbles: readonly Bubble[] }): ReactElement {
  const project = useProjectStore((state) => state.project);
  const spaces = [...new Set(bubbles.map(({ zone }) => spaceOfZone(project, zone)))];
  const [isLand, isBuilt] = [spaces.every((space) => space === 'land'), !spaces.includes('land')];
  const { isWalked } = useSurface();
  const bind = binderOf('bubbles', bubbles);
  const isOne = bubbles.length === 1;
  return (
    <>
      <Section title={titleOf(bubbles, 'Bubble')}>
        {isOne ? (
          <NameField list="bubbles" element={bubbles[0]} />
        ) : (
          <div className="arranging">
            {ARRANGING.map((way) => (
              <CommandButton key={way} id={`arrange.${way}`} />
            ))}
          </div>
        )}
        <KindFields {...bind('kind')} />
        <ChoiceField name="Zone" options={orNone('None', optionsOfRecords(project.zones))} {...bind('zone')} />
        <SpaceField
          value={sharedValue(spaces)}
          options={optionsOf(SPACES)}
          editFor={(space) =>
            buildAs(
              space,
              bubbles.map(({ id }) => id),
              { id: randomId(), label: isOne ? nameOfRecord(bubbles[0]) : titleCase(space) },
            )
          }
        />
        {isOne && <OpeningFields bubble={bubbles[0]} />}
      </Section>
      <Section title={isBuilt ? PLACES[widestOf(spaces)] : PLACES.land}>
        {isOne && <CentreFields bubble={bubbles[0]} />}
        {isWalked && isOne && <OutlineFields bubble={bubbles[0]} />}
        {!(isWalked && bubbles.some(({ outline }) => outline)) && (
          <NumberField name="Radius" unit="m" range={rangesIn(...spaces).radiusM} {...bind('radius')} />
        )}
        {isBuilt && <RoomFields bubbles={bubbles} />}
        {spacesOf(project).has('land') && (
          <NumberField
            name="Height"
            hint={
              !isWalked
                ? 'Above the sea. On a planet, it stands twenty times as high'
                : isLand
                  ? 'Above the sea'
                  : 'Of its floor, above the sea. All that is built rises with it'
            }
            unit="m"
            range={LIMITS.heightM}
            {...automatic(bind('height'))}
          />
        )}
        {isWalked && isLand && <FlatField bubbles={bubbles} />}
        {isLand && (
          <ChoiceField name="Biome" options={orNone('Automatic', optionsOf(GROUND_BIOMES))} {...bind('biome')} />
        )}
        {isWalked && isLand && (
          <NumberField
            name="Village"
            hint="The most lots that may grow here, for houses and fields"
            unit="lots"
            whole
            range={LIMITS.villageLots}
            {...automatic(bind('village'))}
            placeholder="None"
          />
        )}
      </Section>
      <Section title="Logic">
        <GrantsField bubbles={bubbles} />
        <RequirementField name="Requires" {...bind('requires')} />
        {bubbles.every(({ kind }) => kind === 'start') && <WinField {...bind('wins')} />}
        {bubbles.some(({ kind, team }) => kind === 'start' || kind === 'goal' || team) && (
          <TeamField {...bind('team')} />
        )}
      </Section>
      <PlaceholderFields bubbles={bubbles} />
      <FoldedSection
        isInUse={bubbles.some(({ intensity, duration }) => (intensity ?? duration) !== undefined)}
        title="Pacing"
      >
        <PaceFields
          intensity={bind('intensity')}
          duration={bind('duration')}
          usualIntensity={sharedValue(bubbles.map(({ kind }) => usualPaceOf(kind).intensity))}
          usualDurationS={sharedValue(bubbles.map(({ kind }) => usualPaceOf(kind).durationS))}
        />
      </FoldedSection>
      <EdgeFields selected={new Set(bubbles.map(({ id }) => elementId('bubble', id)))} />
      <AnnotationFields list="bubbles" elements={bubbles} />
    </>
  );
}
