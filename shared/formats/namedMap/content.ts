/** What is to go on a map, before room has been found for it. Points and lengths are in the picture's pixels. */
import type { Box, Point } from '../../geometry/plane';
import type { EntityType } from '../../project/presets/entityTypes';

/** From the lowest layer to the highest. */
export const MARK_KINDS = ['up', 'down', 'link', 'secret', 'oneWay', 'team', 'gate', 'key', 'goal', 'start'] as const;
export type MarkKind = (typeof MARK_KINDS)[number];

export interface Mark {
  kind: MarkKind;
  color: string;
  /** Says in words whatever the colour says. */
  caption?: string;
  /** A gate that is locked in one direction, which its caption shows with an arrow. */
  isSigned?: boolean;
  /** Where an arrow points, as a unit vector. */
  way?: Point;
}

export interface Paper {
  /** Nothing is written outside it. */
  frame: Box;
  /** A sign would rather not hide them. */
  floors: Box[];
}

/** A place, or a point on a route. Its first mark stands on it, and the others gather round. */
export interface MarkGroup extends Point {
  name?: string;
  marks: Mark[];
  /** The way that the route runs, along which the later marks would rather lie. */
  way?: Point;
  /** The picture has a dot here. */
  isTown?: boolean;
  /** The floor plan that it is on, where words are dark. */
  paper?: Paper;
  /** Where stairs or a door lead. It is written clear of the box that they take up. */
  sign?: { words: string; beside: Box };
}

/** The name of a stretch of country, which may lie anywhere near its point. */
export interface AreaName extends Point {
  kind: 'zone' | 'land';
  name: string;
}

export interface LinkLine {
  from: Point;
  to: Point;
}

/** It is drawn exactly where it stands, and words keep clear of it. */
export interface EntityMark extends Point, Pick<EntityType, 'icon' | 'color'> {
  type: string;
  /** A path, or the way round a volume. */
  line: Point[];
}

/** One bar of the scale. */
export interface Scale {
  pxPerM: number;
  /** Where it holds, if not everywhere: "at the equator". */
  where?: string;
}

/** What the picture itself shows, that the legend must explain. */
export type Painted = 'town' | 'road' | 'seaLane' | 'lock' | 'door' | 'falseWall' | 'yard' | 'block' | 'ghost';

export interface MapContent {
  /** It lies at the top left. */
  picture?: { png: Uint8Array; width: number; height: number };
  /** The markup of each floor plan. */
  plans?: string[];
  width: number;
  height: number;
  /** The size of a place's name. All else on the map is sized from it. */
  emPx: number;
  groups: MarkGroup[];
  entities?: EntityMark[];
  /** The most wanted first. */
  areas: AreaName[];
  links: LinkLine[];
  /** Points along the roads, which words would rather not hide. */
  roads: Point[];
  painted: Painted[];
  scales: Scale[];
  scaleNote?: string;
  hasGraticule?: boolean;
}

export interface MapPages {
  land?: MapContent;
  plans: MapContent[];
}
