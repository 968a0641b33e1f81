import type { Project } from '../../../shared/project/schema';
import { WorldBuilder } from '../../../shared/world/builder';

/** Builds a world in one go. */
export function buildWorld(project: Project, builder = new WorldBuilder()) {
  const build = builder.build(project);
  for (;;) {
    const next = build.next();
    if (next.done) return next.value;
  }
}
