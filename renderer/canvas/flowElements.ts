import { Position as Side, type Edge, type Node } from '@xyflow/react';
import type { Disc } from '../../shared/geometry';

/** The canvas's unit is the metre. A round node knows its size and its one handle, so nothing is measured. */
export function roundNode({
  x,
  y,
  radius,
}: Disc): Pick<Node, 'position' | 'width' | 'height' | 'measured' | 'handles'> {
  const size = { width: radius * 2, height: radius * 2 };
  const handles: Node['handles'] = [{ type: 'source', position: Side.Top, x: 0, y: 0, ...size }];
  return { position: { x, y }, ...size, measured: size, handles };
}

export interface Likeness<Element extends Node | Edge> {
  id: string;
  selected?: boolean;
  data: NonNullable<Element['data']>;
}

/** For two records of one shape. It runs for every element at every move of a drag. */
function hasSameFields(one: Record<string, unknown> = {}, other: Record<string, unknown> = {}): boolean {
  for (const field in other) if (one[field] !== other[field]) return false;
  return true;
}

/**
 * Makes a function that hands back last time's object for each element whose data and selection are the same, so that
 * React Flow renders only what changed. Everything else about an element must follow from its data.
 */
export function createReuser<Element extends Node | Edge>(): <Given extends Likeness<Element>>(
  likenesses: readonly Given[],
  make: (likeness: Given) => Element,
) => Element[] {
  let known = new Map<string, Element>();
  return (likenesses, make) => {
    const before = known;
    known = new Map();
    return likenesses.map((likeness) => {
      const old = before.get(likeness.id);
      const element =
        old && old.selected === likeness.selected && hasSameFields(old.data, likeness.data) ? old : make(likeness);
      known.set(likeness.id, element);
      return element;
    });
  };
}
