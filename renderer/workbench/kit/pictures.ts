import {
  AmbientLight,
  DirectionalLight,
  Mesh,
  MeshLambertMaterial,
  OrthographicCamera,
  Scene,
  WebGLRenderer,
} from 'three';
import type { PalettePiece } from '../../../shared/kits/palette';
import { geometryOf } from '../../viewport/meshes/geometry';

const SIZE_PX = 192;

/** A picture of each piece from the south-east, as the address of an image. */
export function picturesOf(pieces: readonly PalettePiece[]): Map<PalettePiece, string> {
  const renderer = new WebGLRenderer({ alpha: true, antialias: true });
  renderer.setSize(SIZE_PX, SIZE_PX, false);
  const sun = new DirectionalLight('#fff4e0', 2.1);
  sun.position.set(-1, 3, 2);
  const model = new Mesh(undefined, new MeshLambertMaterial({ vertexColors: true }));
  const scene = new Scene().add(sun, new AmbientLight('#e4ecff', 1.5), model);
  const pictures = pieces.map((piece): [PalettePiece, string] => {
    const half = Math.max(0.76, 0.42 * (piece.height + 0.8));
    const camera = new OrthographicCamera(-half, half, half, -half, -20, 20);
    camera.position.set(1, 1 + 0.35 * piece.height, 1.4);
    camera.lookAt(0, 0.35 * piece.height, 0);
    model.geometry = geometryOf(piece.mesh);
    renderer.render(scene, camera);
    model.geometry.dispose();
    return [piece, renderer.domElement.toDataURL()];
  });
  renderer.dispose();
  renderer.forceContextLoss();
  return new Map(pictures);
}
