import type { Project } from '../../../shared/project/schema';
import { LevelBuilder } from '../../../shared/world/levelBuilder';

/** Builds a world in one go. */
export function buildWorld(project: Project, builder = new LevelBuilder()) {
  const build = builder.build(project);
  for (;;) {
    const next = build.next();
    if (next.done) return next.value;
  }
}
