import { z } from 'zod';
import { LIMITS } from '../../project/records/limits';
import { BYTES_PER_MB } from '../../text/fileSize';
import { InputError } from '../../text/inputError';

/** Repeated edges merge, so a file may hold many more than a project does. */
export const MOST_ELEMENTS = 50_000;
export const MOST_NESTING = 100;
const MOST_LETTERS = 4_000_000;

export const tooMany = (fileName: string, most: number, things: string): InputError =>
  new InputError(
    fileName,
    '',
    `there are over ${most} ${things}, and the limit is ${LIMITS.bubbles} bubbles and ${LIMITS.routes} routes. Split the diagram.`,
  );

export const tooDeep = (fileName: string): InputError =>
  new InputError(fileName, '', `groups lie more than ${MOST_NESTING} deep, which is the limit. Ungroup some.`);

export function checkCount(count: number, things: string, list: 'bubbles' | 'routes', fileName: string): void {
  if (count <= LIMITS[list]) return;
  const reason = `there are ${count} ${things}, and the limit is ${LIMITS[list]} ${list}. Split the diagram.`;
  throw new InputError(fileName, '', reason);
}

/** For a format that holds no pictures, and so needs far less room than a file may take. */
export function checkLength(text: string, mostMb: number, what: string, fileName: string): void {
  if (text.length <= mostMb * BYTES_PER_MB) return;
  throw new InputError(fileName, '', `the text is over ${mostMb} MB, which is the limit for ${what}.`);
}

/** Its length is checked before its entries, each of which may have many faults. */
export const cappedList = <Entry extends z.ZodType>(entry: Entry): z.ZodType<z.output<Entry>[]> =>
  z
    .array(z.unknown())
    .max(MOST_ELEMENTS)
    .pipe(z.array(entry) as z.ZodType<z.output<Entry>[], unknown[]>);

/** Counts what a file unfolds into. One line can ask for a million edges, or give one long label to thousands. */
export class SizeTally {
  private elements = 0;
  private letters = 0;

  constructor(readonly fileName: string) {}

  addElements(count: number): void {
    this.elements += count;
    if (this.elements > MOST_ELEMENTS) throw tooMany(this.fileName, MOST_ELEMENTS, 'nodes and edges');
  }

  addLetters(count: number): void {
    this.letters += count;
    if (this.letters <= MOST_LETTERS) return;
    throw new InputError(
      this.fileName,
      '',
      `the labels and attributes come to over ${MOST_LETTERS} letters, which is the limit.`,
    );
  }

  /** Returns the text, once it is counted. */
  text(text: string): string {
    this.addLetters(text.length);
    return text;
  }
}
