import type { World } from '../../world/world';
import type { ExportOptions } from '../exportWorld';
import { glbNodesOf } from './nodes/levelNodes';
import { fullNameOf, type GlbNode, type Pose } from './nodes/NodeTree';

/** In the order of the GLB's nodes. */
function markersIn(root: GlbNode): object[] {
  const markers: object[] = [];
  const nodes: [GlbNode, around: Pose][] = [[root, { translation: [0, 0, 0] }]];
  for (const [node, around] of nodes) {
    const { craton, pose = around, children } = node;
    const { translation: at, rotation, scale } = pose;
    if (craton?.role !== undefined && craton.id !== undefined)
      markers.push({ name: fullNameOf(node), at, rotation, scale, ...craton });
    for (const child of children) nodes.push([child, pose]);
  }
  return markers;
}

/** The extras of a GLB's nodes, one to a line, for an engine whose importer drops them. */
export function writeMarkers(world: World, options: ExportOptions): string {
  const lines = markersIn(glbNodesOf(world, options).tree.root).map((marker) => JSON.stringify(marker));
  return `{"format":"craton-markers","version":1,"markers":[\n${lines.join(',\n')}\n]}\n`;
}
