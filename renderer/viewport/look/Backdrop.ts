import { Group, Mesh, RingGeometry, SphereGeometry, type BufferGeometry, type PerspectiveCamera } from 'three';
import { ORDER, type Materials } from './materials';

/** A disc whose rings close in toward the middle, where positions must be exact. */
function floorGeometry(): BufferGeometry {
  const geometry = new RingGeometry(0, 1, 24, 10).rotateX(-Math.PI / 2);
  const { position } = geometry.attributes;
  for (let at = 0; at < position.count; at++) {
    const [x, z] = [position.getX(at), position.getZ(at)];
    const squeeze = Math.hypot(x, z) ** 3;
    position.setXYZ(at, x * squeeze, 0, z * squeeze);
  }
  return geometry;
}

/** What a picture stands on. An inland level has its own land to the horizon. What is underground, or pulled apart, has nothing but the dark. */
export type Setting =
  | { floor: 'openSea' | 'table' | 'none'; heightM: number }
  | { floor: 'plain'; heightM: number; color: number[] }
  | undefined;

/** What reaches to the horizon: the sky, and under it the open sea, a plain or the diagrams' table. */
export class Backdrop extends Group {
  private readonly sky: Mesh;
  private readonly floor: Mesh;

  constructor(private readonly materials: Materials) {
    super();
    this.sky = Object.assign(new Mesh(new SphereGeometry(1, 16, 8), materials.get('sky')), { renderOrder: ORDER.sky });
    this.floor = Object.assign(new Mesh(floorGeometry(), materials.get('table')), { renderOrder: ORDER.floor });
    this.add(this.sky, this.floor);
  }

  standOn(setting: Setting): void {
    this.visible = setting !== undefined;
    this.floor.visible = setting?.floor !== 'none';
    if (!setting || setting.floor === 'none') return;
    const material = this.materials.get(setting.floor);
    if (setting.floor === 'plain') material.uniforms.plainColor.value = setting.color;
    this.floor.position.y = setting.heightM;
    this.floor.material = material;
  }

  followCamera({ position, far }: PerspectiveCamera): void {
    this.sky.position.copy(position);
    this.sky.scale.setScalar(far * 0.98);
    this.floor.position.setX(position.x).setZ(position.z);
    this.floor.scale.setScalar(far * 0.9);
  }

  override dispose(): void {
    this.sky.geometry.dispose();
    this.floor.geometry.dispose();
  }
}
