import type { z } from 'zod';
import { picked } from '../../graph/values';
import { bubbleSchema, routeSchema, zoneSchema } from '../../project/records/sketchSchema';
import type { Project } from '../../project/schema';
import { quote } from '../../text/wording';
import { leftOut } from './reading';

/** The fields of built spaces, as pairs of words that DOT and Mermaid can carry. */

const SCHEMAS = {
  area: picked(zoneSchema.shape, ['space', 'style']),
  bubble: picked(bubbleSchema.shape, ['storey', 'roofed', 'ceiling', 'shape']),
  route: picked(routeSchema.shape, ['form', 'link', 'obstacle']),
};

/** An area is a zone, or the whole project. */
type Holder = keyof typeof SCHEMAS;
export type BuiltFields<Of extends Holder> = {
  [Field in keyof (typeof SCHEMAS)[Of]]?: z.infer<(typeof SCHEMAS)[Of][Field]>;
};

/** Graphviz has its own use for these two. */
const wordFor = (field: string): string => (field === 'style' || field === 'shape' ? `room_${field}` : field);

export const pairsOf = <Of extends Holder>(holder: Of, record: BuiltFields<Of>): [word: string, value: string][] =>
  Object.keys(SCHEMAS[holder]).flatMap((field) => {
    const value = Reflect.get(record, field) as string | number | boolean | undefined;
    return value === undefined ? [] : [[wordFor(field), String(value)]];
  });

/** Land is what a project is unless it says otherwise. */
export const pairsOfProject = ({ space, style }: Project): [word: string, value: string][] =>
  pairsOf('area', { space: space === 'land' ? undefined : space, style });

/** Other tools use the same words for their own ends, so what is not understood is only warned of. */
export class BuiltFieldReader {
  private readonly unread = new Set<string>();

  /** Nothing, where there is none. */
  read<Of extends Holder>(holder: Of, words: object): BuiltFields<Of> | undefined {
    const fields = Object.entries<z.ZodType>(SCHEMAS[holder]).flatMap(([field, schema]) => {
      const text: unknown = Reflect.get(words, wordFor(field));
      if (typeof text !== 'string' || text.trim() === '') return [];
      const readings = [text, Number(text), ...[true, false].filter((flag) => String(flag) === text)];
      const value = readings.find((each) => schema.safeParse(each).success);
      if (value === undefined) this.unread.add(`${wordFor(field)}=${quote(text)}`);
      return value === undefined ? [] : [[field, value]];
    });
    return fields.length > 0 ? (Object.fromEntries(fields) as BuiltFields<Of>) : undefined;
  }

  warnings(): string[] {
    return leftOut('values that Craton does not know', [...this.unread]);
  }
}
