import type { Art } from '../../shared/art';
import { readProject, writeProject } from '../../shared/formats';
import { everyLevelOf } from '../../shared/project';
import { counted } from '../../shared/text';
import { randomId } from '../elements/randomId';
import { currentHost } from '../host/host';
import { store, stored, storedKeys, unstore } from '../host/storage';
import { useArtStore } from '../store/artStore';
import { ask } from '../store/dialogStore';
import { hasUnsavedChanges, useDocumentStore } from '../store/documentStore';
import { attempt } from '../store/noticeStore';
import { currentCampaign, isWorkDeferred, useProjectStore } from '../store/projectStore';
import { openCopy } from './files';

const PREFIX = 'craton.journal.';
const DELAY_MS = 1500;
/** Each window has its own entry, and holds a lock of that name for as long as it lives. */
const OWN_KEY = PREFIX + randomId();

interface Entry {
  name: string;
  text: string;
  /** Entries of the first release have neither. */
  editedAtMs?: number;
  contents?: string;
}

let editedAtMs = Date.now();

/** A recovered copy has no folder, so its art is journalled too, but only as that changes. */
const artKeyOf = (key: string): string => `art of ${key}`;
let journalledArt: Art | undefined;

function writeArt(isWanted: boolean): Promise<unknown> | undefined {
  const { art, held } = useArtStore.getState();
  const wanted = isWanted && held.size > 0 ? art : undefined;
  if (wanted === journalledArt) return undefined;
  journalledArt = wanted;
  return wanted ? store(artKeyOf(OWN_KEY), held) : unstore(artKeyOf(OWN_KEY));
}

function write(): Promise<unknown> {
  if (!hasUnsavedChanges()) return Promise.all([unstore(OWN_KEY), writeArt(false)]);
  const project = currentCampaign();
  const countOf = (list: 'bubbles' | 'routes'): number =>
    everyLevelOf(project).reduce((sum, level) => sum + level[list].length, 0);
  const contents = `${counted(countOf('bubbles'), 'bubble')} and ${counted(countOf('routes'), 'route')}`;
  const entry: Entry = { name: useDocumentStore.getState().name, text: writeProject(project), editedAtMs, contents };
  return Promise.all([store(OWN_KEY, entry), writeArt(true)]);
}

/** From now on, unsaved work is kept where a crash cannot reach it. */
export function keepJournal(): void {
  void navigator.locks.request(OWN_KEY, () => new Promise(() => undefined));
  let timer: number | undefined;
  function catchUp(): void {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    void attempt('Unsaved work cannot be journalled, and would be lost in a crash.', write);
  }
  function schedule(): void {
    editedAtMs = Date.now();
    timer ??= window.setTimeout(function whenIdle() {
      // Writing out a large project would make a drag stumble.
      if (isWorkDeferred()) timer = window.setTimeout(whenIdle, DELAY_MS);
      else catchUp();
    }, DELAY_MS);
  }
  useProjectStore.subscribe(schedule);
  useDocumentStore.subscribe(schedule);
  useArtStore.subscribe(schedule);
  // A page that is hidden may be ended with no further event.
  for (const leaving of ['beforeunload', 'visibilitychange']) window.addEventListener(leaving, catchUp);
  // The journal may lag behind a last save, or hold work that was given up. Only local storage is sure to be written
  // as a window closes, and a crash never gets here.
  window.addEventListener('pagehide', () => {
    if (!hasUnsavedChanges() || currentHost().offersToSave) localStorage.setItem(OWN_KEY, 'closed');
  });
  window.addEventListener('pageshow', () => localStorage.removeItem(OWN_KEY));
}

async function forget(key: string): Promise<void> {
  await unstore(key);
  await unstore(artKeyOf(key));
  localStorage.removeItem(key);
}

type Orphan = Entry & { key: string };

/** The work of windows that have died, newest first. */
export async function orphanedJournals(): Promise<Orphan[]> {
  const alive = new Set((await navigator.locks.query()).held?.map(({ name }) => name));
  const keys = new Set([...(await storedKeys()), ...Object.keys(localStorage)]);
  const found = [];
  for (const key of [...keys].filter((each) => each.startsWith(PREFIX) && each !== OWN_KEY && !alive.has(each))) {
    const entry = localStorage.getItem(key) ? undefined : await stored<Entry>(key);
    if (entry) found.push({ ...entry, key });
    else await forget(key);
  }
  return found.sort((one, other) => (other.editedAtMs ?? 0) - (one.editedAtMs ?? 0));
}

function describe({ text, editedAtMs, contents }: Entry): string {
  if (editedAtMs === undefined) return `It holds ${Math.ceil(new Blob([text]).size / 1000)} kB.`;
  const time = new Date(editedAtMs).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return `It has ${contents}, and was last changed on ${time}.`;
}

/** Offers back the work of windows that have died, one at a time, until one is taken. */
export async function offerJournals(entries: readonly Orphan[]): Promise<void> {
  for (const [at, entry] of entries.entries()) {
    const turn = entries.length > 1 ? ` (${at + 1} of ${entries.length})` : '';
    const answer = await ask({
      title: `Recover the unsaved work on “${entry.name}”?${turn}`,
      text: `Craton closed before this was saved. ${describe(entry)} It opens as a copy, so no saved file changes.`,
      answers: { discard: 'Discard it', cancel: 'Ask next time', recover: 'Recover' },
    });
    if (answer === 'discard') await forget(entry.key);
    if (answer !== 'recover') continue;
    const isSafe = await attempt('The work could not be recovered.', async () => {
      const art = await stored<Map<string, Uint8Array>>(artKeyOf(entry.key));
      return (await openCopy(readProject(entry.text, entry.name), entry.name, art)) && write().then(() => true);
    });
    if (isSafe) await forget(entry.key);
    return;
  }
}
