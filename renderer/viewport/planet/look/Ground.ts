import { Data3DTexture, LinearFilter, RepeatWrapping } from 'three';
import { mix } from '../../../../shared/geometry/hash';
import { smoothstep, TAU } from '../../../../shared/geometry/maths';
import type { PlanetPicture } from '../../../../shared/world/planet/planetPicture';
import { liftAt } from '../survey';
import fragment from './ground.frag?raw';
import vertex from './ground.vert?raw';
import { Layer, materialOf, Table, tableLength, type ViewUniforms } from './shading';

/** sRGB bytes. */
export type Painter = (tile: number) => readonly number[];

export interface Paint {
  colorOf: Painter;
  /** Each tile has one colour up to its sides. */
  isCrisp: boolean;
  isNatural: boolean;
}

const NOISE_SIZE = 32;
const COVER = { land: 255, ice: 128, water: 0 };

function noiseTexture(): Data3DTexture {
  const bytes = new Uint8Array(4 * NOISE_SIZE ** 3).map((_, at) => mix(1, at));
  const texture = new Data3DTexture(bytes, NOISE_SIZE, NOISE_SIZE, NOISE_SIZE);
  texture.minFilter = texture.magFilter = LinearFilter;
  texture.wrapS = texture.wrapT = texture.wrapR = RepeatWrapping;
  texture.needsUpdate = true;
  return texture;
}

/** Each row is three tiles and a longitude that they lie near. A triangle across the map's edge is drawn at both ends. */
function triangleRows({ count, sites, triangles }: PlanetPicture): { rows: Float32Array; rowCount: number } {
  const longitudes = new Float32Array(count).map((_, tile) => Math.atan2(sites[3 * tile], sites[3 * tile + 2]));
  const across: number[] = [];
  for (let at = 0; at < triangles.length; at += 3) {
    const [a, b, c] = [longitudes[triangles[at]], longitudes[triangles[at + 1]], longitudes[triangles[at + 2]]];
    if (Math.max(a, b, c) - Math.min(a, b, c) > Math.PI) across.push(at);
  }
  const ownCount = triangles.length / 3;
  const rows = new Float32Array(tableLength(ownCount + across.length));
  for (let row = 0; row < ownCount + across.length; row++) {
    const at = row < ownCount ? 3 * row : across[row - ownCount];
    for (let corner = 0; corner < 3; corner++) rows[4 * row + corner] = triangles[at + corner];
    const longitude = longitudes[triangles[at]];
    rows[4 * row + 3] = row < ownCount ? longitude : longitude - TAU * Math.sign(longitude);
  }
  return { rows, rowCount: ownCount + across.length };
}

/** Land, sea and ice. */
export class Ground extends Layer {
  private readonly tables;
  private readonly noise;
  private tiling = '';

  constructor(view: ViewUniforms) {
    const tables = { triangles: new Table(), sites: new Table(), slopes: new Table(), colors: new Table() };
    const noise = { value: noiseTexture() };
    const settings = Object.fromEntries(
      ['tileSize', 'isCrisp', 'isNatural', 'showsGrid'].map((name) => [name, { value: 0 }]),
    );
    super(materialOf(view, [vertex, fragment], { ...tables, ...settings, noise }), 1);
    this.tables = tables;
    this.noise = noise;
  }

  shape(planet: PlanetPicture): void {
    const { count, sites, mesh, columns, isHex } = planet;
    if (this.tiling !== `${count} ${isHex}`) {
      this.tiling = `${count} ${isHex}`;
      const { rows, rowCount } = triangleRows(planet);
      this.tables.triangles.fill(rows);
      this.geometry.setDrawRange(0, 3 * rowCount);
    }
    const [places, slopes] = [new Float32Array(tableLength(count)), new Float32Array(tableLength(count))];
    for (let tile = 0; tile < count; tile++) {
      for (let axis = 0; axis < 3; axis++) {
        places[4 * tile + axis] = sites[3 * tile + axis];
        if (mesh) slopes[4 * tile + axis] = mesh.normals[3 * tile + axis] - sites[3 * tile + axis];
      }
      places[4 * tile + 3] = liftAt(planet, tile);
      slopes[4 * tile + 3] = smoothstep(450, 2600, columns.elevation?.values[tile] ?? 0);
    }
    this.tables.sites.fill(places);
    this.tables.slopes.fill(slopes);
    this.material.uniforms.tileSize.value = Math.sqrt((2 * TAU) / count);
    this.material.uniforms.showsGrid.value = isHex;
  }

  paint({ count, columns: { water, elevation, biome }, biomes, isHex }: PlanetPicture, paint: Paint): void {
    const colors = new Uint8Array(tableLength(count));
    const packIce = biomes.findIndex(({ name }) => name === 'pack ice');
    for (let tile = 0; tile < count; tile++) {
      const color = paint.colorOf(tile);
      const isWet = water ? water.values[tile] > 0 : (elevation?.values[tile] ?? 0) < 0;
      for (let channel = 0; channel < 3; channel++) colors[4 * tile + channel] = color[channel];
      colors[4 * tile + 3] = biome?.values[tile] === packIce ? COVER.ice : isWet ? COVER.water : COVER.land;
    }
    this.tables.colors.fill(colors);
    this.material.uniforms.isCrisp.value = paint.isCrisp || isHex;
    this.material.uniforms.isNatural.value = paint.isNatural;
  }

  override dispose(): void {
    super.dispose();
    this.noise.value.dispose();
  }
}
