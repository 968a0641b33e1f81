import { isEdge, type GraphElement, type Value } from '../graph/elements';
import { isList } from '../graph/values';
import type { Tiles } from '../rewrite/tiles/tileRule';

export interface AttributeInfo {
  sort: 'number' | 'flag' | 'text' | 'list';
  /** The texts that it is known to hold, if they are few. */
  words?: readonly string[];
  meaning?: string;
  /** Rules can read it, but not set it. */
  isComputed?: boolean;
}

export interface TypeInfo {
  kind: 'node' | 'edge';
  attributes: Record<string, AttributeInfo>;
}

/** What there is for a rule to speak of, by type of element. */
export type Vocabulary = Record<string, TypeInfo>;

const MOST_WORDS = 24;

function infoOf(values: readonly Value[]): AttributeInfo {
  const [first] = values;
  if (typeof first === 'number') return { sort: 'number' };
  if (typeof first === 'boolean') return { sort: 'flag' };
  const texts = new Set(values.flatMap((value) => (isList(value) ? value : [value])));
  const words = [...texts].filter((text) => typeof text === 'string').filter((text) => /^[a-z][\w-]*$/.test(text));
  return { sort: isList(first) ? 'list' : 'text', words: words.length <= MOST_WORDS ? words.sort() : [] };
}

export function vocabularyOfElements(elements: readonly GraphElement[]): Vocabulary {
  const types = [...new Map(elements.map((element) => [element.type, isEdge(element)]))];
  return Object.fromEntries(
    types.map(([type, areEdges]): [string, TypeInfo] => {
      const records = elements.filter((element) => element.type === type).map(({ attributes }) => attributes);
      const names = [...new Set(records.flatMap(Object.keys))].sort();
      const valuesOf = (name: string): Value[] => records.filter((each) => name in each).map((each) => each[name]);
      const infos = names.map((name) => [name, infoOf(valuesOf(name))]);
      return [type, { kind: areEdges ? 'edge' : 'node', attributes: Object.fromEntries(infos) }];
    }),
  );
}

export function vocabularyOfTiles({ columns }: Tiles): Vocabulary {
  const infos = Object.entries(columns).map(([name, { names }]): [string, AttributeInfo] => [
    name,
    names ? { sort: 'text', words: names } : { sort: 'number' },
  ]);
  return { tile: { kind: 'node', attributes: Object.fromEntries(infos) } };
}
