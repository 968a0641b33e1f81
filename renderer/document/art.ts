import { artPathsOf, imagesIn } from '../../shared/art';
import { loadArt, type Loaded } from '../../shared/formats';
import { keepArtIn, type ArtFolder, type HostFile, type ReadArt } from '../../shared/host';
import { counted } from '../../shared/text';
import { currentHost } from '../host/host';
import { currentArt, holdArt, useArtStore } from '../store/artStore';
import { ask } from '../store/dialogStore';
import { useDocumentStore } from '../store/documentStore';
import { attempt, notify } from '../store/noticeStore';
import { currentProject, useProjectStore } from '../store/projectStore';

/** Keeps the art in step with the project and the disk. */

let latestLoad = 0;

const folderOfProject = async (): Promise<ArtFolder | null> => {
  const { file } = useDocumentStore.getState();
  return file ? currentHost().folderOf(file) : null;
};

/** The disk comes first, but for what has been imported since the last save. */
const readerIn =
  (folder: ArtFolder | null): ReadArt =>
  async (path) => {
    const { held, unsaved } = useArtStore.getState();
    return folder && !unsaved.has(path) ? folder.read(path) : held.get(path);
  };

/** Reads the project's art again. What is `known` is not worked out twice. */
export async function reloadArt(known = currentArt()): Promise<void> {
  const load = ++latestLoad;
  const loaded = await attempt('The art could not be read.', async () => {
    const read = await loadArt(currentProject(), readerIn(await folderOfProject()), known);
    const images = imagesIn(read.art);
    if (images.length > 0) await (await import('../viewport/look/artTextures')).decodeOnly(images);
    return read;
  });
  if (load !== latestLoad) return;
  useArtStore.setState(({ art, held }) => ({
    art: loaded && loaded.art.key !== art.key ? loaded.art : art,
    held: new Map([...held, ...(loaded?.sources ?? [])]),
    isLoading: false,
  }));
}

/** The files that the project uses now. */
export async function artInUse(): Promise<Loaded> {
  return loadArt(currentProject(), readerIn(await folderOfProject()), currentArt());
}

/** A browser shows a folder to the page only when it is asked to, and only just after a click. */
async function folderFor(file: HostFile, why: string): Promise<ArtFolder | null> {
  const host = currentHost();
  const folder = await host.folderOf(file);
  if (folder || !host.askForFolderOf) return folder;
  const answer = await ask({
    title: `Choose the folder that “${file.name}” is in.`,
    text: `${why} The browser needs your leave to use it.`,
    answers: { cancel: 'Not now', choose: 'Choose the folder…' },
  });
  return answer === 'choose' ? host.askForFolderOf(file) : null;
}

/** Writes what the folder of a saved project lacks, and resolves to whether all of its art is there now. */
export async function saveArtBeside(file: HostFile, sources: Loaded['sources'], isNewPlace: boolean): Promise<boolean> {
  const due = [...sources].filter(([path]) => isNewPlace || useArtStore.getState().unsaved.has(path));
  const mark = (unsaved: Iterable<string>): void => useArtStore.setState({ unsaved: new Set(unsaved) });
  // What undo may bring back is not in the new folder either.
  if (isNewPlace) mark(useArtStore.getState().held.keys());
  if (due.length === 0) return true;
  const folder = await folderFor(file, 'Its art is kept there.');
  if (!folder) {
    notify({
      severity: 'warning',
      title: 'The project was saved without its art.',
      details: [
        'This browser has no folder to write it in. File › Export project with its art… keeps all of it in one file, which Open reads.',
      ],
    });
    return false;
  }
  await keepArtIn(folder, due);
  mark([...useArtStore.getState().unsaved].filter((path) => !sources.has(path)));
  return true;
}

/** For a project that has just been opened. Where there is no leave to be had, the designer shows the folder once. */
export async function reachArtOf(file: HostFile): Promise<void> {
  if (artPathsOf(currentProject()).length === 0 || (await currentHost().folderOf(file))) return;
  if (await folderFor(file, 'Its art is read from there.')) await reloadArt();
}

/** Looks for missing files by the ends of their paths, in a folder that the designer chooses. */
export async function findArt(): Promise<void> {
  const picked = await currentHost().pickArt(true);
  if (!picked) return;
  const present = readerIn(await folderOfProject());
  const found = new Map<string, Uint8Array>();
  await loadArt(currentProject(), async (path) => {
    const known = await present(path);
    if (known) return known;
    const names = path.split('/');
    const tails = names.map((_, at) => `/${names.slice(at).join('/')}`);
    const like = tails.flatMap((tail) => picked.paths.find((each) => `/${each}`.endsWith(tail)) ?? []).at(0);
    const bytes = like === undefined ? undefined : await picked.read(like);
    if (bytes) found.set(path, bytes);
    return bytes;
  });
  holdArt(found);
  if (found.size > 0 && (await folderOfProject())) useDocumentStore.setState({ savedAt: 'never' });
  await reloadArt();
  notify({
    severity: found.size > 0 ? 'success' : 'warning',
    title: `Found ${counted(found.size, 'missing file')} in “${picked.name}”.`,
  });
}

/** From now on, art is read when the project names other files, and when the designer comes back from another program. */
export function followArt(): void {
  useProjectStore.subscribe((now, before) => {
    const [paths, others] = [now, before].map(({ project }) => artPathsOf(project).join('\n'));
    if (paths === others && (now.projectsOpened === before.projectsOpened || paths === '')) return;
    useArtStore.setState({ isLoading: true });
    // By then, an opened project has its file.
    queueMicrotask(() => void reloadArt());
  });
  window.addEventListener('focus', () => void (artPathsOf(currentProject()).length > 0 && reloadArt()));
}
