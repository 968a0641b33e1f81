import {
  AmbientLight,
  DirectionalLight,
  DoubleSide,
  Group,
  Mesh,
  MeshLambertMaterial,
  OrthographicCamera,
  Scene,
  WebGLRenderer,
} from 'three';
import type { ArtMaterial, Triangles } from '../../shared/scene';
import { cutoffOf, textureOf } from './look/artTextures';
import { coatsOf } from './meshes/geometry';

/** A mesh, and the square that is shown of it: half its side, and the height of its middle. */
interface Framed {
  mesh: Triangles;
  half: number;
  middleY: number;
}

/** A picture of each thing from the south-east, as the address of an image. */
export function picturesOf<Thing>(
  things: readonly Thing[],
  frame: (thing: Thing) => Framed,
  sizePx = 192,
): Map<Thing, string> {
  const renderer = new WebGLRenderer({ alpha: true, antialias: true });
  renderer.setSize(sizePx, sizePx, false);
  const sun = new DirectionalLight('#fff4e0', 2.1);
  sun.position.set(-1, 3, 2);
  const [model, paints] = [new Group(), new Map<string | undefined, MeshLambertMaterial>()];
  function paintFor(art: ArtMaterial | undefined): MeshLambertMaterial {
    const own = (): object | undefined =>
      art && { map: textureOf(art) ?? null, alphaTest: cutoffOf(art), side: DoubleSide };
    const paint = paints.get(art?.key) ?? new MeshLambertMaterial({ vertexColors: true, ...own() });
    paints.set(art?.key, paint);
    return paint;
  }
  const scene = new Scene().add(sun, new AmbientLight('#e4ecff', 1.5), model);
  const pictures = things.map((thing): [Thing, string] => {
    const { mesh, half, middleY } = frame(thing);
    const camera = new OrthographicCamera(-half, half, half, -half, -40 - 2 * half, 40 + 2 * half);
    camera.position.set(1, 1 + middleY, 1.4);
    camera.lookAt(0, middleY, 0);
    const coats = coatsOf(mesh);
    model.clear();
    for (const { geometry, material } of coats) model.add(new Mesh(geometry, paintFor(material)));
    renderer.render(scene, camera);
    for (const { geometry } of coats) geometry.dispose();
    return [thing, renderer.domElement.toDataURL()];
  });
  renderer.dispose();
  renderer.forceContextLoss();
  return new Map(pictures);
}
