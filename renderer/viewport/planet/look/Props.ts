import { CanvasTexture, CustomBlending, InstancedBufferAttribute, InstancedBufferGeometry, OneFactor } from 'three';
import type { Spot } from './Lines';
import fragment from './prop.frag?raw';
import vertex from './prop.vert?raw';
import { Layer, materialOf, type ViewUniforms } from './shading';
import { SPRITE_SIZE, type Sprite } from './sprites';

export interface Prop {
  spot: Spot;
  /** An index into the layer's sprites. */
  sprite: number;
  /** What multiplies the sprite's red, green and blue. */
  tint: readonly number[];
  scale: number;
  /** It is shown when props are to be no further apart than this, in radii. */
  room: number;
}

const SPRITE_PX = 64;
/** In radii. A later layer stands before an earlier one. */
const FORWARD_PER_ORDER = 0.01;

function atlasOf(sprites: readonly Sprite[]): CanvasTexture<OffscreenCanvas> {
  const canvas = new OffscreenCanvas(SPRITE_PX * sprites.length, SPRITE_PX);
  const pen = canvas.getContext('2d');
  if (!pen) throw new Error('There is no 2D canvas to draw trees on.');
  pen.scale(SPRITE_PX / SPRITE_SIZE, SPRITE_PX / SPRITE_SIZE);
  for (const sprite of sprites) {
    for (const [fill, path] of sprite) {
      pen.fillStyle = fill;
      pen.fill(new Path2D(path));
    }
    pen.translate(SPRITE_SIZE, 0);
  }
  return Object.assign(new CanvasTexture(canvas), { premultiplyAlpha: true });
}

/** Instanced pictures that stand on the ground and face the eye. From further off, fewer are shown, and not smaller ones. */
export class Props extends Layer {
  declare geometry: InstancedBufferGeometry;
  private readonly atlas;
  /** In falling order, as the instances are. */
  private rooms: number[] = [];
  private waiting: (() => readonly Prop[]) | undefined;

  constructor(view: ViewUniforms, order: number, sprites: readonly Sprite[]) {
    const atlas = atlasOf(sprites);
    const uniforms = {
      atlas: { value: atlas },
      spriteCount: { value: sprites.length },
      sizePx: { value: 0 },
      forward: { value: FORWARD_PER_ORDER * order },
    };
    super(materialOf(view, [vertex, fragment], uniforms, { blending: CustomBlending, blendSrc: OneFactor }), order);
    this.atlas = atlas;
  }

  /** They are asked for only when they come into sight. */
  show(props: () => readonly Prop[]): void {
    this.waiting = props;
  }

  private place(props: readonly Prop[]): void {
    this.waiting = undefined;
    const sorted = props.toSorted((one, other) => other.room - one.room);
    const attributeOf = (read: (prop: Prop) => readonly number[], size: number): InstancedBufferAttribute => {
      const values = new Float32Array(size * sorted.length);
      sorted.forEach((prop, at) => values.set(read(prop), size * at));
      return new InstancedBufferAttribute(values, size);
    };
    this.rooms = sorted.map(({ room }) => room);
    this.geometry.dispose();
    this.geometry = new InstancedBufferGeometry().setIndex([0, 1, 2, 2, 1, 3]);
    this.geometry.attributes = {
      foot: attributeOf(({ spot }) => spot, 4),
      tint: attributeOf(({ tint }) => tint, 3),
      look: attributeOf(({ sprite, scale }) => [sprite, scale], 2),
    };
  }

  /** Shows at this size those that have the room. The gap is in radii. */
  fit(sizePx: number, gap: number): void {
    this.visible = sizePx > 0;
    if (!this.visible) return;
    if (this.waiting) this.place(this.waiting());
    this.material.uniforms.sizePx.value = sizePx;
    this.geometry.instanceCount = this.rooms.findLastIndex((room) => room > gap) + 1;
  }

  override dispose(): void {
    super.dispose();
    this.atlas.dispose();
  }
}
