/** The language of locks: `3 shard and (rope or not curse)`. */
export type Requirement<Item = string> =
  | { readonly kind: 'item'; readonly item: Item; readonly count: number }
  | { readonly kind: 'not'; readonly term: Requirement<Item> }
  | { readonly kind: 'and' | 'or'; readonly terms: readonly Requirement<Item>[] };

/** A stretch of a requirement's text, from `start` up to `end`. */
export interface Token {
  readonly kind: 'item' | 'count' | 'sign';
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

export interface Mistake extends Pick<Token, 'start' | 'end'> {
  readonly reason: string;
}

/** The empty text gives neither: it asks for nothing. */
export interface ReadRequirement {
  readonly requirement?: Requirement;
  readonly mistake?: Mistake;
}

const TOKEN = /([A-Za-z_][\w.-]*)|(\d+)|\S/gu;
const OPERATORS = ['and', 'or', 'not'];
const DEEPEST = 64;

export const tokensOf = (requirement: string): Token[] =>
  [...requirement.matchAll(TOKEN)].map(({ 0: text, 1: word, 2: digits, index: start }) => ({
    kind: word && !OPERATORS.includes(word) ? 'item' : digits ? 'count' : 'sign',
    text,
    start,
    end: start + text.length,
  }));

/** These two work on a text with mistakes as well. */
export const itemsNamedIn = (requirement: string): string[] =>
  tokensOf(requirement).flatMap(({ kind, text }) => (kind === 'item' ? [text] : []));

export const replaceItemsIn = (requirement: string, replace: (item: string) => string): string =>
  requirement.replace(TOKEN, (text, word) => (word && !OPERATORS.includes(text) ? replace(text) : text));

class Misreading extends Error {
  constructor(
    readonly token: Token,
    reason: string,
  ) {
    super(reason);
  }
}

function parse(tokens: readonly Token[]): Requirement {
  let at = 0;
  const skip = (text: string): boolean => tokens[at]?.text === text && ++at > 0;
  const expected = (what: string): Misreading =>
    at < tokens.length
      ? new Misreading(tokens[at], `Expected ${what}, but found "${tokens[at].text}".`)
      : new Misreading(tokens[at - 1], `Expected ${what} after "${tokens[at - 1].text}".`);

  function joined(kind: 'and' | 'or', term: () => Requirement): Requirement {
    const terms = [term()];
    while (skip(kind)) terms.push(term());
    return terms.length === 1 ? terms[0] : { kind, terms };
  }

  const alternatives = (depth: number): Requirement => joined('or', () => joined('and', () => single(depth)));

  function single(depth: number): Requirement {
    if (depth > DEEPEST) throw new Misreading(tokens[at - 1], `This is nested more than ${DEEPEST} deep.`);
    if (skip('not')) return { kind: 'not', term: single(depth + 1) };
    if (skip('(')) {
      const inner = alternatives(depth + 1);
      if (!skip(')')) throw expected('"and", "or" or ")"');
      return inner;
    }
    const count = tokens[at]?.kind === 'count' ? Number(tokens[at++].text) : 1;
    if (tokens[at]?.kind !== 'item') throw expected('an item');
    return { kind: 'item', item: tokens[at++].text, count };
  }

  const whole = alternatives(0);
  if (at < tokens.length) throw expected('"and" or "or"');
  return whole;
}

export function readRequirement(text: string): ReadRequirement {
  const tokens = tokensOf(text);
  try {
    return tokens.length === 0 ? {} : { requirement: parse(tokens) };
  } catch (error) {
    if (!(error instanceof Misreading)) throw error;
    return { mistake: { start: error.token.start, end: error.token.end, reason: error.message } };
  }
}

/** A requirement and all that it is made of. */
export function partsOf<Item>(requirement: Requirement<Item> | undefined): Requirement<Item>[] {
  if (!requirement) return [];
  if (requirement.kind === 'item') return [requirement];
  return [requirement, ...(requirement.kind === 'not' ? [requirement.term] : requirement.terms).flatMap(partsOf)];
}

export const itemsOf = <Item>(requirement: Requirement<Item> | undefined): Item[] =>
  partsOf(requirement).flatMap((part) => (part.kind === 'item' ? [part.item] : []));

export function withItems<Item>(requirement: Requirement, itemFor: (id: string) => Item): Requirement<Item> {
  if (requirement.kind === 'item') return { ...requirement, item: itemFor(requirement.item) };
  if (requirement.kind === 'not') return { kind: 'not', term: withItems(requirement.term, itemFor) };
  return { kind: requirement.kind, terms: requirement.terms.map((term) => withItems(term, itemFor)) };
}

/** The parts that ask for an item to be held, and not for it to be lacking. */
export function wantsOf(requirement: Requirement | undefined, isDenied = false): { item: string; count: number }[] {
  if (!requirement) return [];
  if (requirement.kind === 'item') return isDenied ? [] : [requirement];
  if (requirement.kind === 'not') return wantsOf(requirement.term, !isDenied);
  return requirement.terms.flatMap((term) => wantsOf(term, isDenied));
}
