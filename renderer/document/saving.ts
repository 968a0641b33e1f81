import { writeSave } from '../../shared/formats';
import { areSameBytes } from '../../shared/host';
import { currentHost, type HostFile } from '../host/host';
import { store, stored } from '../host/storage';
import { useArtStore } from '../store/artStore';
import { ask } from '../store/dialogStore';
import { hasUnsavedChanges, placeInHistory, useDocumentStore } from '../store/documentStore';
import { attempt } from '../store/noticeStore';
import { currentCampaign } from '../store/projectStore';
import { artInUse, saveArtBeside } from './art';

export const stemOf = (fileName: string): string => fileName.replace(/(?<=.)\.[^.]*$/, '');

export async function refreshRecentFiles(): Promise<void> {
  const recentFiles = await attempt('The recent files could not be listed.', () => currentHost().recentFiles());
  if (recentFiles) useDocumentStore.setState({ recentFiles });
}

/** What the file holds now, if that is not what was last read from it or written to it. */
export async function changeOnDisk(file: HostFile): Promise<Uint8Array | undefined> {
  const bytes = await currentHost().peek(file);
  return bytes && !areSameBytes(bytes, useDocumentStore.getState().onDisk) ? bytes : undefined;
}

/** A browser tells no folder, so there only the id keeps two files of one name apart. */
const previousKeyOf = ({ id, folder = id, name }: HostFile): string => `previous ${folder}/${name}`;

export const previousVersionOf = (file: HostFile): Promise<Uint8Array | undefined> => stored(previousKeyOf(file));

async function write(known: HostFile | undefined): Promise<boolean> {
  const host = currentHost();
  const theirs = known && (await changeOnDisk(known));
  if (known && theirs) {
    const answer = await ask({
      title: `“${known.name}” has changed on disk.`,
      text: 'Saving over it would replace those changes with this version.',
      answers: { overwrite: 'Save over it', cancel: 'Cancel', elsewhere: 'Save as…' },
    });
    if (answer !== 'overwrite') return answer === 'elsewhere' && write(undefined);
  }
  const { name, onDisk } = useDocumentStore.getState();
  const [savedAt, text] = [placeInHistory(), writeSave(currentCampaign(), name)];
  const [bytes, replaced] = [new TextEncoder().encode(text), theirs ?? onDisk];
  const { held } = useArtStore.getState();
  if (known) await host.save(known, text);
  const file = known ?? (await host.saveAs(`${name}.craton`, text));
  if (!file) return false;
  const { sources } = held.size > 0 ? await artInUse() : { sources: new Map<string, Uint8Array>() };
  // Until its art is safe too, the project counts as unsaved.
  useDocumentStore.setState({
    file,
    name: stemOf(file.name),
    savedAt: sources.size > 0 ? 'never' : savedAt,
    onDisk: bytes,
  });
  const isWhole = await saveArtBeside(file, sources, !known);
  if (isWhole) useDocumentStore.setState({ savedAt });
  if (known && replaced && !areSameBytes(bytes, replaced))
    await store(previousKeyOf(file), replaced).catch(() => undefined);
  await refreshRecentFiles();
  return isWhole;
}

let lastTurn: Promise<unknown> = Promise.resolve();

/** Work on the file takes turns, or a save that is under way would pass for someone else's change. */
export function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const turn = lastTurn.then(work);
  lastTurn = turn.catch(() => undefined);
  return turn;
}

/** Resolves to whether the project was saved. */
const saveTo = async (fileOf: () => HostFile | undefined): Promise<boolean> =>
  (await attempt('The project was not saved. Save as can put it somewhere else.', () =>
    inTurn(() => write(fileOf())),
  )) ?? false;

export const save = (): Promise<boolean> => saveTo(() => useDocumentStore.getState().file);
export const saveAs = (): Promise<boolean> => saveTo(() => undefined);

export async function mayDiscard(): Promise<boolean> {
  if (!hasUnsavedChanges()) return true;
  const answer = await ask({
    title: `Save the changes to “${useDocumentStore.getState().name}”?`,
    text: 'They will be lost if you do not save them.',
    answers: { discard: 'Don’t save', cancel: 'Cancel', save: 'Save' },
  });
  return answer === 'save' ? save() : answer === 'discard';
}
