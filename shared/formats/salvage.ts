import { unstamped } from '../grammar/stamp';
import { checkProject, LISTS_WITH_IDS } from '../project/checkProject';
import { migrated } from '../project/migrations/migrated';
import { projectSchema, type Project } from '../project/schema';
import { isRecord } from '../project/schemaWalk';
import { parseJson } from '../text/parseJson';
import { quote } from '../text/wording';

function withoutRepeatsAndStrays(whole: Project, leftOut: string[]): Project {
  const project = { ...whole };
  const keep = (
    list: (typeof LISTS_WITH_IDS)[number],
    isSound: (entry: { id: string; from?: string; to?: string; surface?: string }) => boolean,
  ): void => {
    const entries = (project[list] ?? []) as { id: string }[];
    const kept = new Set(entries.filter(isSound));
    leftOut.push(...entries.filter((entry) => !kept.has(entry)).map(({ id }) => `${quote(id)} from ${list}`));
    if (kept.size < entries.length) Object.assign(project, { [list]: [...kept] });
  };
  for (const list of LISTS_WITH_IDS) {
    const seen = new Set<string>();
    keep(list, ({ id, surface }) => {
      // Each surface may have its own rule by one id.
      const key = list === 'rules' ? `${surface} ${id}` : id;
      return !seen.has(key) && Boolean(seen.add(key));
    });
  }
  const [bubbles, zones] = [project.bubbles, project.zones].map(
    (list) => new Set<string | undefined>(list.map(({ id }) => id)),
  );
  for (const list of ['routes', 'sightlines'] as const)
    keep(list, ({ from, to }) => from !== to && bubbles.has(from) && bubbles.has(to));
  const known = (zone: string | undefined): string | undefined => (zones.has(zone) ? zone : undefined);
  return {
    ...project,
    bubbles: project.bubbles.map((bubble) => ({ ...bubble, zone: known(bubble.zone) })),
    zones: project.zones.map((zone) => ({ ...zone, parent: known(zone.parent) })),
  };
}

/** What is left of a project without its repeated ids and its references to nothing, if that is all that is wrong with it. */
export function salvage(text: string): { project: Project; leftOut: string[] } | undefined {
  try {
    const [data, leftOut]: [unknown, string[]] = [parseJson(text, ''), []];
    const parsed = projectSchema.parse(isRecord(data) ? migrated(data) : data);
    return { project: unstamped(checkProject(withoutRepeatsAndStrays(parsed, leftOut), '')), leftOut };
  } catch {
    return undefined;
  }
}
