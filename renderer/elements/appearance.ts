import type { IconNode } from 'lucide';
import {
  Circle,
  createLucideIcon,
  Eye,
  Hexagon,
  KeyRound,
  Lasso,
  Map as MapIcon,
  Minus,
  Spline,
  StickyNote,
  type LucideIcon,
  type LucideIconNode,
} from 'lucide-react';
import type { CSSProperties } from 'react';
import { remembered } from '../../shared/cache';
import { iconOfKind } from '../../shared/drawing';
import type { ElementKind } from '../../shared/graph';
import { colorOfBubble } from '../../shared/project';
import type { Swatch } from '../../shared/vocabulary';

export interface Look {
  icon: LucideIcon;
  color: string;
}

/** The component for one of the drawing's icons. */
export const componentOfIcon = remembered((icon: IconNode): LucideIcon =>
  createLucideIcon('', icon.map(([tag, attributes], at) => [tag, { ...attributes, key: `${at}` }]) as LucideIconNode[]),
);

export const lookOfBubble = (kind: string, swatch?: Swatch): Look => ({
  icon: componentOfIcon(iconOfKind(kind)),
  color: colorOfBubble({ kind, color: swatch }),
});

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
