import type { IconNode } from 'lucide';
import {
  Box,
  Building2,
  Castle,
  Circle,
  createLucideIcon,
  Eye,
  Globe,
  Hexagon,
  KeyRound,
  Lasso,
  Map as MapIcon,
  MapPin,
  Minus,
  Mountain,
  Spline,
  StickyNote,
  Trees,
  Waves,
  type LucideIcon,
  type LucideIconNode,
} from 'lucide-react';
import type { CSSProperties } from 'react';
import { remembered } from '../../shared/cache';
import { ENTITY_GLYPHS, iconOfKind, OBSTACLE_MARKS } from '../../shared/drawing';
import type { ElementKind } from '../../shared/graph';
import { colorOfBubble, obstaclesFor, presetsOf, type Ability, type Level, type Project } from '../../shared/project';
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

export function lookOfEntityType(project: Pick<Project, 'entityTypes'>, id: string): Look {
  const { icon, color } = presetsOf(project, 'entityTypes').get(id);
  return { icon: componentOfIcon(ENTITY_GLYPHS[icon]), color };
}

export const ELEMENT_ICONS: Record<ElementKind, LucideIcon> = {
  zone: Lasso,
  item: KeyRound,
  bubble: Circle,
  route: Spline,
  sightline: Eye,
  stickyNote: StickyNote,
  object: Box,
  entity: MapPin,
  stroke: Waves,
  plate: Hexagon,
  boundary: Minus,
  region: MapIcon,
  border: Minus,
};

/** Hands a colour to the style sheets, which mix it for the theme. */
export const tint = (color: string): CSSProperties => ({ '--tint': color }) as CSSProperties;

const LEVEL_ICONS = { planet: Globe, land: Trees, rooms: Castle, caves: Mountain, streets: Building2 };

export const lookOfLevel = ({ surface, space }: Pick<Level, 'surface' | 'space'>): Look => ({
  icon: LEVEL_ICONS[surface === 'planet' ? surface : space],
  color: 'var(--text-muted)',
});

/** An ability is shown as the obstacle that it passes. */
export function iconOfItem(ability: Ability | undefined): LucideIcon {
  const obstacle = obstaclesFor(ability).at(0);
  return obstacle ? componentOfIcon(OBSTACLE_MARKS[obstacle].icon) : KeyRound;
}
