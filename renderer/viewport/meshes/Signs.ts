import { CanvasTexture, Group, Mesh, MeshBasicMaterial, PlaneGeometry, SRGBColorSpace } from 'three';
import { placementsOf, type ScenePart } from '../../../shared/scene';
import { ORDER } from '../look/materials';

/** Of a signpost's board, about the model's foot. */
const BOARD_M = { width: 1.25, height: 0.36, out: 0.36, up: 1.86, aside: 0.115 };
const PIXELS_PER_M = 200;
const INK = '#3a2412';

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

/** The names on the signposts. */
export class Signs extends Group {
  private readonly board = new PlaneGeometry(BOARD_M.width, BOARD_M.height);
  private letterings = new Map<string, MeshBasicMaterial>();

  show(parts: readonly ScenePart[]): void {
    const [before, signs] = [
      this.letterings,
      parts.flatMap(({ instances }) => instances.filter(({ model, label }) => label && model === 'signpost')),
    ];
    this.clear();
    this.letterings = new Map();
    for (const { label = '', ...instances } of signs) {
      const material = this.letterings.get(label) ?? before.get(label) ?? lettering(label);
      this.letterings.set(label, material);
      for (const { x, y, z, turn, scale } of placementsOf(instances)) {
        const post = new Group();
        post.position.set(x, y, z);
        post.rotateY(turn).scale.setScalar(scale);
        for (const side of [-1, 1]) {
          const face = new Mesh(this.board, material).rotateY((side * Math.PI) / 2);
          face.position.set(side * BOARD_M.aside, BOARD_M.up, BOARD_M.out);
          face.renderOrder = ORDER.strokes;
          post.add(face);
        }
        this.add(post);
      }
    }
    for (const [label, material] of before) {
      if (this.letterings.has(label)) continue;
      material.map?.dispose();
      material.dispose();
    }
  }

  override dispose(): void {
    this.show([]);
    this.board.dispose();
  }
}
