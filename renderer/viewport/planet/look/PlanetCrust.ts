import { Data3DTexture, DoubleSide, LinearFilter, RepeatWrapping } from 'three';
import { mix } from '../../../../shared/geometry/hash';
import { TAU } from '../../../../shared/geometry/maths';
import type { PlanetPicture } from '../../../../shared/planet/planetPicture';
import type { Work } from '../../work';
import fragment from './ground.frag?raw';
import vertex from './ground.vert?raw';
import { colorRows, shoreRows, siteRows, slopeRows, triangleRows, type Painter, type Rows } from './groundRows';
import { Layer, materialOf, Table, type Swap, type ViewUniforms } from './shading';

export interface Paint {
  colorOf: Painter;
  /** Each tile has one colour up to its sides. */
  isCrisp: boolean;
  isNatural: boolean;
  /** How bright the sea is beside land of the same colour. */
  seaShade: number;
}

const NOISE_SIZE = 32;

function noiseTexture(): Data3DTexture {
  const bytes = new Uint8Array(4 * NOISE_SIZE ** 3).map((_, at) => mix(1, at));
  const texture = new Data3DTexture(bytes, NOISE_SIZE, NOISE_SIZE, NOISE_SIZE);
  texture.minFilter = texture.magFilter = LinearFilter;
  texture.wrapS = texture.wrapT = texture.wrapR = RepeatWrapping;
  texture.needsUpdate = true;
  return texture;
}

/** Land, cliffs, sea and ice. */
export class PlanetCrust extends Layer {
  private readonly tables;
  private readonly noise;
  private tiling: { name: string; triangles: Rows } | undefined;

  constructor(view: ViewUniforms) {
    const [triangles, shore, sites, slopes, colors] = Array.from({ length: 5 }, () => new Table());
    const tables = { triangles, shore, sites, slopes, colors };
    const noise = { value: noiseTexture() };
    const settings = Object.fromEntries(
      ['firstOfShore', 'tileSize', 'isCrisp', 'isNatural', 'seaShade', 'showsGrid'].map((name) => [name, { value: 0 }]),
    );
    super(materialOf(view, [vertex, fragment], { ...tables, ...settings, noise }, { side: DoubleSide }), 1);
    this.tables = tables;
    this.noise = noise;
  }

  *shape(planet: PlanetPicture): Work<Swap> {
    const { count, isHex } = planet;
    const name = `${count} ${isHex}`;
    const tiling = this.tiling?.name === name ? this.tiling : { name, triangles: yield* triangleRows(planet) };
    const { triangles } = tiling;
    const [shore, sites, slopes] = [
      yield* shoreRows(planet, triangles),
      yield* siteRows(planet),
      yield* slopeRows(planet),
    ];
    return () => {
      if (tiling !== this.tiling) this.tables.triangles.fill(triangles.values);
      this.tiling = tiling;
      this.tables.shore.fill(shore.values);
      this.tables.sites.fill(sites);
      this.tables.slopes.fill(slopes);
      this.geometry.setDrawRange(0, 3 * triangles.count + shore.count / 2);
      this.material.uniforms.firstOfShore.value = 3 * triangles.count;
      this.material.uniforms.tileSize.value = Math.sqrt((2 * TAU) / count);
      this.material.uniforms.showsGrid.value = isHex;
    };
  }

  *paint(planet: PlanetPicture, paint: Paint): Work<Swap> {
    const colors = yield* colorRows(planet, paint.colorOf);
    return () => {
      this.tables.colors.fill(colors);
      this.material.uniforms.isCrisp.value = paint.isCrisp || planet.isHex;
      this.material.uniforms.isNatural.value = paint.isNatural;
      this.material.uniforms.seaShade.value = paint.seaShade;
    };
  }

  override dispose(): void {
    super.dispose();
    this.noise.value.dispose();
  }
}
