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
  Swords,
  Tent,
  TowerControl,
  Trophy,
  UserRound,
  type LucideIcon,
} from 'lucide-react';
import type { CSSProperties } from 'react';
import type { ElementKind } from '../../shared/project/elementId';
import type { Project } from '../../shared/project/schema';
import type { BubbleKind } from '../../shared/project/vocabulary';

export interface Look {
  icon: LucideIcon;
  color: string;
}

const NEUTRAL = '#8b95a5';

const BUBBLE_LOOKS: Record<BubbleKind, Look> = {
  place: { icon: MapPin, color: NEUTRAL },
  start: { icon: Flag, color: '#35b877' },
  goal: { icon: Trophy, color: '#e6ad22' },
  arena: { icon: Swords, color: '#e8654f' },
  boss: { icon: Skull, color: '#dc4a6c' },
  hub: { icon: Network, color: '#4a97ee' },
  task: { icon: ClipboardCheck, color: '#7c8cf0' },
  puzzle: { icon: Puzzle, color: '#a678e8' },
  treasure: { icon: Gem, color: '#e58f35' },
  npc: { icon: UserRound, color: '#2fb3ad' },
  camp: { icon: Tent, color: '#8fae3f' },
  shrine: { icon: Sparkles, color: '#d273cf' },
  landmark: { icon: TowerControl, color: '#3aaed6' },
  junction: { icon: Split, color: NEUTRAL },
};

export const lookOfBubble = (kind: string): Look =>
  Object.hasOwn(BUBBLE_LOOKS, kind) ? BUBBLE_LOOKS[kind as BubbleKind] : BUBBLE_LOOKS.place;

export const ELEMENT_ICONS: Record<ElementKind, LucideIcon> = {
  zone: Lasso,
  item: KeyRound,
  bubble: Circle,
  route: Spline,
  sightline: Eye,
  plate: Hexagon,
  boundary: Minus,
  region: MapIcon,
  border: Minus,
};

const ZONE_COLORS = ['#3fb0a4', '#d99a3d', '#9483ea', '#dd7295', '#5b9be6', '#86b24a'];
const ITEM_COLORS = ['#f0bd3c', '#62c4ee', '#f08fc0', '#a5d25c', '#bba0f7', '#f59a62'];

const colorAt = (colors: string[], index: number): string => (index < 0 ? NEUTRAL : colors[index % colors.length]);

export const colorOfZone = ({ zones }: Pick<Project, 'zones'>, zone: string): string =>
  colorAt(
    ZONE_COLORS,
    zones.findIndex(({ id }) => id === zone),
  );

/** A lock and its key share this colour. */
export const colorOfItem = ({ items }: Pick<Project, 'items'>, item: string | undefined): string =>
  colorAt(
    ITEM_COLORS,
    items.findIndex(({ id }) => id === item),
  );

/** Hands a colour to the style sheets, which mix it for the theme. */
export const tint = (color: string): CSSProperties => ({ '--tint': color }) as CSSProperties;
