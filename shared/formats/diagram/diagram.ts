/** What every diagram format has in common. */
import type { Point } from '../../geometry/plane';

export interface DiagramNode {
  id: string;
  /** Plain text, here and in edges and groups. */
  label: string;
  /** A legend's has the last word. */
  kind?: string;
  group?: string;
  /** In the file's own unit, with y down. */
  centre?: Point;
  /** As CSS writes it. */
  color?: string;
}

export type Heads = 'forward' | 'back' | 'both' | 'none';

export interface DiagramEdge {
  from: string;
  to: string;
  label: string;
  heads: Heads;
  color?: string;
  requires?: string;
}

export interface DiagramGroup {
  id: string;
  label: string;
  parent?: string;
  color?: string;
}

export interface Diagram {
  nodes: DiagramNode[];
  edges: DiagramEdge[];
  groups: DiagramGroup[];
  /** What the reader left out. */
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
}

export const headsOf = (atStart: boolean, atEnd: boolean): Heads =>
  atStart ? (atEnd ? 'both' : 'back') : atEnd ? 'forward' : 'none';
