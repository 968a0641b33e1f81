import { atan2, length2 } from '../../../geometry/maths';
import { localIdOf } from '../../../graph/elementId';
import { markersOf } from '../../../scene/markers';
import { weld } from '../../../scene/models/catalogue';
import { box, FOOTING_M } from '../../../scene/models/solids';
import { pack } from '../../../scene/meshes/packed';
import type { Scene } from '../../../scene/scene';
import { toMillimetres } from '../../entityExtras';
import { NodeTree, poseAt, type GlbNode, type NodeContent } from './NodeTree';

const THICKNESS_M = 0.3;

/** The node that the game takes away to open a route. */
export const gateOf = (tree: NodeTree, route: string): GlbNode =>
  tree.group(`gate_${localIdOf(route)}`, tree.root, { role: 'gate', id: localIdOf(route) });

/** Each gate is closed by an unseen slab, since the rails of a grille would be a ladder. */
export function addBarriers(tree: NodeTree, scene: Scene): void {
  for (const { route, a, b, requires, requiresBack, gateM, obstacle } of markersOf(scene, 'threshold')) {
    // A locked door is barred up to its ceiling.
    const doorM = (requires || requiresBack) && scene.storeys ? scene.storeys.storeyM - FOOTING_M : undefined;
    const topM = gateM ?? doorM;
    if (topM === undefined || obstacle) continue;
    const slab = weld(box(length2(b[0] - a[0], b[2] - a[2]), THICKNESS_M, gateM ? -FOOTING_M : 0, topM));
    const content: NodeContent = {
      suffix: '-colonly',
      craton: { role: 'barrier', id: localIdOf(route) },
      pose: poseAt(toMillimetres([(a[0] + b[0]) / 2, a[1], (a[2] + b[2]) / 2]), atan2(a[2] - b[2], b[0] - a[0])),
      mesh: { name: 'barrier', triangles: pack(slab, 'props'), look: 'unseen' },
    };
    tree.add(`gate_${localIdOf(route)}_barrier`, content, gateOf(tree, route));
  }
}
