import type { z } from 'zod';
import { InputError } from '../text/inputError';
import { didYouMean, pathText, quote } from '../text/wording';
import { levelsOf, levelsWithin } from './levels';
import { migrated } from './migrations/migrated';
import { outlineOf, radiusOfOutline } from './outlines';
import { PRESET_LISTS } from './presets/presetKinds';
import { FORMAT_VERSION, projectSchema, type Level, type Project } from './schema';
import { isRecord } from './records/schemaWalk';
import { usualRadiusIn } from './spaces';

interface Fault {
  place: string;
  reason: string;
}

const TYPE_NAMES: Partial<Record<string, string>> = {
  string: 'text in double quotes',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'an object',
  record: 'an object',
};

function explain(issue: z.core.$ZodIssue): string {
  const { input } = issue;
  if (input === undefined) return 'this field is missing.';
  switch (issue.code) {
    case 'invalid_type':
      if (input === Infinity || input === -Infinity) return 'this number is too large.';
      return `expected ${TYPE_NAMES[issue.expected] ?? issue.expected}, but found ${quote(input)}.`;
    case 'invalid_value': {
      if (issue.values.length === 1) return `expected ${quote(issue.values[0])}, but found ${quote(input)}.`;
      const hint = typeof input === 'string' ? didYouMean(input, issue.values.map(String)) : '';
      return `${quote(input)} is not one of ${issue.values.map(quote).join(', ')}.${hint}`;
    }
    case 'too_big':
      if (Array.isArray(input)) return `there are ${input.length} entries, and the limit is ${issue.maximum}.`;
      return `${quote(input)} is above the limit of ${issue.maximum}.`;
    case 'too_small':
      if (Array.isArray(input)) return `expected at least ${issue.minimum} entries.`;
      return input === '' ? 'this cannot be empty.' : `${quote(input)} is below the limit of ${issue.minimum}.`;
    case 'invalid_format':
      if (issue.pattern?.startsWith('/^#')) return `${quote(input)} is not a colour such as "#5b8c47".`;
      return `${quote(input)} must start with a letter or "_", and go on with letters, digits, "_", "." or "-".`;
    default:
      return `${quote(input)} cannot be used here.${issue.code === 'custom' && issue.params ? ` ${issue.params.remedy}` : ''}`;
  }
}

/** Of one level, and then of a whole project. */
export const LEVEL_LISTS = [
  'zones',
  'bubbles',
  'routes',
  'sightlines',
  'stickyNotes',
  'objects',
  'entities',
  'strokes',
] as const;
export const SHARED_LISTS = [
  'items',
  'rules',
  'programs',
  'flatRecipe',
  'planetRecipe',
  'tileTypes',
  'kits',
  ...PRESET_LISTS,
  'levels',
] as const;

type Sketch = Pick<Level, (typeof LEVEL_LISTS)[number]>;

function* repeatedIds<List extends string>(
  project: Partial<Record<List, readonly { id: string; surface?: string }[]>>,
  lists: readonly List[],
): Generator<Fault> {
  for (const list of lists) {
    const indexById = new Map<string, number>();
    for (const [index, entry] of (project[list] ?? []).entries()) {
      const key = list === 'rules' && entry.surface ? `${entry.surface} ${entry.id}` : entry.id;
      if (indexById.has(key)) {
        yield {
          place: `${list}[${index}].id`,
          reason: `${list}[${indexById.get(key)}] is also called ${quote(entry.id)}.`,
        };
      }
      indexById.set(key, index);
    }
  }
}

function* brokenReferences(project: Sketch): Generator<Fault> {
  const ids = {
    zone: new Set(project.zones.map(({ id }) => id)),
    bubble: new Set(project.bubbles.map(({ id }) => id)),
  };
  function* refer(place: string, kind: keyof typeof ids, id: string | undefined): Generator<Fault> {
    if (id === undefined || ids[kind].has(id)) return;
    yield { place, reason: `no ${kind} is called ${quote(id)}.${didYouMean(id, ids[kind])}` };
  }

  for (const [index, { parent }] of project.zones.entries()) yield* refer(`zones[${index}].parent`, 'zone', parent);
  for (const [index, { zone }] of project.bubbles.entries()) yield* refer(`bubbles[${index}].zone`, 'zone', zone);
  for (const list of ['routes', 'sightlines'] as const) {
    for (const [index, { from, to }] of project[list].entries()) {
      const place = `${list}[${index}]`;
      yield* refer(`${place}.from`, 'bubble', from);
      yield* refer(`${place}.to`, 'bubble', to);
      if (from === to) yield { place, reason: `this leads from ${quote(from)} to itself. Join two different bubbles.` };
    }
  }
}

function* badNesting({ zones }: Sketch): Generator<Fault> {
  const parentOf = new Map(zones.map(({ id, parent }) => [id, parent]));
  const seen = new Set<string>();
  for (const { id } of zones) {
    const around = new Set<string>();
    let zone: string | undefined = id;
    for (; zone !== undefined && !seen.has(zone); zone = parentOf.get(zone)) {
      seen.add(zone);
      around.add(zone);
    }
    if (zone === undefined || !around.has(zone)) continue;
    const place = `zones[${zones.findIndex((each) => each.id === zone)}].parent`;
    yield { place, reason: `zone ${quote(zone)} lies inside itself.` };
  }
}

function* halfPositions({ bubbles }: Sketch): Generator<Fault> {
  for (const [index, { x, y }] of bubbles.entries()) {
    if ((x === undefined) === (y === undefined)) continue;
    yield { place: `bubbles[${index}].${x === undefined ? 'x' : 'y'}`, reason: 'give both x and y, or neither.' };
  }
}

function* faultsOfSketch(sketch: Sketch): Generator<Fault> {
  yield* repeatedIds(sketch, LEVEL_LISTS);
  for (const faults of [brokenReferences, badNesting, halfPositions]) yield* faults(sketch);
}

function* badOpenings(project: Project, { id, bubbles }: Level): Generator<Fault> {
  const ids = project.levels.map((level) => level.id);
  for (const [index, { level }] of bubbles.entries()) {
    if (level === undefined) continue;
    const place = `bubbles[${index}].level`;
    if (!ids.includes(level)) yield { place, reason: `no level is called ${quote(level)}.${didYouMean(level, ids)}` };
    else if (levelsWithin(project, level).some((inner) => inner.id === id))
      yield {
        place,
        reason: `level ${quote(id)} would contain itself${level === id ? '' : `, by way of ${quote(level)}`}.`,
      };
  }
}

function* faultsOf(project: Project): Generator<Fault> {
  yield* repeatedIds(project, SHARED_LISTS);
  for (const [index, level] of levelsOf(project).entries()) {
    for (const faults of [faultsOfSketch(level), badOpenings(project, level)])
      for (const { place, reason } of faults)
        yield { place: index > 0 ? `levels[${index - 1}].${place}` : place, reason };
  }
}

/** The schema knows only the land's usual radius. */
function fillInRadii(level: Level | Project, data: unknown): void {
  const typed: unknown[] = isRecord(data) && Array.isArray(data.bubbles) ? data.bubbles : [];
  level.bubbles.forEach((bubble, at) => {
    if (!isRecord(typed[at]) || typed[at].radius !== undefined) return;
    const outline = outlineOf(bubble);
    bubble.radius = outline ? radiusOfOutline(outline) : usualRadiusIn(level, bubble.zone);
  });
}

/** The data with its defaults filled in. Throws an InputError for the first place where it does not fit the schema. */
export function checkShape<Shape>(schema: z.ZodType<Shape>, data: unknown, fileName: string): Shape {
  const parsed = schema.safeParse(data, { reportInput: true });
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new InputError(fileName, pathText(issue.path), explain(issue));
}

/** The project that `data` describes, with its defaults filled in. Throws an InputError for the first fault. */
export function checkProject(data: unknown, fileName: string): Project {
  if (!isRecord(data) || data.format !== 'craton') {
    throw new InputError(fileName, '', 'this is not a Craton project, which has the field "format": "craton".');
  }
  if (typeof data.version === 'number' && data.version > FORMAT_VERSION) {
    const reason = `the file has version ${data.version}, and this Craton reads version ${FORMAT_VERSION}.`;
    throw new InputError(fileName, 'version', `${reason} Open it in a newer Craton.`);
  }
  const project: Project = checkShape(projectSchema, migrated(data), fileName);
  // Unknown fields are kept, but only the engine may say where a level lies.
  delete project.nesting;
  for (const { place, reason } of faultsOf(project)) throw new InputError(fileName, place, reason);
  fillInRadii(project, data);
  project.levels.forEach((level, at) => fillInRadii(level, Array.isArray(data.levels) ? data.levels[at] : undefined));
  return project;
}

/** Throws an InputError if the sketch of one level, taken as a project, could not be saved and opened again. */
export function checkSketch(project: Project): void {
  const sketch = checkShape(projectSchema, { ...project, levels: [] }, '');
  for (const faults of [repeatedIds(sketch, SHARED_LISTS), faultsOfSketch(sketch)])
    for (const { place, reason } of faults) throw new InputError('', place, reason);
}
