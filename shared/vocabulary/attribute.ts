import { clamp } from '../geometry/maths';
import type { Point } from '../geometry/plane';
import type { Vec3 } from '../geometry/vec3';
import type { GraphElement, Value } from '../graph/elements';
import { isList } from '../graph/values';
import { didYouMean } from '../text/wording';

export interface Range {
  readonly least: number;
  readonly most: number;
}

/** A list of names that differs from project to project. `grammar/vocabulary.ts` says where a project has each. */
export type ProjectList =
  | 'zones'
  | 'items'
  | 'teams'
  | 'programs'
  | 'kits'
  | 'planetBiomes'
  | 'tileTypes'
  | 'themes'
  | 'terrains'
  | 'groundShapes'
  | 'edges'
  | 'dressings'
  | 'setPieces'
  | 'roomStyles'
  | 'entityTypes';

/** What can be said of an attribute of any sort. */
export interface AttributeTraits {
  readonly unit?: string;
  /** A number outside it is read as its nearer end. */
  readonly range?: Range;
  readonly words?: readonly string[];
  /** The project adds these names to its `words`. */
  readonly wordsFrom?: ProjectList;
  /** Its words are only the usual ones, and any other will do. */
  readonly isOpen?: boolean;
  /** The stage after which it has its value, if that is not the one that makes the element. */
  readonly stage?: string;
  /** It is a measure, or a record of what has been built, so setting it builds nothing. */
  readonly isReadOnly?: boolean;
  /** It is not stored, but worked out whenever a rule reads it. */
  readonly isComputed?: boolean;
  /** The designer may choose it, after its stage. A function gives the stage for one element, if that has the choice. */
  readonly choose?: true | ((element: GraphElement) => string | undefined);
  /** A pin holds it, from the end of this stage. */
  readonly pinnedAfter?: string;
  /** Its heading in a picker. */
  readonly section?: string;
  /** It is not declared, and only rules know of it. This is the name of one that sets it. */
  readonly keptBy?: string;
}

/** Rules may leave any value in an attribute, so it is read as what it is declared to be, or as unset. */
export type Reader<Read> = (element: GraphElement | undefined) => Read;

export interface Attribute<Read = unknown> extends AttributeTraits {
  readonly sort: 'number' | 'flag' | 'text' | 'list';
  readonly meaning: string;
  /** What it is read as while it is unset. */
  readonly usual?: unknown;
  /** It is stored as one number for each, whose name ends in that letter. */
  readonly axes?: readonly string[];
  readonly readerOf: (name: string) => Reader<Read>;
}

type WithUsual<Usual> = AttributeTraits & { readonly usual?: Usual };

function scalar<Read>(
  sort: Attribute['sort'],
  meaning: string,
  traits: WithUsual<unknown>,
  accept: (value: Value | undefined) => unknown,
): Attribute<Read> {
  const { usual } = traits;
  // Each caller names the type that its `accept` and its `usual` come to.
  const readerOf = (name: string) => (element: GraphElement | undefined) =>
    (accept(element?.attributes[name]) ?? usual) as Read;
  return { sort, meaning, readerOf, ...traits };
}

export function number<Usual extends number | undefined = undefined>(
  meaning: string,
  traits: WithUsual<Usual> = {},
): Attribute<number | NoInfer<Usual>> {
  const { least = -Infinity, most = Infinity } = traits.range ?? {};
  return scalar('number', meaning, traits, (value) =>
    typeof value === 'number' ? clamp(value, least, most) : undefined,
  );
}

export const metres: typeof number = (meaning, traits) => number(meaning, { unit: 'm', ...traits });

export const flag = (meaning: string, traits: AttributeTraits = {}): Attribute<boolean> =>
  scalar('flag', meaning, traits, (value) => value === true);

/** For a flag whose usual value depends on other things. */
export const optionalFlag = (meaning: string, traits: AttributeTraits = {}): Attribute<boolean | undefined> =>
  scalar('flag', meaning, traits, (value) => (typeof value === 'boolean' ? value : undefined));

export const text = <Usual extends string | undefined = undefined>(
  meaning: string,
  traits: WithUsual<Usual> = {},
): Attribute<string | NoInfer<Usual>> =>
  scalar('text', meaning, traits, (value) => (typeof value === 'string' ? value : undefined));

/** One of a list that is the same in every project. */
export const word = <Word extends string, Usual extends Word | undefined = undefined>(
  words: readonly Word[],
  meaning: string,
  traits: WithUsual<Usual> = {},
): Attribute<NoInfer<Word | Usual>> =>
  scalar('text', meaning, { words, ...traits }, (value) => (words.includes(value as Word) ? value : undefined));

export const texts = (meaning: string, traits: AttributeTraits = {}): Attribute<string[]> =>
  scalar('list', meaning, traits, (value) => (isList(value) ? value.filter((each) => typeof each === 'string') : []));

const rowsIn = (value: Value | undefined): number[][] =>
  isList(value) ? value.filter(isList).map((row) => row.map(Number)) : [];

/** A list of lists of numbers. */
export const rows = (meaning: string, traits: AttributeTraits = {}): Attribute<number[][]> =>
  scalar('list', meaning, traits, rowsIn);

export const points = (meaning: string, traits: AttributeTraits = {}): Attribute<Point[]> =>
  scalar('list', meaning, traits, (value) => rowsIn(value).map(([x, y]) => ({ x, y })));

/** A list of two numbers. */
export const numberPair = (meaning: string, traits: AttributeTraits = {}): Attribute<Point | undefined> =>
  scalar('list', meaning, traits, (value) => {
    const [x, y] = isList(value) ? value : [];
    return typeof x === 'number' && typeof y === 'number' ? { x, y } : undefined;
  });

function composite<Read>(
  axes: readonly string[],
  meaning: string,
  traits: AttributeTraits,
  join: (parts: (number | undefined)[]) => unknown,
): Attribute<Read> {
  const readerOf = (name: string): Reader<Read> => {
    const parts = axes.map((axis) => number(meaning).readerOf(name + axis));
    return (element) => join(parts.map((read) => read(element))) as Read;
  };
  return { sort: 'number', meaning, axes, readerOf, ...traits };
}

/** Two numbers, such as `wayX` and `wayY`. */
export const point = <Usual extends Point | undefined = undefined>(
  meaning: string,
  { usual, ...traits }: WithUsual<Usual> = {},
): Attribute<Point | NoInfer<Usual>> =>
  composite(['X', 'Y'], meaning, traits, ([x, y]) => ((x ?? y) === undefined ? usual : { x: x ?? 0, y: y ?? 0 }));

/** Three numbers, such as `poleX`, `poleY` and `poleZ`. */
export const vector = (meaning: string, traits: AttributeTraits = {}): Attribute<Vec3> =>
  composite(['X', 'Y', 'Z'], meaning, traits, (parts) => parts.map((part) => part ?? 0));

/** Gives the same traits to each of some attributes. */
export const alike = <Group extends Record<string, Attribute>>(traits: AttributeTraits, group: Group): Group =>
  Object.fromEntries(Object.entries(group).map(([name, each]) => [name, { ...traits, ...each }])) as Group;

export const readOnly = <Group extends Record<string, Attribute>>(group: Group): Group =>
  alike({ isReadOnly: true }, group);

export const computed: typeof readOnly = (group) => alike({ isComputed: true }, readOnly(group));

const SORTS = { number: 'a number', flag: 'true or false', text: 'text', list: 'a list' };

/** What becomes of a value that does not fit, and what would. It goes on from "sets it to 7,". A pin holds unset as `""`. */
export function misfitOf({ sort, words, isOpen, range, unit }: Attribute, value: Value): string | undefined {
  if (value === null || value === '') return undefined;
  if (sort === 'text' && words && !isOpen) {
    if (words.some((each) => each === value)) return undefined;
    return `which is ignored.${didYouMean(String(value), words)} It must be one of ${words.join(', ')}.`;
  }
  const given = isList(value) ? 'list' : typeof value === 'number' ? 'number' : value === !!value ? 'flag' : 'text';
  if (given !== sort) return `which is ignored. It must be ${SORTS[sort]}.`;
  if (!range || typeof value !== 'number' || clamp(value, range.least, range.most) === value) return undefined;
  return `which is out of range. It must be from ${range.least} to ${[range.most, unit].join(' ').trim()}.`;
}
