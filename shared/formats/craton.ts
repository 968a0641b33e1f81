import { z } from 'zod';
import { stamped, unstamped } from '../grammar/stamp';
import { checkProject } from '../project/checkProject';
import { bubbleSchema, projectSchema, type Project } from '../project/schema';
import { isRecord, unknownFields, withoutDefaults } from '../project/schemaWalk';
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

function entryPerLine(value: unknown): string {
  if (!Array.isArray(value) || value.length === 0) return oneLine(value);
  return `[\n${value.map((entry) => `    ${oneLine(entry)}`).join(',\n')}\n  ]`;
}

/** One element a line, so that a change to one bubble is a change to one line. */
export function writeDocument(document: object, schema: z.ZodType): string {
  const fields = Object.entries(withoutDefaults(document, schema) as object);
  return `{\n${fields.map(([field, value]) => `  ${JSON.stringify(field)}: ${entryPerLine(value)}`).join(',\n')}\n}\n`;
}

/** A radius that is left out is read as its outline's or the usual one of its space, so with those none is left out. */
const WITH_RADII = projectSchema.extend({ bubbles: z.array(bubbleSchema.extend({ radius: z.number() })).default([]) });

export function writeProject(project: Project): string {
  const isBuilt = BUILT_SPACES.some((space) => spacesOf(project).has(space));
  return writeDocument(project, isBuilt || project.bubbles.some(({ outline }) => outline) ? WITH_RADII : projectSchema);
}

/** The text of a save. It is read back first, so that a file that opens is never replaced by one that would not. */
export function writeSave(project: Project, fileName: string): string {
  const text = writeProject(stamped(project));
  readProject(text, fileName);
  return text;
}
