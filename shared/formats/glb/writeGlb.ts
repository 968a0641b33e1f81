import { WebIO } from '@gltf-transform/core';
import { lerp } from '../../geometry/maths';
import { middleOf } from '../../geometry/plane';
import { bake } from '../../kits/fitted';
import { blockoutOf } from '../../play/blockout';
import { unpack } from '../../triangles/packed';
import { boxOfPositions } from '../../triangles/triangleBins';
import { normalised } from '../../triangles/triangles';
import type { MeshPart } from '../../world/picture';
import { OPEN_SEA_DEPTH_M } from '../../world/tiles/wildField';
import type { World } from '../../world/world';
import type { ExportOptions } from '../exportWorld';
import { GlbWriter } from './GlbWriter';
import { hazardsOf, type Hazard } from './hazards';
import { markNodesOf, planetMarkNodesOf, toMillimetres, type MarkNode } from './markNodes';
import { paintMetreGrid } from './metreGrid';
import { ModelNodes } from './ModelNodes';
import { openSea } from './openSea';

/** Deep water is as opaque as the open sea, so that no seam shows where the chunks end. */
const opacityAt = (depthM: number): number => lerp(0.86, 1, Math.min(1, (1.2 * depthM) / OPEN_SEA_DEPTH_M));

function addSurfaces(writer: GlbWriter, { name, solid, water, decal, pieces = [] }: MeshPart): void {
  if (!solid) writer.surface(name, 'decoration', 'land', bake(pieces));
  writer.surface(`${name}_land`, 'solid', 'land', solid && unpack(solid));
  writer.surface(`${name}_water`, 'water', 'water', water && unpack(water), water?.depthsM.map(opacityAt));
  writer.surface(`${name}_roads`, 'decoration', 'road', decal && unpack(decal), decal?.alphas);
}

function addMarks(writer: GlbWriter, marks: readonly MarkNode[]): void {
  for (const { name, position, craton } of marks) writer.node(name, craton).setTranslation(position);
}

/** Each is an empty node that is scaled to its size, so a unit cube fits it in an engine that reads no extras. */
function addHazards(writer: GlbWriter, hazards: readonly Hazard[]): void {
  const group = writer.node('hazards');
  for (const { name, box, bottomM, topM } of hazards) {
    const [middle, size] = [middleOf(box), toMillimetres([box.maxX - box.minX, topM - bottomM, box.maxY - box.minY])];
    writer
      .node(name, { role: 'hazard', id: name, kind: 'water', size }, group)
      .setTranslation(toMillimetres([middle.x, (bottomM + topM) / 2, middle.y]))
      .setScale(size);
  }
}

function addLevel(writer: GlbWriter, world: World, { blockout, notes = false }: ExportOptions): void {
  const graph = world.finalGraph();
  addMarks(writer, markNodesOf(world.layer('marks'), world.layer('views'), { graph, notes }));
  const models = new ModelNodes(writer);
  const parts = world.layer('parts');
  for (const part of blockout ? blockoutOf(parts, world.layer('marks').bubbles) : parts) {
    addSurfaces(writer, part);
    models.props(part);
  }
  models.gameParts(world.layer('fixtures'), world.layer('marks').thresholds, graph);
  if (blockout) paintMetreGrid(writer.document, 'Land');
  const sea = openSea(world.layer('tiles').chunks);
  writer.surface('open_sea', 'horizon', 'sea', sea);
  if (sea) addHazards(writer, hazardsOf(parts, boxOfPositions(sea.positions), world.project.player.wadeM));
}

function addPlanet(writer: GlbWriter, world: World, { notes = false }: ExportOptions): void {
  const mesh = world.layer('globeMesh');
  addMarks(
    writer,
    planetMarkNodesOf(mesh, world.layer('towns'), world.layer('roads'), { graph: world.finalGraph(), notes }),
  );
  writer.surface('planet', 'solid', 'land', mesh);
  writer.surface('kits', 'solid', 'land', bake(world.layers.globePieces ?? [], normalised));
}

/** The world as binary glTF, from its own data. */
export async function writeGlb(world: World, options: ExportOptions = {}): Promise<Uint8Array> {
  const writer = new GlbWriter();
  if (world.project.surface === 'planet') addPlanet(writer, world, options);
  else addLevel(writer, world, options);
  return new WebIO().writeBinary(writer.document);
}
