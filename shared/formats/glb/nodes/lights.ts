import { grouped } from '../../../graph/grouped';
import { glowsOf } from '../../../placed/glows';
import { placementsOf } from '../../../scene/instances';
import type { Position } from '../../../scene/markers';
import { modelOf } from '../../../scene/models/catalogue';
import type { Scene } from '../../../scene/scene';
import { onMapFrom } from '../../../scene/things';
import { toMillimetres } from '../../entityExtras';
import { NodeTree, poseAt, type GlbLight, type Pose } from './NodeTree';

/** Engines scale lights each in their own way, so these are of the size that three.js and Godot take as they are. */
const SUN: GlbLight = { name: 'Sun', type: 'directional', color: [1, 0.96, 0.88], intensity: 3 };
/** As in the editor: in the west, 35° high. */
const SUN_POSE: Pose = { translation: [0, 0, 0], rotation: [-0.3633, -0.4887, 0, 0.793218] };
const LAMP = { type: 'point', intensity: 3, range: 9 } as const;

/** The sun, and a light in each flame and lamp. */
export function addLights(tree: NodeTree, { parts }: Scene): void {
  const add = (name: string, light: GlbLight, pose: Pose): void =>
    void tree.add(name, { craton: { role: 'light' }, light, pose }, tree.group('lights'));
  add('sun', SUN, SUN_POSE);
  for (const [model, copies] of grouped(
    parts.flatMap(({ instances }) => instances.map((each) => [each.model, each] as const)),
  )) {
    const { positions, colors } = modelOf(model);
    const glows = glowsOf(model);
    if (!glows.includes(1)) continue;
    const lit = [...glows.keys()].filter((vertex) => glows[vertex] > 0);
    const meanOf = (values: Float32Array): Position =>
      [0, 1, 2].map((axis) => lit.reduce((sum, vertex) => sum + values[3 * vertex + axis], 0) / lit.length) as Position;
    const [east, up, south] = meanOf(positions);
    const lamp = { name: model, color: meanOf(colors), ...LAMP };
    for (const placement of copies.flatMap(placementsOf)) {
      const { x, y } = onMapFrom(placement, { x: east, y: south });
      const name = `light_${model}_${Math.round(x)}_${Math.round(y)}`.replaceAll('-', 'n');
      add(name, lamp, poseAt(toMillimetres([x, placement.y + placement.scale * up, y])));
    }
  }
}
