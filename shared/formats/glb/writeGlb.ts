import { WebIO, type Document } from '@gltf-transform/core';
import { lazy } from '../../cache/remembered';
import { cos, lerp, sin } from '../../geometry/maths';
import { middleOf } from '../../geometry/plane';
import { OPEN_SEA_DEPTH_M } from '../../land/shapes/wildField';
import { SCENE } from '../../layers/scene';
import { blockoutOf } from '../../play/blockout';
import type { PackedTriangles } from '../../scene/packed';
import { isSolid, isWater, meshesOf, type SceneMesh } from '../../scene/scene';
import type { World } from '../../world/world';
import { toMillimetres } from '../entityExtras';
import type { ExportOptions } from '../exportWorld';
import { GlbWriter, withSuffix } from './GlbWriter';
import { hazardsOf, type NamedHazard } from './hazards';
import { InstanceNodes } from './InstanceNodes';
import { markerNodeOf } from './markerNodes';
import { withMetreGrid } from './metreGrid';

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

function addMesh(writer: GlbWriter, mesh: SceneMesh, triangles: PackedTriangles, storey: number | undefined): void {
  const { id, role, depthsM } = mesh;
  const node = writer.node(
    id,
    {
      role: isSolid(mesh) ? 'solid' : isWater(mesh) || role === 'horizon' || role === 'falseWall' ? role : 'decoration',
      storey,
    },
    writer.groupOf(storey, mesh.isOverhead),
  );
  node.setMesh(writer.mesh(id, { ...triangles, alphas: depthsM?.map(opacityAt) ?? triangles.alphas }));
  if (isSolid(mesh)) withSuffix(node, '-col');
}

/** The scene as glTF. */
export function documentOf(world: World, { blockout = false, notes = false }: ExportOptions): Document {
  const [writer, graph] = [new GlbWriter(), world.finalGraph()];
  const scene = blockout ? blockoutOf(world.layer(SCENE)) : world.layer(SCENE);
  for (const marker of scene.markers) {
    const { name, position, turn = 0, scale = [1, 1, 1], craton } = markerNodeOf(marker, { graph, notes });
    const node = writer.node(name, craton).setTranslation(position).setScale(scale);
    if (turn !== 0) node.setRotation([0, sin(turn / 2), 0, cos(turn / 2)]);
  }
  const instances = new InstanceNodes(writer, scene, graph);
  for (const part of scene.parts) {
    for (const mesh of meshesOf(part)) {
      const triangles = blockout && isSolid(mesh) ? withMetreGrid(mesh) : mesh;
      if (part.made && isSolid(mesh)) instances.addMade(part, part.made, triangles);
      else addMesh(writer, mesh, triangles, part.storey);
    }
    instances.add(part);
  }
  addHazards(writer, hazardsOf(scene, world.project.player.wadeM));
  return writer.document;
}

export const writeGlb = (world: World, options: ExportOptions = {}): Promise<Uint8Array> =>
  new WebIO().writeBinary(documentOf(world, options));
