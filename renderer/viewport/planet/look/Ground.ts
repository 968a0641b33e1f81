import { Data3DTexture, DoubleSide, LinearFilter, RepeatWrapping } from 'three';
import { mix } from '../../../../shared/geometry/hash';
import { TAU } from '../../../../shared/geometry/maths';
import { LIFT_PER_M, snowShareOf } from '../../../../shared/world/planet/globeMesh';
import type { PlanetPicture } from '../../../../shared/world/planet/planetPicture';
import { liftAt } from '../survey';
import fragment from './ground.frag?raw';
import vertex from './ground.vert?raw';
import { Layer, materialOf, Table, tableLength, tableOf, type ViewUniforms } from './shading';
import { shoreFacets } from './shore';

/** sRGB bytes. */
export type Painter = (tile: number) => readonly number[];

export interface Paint {
  colorOf: Painter;
  /** Each tile has one colour up to its sides. */
  isCrisp: boolean;
  isNatural: boolean;
  /** How bright the sea is beside land of the same colour. */
  seaShade: number;
}

const NOISE_SIZE = 32;
const COVER = { land: 255, lake: 170, packIce: 85, sea: 0 };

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

/** Two rows for each corner of the shore's facets: its spot, and then its triangle's row, two shares and its part. */
function shoreRows(planet: PlanetPicture, triangles: Float32Array, rowCount: number): number[] {
  const elevation = planet.columns.elevation?.values;
  const isSea = (at: number): boolean => elevation !== undefined && elevation[triangles[at]] < 0;
  const rows: number[] = [];
  for (let at = 0; at < 4 * rowCount; at += 4) {
    if (isSea(at) === isSea(at + 1) && isSea(at) === isSea(at + 2)) continue;
    for (const { part, corners } of shoreFacets(planet, [
      triangles[at] | 0,
      triangles[at + 1] | 0,
      triangles[at + 2] | 0,
    ])) {
      for (const { spot, shares } of corners)
        rows.push(spot[0], spot[1], spot[2], spot[3], at / 4, shares[0], shares[1], part);
    }
  }
  return rows;
}

/** Each row is the way uphill, on land or on the sea's floor but not from one to the other, and the share of snow. */
function slopeRows({ count, sites, neighborStart, neighborList, columns }: PlanetPicture): Float32Array {
  const rows = new Float32Array(tableLength(count));
  const [elevation, temperature] = [columns.elevation?.values, columns.temperature?.values];
  for (let tile = 0; elevation && tile < count; tile++) {
    const weight = (2 * LIFT_PER_M) / (neighborStart[tile + 1] - neighborStart[tile]);
    for (let at = neighborStart[tile]; at < neighborStart[tile + 1]; at++) {
      const other = neighborList[at];
      const x = sites[3 * other] - sites[3 * tile];
      const y = sites[3 * other + 1] - sites[3 * tile + 1];
      const z = sites[3 * other + 2] - sites[3 * tile + 2];
      const otherM = elevation[other] < 0 === elevation[tile] < 0 ? elevation[other] : 0;
      const rise = (weight * (otherM - elevation[tile])) / (x * x + y * y + z * z);
      rows[4 * tile] += rise * x;
      rows[4 * tile + 1] += rise * y;
      rows[4 * tile + 2] += rise * z;
    }
    rows[4 * tile + 3] = temperature ? snowShareOf(elevation[tile], temperature[tile]) : 0;
  }
  return rows;
}

/** Land, cliffs, sea and ice. */
export class Ground extends Layer {
  private readonly tables;
  private readonly noise;
  private tiling: { name: string; rows: Float32Array; rowCount: number } | undefined;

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

  shape(planet: PlanetPicture): void {
    const { count, sites, isHex } = planet;
    const name = `${count} ${isHex}`;
    if (this.tiling?.name !== name) {
      this.tiling = { name, ...triangleRows(planet) };
      this.tables.triangles.fill(this.tiling.rows);
    }
    const places = new Float32Array(tableLength(count));
    for (let tile = 0; tile < count; tile++) {
      for (let axis = 0; axis < 3; axis++) places[4 * tile + axis] = sites[3 * tile + axis];
      places[4 * tile + 3] = liftAt(planet, tile);
    }
    const { rows, rowCount } = this.tiling;
    const shore = shoreRows(planet, rows, rowCount);
    this.tables.shore.fill(tableOf(shore));
    this.tables.sites.fill(places);
    this.tables.slopes.fill(slopeRows(planet));
    this.geometry.setDrawRange(0, 3 * rowCount + shore.length / 8);
    this.material.uniforms.firstOfShore.value = 3 * rowCount;
    this.material.uniforms.tileSize.value = Math.sqrt((2 * TAU) / count);
    this.material.uniforms.showsGrid.value = isHex;
  }

  paint({ count, columns: { water, elevation, biome }, biomes, isHex }: PlanetPicture, paint: Paint): void {
    const colors = new Uint8Array(tableLength(count));
    const packIce = biomes.findIndex(({ name }) => name === 'pack ice');
    for (let tile = 0; tile < count; tile++) {
      const color = paint.colorOf(tile);
      const isFrozen = biome?.values[tile] === packIce;
      const atSea = isFrozen ? COVER.packIce : COVER.sea;
      const ashore = water?.values[tile] && !isFrozen ? COVER.lake : COVER.land;
      for (let channel = 0; channel < 3; channel++) colors[4 * tile + channel] = color[channel];
      colors[4 * tile + 3] = (elevation?.values[tile] ?? 0) < 0 ? atSea : ashore;
    }
    this.tables.colors.fill(colors);
    this.material.uniforms.isCrisp.value = paint.isCrisp || isHex;
    this.material.uniforms.isNatural.value = paint.isNatural;
    this.material.uniforms.seaShade.value = paint.seaShade;
  }

  override dispose(): void {
    super.dispose();
    this.noise.value.dispose();
  }
}
