import { ChevronDown, type LucideIcon } from 'lucide-react';
import { Switch as SwitchParts, Tooltip } from 'radix-ui';
import type { ButtonHTMLAttributes, ReactElement } from 'react';
import { grouped } from '../../shared/graph';

interface IconButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  icon: LucideIcon;
  label: string;
  shortcut?: string;
}

interface TipProps {
  label: string;
  shortcut?: string;
  /** One button, which may open a menu. */
  children: ReactElement;
}

export function Tip({ label, shortcut, children }: TipProps): ReactElement {
  return (
    <Tooltip.Root>
      {/* A menu hands the focus back as it closes, and the tip would then stay until the next click. */}
      <Tooltip.Trigger
        asChild
        onFocus={(focus) => focus.target.hasAttribute('aria-haspopup') && focus.preventDefault()}
      >
        {children}
      </Tooltip.Trigger>
      <Tooltip.Portal>
        <Tooltip.Content className="tooltip" sideOffset={6} collisionPadding={8}>
          {label}
          {shortcut && <kbd>{shortcut}</kbd>}
        </Tooltip.Content>
      </Tooltip.Portal>
    </Tooltip.Root>
  );
}

export function IconButton({ icon: Icon, label, shortcut, ...button }: IconButtonProps): ReactElement {
  return (
    <Tip label={label} shortcut={shortcut}>
      <button type="button" className="icon-button" aria-label={label} {...button}>
        <Icon />
      </button>
    </Tip>
  );
}

/** The value of a field on which several selected things disagree. */
export const MIXED = Symbol('mixed');

export interface Option<Value> {
  value: Value;
  label: string;
  /** The heading that it is listed under. */
  group?: string;
}

interface SelectProps<Value> {
  label: string;
  value: Value | typeof MIXED;
  options: readonly Option<Value>[];
  /** Shown when the value is none of the options. */
  placeholder?: string;
  onChange: (value: Value) => void;
}

/** So many letters fit any field. */
const SHORT_CHOICE = 10;

export function Select<Value>({
  label,
  value,
  options,
  placeholder = 'Mixed',
  onChange,
}: SelectProps<Value>): ReactElement {
  const chosen = options.findIndex((option) => option.value === value);
  const groups = grouped(
    options.map(
      ({ label: words, group }, at) =>
        [
          group,
          <option key={at} value={at}>
            {words}
          </option>,
        ] as const,
    ),
  );
  return (
    <span className="select" data-unset={chosen < 0 || value === undefined}>
      <select
        aria-label={label}
        // A narrow field cuts a long choice short.
        title={options[chosen]?.label.length > SHORT_CHOICE ? options[chosen].label : undefined}
        value={chosen}
        onKeyDown={(press) => {
          // Or each option that the keys pass over would be chosen, and some choices add to the sketch.
          if (!/^(Arrow|Page|Home|End)/.test(press.key) || !('showPicker' in HTMLSelectElement.prototype)) return;
          press.preventDefault();
          press.currentTarget.showPicker();
        }}
        onChange={({ target }) => onChange(options[Number(target.value)].value)}
      >
        {chosen < 0 && (
          <option value={-1} hidden>
            {placeholder}
          </option>
        )}
        {[...groups].map(([group, items]) =>
          group ? (
            <optgroup key={group} label={group}>
              {items}
            </optgroup>
          ) : (
            items
          ),
        )}
      </select>
      <ChevronDown />
    </span>
  );
}

interface SwitchProps {
  label: string;
  value: boolean | typeof MIXED;
  onChange: (value: boolean) => void;
}

export function Switch({ label, value, onChange }: SwitchProps): ReactElement {
  return (
    <SwitchParts.Root
      className="switch"
      aria-label={label}
      checked={value === true}
      data-mixed={value === MIXED}
      onCheckedChange={onChange}
    >
      <SwitchParts.Thumb />
    </SwitchParts.Root>
  );
}
