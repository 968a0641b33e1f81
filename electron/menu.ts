import { Menu, type MenuItemConstructorOptions as Item } from 'electron';
import type { MenuCommand } from '../shared/host';
import type { EditorWindow } from './editorWindow';

const IS_MAC = process.platform === 'darwin';
const SEPARATOR: Item = { type: 'separator' };

/** The system's own items, which follow the editor's commands in these menus. */
const STANDARD_ITEMS = new Map<string, Item[]>([
  ['File', [{ role: IS_MAC ? 'close' : 'quit' }]],
  ['Edit', [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }]],
  ['View', [{ role: 'togglefullscreen' }]],
]);

/** On macOS, a field or a dialog gets these keys' usual meaning only by way of the menu, as one of Cocoa's actions. */
const FIELD_ACTIONS = new Map<string | undefined, string>([
  ['Mod+Z', 'undo:'],
  ['Mod+Shift+Z', 'redo:'],
  ['Mod+A', 'selectAll:'],
]);

/** There, these are left to the standard items. They reach a dialog's field, or else the page as clipboard events. */
const CLIPBOARD_KEYS = ['Mod+X', 'Mod+C', 'Mod+V'];

/** A single ampersand would mark the next letter as a mnemonic. */
const plainLabel = (label: string): string => label.replaceAll('&', '&&');

function acceleratorOf(shortcut: string | undefined): string | undefined {
  // macOS binds whatever it shows, and a bare key belongs to whoever is typing.
  if (IS_MAC && (!shortcut?.startsWith('Mod+') || CLIPBOARD_KEYS.includes(shortcut))) return undefined;
  return shortcut?.replace('Mod+', 'CmdOrCtrl+').replace(/Arrow(?=\w+$)/, '');
}

function itemOf({ id, label, shortcut, enabled, checked }: MenuCommand, editor: EditorWindow): Item {
  const fieldAction = IS_MAC ? FIELD_ACTIONS.get(shortcut) : undefined;
  return {
    id,
    label: plainLabel(label),
    enabled: enabled || fieldAction !== undefined,
    ...(checked !== undefined && { type: 'checkbox', checked }),
    accelerator: acceleratorOf(shortcut),
    registerAccelerator: false,
    click(_item, _window, { triggeredByAccelerator, metaKey }) {
      // Only macOS binds the shortcuts. Electron's flag alone means no more than that no mouse button was used.
      const isShortcut = IS_MAC && triggeredByAccelerator && metaKey;
      // The page sees each key first, so a shortcut that gets here was meant for a field or a dialog.
      if (!isShortcut) editor.tell('menuCommand', id);
      else if (fieldAction) Menu.sendActionToFirstResponder(fieldAction);
    },
  };
}

function itemsOf(commands: readonly MenuCommand[], editor: EditorWindow): Item[] {
  const items: Item[] = [];
  const submenus = new Map<string, Item[]>();
  commands.forEach((command, index) => {
    const { submenu, group } = command;
    const item = itemOf(command, editor);
    const siblings = submenu === undefined ? undefined : submenus.get(submenu);
    if (siblings) return void siblings.push(item);
    if (index > 0 && group !== commands[index - 1].group) items.push(SEPARATOR);
    if (submenu === undefined) return void items.push(item);
    submenus.set(submenu, [item]);
    items.push({ label: plainLabel(submenu), submenu: submenus.get(submenu) });
  });
  return items;
}

/** Replaces the menu bar with the editor's commands and the system's standard items. */
export function showMenu(commands: readonly MenuCommand[], editor: EditorWindow): void {
  const names = new Set(['File', 'Edit', ...commands.map(({ menu }) => menu)]);
  const menus = [...names].map((name): Item => {
    const own = itemsOf(
      commands.filter(({ menu }) => menu === name),
      editor,
    );
    const standard = STANDARD_ITEMS.get(name) ?? [];
    return {
      label: name,
      submenu: [...own, ...(own.length > 0 && standard.length > 0 ? [SEPARATOR] : []), ...standard],
    };
  });
  const template: Item[] = IS_MAC ? [{ role: 'appMenu' }, ...menus, { role: 'windowMenu' }] : menus;
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
