import {
  Circle,
  ClipboardCheck,
  Eye,
  Flag,
  Gem,
  Hexagon,
  KeyRound,
  Lasso,
  Map as MapIcon,
  MapPin,
  Minus,
  Network,
  Puzzle,
  Skull,
  Sparkles,
  Spline,
  Split,
  StickyNote,
  Swords,
  Tent,
  TowerControl,
  Trophy,
  UserRound,
  type LucideIcon,
} from 'lucide-react';
import type { CSSProperties } from 'react';
import type { ElementKind } from '../../shared/graph/elementId';
import { colorOfBubble } from '../../shared/project/colors';
import { BUBBLE_KINDS, type BubbleKind, type Swatch } from '../../shared/vocabulary/words';

export interface Look {
  icon: LucideIcon;
  color: string;
}

const BUBBLE_ICONS: Record<BubbleKind, LucideIcon> = {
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

export function lookOfBubble(kind: string, swatch?: Swatch): Look {
  const known = BUBBLE_KINDS.find((each) => each === kind) ?? 'place';
  return { icon: BUBBLE_ICONS[known], color: colorOfBubble({ kind, color: swatch }) };
}

export const ELEMENT_ICONS: Record<ElementKind, LucideIcon> = {
  zone: Lasso,
  item: KeyRound,
  bubble: Circle,
  route: Spline,
  sightline: Eye,
  stickyNote: StickyNote,
  plate: Hexagon,
  boundary: Minus,
  region: MapIcon,
  border: Minus,
};

/** Hands a colour to the style sheets, which mix it for the theme. */
export const tint = (color: string): CSSProperties => ({ '--tint': color }) as CSSProperties;
