import { distance, type Point } from '../../../../shared/geometry';
import {
  assignmentsOf,
  fateOf,
  isForbidden,
  rolesOf,
  rolesOn,
  type Rule,
  type RuleRole,
} from '../../../../shared/rewrite';
import { assigned, required, type Known } from '../../../panels/rules/ruleDiagram';
import { spreadOut } from '../../../panels/rules/spreadOut';

export type Half = 'pattern' | 'replacement';
export type Status = 'matched' | 'forbidden' | 'new' | 'changed' | 'removed';

/** A role as one half of the rule draws it. An edge's ends are keys of roles. */
export interface Figure {
  role: RuleRole;
  status: Status;
  mark: string;
  known: Known;
  caption: string;
  ends?: [from: string, to: string];
}

export const statusOf = ({ side }: RuleRole): Status =>
  isForbidden(side) ? 'forbidden' : side === 'replace' ? 'new' : 'matched';

/** A matched node has the same number on both sides. */
export function markOf(rule: Rule, { kind, side, key }: RuleRole): string {
  if (kind === 'edge') return '';
  if (side !== 'match') return side === 'replace' ? '+' : '✕';
  return String(rolesOn(rule, side).findIndex((role) => role.key === key) + 1);
}

function endsOf(rule: Rule, { from, to, side }: RuleRole, moved = (end: string): string => end): Figure['ends'] {
  if (from === undefined || to === undefined) return undefined;
  const nodes = [...rolesOn(rule, 'match'), ...rolesOn(rule, side === 'match' ? 'replace' : side)];
  const keyOf = (end: string): string => nodes.find(({ name }) => name === moved(end))?.key ?? '';
  return [keyOf(from), keyOf(to)];
}

function before(rule: Rule, role: RuleRole): Figure {
  const match = isForbidden(role.side) ? (rule.forbid?.[role.side] ?? {}) : rule.match;
  const status = statusOf(role);
  const known = required({ ...rule, match }, role.name);
  return { role, status, mark: markOf(rule, role), known, caption: role.name, ends: endsOf(rule, role) };
}

function after(rule: Rule, role: RuleRole): Figure {
  const set = assignmentsOf(rule, role);
  const base = before(rule, role);
  const figure = { ...base, known: { ...base.known, ...assigned(set) } };
  if (role.side === 'replace') return figure;
  const fate = fateOf(rule.replace, role.name);
  if (typeof fate === 'object') return { ...figure, status: 'removed', caption: `${role.name}, into ${fate.into}` };
  const move = new Map(Object.entries(rule.replace.reconnect ?? {})).get(role.name);
  const moved = (end: string): string => (end === move?.at ? move.to : end);
  const isLoose = [role.from, role.to].some((end) => end && fateOf(rule.replace, moved(end)) !== 'keep');
  const isChanged = move !== undefined || Object.keys(set).length > 0;
  const status = fate === 'remove' || isLoose ? 'removed' : isChanged ? 'changed' : 'matched';
  return { ...figure, status, ends: endsOf(rule, role, moved) };
}

export function figuresOf(rule: Rule, half: Half): Figure[] {
  return half === 'pattern'
    ? rolesOf(rule).flatMap((role) => (role.side === 'replace' ? [] : before(rule, role)))
    : rolesOf(rule).flatMap((role) => (isForbidden(role.side) ? [] : after(rule, role)));
}

/** Where a new node waits to be joined, the best first. */
const SEATS: Point[] = [0, 1, -1].flatMap((x) => [0.85, -0.85].map((y) => ({ x, y })));
const SEAT_CLEARANCE = 0.8;

/** The keys of the nodes that are laid out, and of new ones that wait aside, so that adding one moves nothing. */
export function nodeKeysOf(rule: Rule): { settled: string[]; waiting: string[] } {
  const ends = figuresOf(rule, 'replacement').flatMap((figure) => figure.ends ?? []);
  const nodes = rolesOf(rule).filter(({ kind, type }) => kind === 'node' && type !== 'item');
  const loose = nodes.filter(({ side, key }) => side === 'replace' && !ends.includes(key)).map(({ key }) => key);
  const waiting = loose.slice(0, SEATS.length / 2);
  return { settled: nodes.map(({ key }) => key).filter((key) => !waiting.includes(key)), waiting };
}

function laidOut(rule: Rule, keys: readonly string[]): Map<string, Point> {
  if (keys.length < 2) return new Map(keys.map((key) => [key, { x: 0, y: 0 }]));
  const linksOf = (figures: Figure[]): { from: string; to: string }[] =>
    figures.flatMap(({ ends }) => (ends ? { from: ends[0], to: ends[1] } : []));
  const lasting = linksOf([
    ...figuresOf(rule, 'pattern').filter(({ status }) => status === 'forbidden'),
    ...figuresOf(rule, 'replacement').filter(({ status }) => status !== 'removed'),
  ]);
  // Nodes that nothing joins would drift apart, and crowd the rest.
  const isLinked = (key: string): boolean => lasting.some(({ from, to }) => from === key || to === key);
  const matched = linksOf(figuresOf(rule, 'pattern'));
  const ties = keys.flatMap((key, at) => {
    if (isLinked(key)) return [];
    const former = matched.filter(({ from, to }) => from === key || to === key);
    return former.length > 0 ? former : { from: key, to: keys[at === 0 ? 1 : at - 1] };
  });
  const places = spreadOut(keys, [...lasting, ...ties]);
  return new Map(keys.map((key, at) => [key, places[at]]));
}

/** Places from -1 to 1, by key. Both halves share them, so that what is kept stands still. Items have none. */
export function placesOf(rule: Rule): Map<string, Point> {
  const { settled, waiting } = nodeKeysOf(rule);
  const places = laidOut(rule, settled);
  const roomAt = (seat: Point): number =>
    Math.min(SEAT_CLEARANCE, ...[...places.values()].map((place) => distance(place, seat)));
  for (const key of waiting)
    places.set(
      key,
      SEATS.reduce((best, seat) => (roomAt(seat) > roomAt(best) ? seat : best)),
    );
  return places;
}
