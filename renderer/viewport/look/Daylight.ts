import {
  Box3,
  LessEqualCompare,
  LinearFilter,
  Sphere,
  Vector2,
  Vector3,
  Vector4,
  WebGLRenderTarget,
  type Object3D,
  type PerspectiveCamera,
  type WebGLRenderer,
} from 'three';
import { DepthMap, renderInto } from './DepthMap';
import { Lamplight } from './Lamplight';
import { createNoiseTexture } from './noiseTexture';
import { Pass } from './Pass';
import type { Quality } from './quality';
import { ShoreMap } from './ShoreMap';
import skyViewShader from './skyView.frag?raw';

const UP = new Vector3(0, 1, 0);

/** An afternoon sun, over the left shoulder of the three-quarter view. */
const TO_SUN = new Vector3(-0.78, 0.58, 0.26).normalize();

/** The maps and values that the surfaces' shaders share, and the passes that fill them. */
export class Daylight {
  readonly uniforms;
  readonly lamplight = new Lamplight();
  private readonly shadows: DepthMap;
  private readonly ground: DepthMap;
  private readonly canopy: DepthMap;
  private readonly skyView: WebGLRenderTarget;
  private readonly drape: WebGLRenderTarget;
  private readonly skyViewPass: Pass;
  private readonly shore: ShoreMap;

  constructor(
    private readonly renderer: WebGLRenderer,
    readonly quality: Quality,
  ) {
    const { shadowMapSize, skyViewSize } = quality;
    this.shadows = new DepthMap(shadowMapSize, 'land', 'props');
    Object.assign(this.shadows.texture, {
      compareFunction: LessEqualCompare,
      minFilter: LinearFilter,
      magFilter: LinearFilter,
    });
    this.ground = new DepthMap(skyViewSize, 'land');
    this.canopy = new DepthMap(skyViewSize, 'canopy');
    this.skyView = new WebGLRenderTarget(skyViewSize, skyViewSize, { depthBuffer: false });
    this.drape = new WebGLRenderTarget(shadowMapSize / 2, shadowMapSize / 2, { depthBuffer: false });
    this.skyViewPass = new Pass(skyViewShader, {
      groundMap: { value: this.ground.texture },
      canopyMap: { value: this.canopy.texture },
      spanM: { value: new Vector2() },
    });
    this.shore = new ShoreMap(quality.shoreMapSize);
    this.uniforms = {
      ...this.lamplight.uniforms,
      seaM: { value: 0 },
      builtBox: { value: new Vector4() },
      skyViewWaiver: { value: 0 },
      toSun: { value: TO_SUN },
      eye: { value: new Vector3() },
      hazeM: { value: new Vector2() },
      noiseMap: { value: createNoiseTexture() },
      shadowMap: { value: this.shadows.texture },
      worldToShadow: { value: this.shadows.worldToMap },
      shadowTexelM: { value: 1 },
      worldToMap: { value: this.ground.worldToMap },
      skyViewMap: { value: this.skyView.texture },
      shoreMap: { value: this.shore.texture },
      worldToShore: { value: this.shore.worldToMap },
      drapeMap: { value: this.drape.texture },
      drapeShare: { value: 0 },
      isBlockout: { value: false },
    };
  }

  /** Works out how much of the sky each spot of a new land can see. */
  mapSky(scene: Object3D, bounds: Box3): void {
    const { x, y, z } = bounds.getSize(new Vector3());
    // Props stand above the bounds of the land.
    const [radiusM, depthM] = [Math.max(x, z) / 2, y / 2 + 40];
    for (const map of [this.ground, this.canopy]) {
      map.aim(bounds.getCenter(new Vector3()), UP, radiusM, depthM);
      map.render(this.renderer, scene);
    }
    this.skyViewPass.material.uniforms.spanM.value = new Vector2(2 * radiusM, 2 * depthM);
    this.skyViewPass.render(this.renderer, this.skyView);
    this.shore.forget();
  }

  /** Colours the mapped land with a picture, as seen from above. */
  drapeWith(picture: Object3D | undefined): void {
    this.uniforms.drapeShare.value = picture ? 0.6 : 0;
    picture?.layers.enableAll();
    if (picture) renderInto(this.renderer, this.drape, picture, this.ground.camera);
  }

  /** The haze keeps its distance from whatever the camera looks at, so that an overview is as clear as a close-up. */
  followCamera(camera: PerspectiveCamera, focusM: number, hasAir: boolean): void {
    this.uniforms.eye.value.copy(camera.position);
    this.uniforms.hazeM.value.set(hasAir ? focusM * 0.9 : camera.far, 520 + focusM * 4);
  }

  /** Finds the shores around what the camera looks at, unless they are known. */
  traceShores(land: Object3D, bounds: Box3, camera: PerspectiveCamera, focusM: number): void {
    const focus = camera.getWorldDirection(new Vector3()).multiplyScalar(focusM).add(camera.position);
    this.shore.cover(this.renderer, land, bounds, focus);
  }

  /** Spends the shadow map on what is in front of the camera, or on the whole land if that is less. */
  castShadows(scene: Object3D, bounds: Box3, camera: PerspectiveCamera, focusM: number): void {
    const whole = bounds.getBoundingSphere(new Sphere());
    const wantedM = Math.max(this.quality.shadowReachM, focusM * 0.62 * Math.max(1, camera.aspect));
    // Sizes go by steps and places by whole texels, so that the edges of shadows do not crawl as the camera moves.
    const radiusM = Math.min(whole.radius, 1.25 ** Math.ceil(Math.log(wantedM) / Math.log(1.25)));
    const texelM = (2 * radiusM) / this.shadows.size;
    const ahead = camera.getWorldDirection(new Vector3()).multiplyScalar(Math.max(focusM, radiusM * 0.6));
    const centre = radiusM < whole.radius ? ahead.add(camera.position) : whole.center.clone();
    const depthM = whole.radius + centre.distanceTo(whole.center) + 40;
    this.shadows.aim(centre, TO_SUN, radiusM, depthM);
    const { quaternion } = this.shadows.camera;
    centre
      .applyQuaternion(quaternion.clone().invert())
      .divideScalar(texelM)
      .round()
      .multiplyScalar(texelM)
      .applyQuaternion(quaternion);
    this.shadows.aim(centre, TO_SUN, radiusM, depthM);
    this.uniforms.shadowTexelM.value = texelM;
    this.shadows.render(this.renderer, scene);
  }

  dispose(): void {
    const { shadows, ground, canopy, skyView, drape, skyViewPass, shore } = this;
    this.lamplight.dispose();
    for (const held of [shadows, ground, canopy, skyView, drape, skyViewPass, shore, this.uniforms.noiseMap.value])
      held.dispose();
  }
}
