import { unstamped } from '../grammar/stamp';
import { checkProject, LEVEL_LISTS, SHARED_LISTS } from '../project/checkProject';
import { everyLevelOf } from '../project/levels';
import { migrated } from '../project/migrations/migrated';
import { projectSchema, type Project } from '../project/schema';
import { isRecord } from '../project/records/schemaWalk';
import { parseJson } from '../text/parseJson';
import { quote } from '../text/wording';

interface Entry {
  id: string;
  from?: string;
  to?: string;
  surface?: string;
}

function keep<List extends string>(
  holder: Partial<Record<List, Entry[]>>,
  list: List,
  isSound: (entry: Entry) => boolean,
  leftOut: string[],
): void {
  const entries = holder[list] ?? [];
  const kept = new Set(entries.filter(isSound));
  leftOut.push(...entries.filter((entry) => !kept.has(entry)).map(({ id }) => `${quote(id)} from ${list}`));
  if (kept.size < entries.length) holder[list] = [...kept];
}

function dropRepeats<List extends string>(
  holder: Partial<Record<List, Entry[]>>,
  lists: readonly List[],
  leftOut: string[],
): void {
  for (const list of lists) {
    const seen = new Set<string>();
    // Each surface may have its own rule by one id.
    const keyOf = ({ id, surface }: Entry): string => (list === 'rules' ? `${surface} ${id}` : id);
    keep(holder, list, (entry) => !seen.has(keyOf(entry)) && Boolean(seen.add(keyOf(entry))), leftOut);
  }
}

function dropRepeatsAndStrays(project: Project, leftOut: string[]): void {
  const idsOf = (list: readonly Entry[]): Set<string | undefined> => new Set(list.map(({ id }) => id));
  dropRepeats(project, SHARED_LISTS, leftOut);
  const levels = idsOf(project.levels);
  for (const level of everyLevelOf(project)) {
    dropRepeats(level, LEVEL_LISTS, leftOut);
    const [bubbles, zones] = [idsOf(level.bubbles), idsOf(level.zones)];
    for (const list of ['routes', 'sightlines'] as const)
      keep(level, list, ({ from, to }) => from !== to && bubbles.has(from) && bubbles.has(to), leftOut);
    for (const zone of level.zones) if (!zones.has(zone.parent)) delete zone.parent;
    for (const bubble of level.bubbles) {
      if (!zones.has(bubble.zone)) delete bubble.zone;
      if (!levels.has(bubble.level)) delete bubble.level;
    }
  }
}

/** What is left of a project without its repeated ids and its references to nothing, if that is all that is wrong with it. */
export function salvage(text: string): { project: Project; leftOut: string[] } | undefined {
  try {
    const [data, leftOut]: [unknown, string[]] = [parseJson(text, ''), []];
    const parsed = projectSchema.parse(isRecord(data) ? migrated(data) : data);
    dropRepeatsAndStrays(parsed, leftOut);
    return { project: unstamped(checkProject(parsed, '')), leftOut };
  } catch {
    return undefined;
  }
}
