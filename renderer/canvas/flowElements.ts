import { Position as Side, type Edge, type Node } from '@xyflow/react';
import { shallow } from 'zustand/shallow';
import type { Disc } from './curve';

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

/**
 * Makes a function that hands back last time's object for each element whose data and selection are the same, so that
 * React Flow renders only what changed. Everything else about an element must follow from its data.
 */
export function createReuser<Element extends Node | Edge>(): (elements: readonly Element[]) => Element[] {
  let known = new Map<string, Element>();
  return (elements) => {
    const reused = elements.map((element) => {
      const old = known.get(element.id);
      return old && old.selected === element.selected && shallow(old.data, element.data) ? old : element;
    });
    known = new Map(reused.map((element) => [element.id, element]));
    return reused;
  };
}
