import { fromBase64 } from '@exodus/bytes/base64.js';
import type { Rgb } from '../../../geometry/rgb';
import { MATERIALS, type MaterialName } from '../../../scene/meshes/materials';
import { PLAIN_MATERIAL } from '../../../scene/meshes/texturing';
import type { OwnMesh } from '../nodes/NodeTree';
import { inMetres, ON_THE_PALETTE, type Charts } from './charts';
import type { GlbMaterial } from './materials';
import { MEAN_SHADE, palettePicture, pictureOfBars, pictureOfPng, tileOf } from './textures';

/** A material, and how triangles are laid on it. */
export interface MeshFinish {
  material: GlbMaterial;
  charts: Charts;
  /** The vertices' own colours are left out. */
  isUnshaded?: boolean;
}

/** A material's colour is as light as this share of its vertices. The few that are lighter lose a little. */
const LIGHTEST_SHARE = 0.97;
const LEVELS = 256;
const WHITE: Rgb = [1, 1, 1];

const UNSEEN: MeshFinish = {
  material: { ...PLAIN_MATERIAL, key: 'unseen', name: 'Collision', opacity: 0, alphaMode: 'MASK' },
  charts: inMetres(WHITE),
  isUnshaded: true,
};

function isOnPalette(name: MaterialName, look: OwnMesh['look']): boolean {
  const { pattern, finish, image } = MATERIALS[name];
  return !image && (!pattern || (look === 'motley' && finish === 'opaque'));
}

/** Counts each vertex in the tally of its material. */
function tallyUp(tallies: readonly Uint32Array[], colors: Uint16Array, materialAt: Uint8Array | undefined): void {
  for (let vertex = 0; 3 * vertex < colors.length; vertex++) {
    const tally = tallies[materialAt ? materialAt[vertex] : 0];
    for (let channel = 0; channel < 3; channel++) tally[channel * LEVELS + (colors[3 * vertex + channel] >> 8)]++;
  }
}

/** For each material: how many vertices have each level of red, then of green, then of blue. */
function talliesOf(meshes: readonly OwnMesh[]): Map<MaterialName, Uint32Array> {
  const tallies = new Map<MaterialName, Uint32Array>();
  for (const { triangles, look } of meshes) {
    const { materials, materialAt, colors } = triangles;
    if (materials.every((name) => isOnPalette(name, look))) continue;
    const own = materials.map((name) => tallies.get(name) ?? new Uint32Array(3 * LEVELS));
    materials.forEach((name, at) => tallies.set(name, own[at]));
    tallyUp(own, colors, materialAt);
  }
  return tallies;
}

function lightestOf(tally: Uint32Array): Rgb {
  const [red, green, blue] = [0, 1, 2].map((channel) => {
    const counts = tally.subarray(channel * LEVELS, (channel + 1) * LEVELS);
    let left = LIGHTEST_SHARE * counts.reduce((sum, count) => sum + count);
    return (counts.findIndex((count) => (left -= count) <= 0) + 1) / LEVELS;
  });
  return [red, green, blue];
}

function finishOf(name: MaterialName, key: string, color: Rgb | 'palette'): MeshFinish {
  const { label, roughness, finish, pattern = 'plain', image, bars } = MATERIALS[name];
  const alphaMode = finish === 'opaque' ? 'OPAQUE' : 'BLEND';
  const plain: GlbMaterial = { ...PLAIN_MATERIAL, key, name: label, roughness, alphaMode };
  if (color === 'palette') {
    const swatches = { maps: { BaseColor: palettePicture() }, isPixelated: true, isPalette: true };
    return { material: { ...plain, ...swatches, name: name === 'ground' ? 'Land' : label }, charts: ON_THE_PALETTE };
  }
  if (image) {
    const maps = { BaseColor: pictureOfPng(label, fromBase64(image)) };
    return { material: { ...plain, maps }, charts: inMetres(WHITE), isUnshaded: true };
  }
  if (bars) {
    const { pitchM, share } = bars;
    const look = pitchM > 0 ? { maps: { BaseColor: pictureOfBars(label, share) }, tileM: pitchM } : { opacity: share };
    return { material: { ...plain, color, ...look }, charts: inMetres(color) };
  }
  const tile = tileOf(pattern);
  const [red, green, blue] = color.map((value) => Math.min(1, tile ? value / MEAN_SHADE : value));
  const material: GlbMaterial = {
    ...plain,
    color: [red, green, blue],
    glow: pattern === 'glow' ? color : plain.glow,
    maps: { BaseColor: tile?.picture },
    tileM: tile?.sideM,
  };
  return { material, charts: inMetres(color) };
}

export type Finishes = (name: MaterialName, look: OwnMesh['look']) => MeshFinish;

/** Each takes its colour from these meshes, so that a level looks right where vertex colours are off. Those only add the shading. */
export function finishesFor(meshes: readonly OwnMesh[]): Finishes {
  const [tallies, made] = [talliesOf(meshes), new Map<string, MeshFinish>()];
  return (name, look) => {
    if (look === 'unseen') return UNSEEN;
    const tally = isOnPalette(name, look) ? undefined : tallies.get(name);
    const key = `${name}${tally ? '' : ' on the palette'}`;
    const finish = made.get(key) ?? finishOf(name, key, tally ? lightestOf(tally) : 'palette');
    made.set(key, finish);
    return finish;
  };
}
