import {
  ConeGeometry,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  OctahedronGeometry,
  SphereGeometry,
  type BufferGeometry,
} from 'three';
import { mix, unit } from '../../../../shared/geometry/hash';
import { bytesOf } from '../../../../shared/library/rgb';
import type { PlanetPicture } from '../../../../shared/world/planet/planetPicture';
import { spotAmong } from '../survey';
import fragment from './prop.frag?raw';
import vertex from './prop.vert?raw';
import { Layer, materialOf, type ViewUniforms } from './shading';

/** A prop is a few pixels tall and there are thousands, so these are far plainer than the library's models. */
export const PROP_SHAPES = {
  broadleaf: () => new SphereGeometry(0.5, 5, 3).translate(0, 0.5, 0),
  conifer: () => new ConeGeometry(0.42, 1.5, 5, 1, true).translate(0, 0.8, 0),
  palm: () => new ConeGeometry(0.62, 0.45, 6, 1, true).translate(0, 0.8, 0),
  resource: () => new OctahedronGeometry(0.7).scale(1, 1.3, 1).translate(0, 0.9, 0),
} satisfies Record<string, () => BufferGeometry>;

export interface Scattering {
  /** A tile's colour, or none if nothing stands on it. */
  colorOf: (tile: number) => string | undefined;
  /** How many stand on such a tile. Less than 1 is a chance. */
  perTile: number;
  /** Whether they vary in place, size and shade. */
  isWild: boolean;
}

/** Copies of one shape, standing on tiles. */
export class Props extends Layer {
  constructor(
    view: ViewUniforms,
    order: number,
    private readonly shape: BufferGeometry,
  ) {
    super(materialOf(view, [vertex, fragment], { size: { value: 0 } }), order);
  }

  /** In radii. */
  set size(size: number) {
    this.material.uniforms.size.value = size;
    this.visible = size > 0;
  }

  show(planet: PlanetPicture, { colorOf, perTile, isWild }: Scattering): void {
    const [feet, looks]: number[][] = [[], []];
    for (let tile = 0; tile < planet.count; tile++) {
      const color = colorOf(tile);
      for (let copy = unit(mix(3, tile)); color && copy < perTile; copy++) {
        const draw = (key: number): number => (isWild ? unit(mix(mix(key, tile), Math.floor(copy))) : 0.5);
        feet.push(...spotAmong(planet, tile, draw(4), isWild ? 0.42 * Math.sqrt(draw(5)) : 0));
        looks.push(...bytesOf(color).map((byte) => (byte / 255) * (0.85 + 0.3 * draw(6))), 0.7 + 0.6 * draw(7));
      }
    }
    const geometry = new InstancedBufferGeometry().setIndex(this.shape.index);
    geometry.attributes = { position: this.shape.attributes.position, normal: this.shape.attributes.normal };
    geometry.setAttribute('foot', new InstancedBufferAttribute(new Float32Array(feet), 4));
    geometry.setAttribute('look', new InstancedBufferAttribute(new Float32Array(looks), 4));
    geometry.instanceCount = feet.length / 4;
    this.geometry.dispose();
    this.geometry = geometry;
  }
}
