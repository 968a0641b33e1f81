import { toBase64 } from '@exodus/bytes/base64.js';
import type { GraphElement } from '../../graph/elements';
import { withChanges } from '../../graph/values';
import { SCENE } from '../../layers/scene';
import { packPlayable } from '../../play/playable';
import { hasLand } from '../../surfaces/hasLand';
import { FLOW_KINDS } from '../../vocabulary/flowKinds';
import { World } from '../../world/world';
import { markup, Markup, pageOf } from './markup';

const FLOW_TYPES: readonly string[] = FLOW_KINDS.map(({ about }) => about.type);
/** The walk reads none of these, and the file goes to strangers. */
const PRIVATE = { notes: undefined, properties: undefined, tags: undefined };

const forPlayers = <Element extends GraphElement>(elements: readonly Element[]): Element[] =>
  elements
    .filter(({ type }) => FLOW_TYPES.includes(type))
    .map((element) => ({ ...element, attributes: withChanges(element.attributes, PRIVATE) }));

/** The editor's own walk and look, with the level inside. */
export async function writePlayable(world: World, title: string): Promise<string> {
  const { notices, script, style } = await import('virtual:player');
  const [{ project }, { nodes, edges }] = [world, world.finalGraph().snapshot()];
  const graph = { nodes: forPlayers(nodes), edges: forPlayers(edges) };
  const level = packPlayable({
    title,
    scene: world.layer(SCENE),
    graph,
    player: project.player,
    hasLand: hasLand(project),
  });
  // Either of these would end the script early, and can only be in one of its strings.
  const code = script.replace(/<(?=\/script|!--)/gi, '\\x3c');
  const scripts = new Markup(
    `<script id="level" type="application/octet-stream">${toBase64(level)}</script>\n<script>${code}</script>`,
  );
  const body = markup`<div id="player"><p class="waiting">Loading ${title}…</p></div>
<noscript><p class="waiting">This level needs JavaScript.</p></noscript>
<template id="licences">${notices}</template>
${scripts}`;
  return pageOf({ title, style, body, runsScripts: true });
}
