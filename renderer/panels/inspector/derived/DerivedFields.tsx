import type { ReactElement } from 'react';
import { wordsOf } from '../../../../shared/grammar';
import type { GraphElement, Value } from '../../../../shared/graph';
import {
  chooseAttribute,
  chosenAttribute,
  PRESET_LISTS,
  together,
  type AttributeOf,
  type Edit,
} from '../../../../shared/project';
import { spaced } from '../../../../shared/rewrite';
import { SURFACE_RECORDS } from '../../../../shared/surfaces';
import { counted } from '../../../../shared/text';
import { kindIn, PLANET_PLATE, type Attribute } from '../../../../shared/vocabulary';
import { titleCase } from '../../../elements/names';
import { useProjectStore } from '../../../store/projectStore';
import { useWorldStore } from '../../../store/worldStore';
import { shownSurfaceOf } from '../../../surfaces/currentSurface';
import { MIXED } from '../../../ui/controls';
import { Field, Section } from '../../../ui/Section';
import { ChoiceField, NumberField, ON_THE_MAP, optionsOf, orNone, sharedValue } from '../fields';
import { PlateFields } from '../planet/PlateFields';
import { PresetField } from '../PresetField';
import { figureReadingOf } from './figureReadings';

/** Names show in the heading, and coordinates on the map. `room` and `closing` are working figures of the rules. */
const SHOWN_ELSEWHERE = /^(label|name|x|y|room|closing|isSettled|mayRise|storeyHeight|around|.+[XYZ])$/;

const inWords = (attribute: string, value: Value): string =>
  attribute === 'opening' ? (Number(value) < 0 ? 'Closing' : 'Parting') : titleCase(spaced(attribute));

/** Nothing for a list, or for a reference to another element. */
function readingOf(value: Value | typeof MIXED): string | undefined {
  if (value === MIXED) return 'Mixed';
  if (typeof value === 'number') return String(Math.round(value * 100) / 100);
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  return typeof value === 'string' && value !== '' && !value.includes(':') ? titleCase(value) : undefined;
}

const YES_OR_NO = [true, false].map((value) => ({ value, label: value ? 'Yes' : 'No' }));

interface ChosenProps {
  name: string;
  attribute: Attribute;
  slots: readonly AttributeOf[];
  /** What the elements have now, in words. */
  reading: string | undefined;
  /** What the first of them has now. */
  present: Value | undefined;
}

function ChosenField({ name, attribute, slots, reading, present }: ChosenProps): ReactElement {
  const project = useProjectStore((state) => state.project);
  const { sort, meaning, unit, wordsFrom, range = ON_THE_MAP, usual } = attribute;
  const chosen = sharedValue(slots.map((slot) => chosenAttribute(project, slot)));
  const byRules = chosen === undefined ? (reading ?? (sort === 'number' ? usual : undefined)) : undefined;
  const unchosen = byRules ? `${byRules} (auto)` : 'Automatic';
  const editFor = (value?: string | number | boolean): Edit =>
    together(...slots.map((slot) => chooseAttribute(slot, value)));
  const field = { name: titleCase(spaced(name)), hint: meaning, editFor };
  const list = PRESET_LISTS.find((each) => each === wordsFrom);
  if (list) {
    const value = chosen === MIXED ? chosen : chosen?.toString();
    return <PresetField {...field} {...{ list, value }} unchosen={{ label: unchosen, id: present?.toString() }} />;
  }
  if (sort !== 'number') {
    const options = orNone<string | number | boolean>(
      unchosen,
      sort === 'flag' ? YES_OR_NO : optionsOf(wordsOf(project, attribute)),
    );
    return <ChoiceField {...field} value={chosen} options={options} />;
  }
  const value = typeof chosen === 'number' || chosen === MIXED ? chosen : undefined;
  return <NumberField {...field} {...{ value, range, unit }} placeholder={unchosen} editForNone={editFor()} />;
}

/** The attributes of derived elements of one type. Those that can be chosen by hand are saved as overrides. */
export function DerivedFields({ elements }: { elements: readonly GraphElement[] }): ReactElement | null {
  const { vocabulary } = SURFACE_RECORDS[useWorldStore(shownSurfaceOf)].recipe;
  const [{ type, attributes }] = elements;
  const declared = kindIn(vocabulary, elements[0])?.attributes ?? new Map<string, Attribute>();
  const sharedOf = (name: string): Value | typeof MIXED => sharedValue(elements.map((each) => each.attributes[name]));
  const valueOf = (name: string): string | undefined => {
    const value = sharedOf(name);
    return (typeof value === 'number' && figureReadingOf(name, value, declared.get(name)?.unit)) || readingOf(value);
  };
  const editable = [...declared].flatMap(([name, attribute]) => {
    const slots = elements.flatMap((element) => {
      const { choose, stage: usual } = kindIn(vocabulary, element)?.attributes.get(name) ?? {};
      const stage = choose === true ? usual : choose?.(element);
      return stage === undefined ? [] : { target: element.id, stage, attribute: name };
    });
    return slots.length < elements.length
      ? []
      : { name, attribute, slots, reading: readingOf(sharedOf(name)), present: attributes[name] };
  });
  const fixed = Object.keys(attributes).filter(
    (name) =>
      !SHOWN_ELSEWHERE.test(name) &&
      // A boundary's motion is news only where it was given another kind.
      !(name === 'motion' && attributes.motion === attributes.kind) &&
      !editable.some((each) => each.name === name) &&
      readingOf(attributes[name]),
  );
  if (editable.length + fixed.length === 0) return null;
  return (
    <Section
      title={
        elements.length === 1
          ? titleCase(spaced(type))
          : counted(elements.length, spaced(type), spaced(type).replace(/y$/, 'ie') + 's')
      }
    >
      {editable.map((each) => (
        <ChosenField key={each.name} {...each} />
      ))}
      {elements.length === 1 && PLANET_PLATE.isSettled(elements[0]) && <PlateFields plate={elements[0]} />}
      {fixed.map((attribute) => (
        <Field
          key={attribute}
          name={inWords(attribute, attributes[attribute])}
          hint={declared.get(attribute)?.meaning ?? inWords(attribute, attributes[attribute])}
        >
          <span className="reading ellipsis">{valueOf(attribute)}</span>
        </Field>
      ))}
    </Section>
  );
}
