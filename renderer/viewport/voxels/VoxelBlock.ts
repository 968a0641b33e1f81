import {
  Box3,
  Data3DTexture,
  DataTexture,
  Group,
  Mesh,
  RedIntegerFormat,
  SRGBColorSpace,
  Vector3,
  type BufferGeometry,
  type ShaderMaterial,
} from 'three';
import type { Voxels } from '../../../shared/land';
import { castsAs } from '../look/DepthMap';
import type { Materials } from '../look/materials';
import { Faces, keptSlices } from './faces';

function paletteTextureOf({ palette }: Voxels): DataTexture {
  const bytes = new Uint8Array(palette.flatMap(({ color, glows }) => [...color, glows ? 255 : 0]));
  return Object.assign(new DataTexture(bytes, palette.length, 1), { colorSpace: SRGBColorSpace, needsUpdate: true });
}

/** The voxels of a level, and the face that a cut lays bare. */
export class VoxelBlock extends Group {
  readonly bounds: Box3;
  private readonly body: Mesh<BufferGeometry, ShaderMaterial>;
  private readonly section: Mesh<BufferGeometry, ShaderMaterial>;
  private readonly textures: Record<'cells' | 'palette', Data3DTexture | DataTexture>;
  /** The body's faces lie in order of z, so a cut only draws fewer of them: this many for each slice that is kept. */
  private readonly indexCounts = [0];

  constructor(
    readonly voxels: Voxels,
    materials: Materials,
  ) {
    super();
    const { width, height, depth, origin, sizeM, cells } = voxels;
    const faces = new Faces(voxels);
    for (let z = 0; z < depth; z++) {
      faces.addSlice(z);
      this.indexCounts.push(faces.indexCount);
    }
    this.body = new Mesh(faces.toGeometry(), materials.get('voxel'));
    this.section = new Mesh(undefined, materials.get('voxel'));
    for (const mesh of [this.body, this.section]) castsAs(mesh, 'land', materials.get('depth'));
    this.add(this.body, this.section);
    this.position.copy(origin).multiplyScalar(sizeM);
    this.scale.setScalar(sizeM);
    this.bounds = new Box3(this.position, new Vector3(width, height, depth).multiplyScalar(sizeM).add(this.position));
    const volume = new Data3DTexture(cells, width, height, depth);
    this.textures = {
      cells: Object.assign(volume, { format: RedIntegerFormat, needsUpdate: true }),
      palette: paletteTextureOf(voxels),
    };
  }

  /** Takes away a share of the block, from the south. */
  cut(share: number): void {
    const { width, height, sizeM } = this.voxels;
    const kept = keptSlices(this.voxels, share);
    this.body.geometry.setDrawRange(0, this.indexCounts[kept]);
    const faces = new Faces(this.voxels);
    faces.addCut(kept - 1);
    this.section.geometry.dispose();
    this.section.geometry = faces.toGeometry();
    const values = { ...this.textures, kept: [width, height, kept], cornerM: this.position, sizeM };
    for (const [name, value] of Object.entries(values)) this.body.material.uniforms[name].value = value;
  }

  override dispose(): void {
    for (const held of [this.body.geometry, this.section.geometry, ...Object.values(this.textures)]) held.dispose();
    this.removeFromParent();
  }
}
