import type { Project } from '../../shared/project';

/** No worker reads the pictures under the canvas, which may be most of a project's size. */
export const withoutPictures = (project: Project): Project => ({
  ...project,
  reference: undefined,
  levels: project.levels.map((level) => ({ ...level, reference: undefined })),
});
