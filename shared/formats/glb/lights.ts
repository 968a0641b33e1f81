import { KHRLightsPunctual } from '@gltf-transform/extensions';
import { grouped } from '../../graph/grouped';
import { glowsOf } from '../../placed/glows';
import { placementsOf } from '../../scene/instances';
import type { Position } from '../../scene/markers';
import { modelOf } from '../../scene/models/catalogue';
import type { Scene } from '../../scene/scene';
import { onMapFrom } from '../../scene/things';
import { toMillimetres } from '../entityExtras';
import { GlbWriter } from './GlbWriter';

/** Engines scale lights each in their own way, so these are of the size that three.js and Godot take as they are. */
const SUN = { color: [1, 0.96, 0.88], intensity: 2.5, rotation: [-0.4, 0.3, 0.14, 0.854634] } as const;
const LAMP = { intensity: 3, rangeM: 9 };

/** The sun, and a light in each flame and lamp. */
export function addLights(writer: GlbWriter, { parts }: Scene): void {
  const lights = writer.document.createExtension(KHRLightsPunctual);
  const sun = lights
    .createLight('Sun')
    .setType('directional')
    .setColor([...SUN.color])
    .setIntensity(SUN.intensity);
  writer
    .node('sun', { role: 'light' }, writer.folder('lights'))
    .setRotation([...SUN.rotation])
    .setExtension('KHR_lights_punctual', sun);
  for (const [model, copies] of grouped(
    parts.flatMap(({ instances }) => instances.map((each) => [each.model, each] as const)),
  )) {
    const { positions, colors } = modelOf(model);
    const lit = [...glowsOf(model).keys()].filter((vertex) => glowsOf(model)[vertex] > 0);
    if (lit.length === 0) continue;
    const meanOf = (values: Float32Array): Position =>
      [0, 1, 2].map((axis) => lit.reduce((sum, vertex) => sum + values[3 * vertex + axis], 0) / lit.length) as Position;
    const [east, up, south] = meanOf(positions);
    const lamp = lights
      .createLight(model)
      .setType('point')
      .setColor(meanOf(colors))
      .setIntensity(LAMP.intensity)
      .setRange(LAMP.rangeM);
    for (const placement of copies.flatMap(placementsOf)) {
      const { x, y } = onMapFrom(placement, { x: east, y: south });
      writer
        .node(
          `light_${model}_${Math.round(x)}_${Math.round(y)}`.replaceAll('-', 'n'),
          { role: 'light' },
          writer.folder('lights'),
        )
        .setTranslation(toMillimetres([x, placement.y + placement.scale * up, y]))
        .setExtension('KHR_lights_punctual', lamp);
    }
  }
}
