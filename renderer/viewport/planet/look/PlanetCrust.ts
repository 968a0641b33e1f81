import { Data3DTexture, DoubleSide, LinearFilter, RepeatWrapping } from 'three';
import { mix, TAU } from '../../../../shared/geometry';
import type { PlanetPicture } from '../../../../shared/planet';
import type { Work } from '../../work';
import { colorRows, meshRows, siteRows, slopeRows, type Painter } from './groundRows';
import { Layer, materialOf, Table, type Swap, type ViewUniforms } from './shading';
import fragment from './ground.frag?raw';
import vertex from './ground.vert?raw';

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
    const { triangles, wholeCount, shore } = yield* meshRows(planet);
    const [sites, slopes] = [yield* siteRows(planet), yield* slopeRows(planet)];
    return () => {
      this.tables.triangles.fill(triangles.values);
      this.tables.shore.fill(shore);
      this.tables.sites.fill(sites);
      this.tables.slopes.fill(slopes);
      this.geometry.setDrawRange(0, 3 * triangles.count);
      this.material.uniforms.firstOfShore.value = 3 * wholeCount;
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
