import { remembered } from '../cache/remembered';
import { programsFor } from '../flow/rules/library';
import { kitListOf } from '../kits/builtIn/catalogue';
import { byPresetList, presetsOf } from '../project/presets/presetKinds';
import type { Project } from '../project/schema';
import { assignmentsOf, conditionsOf } from '../rewrite/authoring/editRule';
import { rolesOn, type RuleRole } from '../rewrite/authoring/roles';
import type { Expression, Rule } from '../rewrite/rule';
import { TIERS, type Tier } from '../rewrite/scope';
import { TypeTree } from '../tiles/typeTree';
import {
  flag,
  number,
  text,
  texts,
  type Attribute,
  type AttributeTraits,
  type ProjectList,
} from '../vocabulary/attribute';
import type { Vocabulary } from '../vocabulary/kind';
import { biomeRowsOf } from '../vocabulary/planet/biomeTable';
import { recipeFor } from './library';

const idsOf = (list: readonly { id: string }[]): string[] => list.map(({ id }) => id);
const planetBiomesOf = ({ planet }: Project): string[] => biomeRowsOf(planet.biomes).map(({ name }) => name);

const PROJECT_LISTS: Record<ProjectList, (project: Project) => string[]> = {
  zones: ({ zones }) => idsOf(zones),
  items: ({ items }) => idsOf(items),
  teams: ({ bubbles, routes }) => [...new Set([...bubbles, ...routes].flatMap(({ team }) => team ?? []))],
  programs: (project) => idsOf(programsFor(project)),
  kits: (project) => idsOf(kitListOf(project)),
  planetBiomes: planetBiomesOf,
  tileTypes: (project) => idsOf(new TypeTree(project).types),
  ...byPresetList((list) => (project: Project) => presetsOf(project, list).ids),
};

/** With the project's own names among them. */
export const wordsOf = (project: Project, { words = [], wordsFrom }: AttributeTraits): readonly string[] =>
  wordsFrom ? [...words, ...PROJECT_LISTS[wordsFrom](project)] : words;

/** The `role` that a rule gives a new element, or demands of a matched one. */
export function demandedRole(rule: Rule, role: RuleRole): string | undefined {
  const source = rolesOn(rule, 'match').find(({ name }) => name === role.copy);
  if (role.side === 'replace') return wordIn(role.set?.role) ?? (source && demandedRole(rule, source));
  const demands = conditionsOf(rule, role.side).flatMap((each) =>
    /\bor\b|[?(]/.test(each) ? [] : each.split(' and '),
  );
  const start = `${role.name}.role == `;
  return wordIn(demands.find((each) => each.startsWith(start))?.slice(start.length));
}

const wordIn = (expression = ''): string | undefined => /^"([\w-]+)"$/.exec(expression)?.[1];

/** The kinds that a rule of this tier can match. */
export const kindsForTier = (vocabulary: Vocabulary, tier: Tier): Vocabulary =>
  vocabulary.filter((kind) =>
    tier === 'tiles' ? kind.tier === tier : TIERS.indexOf(kind.tier) <= TIERS.indexOf(tier),
  );

/** The kinds that one of a rule's nodes or edges could be, or that the rule makes it. */
function kindsOfRole(vocabulary: Vocabulary, rule: Rule, role: RuleRole): Vocabulary {
  const types = [role.type, wordIn(assignmentsOf(rule, role).type)];
  const typed = kindsForTier(vocabulary, rule.level).filter(
    ({ type, isEdge = false }) => (!role.type || types.includes(type)) && isEdge === (role.kind === 'edge'),
  );
  const demanded = demandedRole(rule, role);
  const narrowed = typed.filter((kind) => demanded !== undefined && kind.role === demanded);
  return narrowed.length > 0 ? narrowed : typed;
}

/** Where its kinds differ, it is allowed whatever any of them allows. */
export function attributesOfRole(vocabulary: Vocabulary, rule: Rule, role: RuleRole): Map<string, Attribute> {
  const all = new Map<string, Attribute>();
  for (const [name, next] of kindsOfRole(vocabulary, rule, role).flatMap(({ attributes }) => [...attributes])) {
    const known = all.get(name) ?? next;
    all.set(name, {
      ...(known.keptBy || (known.isReadOnly && !next.keptBy) ? next : known),
      words: (known.words ?? next.words) && [...new Set([...(known.words ?? []), ...(next.words ?? [])])],
      range: known.range === next.range ? next.range : undefined,
      isOpen: known.isOpen ?? next.isOpen,
    });
  }
  if (rule.level === 'regions' && role.kind === 'node' && role.side !== 'replace') {
    const types = vocabulary.flatMap(({ type, tier, isEdge }) => (tier === 'regions' && !isEdge ? type : []));
    all.set('type', text('What it is', { words: [...new Set(types)], isOpen: true }));
  }
  return all;
}

/** All that can be told of an attribute from what a rule sets it to. */
function keptAs(expression: Expression, keptBy: string): Attribute {
  const declare: (meaning: string, traits: AttributeTraits) => Attribute = /^(true|false)$/.test(expression)
    ? flag
    : expression.startsWith('[')
      ? texts
      : /"|^[\w.]*[a-z]$/.test(expression)
        ? text
        : number;
  return declare(`Kept by the rule “${keptBy}”`, { keptBy, isOpen: true });
}

/** What a project's rules can speak of: its recipe's kinds with its own names among their words, and what its rules keep. */
export const vocabularyFor = remembered((project: Project): Vocabulary => {
  const { vocabulary, rules } = recipeFor(project);
  const roles = vocabulary.flatMap(({ role }) => role ?? []);
  const resolved = ([name, attribute]: [string, Attribute]): [string, Attribute] => {
    if (name === 'role') return [name, { ...attribute, words: roles, isOpen: true }];
    return [name, attribute.wordsFrom ? { ...attribute, words: wordsOf(project, attribute) } : attribute];
  };
  const kinds = vocabulary.map((kind) => ({ ...kind, attributes: new Map([...kind.attributes].map(resolved)) }));

  for (const rule of rules.filter(({ level }) => level !== 'tiles')) {
    for (const role of [...rolesOn(rule, 'match'), ...rolesOn(rule, 'replace')]) {
      const { type, side, kind } = role;
      if (type && side === 'replace' && !kinds.some((each) => each.type === type)) {
        const meaning = `Made by the rule “${rule.name || rule.id}”`;
        kinds.push({ type, isEdge: kind === 'edge', tier: rule.level, meaning, attributes: new Map() });
      }
      const settings = Object.entries(assignmentsOf(rule, role)).filter(
        ([name, to]) => name !== 'type' && to !== 'null',
      );
      const possible = settings.length > 0 ? kindsOfRole(kinds, rule, role) : [];
      const own = kinds.filter((each) => possible.includes(each));
      for (const [name, expression] of settings) {
        const isDeclared = own.some(({ attributes }) => attributes.has(name) && !attributes.get(name)?.keptBy);
        for (const { attributes } of own) {
          const known = attributes.get(name) ?? (isDeclared ? undefined : keptAs(expression, rule.name || rule.id));
          if (!known?.keptBy) continue;
          const word = wordIn(expression);
          attributes.set(name, word ? { ...known, words: [...new Set([...(known.words ?? []), word])] } : known);
        }
      }
    }
  }
  return kinds;
});
