import { useEffect, useId, useLayoutEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import {
  capitalised,
  ExpressionError,
  type Expression,
  type RuleEdit,
  type RuleSide,
} from '../../../../shared/rewrite';
import { beginGesture, type Gesture } from '../../../store/projectStore';
import { useInView } from '../../../ui/useInView';
import { useBench } from '../bench';
import { syntaxOf } from './clause';
import { completionsOf, type Completion } from './completion';

interface ExpressionFieldProps {
  label: string;
  /** As a fault names it. */
  place: string;
  side: RuleSide;
  value: Expression;
  /** Says what an empty field stands for, where it may be empty. */
  placeholder?: string;
  editFor: (expression: Expression) => RuleEdit;
  /** For a field that appears in order to be typed into. */
  autoFocus?: boolean;
  onFocus?: () => void;
}

/** Lies under the field, and underlines the word at a column. */
function Underline({ text, column }: { text: string; column: number }): ReactElement {
  const rest = text.slice(column - 1);
  const marked = /^(?:[\w.]+|"[^"]*"?|\S)/.exec(rest)?.[0] ?? '';
  return (
    <div className="underlined" aria-hidden>
      {text.slice(0, column - 1)}
      <mark>{marked || '\u00a0\u00a0'}</mark>
      {rest.slice(marked.length)}
    </div>
  );
}

/** Typing is one gesture, as in any field. Text with a fault is kept, since the rule is then merely not run. */
export function ExpressionField(props: ExpressionFieldProps): ReactElement {
  const { label, place, side, value, placeholder, editFor, autoFocus, onFocus } = props;
  const { rule, vocabulary, fault, doubts, editOf } = useBench();
  const [offer, setOffer] = useState<{ completions: Completion[]; active: number }>();
  const field = useRef<HTMLTextAreaElement>(null);
  const gesture = useRef<Gesture>(undefined);
  const caret = useRef(autoFocus ? value.length : undefined);
  const listId = useId();
  const list = useInView<HTMLDivElement>(offer !== undefined);
  useEffect(() => () => gesture.current?.finish(), []);
  useLayoutEffect(() => {
    if (caret.current !== undefined) field.current?.setSelectionRange(caret.current, caret.current);
    caret.current = undefined;
  });

  function type(text: string): void {
    if (!gesture.current?.isActive()) gesture.current = beginGesture('Change rule');
    gesture.current.update(editOf(editFor(text)));
  }

  function complete({ text, start }: Completion): void {
    type(value.slice(0, start) + text + value.slice(field.current?.selectionEnd));
    caret.current = start + text.length;
    setOffer(undefined);
  }

  function takeKey(press: KeyboardEvent<HTMLTextAreaElement>): void {
    const { key, currentTarget } = press;
    if (press.nativeEvent.isComposing) return;
    if (offer && (key === 'ArrowDown' || key === 'ArrowUp')) {
      const { length } = offer.completions;
      setOffer({ ...offer, active: (offer.active + (key === 'ArrowDown' ? 1 : length - 1)) % length });
    } else if (offer && (key === 'Enter' || key === 'Tab')) complete(offer.completions[offer.active]);
    else if (offer && key === 'Escape') setOffer(undefined);
    else if (key === 'Enter' || key === 'Escape') currentTarget.blur();
    else return;
    press.preventDefault();
  }

  const syntax = value === '' && placeholder !== undefined ? undefined : syntaxOf(value);
  const isMisspelt = syntax instanceof ExpressionError;
  const mistake = isMisspelt ? syntax : fault?.place === place ? fault : undefined;
  const remark = mistake ?? doubts.find((doubt) => doubt.place === place);
  return (
    <div className="expression" data-remark={remark && (mistake ? 'error' : 'warning')}>
      <div className="typed">
        {remark?.column !== undefined && <Underline text={value} column={remark.column} />}
        <textarea
          ref={field}
          rows={1}
          autoFocus={autoFocus}
          aria-label={label}
          aria-invalid={mistake !== undefined}
          aria-autocomplete="list"
          aria-controls={offer && listId}
          aria-activedescendant={offer && `${listId}-${offer.active}`}
          spellCheck={false}
          placeholder={placeholder}
          value={value}
          onChange={({ target }) => {
            type(target.value);
            const completions = completionsOf(target.value.slice(0, target.selectionEnd), rule, side, vocabulary);
            setOffer(completions.length > 0 ? { completions, active: 0 } : undefined);
          }}
          onKeyDown={takeKey}
          onPointerDown={() => setOffer(undefined)}
          onFocus={onFocus}
          onBlur={() => {
            gesture.current?.finish();
            setOffer(undefined);
          }}
        />
      </div>
      {offer && (
        <div ref={list} id={listId} className="menu completions" role="listbox" aria-label="Completions">
          {offer.completions.map((completion, at) => (
            <div
              key={completion.text}
              id={`${listId}-${at}`}
              className="menu-item"
              role="option"
              aria-selected={at === offer.active}
              data-selected={at === offer.active}
              onMouseDown={(press) => {
                press.preventDefault();
                complete(completion);
              }}
            >
              {completion.text.replace(/"$/, '')}
              <span className="note ellipsis">{completion.note}</span>
            </div>
          ))}
        </div>
      )}
      {remark && (
        <p className="remark" role="status">
          {capitalised(remark.problem)}
        </p>
      )}
    </div>
  );
}
