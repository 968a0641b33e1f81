import { attributesOfRole } from '../../../../shared/grammar';
import {
  rolesOn,
  rolesSeenFrom,
  spaced,
  usualTypesOf,
  type Expression,
  type Rule,
  type RuleRole,
  type RuleSide,
} from '../../../../shared/rewrite';
import type { Attribute, AttributeTraits, Vocabulary } from '../../../../shared/vocabulary';
import type { PickerOption } from '../../../ui/Picker';
import { expressionOf, plainOf, quoted, type Clause, type Test } from './clause';

type Sort = Attribute['sort'] | 'element';

/** A value that a picker offers. */
export type Offer = PickerOption<Expression>;

/** Something that can be read of a role. */
export interface Reading extends Offer {
  sort: Sort;
  attribute?: string;
  words?: readonly string[];
}

interface Subject {
  rule: Rule;
  vocabulary: Vocabulary;
}

const COMPUTED = 'Its place in the level';
/** Only the flow's attributes are so many that they need headings. */
const sectionOf = ({ level }: Rule, { isComputed, section = 'What it is' }: AttributeTraits): string | undefined =>
  level !== 'flow' ? undefined : isComputed ? COMPUTED : section;

export const noteOn = ({ meaning, unit }: Attribute): string => (unit ? `${meaning} (${unit})` : meaning);

function readingsOf({ rule, vocabulary }: Subject, role: RuleRole, others: readonly RuleRole[]): Reading[] {
  const { name, kind } = role;
  const group = `${name}, the ${role.type ?? kind}`;
  const readings = [...attributesOfRole(vocabulary, rule, role)].map(([attribute, info]): Reading => ({
    ...{ value: `${name}.${attribute}`, label: spaced(attribute) },
    text: `${name}${info.sort === 'flag' ? ':' : '’s'} ${spaced(attribute)}`,
    section: sectionOf(rule, info),
    ...{ note: noteOn(info), group, sort: info.sort, attribute, words: info.words },
  }));
  const figure = (value: Expression, label: string, note?: string): void =>
    void readings.push({
      value,
      label,
      text: `${name}’s ${label}`,
      note,
      group,
      section: sectionOf(rule, { isComputed: true }),
      sort: 'number',
    });
  if (rule.level === 'tiles') return readings;
  const edge = usualTypesOf(rule).edge;
  if (kind === 'node' && role.type !== 'item') {
    figure(`degree(${name}, "${edge}")`, `${edge} count`, `How many ${edge} edges end at it`);
    for (const other of others.filter((each) => each.kind === 'node' && each.type !== 'item' && each.name !== name)) {
      figure(`distance(${name}, ${other.name})`, `distance to ${other.name}`, 'Metres');
      figure(`hops(${name}, ${other.name}, "${edge}")`, `steps to ${other.name}`, 'The fewest edges between them');
    }
  }
  return [
    ...readings,
    { value: name, label: 'itself', text: name, group, section: sectionOf(rule, {}), sort: 'element' },
  ];
}

/** All that a condition on this side can read. For the replacement, that is the guard. */
export function readingsFrom(subject: Subject, side: RuleSide): Reading[] {
  const roles = rolesSeenFrom(subject.rule, side);
  const draw: Reading = {
    value: 'random()',
    label: 'A draw of chance',
    text: 'chance',
    note: 'From 0 up to 1',
    sort: 'number',
  };
  return [...roles.flatMap((role) => readingsOf(subject, role, roles)), { ...draw, group: 'Other' }];
}

const TEST_LABELS: Record<Test, string> = {
  ...{ '==': 'is', '!=': 'is not', '<': 'below', '<=': 'at most', '>': 'above', '>=': 'at least' },
  ...{ holds: 'is set', fails: 'is not set', in: 'is in', notIn: 'not in', has: 'has', lacks: 'lacks' },
};
const OWN_LABELS: Partial<Record<Sort, Partial<Record<Test, string>>>> = {
  flag: { holds: 'yes', fails: 'no' },
  list: { holds: 'is not empty', fails: 'is empty' },
};
const TESTS: Record<Sort, Test[]> = {
  flag: ['holds', 'fails', '==', '!='],
  number: ['>=', '>', '<=', '<', '==', '!=', 'holds', 'fails'],
  text: ['==', '!=', 'in', 'notIn', 'holds', 'fails'],
  list: ['holds', 'fails', 'has', 'lacks', '==', '!='],
  element: ['in', 'notIn', '==', '!='],
};

export function testsFor(left: Reading | undefined, current: Test): PickerOption<Test>[] {
  const tests = left ? [...new Set([...TESTS[left.sort], current])] : (Object.keys(TEST_LABELS) as Test[]);
  return tests.map((value) => ({ value, label: (left && OWN_LABELS[left.sort]?.[value]) ?? TEST_LABELS[value] }));
}

const TYPED: Record<Sort, Offer[]> = {
  number: [{ value: '1', label: 'A number…', isTicked: false }],
  text: [{ value: '""', label: 'Some text…', isTicked: false }],
  list: [{ value: '[]', label: 'A list of words…', isTicked: false }],
  flag: ['true', 'false'].map((value) => ({ value, label: value })),
  element: [],
};

const wordOffers = (words: readonly string[] = []): Offer[] =>
  words.map((word) => ({ value: quoted(word), label: word }));

/** Choosing a word puts it into the list, or takes it out. */
function wordToggles(words: readonly string[] = [], list: Expression): Offer[] {
  const plain = plainOf(list);
  const held = Array.isArray(plain) ? plain : [];
  return words.map((word) => ({
    value: expressionOf(held.includes(word) ? held.filter((each) => each !== word) : [...held, word]),
    label: word,
    isTicked: held.includes(word),
  }));
}

/** The same attribute of other roles comes first, and the rest of its sort in submenus. */
function likes(readings: readonly Reading[], sort: Sort, own: Expression, attribute?: string): Offer[] {
  return readings
    .filter((reading) => reading.sort === sort && reading.value !== own)
    .map((reading) =>
      attribute !== undefined && reading.attribute === attribute
        ? { value: reading.value, label: reading.text ?? reading.label }
        : reading,
    );
}

/** What the left side of a clause can be compared with. */
export function rightSidesFor({ left: own, test, right = '' }: Clause, readings: readonly Reading[]): Offer[] {
  const left = readings.find(({ value }) => value === own);
  if (test === 'in' || test === 'notIn') {
    const typed = left?.sort === 'element' ? [] : TYPED.list;
    return [...wordToggles(left?.words, right), ...typed, ...likes(readings, 'list', own)];
  }
  if (test === 'has' || test === 'lacks')
    return [...wordOffers(left?.words), ...TYPED.text, ...likes(readings, 'element', own)];
  if (!left) return [...TYPED.number, ...TYPED.text, ...readings];
  const words = left.sort === 'text' ? wordOffers(left.words) : [];
  return [...words, ...TYPED[left.sort], ...likes(readings, left.sort, own, left.attribute)];
}

/** The clause with another test, and with its right side if that still suits. */
export function withTest(clause: Clause, test: Test, readings: readonly Reading[]): Clause {
  if (test === 'holds' || test === 'fails') return { left: clause.left, test };
  const takesList = (each: Test): boolean => each === 'in' || each === 'notIn';
  const suits = clause.right !== undefined && takesList(test) === takesList(clause.test);
  const [first] = rightSidesFor({ left: clause.left, test }, readings);
  return { left: clause.left, test, right: suits ? clause.right : (first?.value ?? 'null') };
}

export function clauseAbout(left: Reading, readings: readonly Reading[]): Clause {
  const isFreeText = left.sort === 'text' && !left.words?.length;
  return withTest({ left: left.value, test: 'holds' }, isFreeText ? 'holds' : TESTS[left.sort][0], readings);
}

function itemOffers(rule: Rule, role: RuleRole, attribute: string): Offer[] {
  const items = rolesSeenFrom(rule, 'replace').filter(({ type }) => type === 'item');
  return items.flatMap(({ name, side }): Offer[] => {
    const label = `the ${side === 'replace' ? 'fresh ' : ''}${name}`;
    if (attribute === 'requires' || attribute === 'requiresBack') return [{ value: `local(${name})`, label }];
    if (attribute !== 'grants') return [];
    const alone = { value: `[local(${name})]`, label };
    const added = { value: `${role.name}.grants + ${alone.value}`, label: `${label} as well` };
    return role.side === 'match' ? [added, alone] : [alone];
  });
}

/** What an attribute can be set to, the likeliest first. */
export function valuesFor(subject: Subject, role: RuleRole, attribute: string, current: Expression = ''): Offer[] {
  const info = attributesOfRole(subject.vocabulary, subject.rule, role).get(attribute);
  const readings = readingsFrom(subject, 'match');
  const nothing = { value: 'null', label: subject.rule.level === 'tiles' ? 'as it is' : 'nothing' };
  const elements = rolesOn(subject.rule, 'replace').map(({ name }) => ({ value: name, label: name, group: 'New' }));
  if (!info) return [...TYPED.flag, ...TYPED.number, ...TYPED.text, nothing, ...readings, ...elements];
  return [
    ...itemOffers(subject.rule, role, attribute),
    ...(info.sort === 'list' ? wordToggles(info.words, current) : wordOffers(info.words)),
    ...TYPED[info.sort].map((offer) =>
      info.range ? { ...offer, value: String(info.usual ?? info.range.least) } : offer,
    ),
    nothing,
    ...likes(readings, info.sort, `${role.name}.${attribute}`, attribute),
  ];
}
