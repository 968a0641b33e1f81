import type { Role } from '../../../../shared/rewrite/authoring/roles';
import { partsOf, type Syntax } from '../../../../shared/rewrite/expression/parse';
import type { Vocabulary } from '../../../../shared/rulePreview/vocabulary';
import { didYouMean } from '../../../../shared/text/wording';
import { attributesOf } from './choices';

export interface Completion {
  /** Replaces the text from `start` up to the caret. */
  text: string;
  start: number;
  note?: string;
}

const MOST_COMPLETIONS = 6;
/** What any element has, and what the world's have besides. */
const EVER_THERE = ['id', 'type', 'from', 'to', 'seed', 'properties', 'waypoints'];

const FUNCTIONS = Object.entries({
  'degree(': 'The edges at a node',
  'distance(': 'Metres between two nodes',
  'hops(': 'The fewest edges between two nodes',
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
export function completionsOf(before: string, roles: readonly Role[], vocabulary: Vocabulary): Completion[] {
  const attributesCalled = (name = ''): ReturnType<typeof attributesOf> => {
    const role = roles.find((each) => each.name === name);
    return role ? attributesOf(vocabulary, role) : new Map();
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

/** An attribute that nothing is known to have. It is no fault, since it reads as null, but is likely a slip. */
export function doubtAbout(
  syntax: Syntax,
  roles: readonly Role[],
  vocabulary: Vocabulary,
): { problem: string; column: number } | undefined {
  for (const part of partsOf(syntax)) {
    if (part.kind !== 'attribute' || EVER_THERE.includes(part.attribute)) continue;
    const role = roles.find(({ name }) => name === part.name);
    const known = role && attributesOf(vocabulary, role);
    const hint = known && !known.has(part.attribute) && didYouMean(part.attribute, known.keys());
    if (hint) return { problem: `no ${role?.type ?? 'element'} has “${part.attribute}”.${hint}`, column: part.column };
  }
  return undefined;
}
