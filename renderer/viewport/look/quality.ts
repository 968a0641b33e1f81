import type { WebGLRenderer } from 'three';

export interface Quality {
  shadowMapSize: number;
  shadowTaps: number;
  /** Shadows cover at least this far around what the camera looks at. */
  shadowReachM: number;
  skyViewSize: number;
  shoreMapSize: number;
  /** Undergrowth is drawn up to this many times its own height away, and taller props further still. */
  propReach: number;
  mostPixelRatio: number;
}

export const FINE: Quality = {
  shadowMapSize: 4096,
  shadowTaps: 10,
  shadowReachM: 190,
  skyViewSize: 1536,
  shoreMapSize: 1280,
  propReach: 420,
  mostPixelRatio: 2,
};
export const QUICK: Quality = {
  shadowMapSize: 1536,
  shadowTaps: 3,
  shadowReachM: 100,
  skyViewSize: 384,
  shoreMapSize: 512,
  propReach: 170,
  mostPixelRatio: 1,
};

/** Without a GPU, frames are drawn at this share of the resolution while the camera moves. */
export const DRAFT_PIXEL_RATIO = 0.5;

export function drawsInSoftware(renderer: WebGLRenderer): boolean {
  const gl = renderer.getContext();
  const names = gl.getExtension('WEBGL_debug_renderer_info');
  return /swiftshader|llvmpipe|software|basic render/i.test(
    String(gl.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER)),
  );
}
