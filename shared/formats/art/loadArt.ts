import { artPathsOf, NO_ART } from '../../art/art';
import type { ReadArt } from '../../host/artPaths';
import type { Project } from '../../project/schema';
import type { Loaded } from './readArt';

/** Reads the files that a project names. `read` is given each path, from the project's folder. */
export async function loadArt(project: Project, read: ReadArt, known = NO_ART): Promise<Loaded> {
  const paths = artPathsOf(project);
  // The reader is large, and most projects have no art.
  return paths.length === 0
    ? { art: NO_ART, sources: new Map() }
    : (await import('./readArt')).readArt(paths, read, known);
}
