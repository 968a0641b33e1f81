import { CanvasTexture, CustomBlending, InstancedBufferAttribute, InstancedBufferGeometry, OneFactor } from 'three';
import { inSlices, type Work } from '../../work';
import type { Spot } from './Lines';
import fragment from './prop.frag?raw';
import vertex from './prop.vert?raw';
import { Layer, materialOf, type Swap, type ViewUniforms } from './shading';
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
const ROOM_STEPS = 1e7;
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

/** Indices into the props. Sorting plain numbers, each a room and an index in one, is far quicker than with a comparison. */
function mostRoomFirst(props: readonly Prop[]): Float64Array {
  const keys = new Float64Array(props.length).map(
    (_, at) => Math.floor(Math.min(1, props[at].room) * ROOM_STEPS) * props.length + at,
  );
  return keys
    .sort()
    .reverse()
    .map((key) => key % props.length);
}

/** Instanced pictures that stand on the ground and face the eye. From further off, fewer are shown, and not smaller ones. */
export class Props extends Layer {
  declare geometry: InstancedBufferGeometry;
  private readonly atlas;
  /** In falling order, as the instances are. */
  private rooms = new Float32Array();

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

  *show(props: readonly Prop[]): Work<Swap> {
    yield;
    const order = mostRoomFirst(props);
    const [rooms, feet, tints, looks] = [1, 4, 3, 2].map((size) => new Float32Array(size * props.length));
    yield* inSlices(props.length, (at) => {
      const { room, spot, tint, sprite, scale } = props[order[at]];
      rooms[at] = room;
      feet.set(spot, 4 * at);
      tints.set(tint, 3 * at);
      looks.set([sprite, scale], 2 * at);
    });
    return () => {
      this.rooms = rooms;
      this.geometry.dispose();
      this.geometry = new InstancedBufferGeometry().setIndex([0, 1, 2, 2, 1, 3]);
      this.geometry.attributes = {
        foot: new InstancedBufferAttribute(feet, 4),
        tint: new InstancedBufferAttribute(tints, 3),
        look: new InstancedBufferAttribute(looks, 2),
      };
    };
  }

  /** Shows at this size those that have the room. The gap is in radii. */
  fit(sizePx: number, gap: number): void {
    this.visible = sizePx > 0 && this.rooms.length > 0;
    if (!this.visible) return;
    this.material.uniforms.sizePx.value = sizePx;
    this.geometry.instanceCount = this.rooms.findLastIndex((room) => room > gap) + 1;
  }

  override dispose(): void {
    super.dispose();
    this.atlas.dispose();
  }
}
