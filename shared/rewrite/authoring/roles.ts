import type { EdgePattern, NewNode, Pattern, Replacement, Rule } from '../rule';

/** Where a rule declares a name: in its match, in its replacement, or in the forbidden pattern with this index. */
export type RuleSide = 'match' | 'replace' | number;

/** A named node or edge of a rule. */
export interface RuleRole extends Partial<EdgePattern>, Partial<NewNode> {
  /** Tells it from a namesake on another side. */
  readonly key: string;
  readonly name: string;
  readonly kind: 'node' | 'edge';
  readonly side: RuleSide;
}

export const isForbidden = (side: RuleSide): side is number => typeof side === 'number';

/** As a `RuleError` names it. */
export const placeOfSide = (side: RuleSide): string => (isForbidden(side) ? `forbid[${side}]` : side);

export const placeOfRole = ({ side, kind, name }: Pick<RuleRole, 'side' | 'kind' | 'name'>): string =>
  `${placeOfSide(side)}.${kind}s.${name}`;

export const patternOf = (rule: Rule, side: 'match' | number): Pattern =>
  side === 'match' ? rule.match : (rule.forbid?.[side] ?? {});

export const holderOf = (rule: Rule, side: RuleSide): Pattern | Replacement =>
  side === 'replace' ? rule.replace : patternOf(rule, side);

export const sidesOf = (rule: Rule): RuleSide[] => ['match', ...(rule.forbid ?? []).keys(), 'replace'];

/** Nodes before edges. */
export const rolesOn = (rule: Rule, side: RuleSide): RuleRole[] =>
  (['node', 'edge'] as const).flatMap((kind) =>
    Object.entries<object>(holderOf(rule, side)[`${kind}s`] ?? {}).map(([name, fields]) => ({
      ...fields,
      key: placeOfRole({ side, kind, name }),
      name,
      kind,
      side,
    })),
  );

export const rolesOf = (rule: Rule): RuleRole[] => sidesOf(rule).flatMap((side) => rolesOn(rule, side));

/** The roles that one side can name: the match's, and its own. */
export const rolesSeenFrom = (rule: Rule, side: RuleSide): RuleRole[] =>
  side === 'match' ? rolesOn(rule, side) : [...rolesOn(rule, 'match'), ...rolesOn(rule, side)];

/** What becomes of a matched element. */
export function fateOf({ remove = [], merge = {} }: Replacement, name: string): 'keep' | 'remove' | { into: string } {
  if (Object.hasOwn(merge, name)) return { into: merge[name] };
  return remove.includes(name) ? 'remove' : 'keep';
}
