/** A project is its first level, and holds the others. Any of them can be taken as a project of its own. */
import { keyedUnit } from '../geometry/hash';
import { definedOf, picked } from '../graph/values';
import { nameOfRecord } from './names';
import {
  createProject,
  LEVEL_FIELDS,
  SETTING_FIELDS,
  type Bubble,
  type Level,
  type LevelSetting,
  type Project,
} from './schema';

/** The id of the level whose fields are the project's own. No bubble can open into it. */
export const FIRST_LEVEL = '';

export const USUAL_SETTING: LevelSetting = picked(createProject(), SETTING_FIELDS);

/** A bubble that opens into a level. */
export interface Entrance {
  host: Level;
  bubble: Bubble;
}

/** A seed of its own, for something with this id. */
export const keyedSeed = (seed: number, id: string): number => Math.floor(keyedUnit(seed, id) * 10_000);

/** Of the level whose fields are the project's own: the first, unless another has been taken as a project. */
export const ownLevelIdOf = ({ nesting }: Project): string => nesting?.id ?? FIRST_LEVEL;

/** The project's own comes first. They are for reading only. */
export const levelsOf = (project: Project): Level[] => [
  { id: ownLevelIdOf(project), label: project.nesting?.label ?? '', ...definedOf(picked(project, LEVEL_FIELDS)) },
  ...project.levels,
];

export const findLevel = (project: Project, id: string): Level | undefined =>
  levelsOf(project).find((level) => level.id === id);

/** The project and each of its further levels, for an edit that must reach whatever names a shared thing. */
export const everyLevelOf = <Whole extends Pick<Project, 'levels'>>(
  project: Whole,
): (Whole | Whole['levels'][number])[] => [project, ...project.levels];

export const entrancesTo = (project: Project, id: string): Entrance[] =>
  levelsOf(project).flatMap((host) => host.bubbles.flatMap((bubble) => (bubble.level === id ? { host, bubble } : [])));

export const innerIdsOf = ({ bubbles }: Pick<Level, 'bubbles'>): string[] => [
  ...new Set(bubbles.flatMap(({ level }) => level ?? [])),
];

/** A level, and all that lie inside it at any depth, each once and after the first that opens into it. */
export function levelsWithin(project: Project, id: string): Level[] {
  const byId = new Map(levelsOf(project).map((level) => [level.id, level]));
  const found = new Set<Level>();
  function visit(level: Level | undefined): void {
    if (!level || found.has(level)) return;
    found.add(level);
    for (const inner of innerIdsOf(level)) visit(byId.get(inner));
  }
  visit(byId.get(id));
  return [...found];
}

/** A way in to a level, from the outermost level on: by the entrances that are preferred, or else by the first. */
export function wayInTo(project: Project, id: string, prefers = (_: Entrance): boolean => true): Entrance[] {
  const entrances = entrancesTo(project, id);
  const entrance = entrances.find(prefers) ?? entrances.at(0);
  return entrance ? [...wayInTo(project, entrance.host.id, prefers), entrance] : [];
}

/** The first level goes by the name of its file. */
export const nameOfLevel = (level: Pick<Level, 'id' | 'label'>, title: string): string =>
  level.id === FIRST_LEVEL ? title : nameOfRecord(level);

/**
 * One level as a project, whose `levels` are then all the others, the first among them. It has `inherited` wherever it has no
 * setting of its own. Throws if there is no such level.
 */
export function projectOfLevel(
  project: Project,
  id: string,
  inherited: Partial<LevelSetting> = USUAL_SETTING,
): Project {
  if (id === ownLevelIdOf(project)) return project;
  const levels = levelsOf(project);
  const level = levels.find((each) => each.id === id);
  if (!level) throw new Error(`No level is called "${id}".`);
  const shared = Object.entries(project).filter(([field]) => !LEVEL_FIELDS.some((own) => own === field));
  return {
    ...(Object.fromEntries(shared) as Project),
    seed: keyedSeed(project.seed, id),
    ...inherited,
    ...definedOf(picked(level, LEVEL_FIELDS)),
    levels: levels.filter((each) => each !== level),
    nesting: { id, label: nameOfRecord(level), exits: [], inner: [] },
  } as Project;
}

export const isLaidOut = ({ bubbles }: Pick<Level, 'bubbles'>): boolean =>
  bubbles.every(({ x, y }) => x !== undefined && y !== undefined);
