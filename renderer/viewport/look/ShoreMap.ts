import {
  RGFormat,
  Vector2,
  Vector3,
  WebGLRenderTarget,
  type Box3,
  type Matrix4,
  type Object3D,
  type Texture,
  type WebGLRenderer,
} from 'three';
import { clamp, roundTo } from '../../../shared/geometry';
import { DepthMap } from './DepthMap';
import { Pass } from './Pass';
import shoreShader from './shore.frag?raw';

const UP = new Vector3(0, 1, 0);
const TEXEL_M = 0.5;
/** The map moves by whole texels, so that foam does not crawl, and by many, so that it is seldom made again. */
const STRIDE_M = 48;

/** For the shaders that write and read the map. Its bytes span these distances from the waterline. */
export const SHORE_DEFINES = { SHORE_TEXEL_M: TEXEL_M, SHORE_LEAST_M: '(-1.0)', SHORE_SPAN_M: '8.0' };

/** Along one axis: the middle of a map that is near `wantedM`, and spends no more on what is off the land than it must. */
export function mapMiddleM(wantedM: number, leastM: number, mostM: number, radiusM: number): number {
  const middleM = (leastM + mostM) / 2;
  const slackM = Math.max(0, (mostM - leastM) / 2 - radiusM);
  return roundTo(middleM + clamp(roundTo(wantedM - middleM, STRIDE_M), -slackM, slackM), TEXEL_M);
}

/**
 * How far the water around the camera is from where it truly meets the land. The depths at the water's vertices are
 * metres apart and know nothing of a cliff's buttresses, so foam that went by them would be angular.
 */
export class ShoreMap {
  private readonly dry: DepthMap;
  private readonly halfway: WebGLRenderTarget;
  private readonly distances: WebGLRenderTarget;
  private readonly blurs: [across: Pass, down: Pass];
  private middle: Vector3 | undefined;

  constructor(private readonly size: number) {
    this.dry = new DepthMap(size, 'land', 'water');
    this.halfway = new WebGLRenderTarget(size, size, { format: RGFormat, depthBuffer: false });
    this.distances = this.halfway.clone();
    const reading = (texture: Texture, x: number, y: number): Pass['material']['uniforms'] => ({
      source: { value: texture },
      texelStep: { value: new Vector2(x / size, y / size) },
    });
    this.blurs = [
      new Pass(shoreShader, reading(this.dry.marks, 1, 0)),
      new Pass(shoreShader, reading(this.halfway.texture, 0, 1), { ...SHORE_DEFINES, LAST: 1 }),
    ];
  }

  get texture(): Texture {
    return this.distances.texture;
  }

  get worldToMap(): Matrix4 {
    return this.dry.worldToMap;
  }

  /** The land has changed. */
  forget(): void {
    this.middle = undefined;
  }

  cover(renderer: WebGLRenderer, land: Object3D, bounds: Box3, focus: Vector3): void {
    const { min, max } = bounds;
    const radiusM = (this.size * TEXEL_M) / 2;
    const [x, z] = (['x', 'z'] as const).map((axis) => mapMiddleM(focus[axis], min[axis], max[axis], radiusM));
    const middle = new Vector3(x, (min.y + max.y) / 2, z);
    if (this.middle?.equals(middle)) return;
    this.middle = middle;
    // Depth runs upward, so the lowest ground is kept: the bed, and not a bridge over it.
    this.dry.aim(middle, UP, radiusM, -(max.y - min.y) - 1);
    this.dry.render(renderer, land);
    this.blurs[0].render(renderer, this.halfway);
    this.blurs[1].render(renderer, this.distances);
  }

  dispose(): void {
    for (const held of [this.dry, this.halfway, this.distances, ...this.blurs]) held.dispose();
  }
}
