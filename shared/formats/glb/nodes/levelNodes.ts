import { lerp } from '../../../geometry/maths';
import { middleOf } from '../../../geometry/plane';
import { RIVERS } from '../../../land/shapes/features';
import { OPEN_SEA_DEPTH_M } from '../../../land/shapes/wildField';
import { SCENE } from '../../../layers/scene';
import { blockoutOf } from '../../../play/blockout';
import { unpack, withIndices, type PackedTriangles } from '../../../scene/meshes/packed';
import {
  isFarLand,
  isOpenSea,
  isSolid,
  isWater,
  meshesOf,
  type MeshRole,
  type Scene,
  type SceneMesh,
  type ScenePart,
} from '../../../scene/scene';
import type { World } from '../../../world/world';
import { toMillimetres } from '../../entityExtras';
import type { ExportOptions } from '../../exportWorld';
import { addBarriers } from './gates';
import { hazardsOf, type NamedHazard } from './hazards';
import { InstanceNodes } from './InstanceNodes';
import { addLights } from './lights';
import { markerNodeOf } from './markerNodes';
import { NodeTree, poseAt, type NodeContent } from './NodeTree';
import { reachIn, type Reach } from './reach';
import { addSplines } from './splines';

/** Deep water is as opaque as the open sea, so that no seam shows where the chunks end. */
const opacityAt = (depthM: number): number => lerp(0.86, 1, Math.min(1, (1.2 * depthM) / OPEN_SEA_DEPTH_M));

/** Out of doors, meshes are grouped by what they are. */
const GROUPS: Partial<Record<MeshRole, string>> = { land: 'terrain', water: 'water', road: 'roads' };

/** Each is an empty node that is scaled to its size, so a unit cube fits it in an engine that reads no extras. */
function addHazards(tree: NodeTree, hazards: readonly NamedHazard[]): void {
  for (const { name, kind, box, bottomM, topM } of hazards) {
    const [middle, size] = [middleOf(box), toMillimetres([box.maxX - box.minX, topM - bottomM, box.maxY - box.minY])];
    const pose = poseAt(toMillimetres([middle.x, (bottomM + topM) / 2, middle.y]), 0, size);
    tree.add(name, { craton: { role: 'hazard', id: name, kind, size }, pose }, tree.group('hazards'));
  }
}

function trianglesOf(mesh: SceneMesh, isBlockout: boolean): PackedTriangles {
  const triangles = withIndices(mesh, mesh.indices);
  if (isBlockout && isSolid(mesh)) return { ...triangles, materials: ['blockout'], materialAt: undefined };
  if (mesh.depthsM) triangles.alphas = mesh.depthsM.map(opacityAt);
  return mesh.texturing ? mesh : triangles;
}

function addMesh(tree: NodeTree, mesh: SceneMesh, triangles: PackedTriangles, { storey, isOnGlobe }: ScenePart): void {
  const [{ id, role, isOverhead }, { texturing }] = [mesh, triangles];
  const isOutdoors = storey === undefined && !isOnGlobe;
  const look = isOnGlobe || isFarLand(mesh) ? 'motley' : undefined;
  const keepsItsRole = isWater(mesh) || role === 'horizon' || role === 'falseWall';
  const content: NodeContent = {
    suffix: isSolid(mesh) ? '-col' : undefined,
    craton: { role: isSolid(mesh) ? 'solid' : keepsItsRole ? role : 'decoration', storey },
    mesh: texturing
      ? { name: id, art: { ...unpack(triangles), texturing } }
      : { name: id, triangles, look, outdoorsAs: isOutdoors && !isOpenSea(mesh) ? role : undefined },
  };
  if (storey !== undefined) tree.add(id, content, tree.storey(storey, isOverhead ? 'roofs' : undefined));
  else tree.add(id, content, isOutdoors ? tree.group(GROUPS[role] ?? 'scenery') : tree.root);
}

/** All that the GLB of a world holds, with what it was made from. */
export function glbNodesOf(
  world: World,
  { blockout = false, notes = false }: ExportOptions,
): { tree: NodeTree; scene: Scene; isInReach: Reach } {
  const scene = blockout ? blockoutOf(world.layer(SCENE)) : world.layer(SCENE);
  const [tree, graph, isInReach] = [new NodeTree(), world.finalGraph(), reachIn(world, scene)];
  for (const marker of scene.markers) {
    const { name, position, turn, scale, craton } = markerNodeOf(marker, { graph, notes });
    tree.add(name, { craton, pose: poseAt(position, turn, scale) });
  }
  addBarriers(tree, scene);
  const instances = new InstanceNodes(tree, scene, graph, isInReach);
  for (const part of scene.parts) {
    for (const mesh of meshesOf(part)) {
      if (part.made && isSolid(mesh)) instances.addMade(part, part.made, trianglesOf(mesh, blockout));
      else addMesh(tree, mesh, trianglesOf(mesh, blockout), part);
    }
    instances.add(part);
  }
  addHazards(tree, hazardsOf(scene, world.project.player.wadeM));
  if (scene.walks) {
    addSplines(tree, scene, world.layers.get(RIVERS) ?? []);
    addLights(tree, scene);
  }
  return { tree, scene, isInReach };
}
