/** The locks, keys and words that bubbles and lines wear. */
import {
  DoorOpen,
  Eye,
  EyeOff,
  KeyRound,
  Link2,
  Lock,
  Sun,
  TriangleAlert,
  Trophy,
  Users,
  VenetianMask,
  type IconNode,
} from 'lucide';
import { headingDeg, offsetOf, ORIGIN, type Point } from '../geometry/plane';
import { obstaclesFor, onlyItemIn } from '../project/abilities';
import { colorOfItem, colorOfTeam, SWATCH_COLORS } from '../project/colors';
import { nameOfItem, nameOfRecord } from '../project/names';
import { itemsNamedIn, readRequirement, replaceItemsIn } from '../project/requirement';
import type { Bubble, Item, Route } from '../project/schema';
import { capitalised } from '../rewrite/authoring/wording';
import { formMarkOf, OBSTACLE_MARKS, riseOf, type FormMark } from './formMarks';
import { isRouteSpan, type LineSpan } from './lines';
import { nameOfStorey, numberOfStorey } from './storeys';

export interface Badge {
  kind: 'key' | 'lock' | 'level' | 'team' | 'secret' | 'link' | 'form' | 'storey' | 'sky' | 'sight' | 'label';
  icon?: IconNode;
  /** A sign or two that stand in place of an icon. */
  figure?: string;
  /** A badge without one is plain. */
  color?: string;
  /** What it says, where there is room. */
  words?: string;
  /** What it means. */
  title?: string;
}

/** `sign` is an arrow, for a lock that holds in one direction. */
export function lockBadge(items: readonly Item[], requirement: string, sign = ''): Badge & { color: string } {
  const words = replaceItemsIn(requirement, (item) => nameOfItem(items, item)) + sign;
  const { mistake } = readRequirement(requirement);
  if (mistake) return { kind: 'lock', icon: TriangleAlert, color: SWATCH_COLORS.red, words, title: mistake.reason };
  const color = colorOfItem({ items }, itemsNamedIn(requirement)[0]);
  return { kind: 'lock', icon: Lock, color, words, title: `Requires ${words}` };
}

/** A lock that is one ability shows the obstacle that is asked for. Problems says so where that cannot be built. */
function passageBadge(items: readonly Item[], { link, obstacle }: Route, requirement: string, sign: string): Badge {
  const lock = lockBadge(items, requirement, sign);
  const item = link ? undefined : items.find(({ id, ability }) => ability && id === onlyItemIn(requirement));
  const kind = obstaclesFor(item?.ability).find((each) => each === (obstacle ?? each));
  if (!kind || item?.consumable) return lock;
  const { name, icon } = OBSTACLE_MARKS[kind];
  return { ...lock, icon, title: `${name}: requires ${lock.words}` };
}

function winBadge(items: readonly Item[], requirement: string): Badge {
  const lock = lockBadge(items, requirement);
  return lock.icon === Lock ? { ...lock, icon: Trophy, title: `Won by coming back with ${lock.words}` } : lock;
}

function keyBadge(items: readonly Item[], item: string): Badge {
  const words = nameOfItem(items, item);
  const obstacle = obstaclesFor(items.find(({ id }) => id === item)?.ability).at(0);
  const icon = obstacle ? OBSTACLE_MARKS[obstacle].icon : KeyRound;
  return { kind: 'key', icon, color: colorOfItem({ items }, item), words, title: `Grants ${words}` };
}

const teamBadges = (team: string | undefined): Badge[] =>
  team ? [{ kind: 'team', icon: Users, color: colorOfTeam(team), words: team, title: `Only for team ${team}` }] : [];

const isOpenToSky = (storey: number | undefined, roofed: boolean | undefined): boolean =>
  storey !== undefined && roofed === false;

export const badgeCountOf = ({ grants, requires, team, storey, roofed, level }: Bubble): number =>
  grants.length + [level, requires, team, storey, isOpenToSky(storey, roofed)].filter(Boolean).length;

export const badgesOfBubble = (
  items: readonly Item[],
  { kind, wins, team, requires, grants, storey, roofed, level }: Bubble,
): Badge[] => [
  ...(level ? [{ kind: 'level', icon: DoorOpen, title: 'Opens into a level' } as const] : []),
  ...(storey ? [{ kind: 'storey', figure: numberOfStorey(storey), title: nameOfStorey(storey) } as const] : []),
  ...(isOpenToSky(storey, roofed) ? [{ kind: 'sky', icon: Sun, title: 'Open to the sky' } as const] : []),
  ...teamBadges(team),
  ...(requires ? [(kind === 'start' && wins ? winBadge : lockBadge)(items, requires)] : []),
  ...grants.map((item) => keyBadge(items, item)),
];

/** Each direction's text, with an arrow where the two differ. The space does not break, so the arrow stays with its words. */
export function directed(forth: string, back: string | undefined, way: Point): [text: string, sign: string][] {
  if (back === undefined || back === forth) return forth ? [[forth, '']] : [];
  const quarter = Math.round(headingDeg(ORIGIN, way) / 90) + 4;
  return [forth, back].flatMap((text, turn) => (text ? [[text, `\u00a0${'→↓←↑'[(quarter + turn * 2) % 4]}`]] : []));
}

export function hasCaption(span: LineSpan): boolean {
  if (!isRouteSpan(span)) return true;
  const { requires, requiresBack, label, labelBack, team, link, secret } = span.element;
  return Boolean(requires || requiresBack || label || labelBack || team || link || secret || formMarkOf(span));
}

function formBadge({ name, icon }: FormMark, span: LineSpan): Badge {
  const rise = riseOf(span);
  const climb = `${name} from ${nameOfRecord(span.from)} ${rise > 0 ? 'up' : 'down'} to ${nameOfRecord(span.to)}`;
  return { kind: 'form', icon, words: name, title: rise === 0 ? name : climb };
}

/** A line's caption, from the top down. */
export function badgesOfLine(items: readonly Item[], span: LineSpan, line: readonly Point[]): Badge[] {
  if (!isRouteSpan(span))
    return [{ kind: 'sight', icon: 'hidden' in span.element && span.element.hidden ? EyeOff : Eye }];
  const { oneWay, requires, requiresBack, label, labelBack, team, secret, link } = span.element;
  const way = offsetOf(line[0], line[line.length - 1]);
  const badges: Badge[] = [
    ...directed(requires, oneWay ? undefined : requiresBack, way).map((lock) =>
      passageBadge(items, span.element, ...lock),
    ),
    ...teamBadges(team),
  ];
  if (secret) badges.push({ kind: 'secret', icon: VenetianMask, title: 'Secret' });
  const form = formMarkOf(span);
  if (form) badges.push(formBadge(form, span));
  else if (link) badges.push({ kind: 'link', icon: Link2, words: link, title: capitalised(link) });
  for (const words of directed(label, oneWay ? undefined : labelBack || undefined, way))
    badges.push({ kind: 'label', words: words.join('') });
  return badges;
}
