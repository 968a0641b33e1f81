import { CanvasTexture, Group, Mesh, MeshBasicMaterial, PlaneGeometry, SRGBColorSpace, Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { placementsOf, type ScenePart } from '../../../shared/scene';
import { ORDER } from '../look/materials';

/** Of a signpost's board, about the model's foot. */
const BOARD_M = { width: 1.25, height: 0.36, out: 0.36, up: 1.86, aside: 0.115 };
const PIXELS_PER_M = 200;
const INK = '#3a2412';
/** From further off, a letter is about a pixel. Each sign is a draw and a texture, and a large level has a thousand. */
const LEGIBLE_M = 90;
const MOST_SHOWN = 10;

function lettering(label: string): MeshBasicMaterial {
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [BOARD_M.width * PIXELS_PER_M, BOARD_M.height * PIXELS_PER_M];
  const context = canvas.getContext('2d');
  if (context) {
    context.font = `700 ${0.62 * canvas.height}px ${getComputedStyle(document.body).fontFamily}`;
    [context.textAlign, context.textBaseline, context.fillStyle] = ['center', 'middle', INK];
    context.fillText(label, canvas.width / 2, canvas.height / 2, canvas.width);
  }
  const map = new CanvasTexture(canvas);
  map.colorSpace = SRGBColorSpace;
  return new MeshBasicMaterial({ map, transparent: true, depthWrite: false });
}

const faceOn = (side: number): PlaneGeometry =>
  new PlaneGeometry(BOARD_M.width, BOARD_M.height)
    .rotateY((side * Math.PI) / 2)
    .translate(side * BOARD_M.aside, BOARD_M.up, BOARD_M.out);

/** The names on the signposts that are near enough to be read. */
export class Signs extends Group {
  private readonly board = mergeGeometries([faceOn(-1), faceOn(1)]);
  private posts: { label: string; place: Vector3; turn: number; scale: number }[] = [];
  private letterings = new Map<string, MeshBasicMaterial>();

  show(parts: readonly ScenePart[]): void {
    this.posts = parts
      .flatMap(({ instances }) => instances.filter(({ model, label }) => label && model === 'signpost'))
      .flatMap(({ label = '', ...instances }) =>
        [...placementsOf(instances)].map(({ x, y, z, turn, scale }) => ({
          label,
          place: new Vector3(x, y, z),
          turn,
          scale,
        })),
      );
  }

  letterNear(eye: Vector3): void {
    const near = this.posts
      .filter(({ place }) => place.distanceTo(eye) < LEGIBLE_M)
      .sort((one, other) => one.place.distanceTo(eye) - other.place.distanceTo(eye));
    const before = this.letterings;
    this.clear();
    this.letterings = new Map();
    for (const { label, place, turn, scale } of near.slice(0, MOST_SHOWN)) {
      const material = this.letterings.get(label) ?? before.get(label) ?? lettering(label);
      this.letterings.set(label, material);
      const sign = new Mesh(this.board, material).rotateY(turn);
      sign.position.copy(place);
      sign.scale.setScalar(scale);
      sign.renderOrder = ORDER.strokes;
      this.add(sign);
    }
    for (const [label, material] of before) {
      if (this.letterings.has(label)) continue;
      material.map?.dispose();
      material.dispose();
    }
  }

  override dispose(): void {
    this.show([]);
    this.letterNear(new Vector3());
    this.board.dispose();
  }
}
