import { useSyncExternalStore } from 'react';
import { attempt } from '../store/noticeStore';
import type { Command } from './command';

interface Watchable {
  subscribe: (listener: () => void) => () => void;
}

let registered: { list: () => Command[]; stores: readonly Watchable[] } = { list: () => [], stores: [] };

/** Done once, at the start, so that a pane can show a command without importing the others. `stores` are those they read. */
export function registerCommands(list: () => Command[], stores: readonly Watchable[]): void {
  registered = { list, stores };
}

export const allCommands = (): Command[] => registered.list();

export function commandWithId(id: string): Command {
  const command = allCommands().find((each) => each.id === id);
  if (!command) throw new Error(`No command has the id "${id}".`);
  return command;
}

export const isEnabled = (command: Command): boolean => command.enabled?.() ?? true;

export async function runCommand(command: Command, clipboard?: DataTransfer): Promise<void> {
  if (isEnabled(command)) await attempt(`“${command.label}” failed.`, () => command.run(clipboard));
}

/** Calls the listener when anything that a command may depend on changes. */
export function subscribeToEditor(listener: () => void): () => void {
  const stops = registered.stores.map((store) => store.subscribe(listener));
  return () => stops.forEach((stop) => stop());
}

/** A plain value that is read from several stores, such as whether a command applies. */
export const useEditorState = <Value extends string | boolean | undefined>(read: () => Value): Value =>
  useSyncExternalStore(subscribeToEditor, read);
