import {
  BackSide,
  DoubleSide,
  GreaterDepth,
  NotEqualStencilFunc,
  ReplaceStencilOp,
  ShaderMaterial,
  type ShaderMaterialParameters,
  type Texture,
} from 'three';
import { PATTERNS, type ArtMaterial } from '../../../shared/scene';
import { cutoffOf, textureOf } from './artTextures';
import built from './built.frag?raw';
import clay from './clay.frag?raw';
import type { Daylight } from './Daylight';
import daylightShader from './daylight.glsl?raw';
import fitted from './fitted.glsl?raw';
import ground from './ground.frag?raw';
import lamplight from './lamplight.glsl?raw';
import openwork from './openwork.frag?raw';
import prop from './prop.frag?raw';
import { SHORE_DEFINES } from './ShoreMap';
import sky from './sky.frag?raw';
import soil from './soil.glsl?raw';
import vertexShader from './surface.vert?raw';
import table from './table.frag?raw';
import textured from './textured.glsl?raw';
import voxel from './voxel.frag?raw';
import water from './water.frag?raw';

/** The land marks a map as dry, and the water rubs that out where it lies higher. See `ShoreMap`. */
const MARK_DRY = 'void main() { gl_FragColor = vec4(1.0); }';
const NO_MARK = 'void main() { gl_FragColor = vec4(0.0); }';
const CUT_OUT = `${textured}\nvoid main() { gl_FragColor = vec4(texel(), 0.0); }`;

/** The parts' water marks the stencil, and the open sea fills in the rest: the two meet without a gap or an overlap. */
const STENCIL = { stencilWrite: true, stencilRef: 1 } as const;

/** The order of drawing. The sky and the open sea come late, so that only the pixels that show them are shaded. */
export const ORDER = { decal: 1, water: 2, floor: 3, sky: 4, openwork: 5, strokes: 6 } as const;

const RECIPES = {
  opaque: { fragmentShader: soil + ground, defines: { STRATA: 1 } },
  far: { fragmentShader: soil + ground, defines: { FAR: 1 } },
  built: {
    fragmentShader: soil + lamplight + built,
    defines: { BUILT: 1, ...Object.fromEntries(PATTERNS.map((name, at) => [name.toUpperCase(), at])) },
    side: DoubleSide,
  },
  plain: { fragmentShader: soil + ground, defines: { PLAIN: 1 }, uniforms: { plainColor: { value: [0, 0, 0] } } },
  decal: {
    fragmentShader: soil + ground,
    defines: { DECAL: 1 },
    transparent: true,
    depthWrite: false,
    polygonOffset: true,
    polygonOffsetFactor: -2,
    polygonOffsetUnits: -8,
  },
  openwork: { fragmentShader: openwork, defines: { OPENWORK: 1 }, transparent: true, depthWrite: false },
  water: {
    fragmentShader: water,
    defines: { WATER: 1, ...SHORE_DEFINES },
    transparent: true,
    side: DoubleSide,
    forceSinglePass: true,
    ...STENCIL,
    stencilZPass: ReplaceStencilOp,
  },
  openSea: { fragmentShader: water, transparent: true, ...STENCIL, stencilFunc: NotEqualStencilFunc },
  sky: { fragmentShader: sky, transparent: true, side: BackSide, depthWrite: false },
  table: { fragmentShader: table },
  voxel: {
    fragmentShader: voxel,
    uniforms: Object.fromEntries(
      ['cells', 'palette', 'kept', 'cornerM', 'sizeM'].map((name) => [name, { value: null }]),
    ),
  },
  clay: { fragmentShader: clay },
  prop: { fragmentShader: textured + lamplight + prop, defines: { PROP: 1 } },
  piece: {
    vertexShader: fitted + vertexShader,
    fragmentShader: textured + soil + lamplight + prop,
    defines: { PIECE: 1 },
  },
  pieceDepth: {
    vertexShader: fitted + vertexShader,
    fragmentShader: CUT_OUT,
    defines: { PIECE: 1 },
    colorWrite: false,
  },
  depth: { fragmentShader: MARK_DRY },
  builtDepth: { fragmentShader: MARK_DRY, side: DoubleSide },
  waterDepth: { fragmentShader: NO_MARK, side: DoubleSide, depthFunc: GreaterDepth, depthWrite: false },
  propDepth: { fragmentShader: CUT_OUT, defines: { PROP: 1 }, colorWrite: false },
} satisfies Record<string, ShaderMaterialParameters>;

export type MaterialName = keyof typeof RECIPES;

/** Makes each material once, so that no shader is compiled again when one picture replaces another. */
export class Materials {
  private readonly made = new Map<string, ShaderMaterial>();
  private readonly textures = new Map<string, Texture | undefined>();

  constructor(private readonly daylight: Daylight) {}

  /** `reachM` is for props: see `surface.vert`. A prop or a piece may have an imported material. */
  get(name: MaterialName, reachM = 0, art?: ArtMaterial): ShaderMaterial {
    const recipe: ShaderMaterialParameters = RECIPES[name];
    const key = `${name} ${reachM} ${art?.key}`;
    if (art && !this.textures.has(art.key)) this.textures.set(art.key, textureOf(art));
    const map = art && this.textures.get(art.key);
    const material =
      this.made.get(key) ??
      new ShaderMaterial({
        vertexShader,
        ...recipe,
        ...(art?.isTwoSided && { side: DoubleSide }),
        fragmentShader: daylightShader + recipe.fragmentShader,
        defines: { ...recipe.defines, ...(map && { TEXTURED: 1 }), SHADOW_TAPS: this.daylight.quality.shadowTaps },
        uniforms: {
          ...structuredClone(recipe.uniforms),
          ...this.daylight.uniforms,
          reachM: { value: reachM },
          ...(map && { artMap: { value: map }, artCutoff: { value: cutoffOf(art) } }),
        },
      });
    this.made.set(key, material);
    return material;
  }

  dispose(): void {
    for (const material of this.made.values()) material.dispose();
    for (const texture of this.textures.values()) texture?.dispose();
  }
}
