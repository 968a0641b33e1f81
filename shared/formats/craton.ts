import { z } from 'zod';
import { stamped, unstamped } from '../grammar/stamp';
import { checkProject } from '../project/checkProject';
import { isRecord, unknownFields, withoutDefaults } from '../project/records/schemaWalk';
import { bubbleSchema } from '../project/records/sketchSchema';
import { levelSchema, projectSchema, type Level, type Project } from '../project/schema';
import { spacesOf } from '../project/spaces';
import { parseJson } from '../text/parseJson';
import { BUILT_SPACES, type Space } from '../vocabulary/builtWords';

const MAX_FIELD_WARNINGS = 10;

/** Throws an InputError for a file that cannot be used. A `space` takes the place of the project's own. */
export function readProject(text: string, fileName: string, space?: Space): Project {
  const data = parseJson(text.replace(/^\uFEFF/, ''), fileName);
  return unstamped(checkProject(space && isRecord(data) ? { ...data, space } : data, fileName));
}

/** An unknown field is kept, but it may be a slip of the hand that leaves a default in force. */
export function warnOfUnknownFields(project: Project): string[] {
  const warnings = [...unknownFields(project, projectSchema)].map(
    ({ place, hint }) => `${place} is not a field that Craton knows. It is kept, and has no effect.${hint}`,
  );
  const more = warnings.splice(MAX_FIELD_WARNINGS).length;
  return more > 0 ? [...warnings, `The same goes for ${more} more.`] : warnings;
}

function oneLine(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(oneLine).join(', ')}]`;
  if (!isRecord(value)) return JSON.stringify(value);
  const fields = Object.entries(value).map(([field, entry]) => `${JSON.stringify(field)}: ${oneLine(entry)}`);
  return fields.length > 0 ? `{ ${fields.join(', ')} }` : '{}';
}

function entryPerLine(value: unknown, indent: string, write: (entry: unknown) => string = oneLine): string {
  if (!Array.isArray(value) || value.length === 0) return oneLine(value);
  return `[\n${value.map((entry) => `${indent}  ${write(entry)}`).join(',\n')}\n${indent}]`;
}

function fieldPerLine(record: unknown, outer = ''): string {
  const indent = `${outer}  `;
  const lines = Object.entries(record as object).map(([field, value]) => {
    const write =
      field === 'levels' && outer === '' ? (level: unknown): string => fieldPerLine(level, `${indent}  `) : oneLine;
    return `${indent}${JSON.stringify(field)}: ${entryPerLine(value, indent, write)}`;
  });
  return `{\n${lines.join(',\n')}\n${outer}}`;
}

/** One element a line, so that a change to one bubble is a change to one line. */
export const writeDocument = (document: object, schema: z.ZodType): string =>
  `${fieldPerLine(withoutDefaults(document, schema))}\n`;

/** A radius that is left out is read as its outline's or the usual one of its space, so with those none is left out. */
const WITH_RADII = { bubbles: z.array(bubbleSchema.extend({ radius: z.number() })).default([]) };

const needsRadii = (level: Project | Level): boolean =>
  BUILT_SPACES.some((space) => spacesOf(level).has(space)) || level.bubbles.some(({ outline }) => outline);

export function writeProject(project: Project): string {
  const levels = project.levels.map((level) =>
    withoutDefaults(level, needsRadii(level) ? levelSchema.extend(WITH_RADII) : levelSchema),
  );
  // They are as they will be written, and no schema of theirs may take more out.
  const written = z.array(z.record(z.string(), z.unknown())).default([]);
  return writeDocument(
    { ...project, levels },
    projectSchema.extend({ ...(needsRadii(project) && WITH_RADII), levels: written }),
  );
}

/** The text of a save. It is read back first, so that a file that opens is never replaced by one that would not. */
export function writeSave(project: Project, fileName: string): string {
  const text = writeProject(stamped(project));
  readProject(text, fileName);
  return text;
}
