import { toBase64 } from '@exodus/bytes/base64.js';
import { flowOf } from '../../flow/flowOf';
import type { GraphElement, GraphSnapshot } from '../../graph/elements';
import { withChanges } from '../../graph/values';
import { SCENE } from '../../layers/scene';
import { packPlayable, type Playable, type TravelMap } from '../../play/playable';
import { itineraryOf } from '../../play/playthrough';
import { hasLand } from '../../project/spaces';
import { FLOW_KINDS } from '../../vocabulary/flowKinds';
import { World } from '../../world/world';
import type { ExportOptions } from '../exportWorld';
import { worldsIn } from './heldWorlds';
import { markup, Markup, pageOf } from './markup';
import { travelMapOf } from './travelMap';

const FLOW_TYPES: readonly string[] = FLOW_KINDS.map(({ about }) => about.type);
/** The walk reads none of these, and the file goes to strangers. */
const PRIVATE = { notes: undefined, properties: undefined, tags: undefined };

const forPlayers = <Element extends GraphElement>(elements: readonly Element[]): Element[] =>
  elements
    .filter(({ type }) => FLOW_TYPES.includes(type))
    .map((element) => ({ ...element, attributes: withChanges(element.attributes, PRIVATE) }));

const publicPartOf = ({ nodes, edges }: GraphSnapshot): GraphSnapshot => ({
  nodes: forPlayers(nodes),
  edges: forPlayers(edges),
});

function playableOf(world: World): Playable | TravelMap {
  const { project } = world;
  if (project.surface === 'planet') return travelMapOf(world);
  const graph = publicPartOf(world.finalGraph().snapshot());
  return { scene: world.layer(SCENE), graph, player: project.player, hasLand: hasLand(project) };
}

/** The editor's own walk and look, with the level inside, and those that it opens into. */
export async function writePlayable(world: World, title: string, options: ExportOptions): Promise<string> {
  const { notices, script, style } = await import('virtual:player');
  const level = world.report.level;
  const itinerary = options.campaign
    ? itineraryOf(options.campaign.project, level, level)
    : { flows: [{ id: level, label: '', graph: flowOf(world.project).snapshot() }], level, brought: [] };
  const flows = itinerary.flows.map((flow) => ({ ...flow, graph: publicPartOf(flow.graph) }));
  // The game comes first, and then a level for each of its flows.
  const parts = [packPlayable({ title, itinerary: { ...itinerary, flows } })];
  for await (const each of worldsIn(world, options)) parts.push(packPlayable(playableOf(each)));
  const data = parts.map(
    (part) => `<script class="packed" type="application/octet-stream">${toBase64(part)}</script>\n`,
  );
  // Either of these would end the script early, and can only be in one of its strings.
  const code = script.replace(/<(?=\/script|!--)/gi, '\\x3c');
  const scripts = new Markup(`${data.join('')}<script>${code}</script>`);
  const body = markup`<div id="player"><p class="waiting">Loading ${title}…</p></div>
<noscript><p class="waiting">This level needs JavaScript.</p></noscript>
<template id="licences">${notices}</template>
${scripts}`;
  return pageOf({ title, style, body, runsScripts: true });
}
