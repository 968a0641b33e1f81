import {
  Camera,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  type IUniform,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';
import { renderInto } from './DepthMap';

const COVER_THE_TARGET = 'varying vec2 vAt; void main() { vAt = uv; gl_Position = vec4(position.xy, 0.0, 1.0); }';
const ANY_CAMERA = new Camera();

/** A shader that fills a whole map. */
export class Pass extends Mesh<PlaneGeometry, ShaderMaterial> {
  constructor(fragmentShader: string, uniforms: Record<string, IUniform>, defines: ShaderMaterial['defines'] = {}) {
    super(
      new PlaneGeometry(2, 2),
      new ShaderMaterial({ vertexShader: COVER_THE_TARGET, fragmentShader, uniforms, defines }),
    );
    this.frustumCulled = false;
  }

  render(renderer: WebGLRenderer, target: WebGLRenderTarget): void {
    renderInto(renderer, target, this, ANY_CAMERA);
  }

  override dispose(): void {
    this.geometry.dispose();
    this.material.dispose();
  }
}
