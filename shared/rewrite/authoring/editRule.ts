import { firstFree } from '../../text/labels';
import { isName } from '../expression/parse';
import type { Assignments, EdgePattern, Expression, NewNode, Rule } from '../rule';
import {
  holderOf,
  isForbidden,
  patternOf,
  placeOfRole,
  rolesOf,
  rolesOn,
  sidesOf,
  type fateOf,
  type RuleRole,
  type RuleSide,
} from './roles';

/** Changes a private copy of a rule in place. */
export type RuleEdit = (rule: Rule) => void;

type Fields = Partial<NewNode & EdgePattern>;

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];

/** Quoted text, an attribute, or a word that calls nothing. Only the last can be an element's name. */
const WORDS = /"(?:[^"\\]|\\.)*"|\.\s*\w+|\w+\b(?!\s*\()/g;

const isTaken = (rule: Rule, name: string): boolean => rolesOf(rule).some((role) => role.name === name);

/** Without a stem, the first free letter. */
export function freeName(rule: Rule, stem?: string): string {
  const start = stem ?? LETTERS.find((letter) => !isTaken(rule, letter)) ?? 'node';
  return firstFree(start, '', (name) => isTaken(rule, name));
}

/** Why a role cannot be called this, if it cannot. */
export function faultOfName(rule: Rule, role: RuleRole, name: string): string | undefined {
  if (name === role.name) return undefined;
  if (!isName(name) || name in Object.prototype) return 'A name is one word, and not one of the rule language.';
  return isTaken(rule, name) ? `“${name}” is in use already.` : undefined;
}

function recordsOf(rule: Rule, { side, kind }: Pick<RuleRole, 'side' | 'kind'>): Record<string, Fields> {
  return (holderOf(rule, side)[`${kind}s`] ??= {});
}

export const addRole =
  (side: RuleSide, name: string, fields: Fields): RuleEdit =>
  (rule) => {
    if (isForbidden(side)) (rule.forbid ??= [])[side] ??= {};
    recordsOf(rule, { side, kind: fields.from === undefined ? 'node' : 'edge' })[name] = fields;
  };

export const changeRole =
  (role: RuleRole, fields: Fields): RuleEdit =>
  (rule) => {
    const changed = Object.assign(recordsOf(rule, role)[role.name], fields);
    const moved = role.side === 'match' ? rule.replace.reconnect?.[role.name] : undefined;
    // The end that is moved stays the same end of the edge.
    if (moved) moved.at = (moved.at === role.from ? changed.from : changed.to) ?? moved.at;
  };

function forgetMentions({ replace }: Rule, name: string): void {
  const { set = {}, merge = {}, reconnect = {}, nodes = {}, edges = {} } = replace;
  const drop = <Entry>(record: Record<string, Entry>, mentions: (entry: Entry) => boolean): void => {
    for (const [key, entry] of Object.entries(record))
      if (key === name || mentions(entry)) Reflect.deleteProperty(record, key);
  };
  drop(set, () => false);
  drop(merge, (into) => into === name);
  drop(reconnect, ({ at, to }) => at === name || to === name);
  for (const added of [...Object.values(nodes), ...Object.values(edges)]) if (added.copy === name) delete added.copy;
  replace.remove = replace.remove?.filter((each) => each !== name);
}

/** A node takes its edges along. Expressions that name it are left for the designer, who is shown them as faults. */
export const removeRole =
  (role: RuleRole): RuleEdit =>
  (rule) => {
    const sides = role.side === 'match' ? sidesOf(rule) : [role.side];
    const loose = sides.flatMap((side) => rolesOn(rule, side)).filter(({ from, to }) => [from, to].includes(role.name));
    for (const gone of [role, ...loose]) {
      Reflect.deleteProperty(recordsOf(rule, gone), gone.name);
      if (!isForbidden(gone.side)) forgetMentions(rule, gone.name);
    }
  };

/** Renames it wherever it is named, expressions included. */
export const renameRole =
  (role: RuleRole, name: string): RuleEdit =>
  (rule) => {
    const renamed = (each: string): string => (each === role.name ? name : each);
    const inText = (expression: Expression): Expression => expression.replace(WORDS, renamed);
    const inAll = (set: Assignments): Assignments =>
      Object.fromEntries(Object.entries(set).map(([attribute, expression]) => [attribute, inText(expression)]));
    const byName = <Entry>(
      record: Record<string, Entry> | undefined,
      change: (entry: Entry) => Entry,
    ): Record<string, Entry> | undefined =>
      record && Object.fromEntries(Object.entries(record).map(([key, entry]) => [renamed(key), change(entry)]));
    const inFields = (fields: Fields): Fields => {
      const { from, to, copy, set } = fields;
      const names = { from: from && renamed(from), to: to && renamed(to), copy: copy && renamed(copy) };
      return { ...fields, ...names, set: set && inAll(set) };
    };

    for (const side of role.side === 'match' ? sidesOf(rule) : [role.side]) {
      const holder = holderOf(rule, side);
      Object.assign(holder, { nodes: byName(holder.nodes, inFields), edges: byName(holder.edges, inFields) });
      if (side !== 'replace') patternOf(rule, side).where &&= patternOf(rule, side).where?.map(inText);
    }
    if (isForbidden(role.side)) return;
    const { replace } = rule;
    replace.set = byName(replace.set, inAll);
    replace.merge = byName(replace.merge, renamed);
    replace.reconnect = byName(replace.reconnect, ({ at, to }) => ({ at: renamed(at), to: renamed(to) }));
    replace.remove &&= replace.remove.map(renamed);
    rule.guard &&= rule.guard.map(inText);
    rule.weight &&= inText(rule.weight);
    rule.chance &&= inText(rule.chance);
  };

export const setFate =
  (name: string, fate: ReturnType<typeof fateOf>): RuleEdit =>
  ({ replace }) => {
    replace.remove = [...(replace.remove ?? []).filter((each) => each !== name), ...(fate === 'remove' ? [name] : [])];
    if (typeof fate === 'object') (replace.merge ??= {})[name] = fate.into;
    else Reflect.deleteProperty(replace.merge ?? {}, name);
  };

export const moveEnd =
  (edge: string, move: { at: string; to: string } | undefined): RuleEdit =>
  ({ replace }) => {
    if (move) (replace.reconnect ??= {})[edge] = move;
    else Reflect.deleteProperty(replace.reconnect ?? {}, edge);
  };

export const assignmentsOf = ({ replace: { set = {} } }: Rule, role: RuleRole): Assignments =>
  (role.side === 'replace' ? role.set : Object.hasOwn(set, role.name) ? set[role.name] : undefined) ?? {};

export const setAssignments =
  (role: RuleRole, set: Assignments): RuleEdit =>
  (rule) => {
    if (role.side === 'replace') recordsOf(rule, role)[role.name].set = set;
    else (rule.replace.set ??= {})[role.name] = set;
  };

/** A pattern's conditions or, for the replacement, the guard. */
export const conditionsOf = (rule: Rule, side: RuleSide): Expression[] =>
  (side === 'replace' ? rule.guard : patternOf(rule, side).where) ?? [];

export const setConditions =
  (side: RuleSide, conditions: Expression[]): RuleEdit =>
  (rule) => {
    if (side === 'replace') rule.guard = conditions;
    else patternOf(rule, side).where = conditions;
  };

function dropEmpty(holder: object, fields: readonly string[] = Object.keys(holder)): void {
  for (const field of fields) {
    const value: unknown = Reflect.get(holder, field);
    if (typeof value === 'object' && value && Object.keys(value).length === 0) Reflect.deleteProperty(holder, field);
  }
}

const copyOf = (rule: Rule): Rule => JSON.parse(JSON.stringify(rule)) as Rule;

/** The edited rule as a file would give it back, without empty parts. An empty forbidden pattern would forbid all. */
export function editedRule(rule: Rule, ...edits: readonly RuleEdit[]): Rule {
  const draft = copyOf(rule);
  for (const edit of edits) edit(draft);
  const edited = copyOf(draft);
  const { set = {}, nodes = {}, edges = {} } = edited.replace;
  for (const added of [...Object.values(nodes), ...Object.values(edges)]) dropEmpty(added, ['set']);
  for (const holder of [set, ...sidesOf(edited).map((side) => holderOf(edited, side))]) dropEmpty(holder);
  edited.forbid &&= edited.forbid.filter((pattern) => Object.keys(pattern).length > 0);
  dropEmpty(edited, ['forbid', 'guard']);
  return edited;
}

/** As a `RuleError` names it. */
export const placeOfAssignment = (role: RuleRole, attribute: string): string =>
  `${role.side === 'replace' ? `${placeOfRole(role)}.set` : `replace.set.${role.name}`}.${attribute}`;
