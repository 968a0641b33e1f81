import { readProject, writeProject } from '../../shared/formats/craton';
import { randomId } from '../elements/randomId';
import { currentHost } from '../host/host';
import { store, stored, storedKeys, unstore } from '../host/storage';
import { ask } from '../store/dialogStore';
import { hasUnsavedChanges, useDocumentStore } from '../store/documentStore';
import { attempt } from '../store/noticeStore';
import { currentProject, isWorkDeferred, useProjectStore } from '../store/projectStore';
import { openCopy } from './files';

const PREFIX = 'craton.journal.';
const DELAY_MS = 1500;
/** Each window has its own entry, and holds a lock of that name for as long as it lives. */
const OWN_KEY = PREFIX + randomId();

interface Entry {
  name: string;
  text: string;
}

const write = (): Promise<unknown> =>
  hasUnsavedChanges()
    ? store(OWN_KEY, { name: useDocumentStore.getState().name, text: writeProject(currentProject()) } satisfies Entry)
    : unstore(OWN_KEY);

/** From now on, unsaved work is kept where a crash cannot reach it. */
export function keepJournal(): void {
  void navigator.locks.request(OWN_KEY, () => new Promise(() => undefined));
  let timer: number | undefined;
  const schedule = (): void => {
    timer ??= window.setTimeout(() => {
      timer = undefined;
      // Writing out a large project would make a drag stumble.
      if (isWorkDeferred()) return schedule();
      void attempt('Unsaved work cannot be journalled, and would be lost in a crash.', write);
    }, DELAY_MS);
  };
  useProjectStore.subscribe(schedule);
  useDocumentStore.subscribe(schedule);
  // The journal may lag behind a last save, or hold work that was given up. Only local storage can still be written
  // as a window closes, and a crash never gets here.
  window.addEventListener('pagehide', () => {
    if (!hasUnsavedChanges() || currentHost().offersToSave) localStorage.setItem(OWN_KEY, 'closed');
  });
  window.addEventListener('pageshow', () => localStorage.removeItem(OWN_KEY));
}

/** Offers back the work of windows that have died, one at a time, until one is taken. */
export async function offerJournals(): Promise<void> {
  const alive = new Set((await navigator.locks.query()).held?.map(({ name }) => name));
  const keys = new Set([...(await storedKeys()), ...Object.keys(localStorage)]);
  for (const key of [...keys].filter((each) => each.startsWith(PREFIX) && each !== OWN_KEY && !alive.has(each))) {
    const entry = localStorage.getItem(key) ? undefined : await stored<Entry>(key);
    const answer =
      entry &&
      (await ask({
        title: `Recover the unsaved work on “${entry.name}”?`,
        text: 'Its window closed before it was saved. It opens as a copy, and its file is left as it is.',
        answers: { discard: 'Discard it', cancel: 'Ask next time', recover: 'Recover' },
      }));
    if (answer === 'cancel') continue;
    if (entry && answer === 'recover') {
      const isSafe = await attempt('The work could not be recovered.', async () => {
        return (await openCopy(readProject(entry.text, entry.name), entry.name)) && write().then(() => true);
      });
      if (isSafe) await unstore(key);
      return;
    }
    await unstore(key);
    localStorage.removeItem(key);
  }
}
