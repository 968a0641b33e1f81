import { remembered } from '../cache/remembered';
import type { Value } from '../graph/elements';
import type { Project } from '../project/schema';
import { assignmentsOf, conditionsOf, placeOfAssignment } from '../rewrite/authoring/editRule';
import { placeOfSide, rolesOf, rolesSeenFrom, sidesOf, type RuleRole, type RuleSide } from '../rewrite/authoring/roles';
import { ExpressionError } from '../rewrite/errors';
import { nestedSyntaxOf, parse, type Syntax } from '../rewrite/expression/parse';
import type { Expression, Rule } from '../rewrite/rule';
import { didYouMean, quote } from '../text/wording';
import { misfitOf, type Attribute } from '../vocabulary/attribute';
import { recipeFor, rulesFor } from './library';
import { attributesOfRole, demandedRole, vocabularyFor } from './vocabulary';

/** Something in a rule that is no fault, since the rule runs, but is likely a slip. */
export interface Doubt {
  /** As a `RuleError` names it. */
  readonly place: string;
  readonly column?: number;
  readonly problem: string;
  /** An attribute that it reads, and that nothing is known to have. */
  readonly unknown?: string;
  /** It is about a value that the rule sets. */
  readonly isOfValue?: boolean;
}

const EVER_THERE = ['id', 'type', 'from', 'to', 'seed'];

/** A fault in the syntax is the compiler's to report. */
function partsIn(expression: Expression): Syntax[] {
  try {
    return nestedSyntaxOf(parse(expression));
  } catch (error) {
    if (error instanceof ExpressionError) return [];
    throw error;
  }
}

function expressionsOf(rule: Rule): [place: string, side: RuleSide, expression: Expression][] {
  return [
    ...sidesOf(rule).flatMap((side) =>
      conditionsOf(rule, side).map((each, at): [string, RuleSide, Expression] => [
        `${side === 'replace' ? 'guard' : `${placeOfSide(side)}.where`}[${at}]`,
        side,
        each,
      ]),
    ),
    ...rolesSeenFrom(rule, 'replace').flatMap((role) =>
      Object.entries(assignmentsOf(rule, role)).map(([name, each]): [string, RuleSide, Expression] => [
        placeOfAssignment(role, name),
        'replace',
        each,
      ]),
    ),
    ['weight', 'match', rule.weight ?? '1'],
    ['chance', 'match', rule.chance ?? '1'],
  ];
}

const partsOfRule = remembered((rule: Rule) => expressionsOf(rule).flatMap(([, , each]) => partsIn(each)));

/** Why setting an attribute, on an element that has these, is likely to build nothing. */
export function doubtOfSetting(
  project: Project,
  noun: string,
  attributes: ReadonlyMap<string, Attribute>,
  name: string,
): string | undefined {
  const attribute = attributes.get(name);
  if (attribute && !attribute.keptBy)
    return attribute.isReadOnly ? `a ${noun}’s ${name} is read-only, and setting it builds nothing.` : undefined;
  const isRead = (rule: Rule): boolean =>
    partsOfRule(rule).some((part) => part.kind === 'attribute' && part.attribute === name);
  if (project.rules.some(isRead)) return undefined;
  const hint = didYouMean(
    name,
    [...attributes].flatMap(([other, { keptBy }]) => (keptBy ? [] : other)),
  );
  const isAnothers = recipeFor(project).vocabulary.some((kind) => kind.attributes.has(name));
  const isSlip = isAnothers || (hint && !rulesFor(project).some(isRead));
  return isSlip ? `nothing reads a ${noun}’s “${name}”.${hint}` : undefined;
}

/** Holds a rule to the vocabulary. */
export function doubtsAbout(project: Project, rule: Rule): Doubt[] {
  const vocabulary = vocabularyFor(project);
  const attributesByKey = new Map(rolesOf(rule).map((role) => [role.key, attributesOfRole(vocabulary, rule, role)]));
  const nounOf = (role: RuleRole): string => demandedRole(rule, role) ?? role.type ?? role.kind;
  // One rule may leave a word of its own for another to replace.
  const isPassedOn = (value: Value): boolean =>
    typeof value === 'string' &&
    project.rules.some(
      (other) => other.id !== rule.id && partsOfRule(other).some((part) => 'value' in part && part.value === value),
    );

  const ofTypes = rolesOf(rule).flatMap(({ key, type }): Doubt[] => {
    const types = vocabulary.map((kind) => kind.type);
    if (type === undefined || types.includes(type) || rule.level === 'tiles') return [];
    return [{ place: key, problem: `nothing is a “${type}”.${didYouMean(type, types)}` }];
  });

  const ofReads = expressionsOf(rule).flatMap(([place, side, expression]) =>
    partsIn(expression).flatMap((part): Doubt[] => {
      const isComparison = part.kind === 'binary' && ['==', '!=', 'in'].includes(part.operator);
      const [read, other] = isComparison ? part.operands : [part];
      if (read.kind !== 'attribute' || EVER_THERE.includes(read.attribute)) return [];
      const role = rolesSeenFrom(rule, side).find(({ name }) => name === read.name);
      const attributes = role && attributesByKey.get(role.key);
      if (!attributes?.size || !role) return [];
      const name = read.attribute;
      const { words, isOpen, sort } = attributes.get(name) ?? {};
      if (!sort && !other) {
        const problem = `no ${nounOf(role)} has “${name}”.${didYouMean(name, attributes.keys())}`;
        return [{ place, column: read.column, problem, unknown: name }];
      }
      if (!other || !words || isOpen || sort !== 'text') return [];
      return (other.kind === 'list' ? other.operands : [other]).flatMap((each) => {
        const word = each.kind === 'literal' && each.value;
        if (typeof word !== 'string' || word === '' || words.includes(word) || isPassedOn(word)) return [];
        return { place, column: each.column, problem: `no ${name} is “${word}”.${didYouMean(word, words)}` };
      });
    }),
  );

  const ofSettings = rolesSeenFrom(rule, 'replace').flatMap((role) =>
    Object.entries(assignmentsOf(rule, role)).flatMap(([name, expression]): Doubt[] => {
      const attributes = attributesByKey.get(role.key) ?? new Map<string, Attribute>();
      const [place, attribute] = [placeOfAssignment(role, name), attributes.get(name)];
      // A new element must be given even what cannot be changed later.
      const isFirstValue = role.side === 'replace' && attribute?.isReadOnly && !attribute.isComputed;
      if (isFirstValue || name === 'type' || expression === 'null') return [];
      const problem = doubtOfSetting(project, nounOf(role), attributes, name);
      if (problem) return [{ place, problem }];
      const [whole] = partsIn(expression);
      const value = whole?.kind === 'literal' ? whole.value : Number(expression);
      if (!attribute || attribute.keptBy || !whole || Number.isNaN(value) || isPassedOn(value)) return [];
      const misfit = misfitOf(attribute, rule.level === 'tiles' && typeof value === 'boolean' ? Number(value) : value);
      return misfit ? [{ place, problem: `this is ${quote(value)}, ${misfit}`, isOfValue: true }] : [];
    }),
  );
  return [...ofTypes, ...ofReads, ...ofSettings];
}
