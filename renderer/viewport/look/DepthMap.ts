import {
  DepthTexture,
  Matrix4,
  Mesh,
  OrthographicCamera,
  RedFormat,
  WebGLRenderTarget,
  type Camera,
  type Material,
  type Object3D,
  type Texture,
  type Vector3,
  type WebGLRenderer,
} from 'three';

/** Besides the default layer, which the eye sees. Props cast shadows, a canopy hides the sky, and water has shores. */
const LAYERS = { land: 1, props: 2, canopy: 3, water: 4 } as const;

const CLIP_TO_TEXTURE = new Matrix4().makeScale(0.5, 0.5, 0.5).setPosition(0.5, 0.5, 0.5);

/** Puts a mesh into the depth maps that read a layer. `depthMaterial` must place its vertices as its own material does. */
export function castsAs(mesh: Mesh, layer: keyof typeof LAYERS, depthMaterial: Material): void {
  mesh.layers.enable(LAYERS[layer]);
  mesh.customDepthMaterial = depthMaterial;
}

function swapMaterials(object: Object3D): void {
  if (object instanceof Mesh && object.customDepthMaterial) {
    [object.material, object.customDepthMaterial] = [object.customDepthMaterial, object.material];
  }
}

/** The depth of the scene along parallel rays: from the sun it gives shadows, and from above, heights. */
export class DepthMap {
  readonly camera = new OrthographicCamera();
  readonly worldToMap = new Matrix4();
  readonly texture: DepthTexture;
  private readonly target: WebGLRenderTarget;

  constructor(
    readonly size: number,
    ...layers: (keyof typeof LAYERS)[]
  ) {
    this.texture = new DepthTexture(size, size);
    this.target = new WebGLRenderTarget(size, size, { depthTexture: this.texture, format: RedFormat });
    this.camera.up.set(0, 0, -1);
    this.camera.layers.disableAll();
    for (const layer of layers) this.camera.layers.enable(LAYERS[layer]);
  }

  /** The red that was written by any depth material that writes colour. */
  get marks(): Texture {
    return this.target.texture;
  }

  /** Covers a box about `centre` that reaches `radiusM` to each side, and `depthM` toward the source and away. */
  aim(centre: Vector3, toSource: Vector3, radiusM: number, depthM: number): void {
    const { camera } = this;
    Object.assign(camera, {
      left: -radiusM,
      right: radiusM,
      bottom: -radiusM,
      top: radiusM,
      near: -depthM,
      far: depthM,
    });
    camera.position.copy(centre);
    camera.lookAt(centre.clone().sub(toSource));
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    this.worldToMap.copy(CLIP_TO_TEXTURE).multiply(camera.projectionMatrix).multiply(camera.matrixWorldInverse);
  }

  render(renderer: WebGLRenderer, scene: Object3D): void {
    scene.traverse(swapMaterials);
    renderInto(renderer, this.target, scene, this.camera);
    scene.traverse(swapMaterials);
  }

  dispose(): void {
    this.target.dispose();
  }
}

export function renderInto(renderer: WebGLRenderer, target: WebGLRenderTarget, scene: Object3D, camera: Camera): void {
  renderer.setRenderTarget(target);
  renderer.render(scene, camera);
  renderer.setRenderTarget(null);
}
