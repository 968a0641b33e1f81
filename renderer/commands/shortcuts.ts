import type { Command } from './command';

export type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'shiftKey' | 'altKey'>;

const IS_MAC = /Mac/.test(globalThis.navigator?.platform ?? '');

const ARROWS = { Left: '←', Right: '→', Up: '↑', Down: '↓' };
const KEY_LABELS: Record<string, string> = IS_MAC
  ? { ...ARROWS, Mod: '⌘', Shift: '⇧', Alt: '⌥', Delete: '⌫', Enter: '↩', Escape: 'Esc' }
  : { ...ARROWS, Mod: 'Ctrl', Delete: 'Del', Escape: 'Esc' };

export const shortcutLabel = ({ shortcut }: Command): string | undefined =>
  shortcut
    ?.split('+')
    .map((key) => KEY_LABELS[key] ?? key)
    .join(IS_MAC ? '' : '+');

/** Digits go by their place on the keyboard, since modifiers and layouts change their character. So do other scripts. */
function keyOf({ key, code }: KeyPress): string {
  if (key === 'Backspace') return 'Delete';
  if (key.startsWith('Arrow')) return key.slice('Arrow'.length);
  const place = /^(?:Digit|Key)(.)$/.exec(code)?.[1];
  return place && (code.startsWith('Digit') || /[^ -~]/.test(key)) ? place : key;
}

export function matchesShortcut(press: KeyPress, shortcut: string): boolean {
  const keys = shortcut.split('+');
  return (
    keyOf(press).toLowerCase() === keys[keys.length - 1].toLowerCase() &&
    (IS_MAC ? press.metaKey : press.ctrlKey) === keys.includes('Mod') &&
    (press.shiftKey === keys.includes('Shift') || shortcut === '?') &&
    press.altKey === keys.includes('Alt')
  );
}
