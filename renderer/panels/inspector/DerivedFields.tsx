import type { ReactElement } from 'react';
import type { GraphElement, Value } from '../../../shared/graph/elements';
import { together } from '../../../shared/project/edits/change';
import { chooseAttribute, chosenAttribute } from '../../../shared/project/edits/overrides';
import { spaced } from '../../../shared/rewrite/authoring/wording';
import { counted } from '../../../shared/text/wording';
import { editableAttributesOf } from '../../../shared/vocabulary/editable';
import { PLANET_PLATE } from '../../../shared/vocabulary/planetKinds';
import { titleCase } from '../../elements/names';
import { useProjectStore } from '../../store/projectStore';
import { showsPlanet, useWorldStore } from '../../store/worldStore';
import { MIXED } from '../../ui/controls';
import { Field, Section } from '../../ui/Section';
import { ChoiceField, orNone, sharedValue } from './fields';
import { figureReadingOf } from './figureReadings';
import { PlateFields } from './planet/PlateFields';

/** Names show in the heading, and coordinates on the map. `room` and `closing` are working figures of the rules. */
const SHOWN_ELSEWHERE = /^(label|name|x|y|room|closing|isSettled|mayRise|.+[XYZ])$/;

const inWords = (attribute: string, value: Value): string =>
  attribute === 'opening' ? (Number(value) < 0 ? 'Closing' : 'Parting') : titleCase(spaced(attribute));

/** Nothing for a list, or for a reference to another element. */
function readingOf(value: Value | typeof MIXED): string | undefined {
  if (value === MIXED) return 'Mixed';
  if (typeof value === 'number') return String(Math.round(value * 100) / 100);
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  return typeof value === 'string' && value !== '' && !value.includes(':') ? titleCase(value) : undefined;
}

/** The attributes of derived elements of one type. Those that can be chosen by hand are saved as overrides. */
export function DerivedFields({ elements }: { elements: readonly GraphElement[] }): ReactElement | null {
  const overrides = useProjectStore(({ project }) => project.overrides);
  const [{ type, attributes }] = elements;
  const isOnPlanet = useWorldStore(showsPlanet);
  const valueOf = (attribute: string): string | undefined => {
    const value = sharedValue(elements.map((element) => element.attributes[attribute]));
    return (typeof value === 'number' && figureReadingOf(attribute, value, isOnPlanet)) || readingOf(value);
  };
  const editable = editableAttributesOf(elements[0]).filter(({ attribute }) =>
    elements.every((element) => editableAttributesOf(element).some((each) => each.attribute === attribute)),
  );
  const fixed = Object.keys(attributes).filter(
    (name) =>
      !SHOWN_ELSEWHERE.test(name) &&
      // A boundary's motion is news only where it was given another kind.
      !(name === 'motion' && attributes.motion === attributes.kind) &&
      !editable.some(({ attribute }) => attribute === name) &&
      readingOf(attributes[name]),
  );
  if (editable.length + fixed.length === 0) return null;
  return (
    <Section
      title={elements.length === 1 ? titleCase(type) : counted(elements.length, type, type.replace(/y$/, 'ie') + 's')}
    >
      {editable.map(({ attribute, label, stage, options }) => {
        const slots = elements.map(({ id }) => ({ target: id, stage, attribute }));
        const chosen = sharedValue(slots.map((slot) => chosenAttribute({ overrides }, slot)));
        const byRules = chosen === undefined ? valueOf(attribute) : undefined;
        return (
          <ChoiceField
            key={attribute}
            name={label}
            value={chosen}
            options={orNone(
              byRules ? `${byRules} (auto)` : 'Automatic',
              options.map((value) => ({ value, label: titleCase(String(value)) })),
            )}
            editFor={(value) => together(...slots.map((slot) => chooseAttribute(slot, value)))}
          />
        );
      })}
      {elements.length === 1 && PLANET_PLATE.isSettled(elements[0]) && <PlateFields plate={elements[0]} />}
      {fixed.map((attribute) => (
        <Field
          key={attribute}
          name={inWords(attribute, attributes[attribute])}
          hint={inWords(attribute, attributes[attribute])}
        >
          <span className="reading ellipsis">{valueOf(attribute)}</span>
        </Field>
      ))}
    </Section>
  );
}
