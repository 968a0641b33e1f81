import { allCommands, isEnabled, runCommand, subscribeToEditor } from '../commandRegistry/registry';
import { currentHost, type MenuCommand } from '../host/host';
import { useDialogStore } from '../store/dialogStore';
import { hasUnsavedChanges, useDocumentStore } from '../store/documentStore';
import { refreshRecentFiles, save } from './saving';

/** Sends a value now, and again whenever a change in the editor alters it. */
function keepSending<Value>(read: () => Value, send: (value: Value) => void): void {
  let sent: string | undefined;
  const update = (): void => {
    const value = read();
    const text = JSON.stringify(value);
    if (text !== sent) send(value);
    sent = text;
  };
  update();
  let isDue = false;
  subscribeToEditor(() => {
    if (isDue) return;
    isDue = true;
    queueMicrotask(() => {
      isDue = false;
      update();
    });
  });
}

const menuCommands = (): MenuCommand[] =>
  allCommands().map((command) => {
    const { id, label, menu, submenu, section: group, shortcut } = command;
    return { id, label, menu, submenu, group, shortcut, enabled: isEnabled(command), checked: command.checked?.() };
  });

/** Keeps the window's title and native menus in step with the editor, and answers the host's requests. */
export function connectHost(): void {
  const host = currentHost();
  keepSending(
    () => ({ name: useDocumentStore.getState().name, unsaved: hasUnsavedChanges() }),
    (state) => host.setWindowState(state),
  );
  if (host.hasNativeMenu) keepSending(menuCommands, (commands) => host.setMenu(commands));
  host.onMenuCommand((id) => {
    const command = allCommands().find((each) => each.id === id);
    if (command && !useDialogStore.getState().question) void runCommand(command);
  });
  host.onSaveBeforeClose(save);
  void refreshRecentFiles();
}
