import { Check, ChevronDown, ChevronRight, type LucideIcon } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import './picker.css';

export interface Choice<Value> {
  value: Value;
  label: string;
  /** A line under the label. */
  note?: string;
  /** Choices with the same group are gathered in a submenu of that name. */
  group?: string;
  isTicked?: boolean;
}

interface PickerProps<Value> {
  label: string;
  /** What the closed picker shows. */
  text?: string;
  /** Makes it a button that offers actions, in place of a field that holds a value. */
  icon?: LucideIcon;
  value?: Value;
  className?: string;
  choices: readonly Choice<Value>[];
  onChoose: (value: Value) => unknown;
}

/** A closed menu hands the focus back on a timer, by when a busy page may have given it to a field. */
function keepFocusIfMoved(handingBack: Event): void {
  if (document.activeElement !== document.body) handingBack.preventDefault();
}

function Entries<Value>({ choices, value, onChoose }: PickerProps<Value>): ReactElement[] {
  return choices.map((choice, at) => (
    <DropdownMenu.Item key={at} className="menu-item" aria-label={choice.label} onSelect={() => onChoose(choice.value)}>
      <i>{(choice.isTicked ?? (value !== undefined && choice.value === value)) && <Check />}</i>
      <span className="choice">
        {choice.label}
        {choice.note && <span className="note">{choice.note}</span>}
      </span>
    </DropdownMenu.Item>
  ));
}

/** A choice from a list that may be long, grouped or explained. For a short plain one, there is `Select`. */
export function Picker<Value>(props: PickerProps<Value>): ReactElement {
  const { label, icon: Icon, value, className = '', choices } = props;
  const text = props.text ?? (Icon ? undefined : choices.find((choice) => choice.value === value)?.label);
  const groups = [...new Set(choices.flatMap(({ group }) => group ?? []))];
  const inGroup = (name?: string): Choice<Value>[] => choices.filter(({ group }) => group === name);
  const look = !Icon ? 'picker' : text === undefined ? 'icon-button' : 'button quiet';
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger
        className={`${look} ${className}`}
        aria-label={label}
        title={Icon || !text ? label : text}
        disabled={choices.length === 0}
      >
        {Icon && <Icon />}
        {text && <span className="ellipsis">{text}</span>}
        {!Icon && <ChevronDown />}
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          onCloseAutoFocus={keepFocusIfMoved}
          className="menu choices"
          align="start"
          sideOffset={2}
          collisionPadding={8}
        >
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
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
