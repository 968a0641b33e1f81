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
import { BUBBLE_COLORS, NEUTRAL, SWATCH_COLORS } from '../../shared/library/colors';
import type { ElementKind } from '../../shared/project/elementId';
import type { Project } from '../../shared/project/schema';
import { BUBBLE_KINDS, SWATCHES, type BubbleKind, type Swatch } from '../../shared/project/vocabulary';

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
  return { icon: BUBBLE_ICONS[known], color: swatch ? SWATCH_COLORS[swatch] : BUBBLE_COLORS[known] };
}

/** A team that is named for a colour wears it. */
export const colorOfTeam = (team: string): string =>
  SWATCH_COLORS[SWATCHES.find((swatch) => swatch === team.toLowerCase()) ?? 'grey'];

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

const ZONE_COLORS = ['#3fb0a4', '#d99a3d', '#9483ea', '#dd7295', '#5b9be6', '#86b24a'];
const ITEM_COLORS = ['#f0bd3c', '#62c4ee', '#f08fc0', '#a5d25c', '#bba0f7', '#f59a62'];

const colorAt = (colors: string[], index: number): string => (index < 0 ? NEUTRAL : colors[index % colors.length]);

export function colorOfZone({ zones }: Pick<Project, 'zones'>, zone: string): string {
  const index = zones.findIndex(({ id }) => id === zone);
  const swatch = zones[index]?.color;
  return swatch ? SWATCH_COLORS[swatch] : colorAt(ZONE_COLORS, index);
}

/** A lock and its key share this colour. */
export const colorOfItem = ({ items }: Pick<Project, 'items'>, item: string | undefined): string =>
  colorAt(
    ITEM_COLORS,
    items.findIndex(({ id }) => id === item),
  );

/** Hands a colour to the style sheets, which mix it for the theme. */
export const tint = (color: string): CSSProperties => ({ '--tint': color }) as CSSProperties;
