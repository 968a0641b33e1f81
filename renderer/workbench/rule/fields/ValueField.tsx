import { useState, type ReactElement } from 'react';
import type { Expression, RuleEdit } from '../../../../shared/rewrite';
import { Picker } from '../../../ui/Picker';
import { TextInput, type EditFor } from '../../../ui/TextInput';
import { useBench } from '../bench';
import type { Offer } from './choices';
import { expressionOf, plainOf } from './clause';

interface ValueFieldProps {
  label: string;
  value: Expression;
  offers: readonly Offer[];
  editFor: (value: Expression) => RuleEdit;
}

/** An offer that stands for just this value, unlike one that only begins some typing. */
const offerOf = (value: Expression, offers: readonly Offer[]): Offer | undefined =>
  offers.find((offer) => offer.value === value && offer.isTicked === undefined);

/** Whether a `ValueField` shows it without any of the rule language. */
export const isPlainValue = (value: Expression, offers: readonly Offer[]): boolean =>
  offerOf(value, offers) !== undefined || plainOf(value) !== undefined;

/** A picker, with a field beside it for a number, a text or a list that it does not offer. */
export function ValueField({ label, value, offers, editFor }: ValueFieldProps): ReactElement {
  const { editOf, change } = useBench();
  const [isTyping, setTyping] = useState(false);
  const offer = offerOf(value, offers);
  const plain = offer && !isTyping ? undefined : plainOf(value);

  const editForText: EditFor = (text) => {
    if (typeof plain === 'string') return editOf(editFor(expressionOf(text)));
    if (typeof plain === 'object') return editOf(editFor(expressionOf(text.match(/[^,\s](?:[^,]*[^,\s])?/g) ?? [])));
    const number = text.trim() === '' ? NaN : Number(text.replace(',', '.'));
    return Number.isFinite(number) ? editOf(editFor(expressionOf(number))) : { fault: 'Enter a number.' };
  };
  return (
    <span className="value-field">
      {plain !== undefined && (
        <TextInput
          label={`${label}, typed`}
          action="Change rule"
          value={[plain].flat().join(', ')}
          editFor={editForText}
          onFocus={() => setTyping(true)}
          onDone={() => setTyping(false)}
        />
      )}
      <Picker
        label={label}
        text={plain === undefined ? (offer?.text ?? offer?.label ?? value) : ''}
        value={value}
        choices={offers}
        onChoose={(chosen) => change('Change rule', editFor(chosen))}
      />
    </span>
  );
}
