import { WebIO, type Document } from '@gltf-transform/core';
import { KHRLightsPunctual, KHRTextureTransform } from '@gltf-transform/extensions';
import { lazy } from '../../cache/remembered';
import { cos, lerp, sin } from '../../geometry/maths';
import { middleOf } from '../../geometry/plane';
import { RIVERS } from '../../land/shapes/features';
import { OPEN_SEA_DEPTH_M } from '../../land/shapes/wildField';
import { SCENE } from '../../layers/scene';
import { blockoutOf } from '../../play/blockout';
import type { PackedTriangles } from '../../scene/packed';
import {
  isFarLand,
  isSolid,
  isWater,
  meshesOf,
  type MeshRole,
  type Scene,
  type SceneMesh,
  type ScenePart,
} from '../../scene/scene';
import type { World } from '../../world/world';
import { toMillimetres } from '../entityExtras';
import type { ExportOptions } from '../exportWorld';
import { GlbWriter, withSuffix } from './GlbWriter';
import { hazardsOf, type NamedHazard } from './hazards';
import { InstanceNodes } from './InstanceNodes';
import { addLights } from './lights';
import { markerNodeOf } from './markerNodes';
import { reachIn, type Reach } from './reach';
import { simplifierFor, type Simplify } from './simplify';
import { addSplines } from './splines';

/** Deep water is as opaque as the open sea, so that no seam shows where the chunks end. */
const opacityAt = (depthM: number): number => lerp(0.86, 1, Math.min(1, (1.2 * depthM) / OPEN_SEA_DEPTH_M));

/** Each is an empty node that is scaled to its size, so a unit cube fits it in an engine that reads no extras. */
function addHazards(writer: GlbWriter, hazards: readonly NamedHazard[]): void {
  const group = lazy(() => writer.node('hazards'));
  for (const { name, kind, box, bottomM, topM } of hazards) {
    const [middle, size] = [middleOf(box), toMillimetres([box.maxX - box.minX, topM - bottomM, box.maxY - box.minY])];
    writer
      .node(name, { role: 'hazard', id: name, kind, size }, group())
      .setTranslation(toMillimetres([middle.x, (bottomM + topM) / 2, middle.y]))
      .setScale(size);
  }
}

/** Out of doors, meshes are grouped by what they are. */
const FOLDERS: Partial<Record<MeshRole, string>> = { land: 'terrain', water: 'water', road: 'roads' };

function addMesh(
  writer: GlbWriter,
  mesh: SceneMesh,
  triangles: PackedTriangles,
  { storey, isOnGlobe }: ScenePart,
): void {
  const { id, role } = mesh;
  const node = writer.node(
    id,
    {
      role: isSolid(mesh) ? 'solid' : isWater(mesh) || role === 'horizon' || role === 'falseWall' ? role : 'decoration',
      storey,
    },
    storey === undefined && !isOnGlobe
      ? writer.folder(FOLDERS[role] ?? 'scenery')
      : writer.groupOf(storey, mesh.isOverhead),
  );
  node.setMesh(writer.mesh(id, triangles, { isMotley: isOnGlobe || isFarLand(mesh) }));
  if (isSolid(mesh)) withSuffix(node, '-col');
}

const sceneOf = (world: World, { blockout }: ExportOptions): Scene =>
  blockout ? blockoutOf(world.layer(SCENE)) : world.layer(SCENE);

function writerOf(world: World, options: ExportOptions, scene: Scene, isInReach: Reach, simplify: Simplify): GlbWriter {
  const { blockout, notes = false } = options;
  const [writer, graph] = [
    new GlbWriter(scene.parts.flatMap((part) => meshesOf(part).filter((mesh) => !isFarLand(mesh)))),
    world.finalGraph(),
  ];
  for (const marker of scene.markers) {
    const { name, position, turn = 0, scale = [1, 1, 1], craton } = markerNodeOf(marker, { graph, notes });
    const node = writer.node(name, craton).setTranslation(position).setScale(scale);
    if (turn !== 0) node.setRotation([0, sin(turn / 2), 0, cos(turn / 2)]);
  }
  const instances = new InstanceNodes(writer, scene, graph, isInReach);
  for (const part of scene.parts) {
    for (const mesh of meshesOf(part)) {
      const whole = { ...mesh, alphas: mesh.depthsM?.map(opacityAt) ?? mesh.alphas };
      const own = part.storey === undefined && !part.isOnGlobe ? simplify(whole) : whole;
      const triangles: PackedTriangles =
        blockout && isSolid(mesh)
          ? { ...own, materials: ['blockout'], materialAt: undefined, texturing: undefined }
          : own;
      if (part.made && isSolid(mesh)) instances.addMade(part, part.made, triangles);
      else addMesh(writer, mesh, triangles, part);
    }
    instances.add(part);
  }
  addHazards(writer, hazardsOf(scene, world.project.player.wadeM));
  if (scene.walks) {
    addSplines(writer, scene, world.layers.get(RIVERS) ?? []);
    addLights(writer, scene);
  }
  return writer;
}

/** The scene as glTF, with all its nodes and none of its meshes simplified. */
export function documentOf(world: World, options: ExportOptions): Document {
  const scene = sceneOf(world, options);
  return writerOf(world, options, scene, reachIn(world, scene), (mesh) => mesh).document;
}

export async function writeGlb(world: World, options: ExportOptions = {}): Promise<Uint8Array> {
  const scene = sceneOf(world, options);
  const isInReach = reachIn(world, scene);
  const writer = writerOf(world, options, scene, isInReach, await simplifierFor(isInReach));
  const navmesh =
    options.navmesh &&
    scene.walks &&
    (await import('./navmesh')).navmeshOf(scene, isInReach, world.project.player.wadeM);
  if (navmesh)
    withSuffix(writer.node('level', { role: 'navmesh' }), '-navmesh').setMesh(
      writer.mesh('navmesh', navmesh, { only: writer.unseen() }),
    );
  return new WebIO().registerExtensions([KHRLightsPunctual, KHRTextureTransform]).writeBinary(writer.document);
}
