import type { World } from '../../world/world';
import type { ExportOptions } from '../exportWorld';
import { nodesOf } from './levelNodes';
import { fullNameOf, type GlbNode, type Pose } from './NodeTree';

function markersIn(node: GlbNode, around: Pose = { translation: [0, 0, 0] }): object[] {
  const { craton, pose = around, children } = node;
  const { translation: at, rotation, scale } = pose;
  const isMarker = craton?.role !== undefined && craton.id !== undefined;
  const own = isMarker ? [{ name: fullNameOf(node), at, rotation, scale, ...craton }] : [];
  return [...own, ...children.flatMap((child) => markersIn(child, pose))];
}

/** The extras of a GLB's nodes, one to a line, for an engine whose importer drops them. */
export function writeMarkers(world: World, options: ExportOptions): string {
  const lines = markersIn(nodesOf(world, options).tree.root).map((marker) => JSON.stringify(marker));
  return `{"format":"craton-markers","version":1,"markers":[\n${lines.join(',\n')}\n]}\n`;
}
