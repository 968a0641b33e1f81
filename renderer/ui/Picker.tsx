import { Check, ChevronDown, ChevronRight, Search, type LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { useState, type KeyboardEvent, type ReactElement } from 'react';
import { Tip } from './controls';
import { matchWords } from './matchWords';
import './picker.css';

const MOST_WITHOUT_SEARCH = 15;

export interface PickerOption<Value> {
  value: Value;
  label: string;
  /** How it reads once it is chosen, if not as its label. A search finds that too. */
  text?: string;
  /** A line under the label. */
  note?: string;
  /** Choices with the same group are gathered in a submenu of that name. */
  group?: string;
  /** Choices with the same section stand together, under that heading. */
  section?: string;
  isTicked?: boolean;
  /** Choices that have one are shown as a grid. It is mounted only while the list is open. */
  picture?: ReactElement;
}

interface PickerProps<Value> {
  label: string;
  /** What the closed picker shows. */
  text?: string;
  /** Makes it a button that offers actions, in place of a field that holds a value. */
  icon?: LucideIcon;
  value?: Value;
  className?: string;
  choices: readonly PickerOption<Value>[];
  onChoose: (value: Value) => unknown;
  /** For a picker that a command opens too. */
  opening?: { open: boolean; onOpenChange: (open: boolean) => void };
  shortcut?: string;
}

/** A closed menu hands the focus back on a timer, by when a busy page may have given it to a field. */
function keepFocusIfMoved(handingBack: Event): void {
  if (document.activeElement !== document.body) handingBack.preventDefault();
}

function Entries<Value>({ choices, value, onChoose }: PickerProps<Value>): ReactElement[] {
  const sections = [...new Set(choices.map(({ section }) => section))];
  return sections.map((section) => (
    <DropdownMenu.Group key={section ?? ''} aria-label={section}>
      {section && sections.length > 1 && <DropdownMenu.Label className="choice-section">{section}</DropdownMenu.Label>}
      {choices
        .filter((choice) => choice.section === section)
        .map((choice, at) => (
          <DropdownMenu.Item
            key={at}
            className="menu-item"
            aria-label={choice.label}
            onSelect={() => onChoose(choice.value)}
          >
            <i>{(choice.isTicked ?? (value !== undefined && choice.value === value)) && <Check />}</i>
            {choice.picture}
            <span className="choice">
              {choice.label}
              {choice.note && <span className="note">{choice.note}</span>}
            </span>
          </DropdownMenu.Item>
        ))}
    </DropdownMenu.Group>
  ));
}

function Groups<Value>(props: PickerProps<Value>): ReactElement {
  const { choices } = props;
  const groups = [...new Set(choices.flatMap(({ group }) => group ?? []))];
  const inGroup = (name?: string): PickerOption<Value>[] => choices.filter(({ group }) => group === name);
  return (
    <>
      <Entries {...props} choices={inGroup()} />
      {groups.map((group) => (
        <DropdownMenu.Sub key={group}>
          <DropdownMenu.SubTrigger className="menu-item">
            <i />
            <span className="ellipsis">{group}</span>
            <ChevronRight />
          </DropdownMenu.SubTrigger>
          <DropdownMenu.Portal>
            <DropdownMenu.SubContent className="menu choices" sideOffset={4} collisionPadding={8}>
              <Entries {...props} choices={inGroup(group)} />
            </DropdownMenu.SubContent>
          </DropdownMenu.Portal>
        </DropdownMenu.Sub>
      ))}
    </>
  );
}

/** The choices of every group in one list, the best first. */
function found<Value>(choices: readonly PickerOption<Value>[], search: string): PickerOption<Value>[] {
  const scoreOf = ({ label, text = '', section = '', group = section }: PickerOption<Value>): number =>
    [label, `${label} ${group}`, text].reduce((sum, name) => sum + matchWords('', search, [name]), 0);
  return choices
    .filter((choice) => scoreOf(choice) > 0)
    .sort((one, other) => scoreOf(other) - scoreOf(one))
    .map((choice) => ({ ...choice, section: undefined, note: choice.group ?? choice.note }));
}

function Choices<Value>(props: PickerProps<Value>): ReactElement {
  const [search, setSearch] = useState('');
  const matching = search.trim() === '' ? undefined : found(props.choices, search);

  function leaveField(press: KeyboardEvent): void {
    const first = press.currentTarget.closest('.menu')?.querySelector<HTMLElement>('.menu-item');
    if (press.key === 'ArrowDown') first?.focus();
    else if (press.key === 'Enter' && matching) first?.click();
    else return;
    press.preventDefault();
  }

  return (
    <>
      {props.choices.length > MOST_WITHOUT_SEARCH && (
        <label className="choice-search">
          <Search />
          <input
            aria-label="Search"
            placeholder="Search"
            value={search}
            onChange={({ target }) => setSearch(target.value)}
            onKeyDown={leaveField}
          />
        </label>
      )}
      {matching ? <Entries {...props} choices={matching} /> : <Groups {...props} />}
      {matching?.length === 0 && <p className="choice-section">Nothing has that name.</p>}
    </>
  );
}

/** The focus follows the pointer over the entries, and typing must reach the search from any of them. */
function typeIntoSearch(press: KeyboardEvent): void {
  const field = press.currentTarget.querySelector('input');
  const isText = press.key === 'Backspace' || (press.key === ' ' ? Boolean(field?.value) : press.key.length === 1);
  if (!field || !isText || press.ctrlKey || press.metaKey) return;
  press.stopPropagation();
  field.focus();
}

/**
 * A choice from a list that may be long, grouped or explained, or one that does something. `Select` is only for a short
 * plain list of values, since it takes each one that the keys pass over.
 */
export function Picker<Value>(props: PickerProps<Value>): ReactElement {
  const { label, icon: Icon, value, className = '', choices, shortcut } = props;
  const text = props.text ?? (Icon ? undefined : choices.find((choice) => choice.value === value)?.label);
  const look = !Icon ? 'picker' : text === undefined ? 'icon-button' : 'button quiet';
  const trigger = (
    <DropdownMenu.Trigger
      className={`${look} ${className}`}
      aria-label={label}
      title={look === 'icon-button' ? undefined : Icon || !text ? [label, shortcut].join('  ').trim() : text}
      disabled={choices.length === 0}
    >
      {Icon && <Icon />}
      {text && <span className="ellipsis">{text}</span>}
      {!Icon && <ChevronDown />}
    </DropdownMenu.Trigger>
  );
  return (
    <DropdownMenu.Root modal={false} {...props.opening}>
      {look === 'icon-button' ? (
        <Tip label={label} shortcut={shortcut}>
          {trigger}
        </Tip>
      ) : (
        trigger
      )}
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          onCloseAutoFocus={keepFocusIfMoved}
          onKeyDownCapture={typeIntoSearch}
          className={`menu choices ${choices[0]?.picture ? 'pictured' : ''}`}
          align="start"
          sideOffset={2}
          collisionPadding={8}
        >
          <Choices {...props} />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
