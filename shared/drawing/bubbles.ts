import {
  ClipboardCheck,
  Flag,
  Gem,
  MapPin,
  Network,
  Puzzle,
  Skull,
  Sparkles,
  Split,
  Swords,
  Tent,
  TowerControl,
  Trophy,
  UserRound,
  type IconNode,
} from 'lucide';
import { remembered } from '../cache/remembered';
import type { Disc } from '../geometry/discs';
import { clamp } from '../geometry/maths';
import { boxOf, type Box } from '../geometry/plane';
import { depthIn } from '../geometry/polygon';
import { elementId } from '../graph/elementId';
import { outlineOf } from '../project/outlines';
import type { Bubble } from '../project/schema';
import { BUBBLE_KINDS, type BubbleKind } from '../vocabulary/words';

const BUBBLE_ICONS: Record<BubbleKind, IconNode> = {
  place: MapPin,
  start: Flag,
  goal: Trophy,
  arena: Swords,
  boss: Skull,
  hub: Network,
  task: ClipboardCheck,
  puzzle: Puzzle,
  treasure: Gem,
  npc: UserRound,
  camp: Tent,
  shrine: Sparkles,
  landmark: TowerControl,
  junction: Split,
};

/** The radii on the screen from which a bubble shows these. */
export const SHOWN_FROM_PX = { badges: 6, icon: 8 };

export function discOf(bubble: Bubble): Disc {
  const { x = 0, y = 0, radius, outline } = bubble;
  return outline ? { x, y, radius, outline: outlineOf(bubble) } : { x, y, radius };
}

/** The radius of the disc that its icon and its name may fill. */
export function innerRadiusOf(bubble: Bubble): number {
  const disc = discOf(bubble);
  return disc.outline ? clamp(1.2 * depthIn(disc.outline, disc), 0.3 * disc.radius, disc.radius) : disc.radius;
}

export const iconOfKind = (kind: string): IconNode =>
  BUBBLE_ICONS[BUBBLE_KINDS.find((known) => known === kind) ?? 'place'];

/** The square that a bubble's icon fills. It moves up for a name that stands inside. */
export const iconBoxOf = ({ x, y, radius }: Disc, holdsName: boolean): Box =>
  holdsName
    ? boxOf([{ x, y: y - 0.3 * radius }], 0.25 * radius)
    : boxOf([{ x, y }], Math.min(0.475 * radius, 6 + 0.15 * radius));

/** Making and hashing a thousand texts at each move of a drag would cost more than all the rest. */
export const idOfBubble = remembered(({ id }: Bubble) => elementId('bubble', id));
