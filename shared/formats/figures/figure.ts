/** A page of a drawing program. It says where things lie, and leaves it to the eye what belongs together. */
import { middleOf, type Box, type Point } from '../../geometry/plane';
import type { DiagramEdge } from '../diagram/diagram';

export interface ImportedFigure {
  id: string;
  /** A frame is meant to hold others. A group only ties them together, and is not drawn. */
  sort: 'shape' | 'text' | 'frame' | 'group';
  label: string;
  /** On the page, in pixels. */
  box: Box;
  /** The figure that the file says it lies in. */
  parent?: string;
  color?: string;
  notes?: string;
}

export interface ArrowEnd {
  gluedTo?: string;
  at?: Point;
}

export interface Arrow extends Omit<DiagramEdge, 'from' | 'to'> {
  ends: [ArrowEnd, ArrowEnd];
  /** It is of a sort that cannot be glued, so to touch a shape is all that it can do. */
  joinsByTouch?: boolean;
}

export interface Page {
  figures: ImportedFigure[];
  arrows: Arrow[];
}

export const boxAt = (x: number, y: number, width: number, height: number): Box => ({
  minX: Math.min(x, x + width),
  minY: Math.min(y, y + height),
  maxX: Math.max(x, x + width),
  maxY: Math.max(y, y + height),
});

export const areaOfFigure = ({ box }: ImportedFigure): number => (box.maxX - box.minX) * (box.maxY - box.minY);

export function inReadingOrder(one: ImportedFigure, other: ImportedFigure): number {
  const [first, second] = [middleOf(one.box), middleOf(other.box)];
  return first.y - second.y || first.x - second.x;
}
