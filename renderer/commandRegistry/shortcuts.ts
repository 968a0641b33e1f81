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
  return place && (code.startsWith('Digit') || key === 'Dead' || /[^ -~]/.test(key)) ? place : key;
}

/**
 * The shortcuts that a press may stand for, the likelier first. A sign counts however it was typed, since layouts put
 * signs behind Shift, Option or AltGr, which Windows reports as Control with Alt.
 */
function readingsOf(press: KeyPress): string[] {
  const { key, ctrlKey, metaKey, shiftKey, altKey } = press;
  const held = [(IS_MAC ? metaKey : ctrlKey) && 'Mod', shiftKey && 'Shift', altKey && 'Alt'].filter(Boolean);
  const isSign = /^[^\p{L}\s]$/u.test(key) && !metaKey && (!ctrlKey || altKey);
  const isSystems = IS_MAC ? ctrlKey : metaKey;
  return [...(isSystems ? [] : [[...held, keyOf(press)].join('+')]), ...(isSign ? [key] : [])];
}

export function commandForKeys(commands: readonly Command[], press: KeyPress): Command | undefined {
  const takes = ({ shortcut, otherShortcut }: Command, reading: string): boolean =>
    [shortcut, otherShortcut].some((keys) => keys?.toLowerCase() === reading.toLowerCase());
  return readingsOf(press).flatMap((reading) => commands.find((command) => takes(command, reading)) ?? [])[0];
}
