/** What every diagram format has in common. */
import type { Point } from '../../geometry/plane';
import type { Space } from '../../vocabulary/builtWords';
import type { BuiltFields } from './builtFields';

export interface DiagramNode {
  id: string;
  /** Plain text, here and in edges and groups. */
  label: string;
  /** A legend's has the last word. */
  kind?: string;
  group?: string;
  /** In the file's own unit, with y down. */
  centre?: Point;
  /** Its shorter side, in the same unit. */
  breadth?: number;
  /** As CSS writes it. */
  color?: string;
  notes?: string;
  built?: BuiltFields<'bubble'>;
}

export type Heads = 'forward' | 'back' | 'both' | 'none';

export interface DiagramEdge {
  from: string;
  to: string;
  label: string;
  heads: Heads;
  color?: string;
  requires?: string;
  /** In order, from `from`. */
  bends?: Point[];
  /** It is there only to steer the layout. */
  isInvisible?: boolean;
  built?: BuiltFields<'route'>;
}

export interface DiagramGroup {
  id: string;
  label: string;
  parent?: string;
  color?: string;
  built?: BuiltFields<'area'>;
}

/** Words that stand by themselves on the page. */
export interface DiagramText {
  id: string;
  text: string;
  centre: Point;
  color?: string;
}

export interface Diagram {
  nodes: DiagramNode[];
  edges: DiagramEdge[];
  groups: DiagramGroup[];
  texts?: DiagramText[];
  built?: BuiltFields<'area'>;
  /** What the reader left out, or had to guess. */
  warnings: string[];
  /** The names of the file's pages, where it can have several. */
  pages?: string[];
  /** How many arrows have an end that is glued to nothing. */
  looseArrows?: number;
}

export interface ReadOptions {
  /** Counting from 1. */
  page?: number;
  /** Joins a loose end of an arrow to the shape that it lies on. */
  joinLoose?: boolean;
  /** What it is to be built as, which also sets its scale. */
  space?: Space;
}

export const headsOf = (atStart: boolean, atEnd: boolean): Heads =>
  atStart ? (atEnd ? 'both' : 'back') : atEnd ? 'forward' : 'none';
