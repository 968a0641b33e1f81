import { expect, test } from 'vitest';
import type { Command } from '../../renderer/commandRegistry/command';
import { commandForKeys } from '../../renderer/commandRegistry/shortcuts';

const COMMANDS = ['/', '=', '[', ']', '-', '.', ',', '?', '0', '7', 'Shift+1', 'Shift+6', 'Mod+S', 'S', 'Alt+N'].map(
  (shortcut) => ({ shortcut }) as Command,
);

/** As browsers report them. Windows gives AltGr as Control with Alt, and Linux as neither. */
test.each([
  ['US', '/', 'Slash', '', '/'],
  ['US', '?', 'Slash', 'shift', '?'],
  ['US', '!', 'Digit1', 'shift', 'Shift+1'],
  ['US', '-', 'Minus', 'ctrl', undefined],
  ['US', 'S', 'KeyS', 'shift', undefined],
  ['US', 's', 'KeyS', 'meta', undefined],
  ['German', '/', 'Digit7', 'shift', '/'],
  ['German', '=', 'Digit0', 'shift', '='],
  ['German', '[', 'Digit8', 'ctrl alt', '['],
  ['German', ']', 'Digit9', '', ']'],
  ['German', '[', 'Digit5', 'alt', '['],
  ['German', '-', 'Slash', '', '-'],
  ['French', '-', 'Digit6', '', '-'],
  ['French', '6', 'Digit6', 'shift', 'Shift+6'],
  ['French', '.', 'Comma', 'shift', '.'],
  ['French', '/', 'Period', 'shift', '/'],
  ['French', ']', 'Minus', 'ctrl alt', ']'],
  ['French', 'è', 'Digit7', '', '7'],
  ['French', '0', 'Digit0', 'shift', '0'],
  ['Russian', 'ы', 'KeyS', 'ctrl', 'Mod+S'],
  ['Apple', 'Dead', 'KeyN', 'alt', 'Alt+N'],
])('on a %s keyboard, %s at %s with "%s" is %s', (_layout, key, code, held, shortcut) => {
  const [shiftKey, ctrlKey, altKey, metaKey] = ['shift', 'ctrl', 'alt', 'meta'].map((name) => held.includes(name));
  expect(commandForKeys(COMMANDS, { key, code, shiftKey, ctrlKey, altKey, metaKey })?.shortcut).toBe(shortcut);
});
