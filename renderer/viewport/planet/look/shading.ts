import {
  DataTexture,
  FloatType,
  Mesh,
  RGBAFormat,
  ShaderMaterial,
  UnsignedByteType,
  Vector2,
  Vector3,
  type IUniform,
  type ShaderMaterialParameters,
} from 'three';
import place from './place.glsl?raw';

/** What every material knows of the camera. */
export class ViewUniforms {
  readonly isMap = { value: false };
  readonly towardEye = { value: new Vector3() };
  readonly towardSun = { value: new Vector3() };
  readonly lean = { value: new Vector3() };
  readonly seaScale = { value: 1 };
  readonly pixelsPerRadius = { value: 1 };
  readonly halfViewPx = { value: new Vector2() };
}

/** Colours are sRGB throughout, as on a printed map. */
export const materialOf = (
  view: ViewUniforms,
  [vertex, fragment]: [string, string],
  uniforms: Record<string, IUniform> = {},
  parameters: ShaderMaterialParameters = {},
): ShaderMaterial =>
  new ShaderMaterial({
    vertexShader: place + vertex,
    fragmentShader: place + fragment,
    uniforms: { ...view, ...uniforms },
    ...parameters,
  });

/** This agrees with `fetch` in `place.glsl`. */
const TABLE_WIDTH = 2048;

/** The length of an array that holds this many rows of four, and fills a table's last line. */
export const tableLength = (rows: number): number => 4 * TABLE_WIDTH * Math.max(1, Math.ceil(rows / TABLE_WIDTH));

/** Rows of four numbers, which a shader reads by index. */
export class Table implements IUniform {
  value: DataTexture | null = null;

  fill(rows: Float32Array | Uint8Array): void {
    this.dispose();
    const type = rows instanceof Float32Array ? FloatType : UnsignedByteType;
    this.value = new DataTexture(rows, TABLE_WIDTH, rows.length / 4 / TABLE_WIDTH, RGBAFormat, type);
    this.value.needsUpdate = true;
  }

  dispose(): void {
    this.value?.dispose();
  }
}

/** Puts on show what has been made ready. Layers swap together, so that no frame is part old and part new. */
export type Swap = () => void;

/** One draw call, whose shader places its own vertices. */
export class Layer extends Mesh {
  declare material: ShaderMaterial;

  constructor(material: ShaderMaterial, order: number, vertexCount = 0) {
    super(undefined, material);
    this.frustumCulled = false;
    this.renderOrder = order;
    this.geometry.setDrawRange(0, vertexCount);
  }

  override dispose(): void {
    this.geometry.dispose();
    this.material.dispose();
    for (const uniform of Object.values(this.material.uniforms)) if (uniform instanceof Table) uniform.dispose();
  }
}
