import { WebIO } from '@gltf-transform/core';
import { lerp } from '../../geometry/maths';
import { middleOf } from '../../geometry/plane';
import { FIXTURES, MARKS, VIEWS } from '../../land/shapes/features';
import { OPEN_SEA_DEPTH_M } from '../../land/shapes/wildField';
import { TILES } from '../../land/tiles/tileMap';
import { PARTS } from '../../layers/parts';
import { ROADS, TOWNS } from '../../planet/globe';
import { GLOBE_MESH } from '../../planet/globeMesh';
import { GLOBE_PIECES } from '../../planet/layPlanetKits';
import { blockoutOf } from '../../play/blockout';
import { bake } from '../../scene/fitted';
import type { MeshPart } from '../../scene/meshPart';
import { unpack } from '../../scene/packed';
import { boxOfPositions } from '../../scene/triangleBins';
import { normalised } from '../../scene/triangles';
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
  addMarks(writer, markNodesOf(world.layer(MARKS), world.layer(VIEWS), { graph, notes }));
  const models = new ModelNodes(writer);
  const parts = world.layer(PARTS);
  for (const part of blockout ? blockoutOf(parts, world.layer(MARKS).bubbles) : parts) {
    addSurfaces(writer, part);
    models.props(part);
  }
  models.gameParts(world.layer(FIXTURES), world.layer(MARKS).thresholds, graph);
  if (blockout) paintMetreGrid(writer.document, 'Land');
  const sea = openSea(world.layer(TILES).chunks);
  writer.surface('open_sea', 'horizon', 'sea', sea);
  if (sea) addHazards(writer, hazardsOf(parts, boxOfPositions(sea.positions), world.project.player.wadeM));
}

function addPlanet(writer: GlbWriter, world: World, { notes = false }: ExportOptions): void {
  const mesh = world.layer(GLOBE_MESH);
  addMarks(
    writer,
    planetMarkNodesOf(mesh, world.layer(TOWNS), world.layer(ROADS), { graph: world.finalGraph(), notes }),
  );
  writer.surface('planet', 'solid', 'land', mesh);
  writer.surface('kits', 'solid', 'land', bake(world.layers.get(GLOBE_PIECES) ?? [], normalised));
}

/** The world as binary glTF, from its own data. */
export async function writeGlb(world: World, options: ExportOptions = {}): Promise<Uint8Array> {
  const writer = new GlbWriter();
  if (world.project.surface === 'planet') addPlanet(writer, world, options);
  else addLevel(writer, world, options);
  return new WebIO().writeBinary(writer.document);
}
