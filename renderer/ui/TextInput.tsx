import { useEffect, useRef, useState, type InputHTMLAttributes, type ReactElement } from 'react';
import type { Edit } from '../../shared/project';
import { notify, withdrawNotice } from '../store/noticeStore';
import { beginGesture, type Gesture } from '../store/projectStore';

/** The edit that some text stands for, or the reason why it stands for none. */
export type EditFor = (text: string) => Edit | { fault: string };

export interface TextInputProps extends Pick<
  InputHTMLAttributes<HTMLInputElement>,
  'className' | 'placeholder' | 'autoFocus' | 'inputMode' | 'list'
> {
  label: string;
  /** The history's name for the edit. */
  action: string;
  value: string;
  editFor: EditFor;
  /** Enter starts a new line, and what is typed adds to the text. */
  multiline?: boolean;
  /** The text is in force, but has a mistake. */
  isMistaken?: boolean;
  ref?: (field: HTMLElement | null) => void;
  onFocus?: () => void;
  onDone?: () => void;
  /** Runs after the entry is done, in place of moving the focus on. */
  onTab?: () => void;
}

/**
 * Typing is a gesture: the project follows each key, and the whole entry is one undo. However the field is left, what
 * was typed stays. While the text has a fault, the project keeps the value from before the entry.
 */
export function TextInput({
  label,
  action,
  value,
  editFor,
  multiline,
  isMistaken = false,
  onFocus,
  onDone,
  onTab,
  ...input
}: TextInputProps): ReactElement {
  const [draft, setDraft] = useState<{ text: string; fault?: string; gesture: Gesture }>();
  const entry = useRef<{ gesture: Gesture; editFor: EditFor }>(undefined);
  useEffect(() => () => entry.current?.gesture.finish(), []);
  const shown = draft?.gesture.isActive() ? draft : undefined;
  const refusal = `“${label}” was left as it was.`;

  function type(text: string): void {
    if (!entry.current?.gesture.isActive()) entry.current = { gesture: beginGesture(action), editFor };
    const { gesture } = entry.current;
    const edit = entry.current.editFor(text);
    gesture.update('fault' in edit ? () => undefined : edit);
    setDraft({ text, gesture, ...('fault' in edit && edit) });
  }

  const Control = multiline ? 'textarea' : 'input';
  return (
    <span className="text-input">
      <Control
        {...input}
        aria-label={label}
        aria-invalid={isMistaken || shown?.fault !== undefined}
        spellCheck={false}
        autoComplete="off"
        value={shown?.text ?? value}
        onChange={({ target }) => type(target.value)}
        onFocus={({ target }) => {
          if (!multiline) target.select();
          else if (input.autoFocus) target.selectionStart = target.value.length;
          onFocus?.();
        }}
        onBlur={() => {
          if (shown?.fault)
            notify({
              severity: 'warning',
              title: refusal,
              details: [`“${shown.text}” cannot be used. ${shown.fault}`],
            });
          else if (shown) withdrawNotice(refusal);
          entry.current?.gesture.finish();
          setDraft(undefined);
          onDone?.();
        }}
        onKeyDown={(press) => {
          const { key, currentTarget, nativeEvent } = press;
          if (nativeEvent.isComposing || (multiline && key === 'Enter' && !press.ctrlKey && !press.metaKey)) return;
          if (key === 'Escape' || key === 'Enter') currentTarget.blur();
          if (key !== 'Tab' || press.shiftKey || !onTab) return;
          press.preventDefault();
          currentTarget.blur();
          onTab();
        }}
      />
      {shown?.fault && (
        <span className="fault" role="alert">
          {shown.fault}
        </span>
      )}
    </span>
  );
}
