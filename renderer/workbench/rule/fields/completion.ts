import { attributesOfRole } from '../../../../shared/grammar';
import { rolesSeenFrom, type Rule, type RuleSide } from '../../../../shared/rewrite';
import type { Attribute, Vocabulary } from '../../../../shared/vocabulary';

export interface Completion {
  /** Replaces the text from `start` up to the caret. */
  text: string;
  start: number;
  note?: string;
}

const MOST_COMPLETIONS = 6;
const FUNCTIONS = Object.entries({
  'degree(': 'The edges at a node',
  'distance(': 'Metres between two nodes',
  'hops(': 'The fewest edges between two nodes',
  'unlike(': 'The value that the nodes nearby have least',
  'count(': 'The length of a list',
  'local(': 'An id, as a lock names it',
  'pick(': 'One of its values, by chance',
  'random()': 'From 0 up to 1',
  'min(': 'The least of its values',
  'max(': 'The greatest of its values',
  'clamp(': 'A value, kept between two others',
  'abs(': 'A number without its sign',
  'floor(': 'A number, rounded down',
  'sqrt(': 'A square root',
}).map(([text, note]) => ({ text, note }));

/** What could go on from the text before the caret: a name, a function, an attribute, or a word that one can hold. */
export function completionsOf(before: string, rule: Rule, side: RuleSide, vocabulary: Vocabulary): Completion[] {
  const roles = rolesSeenFrom(rule, side);
  const attributesCalled = (name = ''): Map<string, Attribute> => {
    const role = roles.find((each) => each.name === name);
    return role ? attributesOfRole(vocabulary, rule, role) : new Map();
  };
  const continuing = (typed: string, options: readonly Omit<Completion, 'start'>[]): Completion[] =>
    options.some(({ text }) => text === typed)
      ? []
      : options
          .filter(({ text }) => text.toLowerCase().startsWith(typed.toLowerCase()))
          .slice(0, MOST_COMPLETIONS)
          .map((option) => ({ ...option, start: before.length - typed.length }));

  const outsideTexts = before.replace(/"(?:[^"\\]|\\.)*"/g, '_');
  if (outsideTexts.includes('"')) {
    const [, name, attribute, typed = ''] = /(\w+)\.(\w+)[^.]*"([^"]*)$/.exec(outsideTexts) ?? [];
    const words = attributesCalled(name).get(attribute)?.words ?? [];
    return continuing(
      typed,
      words.map((word) => ({ text: `${word}"` })),
    );
  }
  const [, owner, typed] = /(?:([A-Za-z_]\w*)\.)?(\w*)$/.exec(before) ?? [];
  if (owner) {
    return continuing(
      typed,
      [...attributesCalled(owner)].map(([text, { meaning }]) => ({ text, note: meaning })),
    );
  }
  return typed ? continuing(typed, [...roles.map(({ name, type }) => ({ text: name, note: type })), ...FUNCTIONS]) : [];
}
