import { propertiesOf } from '../../flow/flowOf';
import { vectorAt } from '../../geometry/sphere/sphere';
import { elementId, localIdOf } from '../../graph/elementId';
import type { GraphElement } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import type { Marks, Passage, Position, View } from '../../land/shapes/features';
import type { Road, Town } from '../../planet/globe';
import type { Triangles } from '../../scene/triangles';
import { ELEMENT } from '../../vocabulary/commonAttributes';
import { BUBBLE, ITEM, ROUTE } from '../../vocabulary/flowKinds';

/** An empty node that tells an engine where something of the diagram is. */
export interface MarkNode {
  name: string;
  position: Position;
  craton: Record<string, unknown>;
}

export const toMillimetres = (position: Position): Position =>
  position.map((metres) => Math.round(metres * 1000) / 1000) as Position;
const middleOf = (a: Position, b: Position): Position => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2, (a[2] + b[2]) / 2];

const FOR_THE_GAME = ['team', 'secret', 'color', 'tags'];

/** The diagram, and whether the designer's notes on it are to be handed out. */
export interface Source {
  graph: Graph;
  notes: boolean;
}

/** What the designer wrote on an element. Whatever was not written is left out of the file. */
const annotationsOf = (element: GraphElement | undefined, { notes }: Source): object => ({
  ...Object.fromEntries(FOR_THE_GAME.map((name) => [name, element?.attributes[name]])),
  notes: notes ? BUBBLE.notes(element) : undefined,
  properties: propertiesOf(element),
});

function zoneOf(element: GraphElement | undefined, source: Source): object | undefined {
  const zone = source.graph.node(ELEMENT.parent(element) ?? '');
  if (!zone) return undefined;
  return {
    id: localIdOf(zone.id),
    label: ELEMENT.label(zone),
    ...annotationsOf(zone, source),
    parent: zoneOf(zone, source),
  };
}

function passageNode(
  role: string,
  { route, isBack, from, to, oneWay, requires, a, b }: Passage,
  more: object,
): MarkNode {
  const id = `${localIdOf(route)}${isBack ? '.back' : ''}`;
  const ends = { from: localIdOf(from), to: localIdOf(to), a: toMillimetres(a), b: toMillimetres(b) };
  return {
    name: `${role}_${id}`,
    position: role === 'link' ? a : middleOf(a, b),
    craton: { role, id, oneWay, requires, ...ends, ...more },
  };
}

function bubbleNode(id: string, position: Position, source: Source): MarkNode {
  const bubble = source.graph.node(id);
  const about = {
    label: ELEMENT.label(bubble),
    kind: BUBBLE.kind(bubble),
    grants: BUBBLE.grants(bubble),
    requires: BUBBLE.requires(bubble),
  };
  const written = { zone: zoneOf(bubble, source), ...annotationsOf(bubble, source) };
  return {
    name: `bubble_${localIdOf(id)}`,
    position,
    craton: { role: 'bubble', id: localIdOf(id), ...about, ...written },
  };
}

/** An item that no list declares has no label, and is kept when it is used. */
export function itemExtrasOf(id: string, graph: Graph): Record<string, unknown> {
  const item = graph.node(id);
  return {
    role: 'item',
    id: localIdOf(id),
    label: ELEMENT.label(item) ?? '',
    consumable: ITEM.consumable(item),
  };
}

function roadExtrasOf(id: string, source: Source): object {
  const route = source.graph.edge(id);
  const [oneWay, requires] = [ROUTE.oneWay(route), ROUTE.requires(route)];
  const [from, to] = [route?.from ?? '', route?.to ?? ''].map(localIdOf);
  const requiresBack = oneWay ? undefined : (ROUTE.requiresBack(route) ?? requires);
  return { from, to, oneWay, requires, requiresBack, ...annotationsOf(route, source) };
}

export function planetMarkNodesOf({ positions }: Triangles, towns: Town[], roads: Road[], source: Source): MarkNode[] {
  const positionOf = (tile: number): Position => toMillimetres([...vectorAt(positions, tile)]);
  return [
    ...towns.flatMap(({ id, tile }) => [
      bubbleNode(id, positionOf(tile), source),
      ...BUBBLE.grants(source.graph.node(id)).map((item) => ({
        name: `item_${item}`,
        position: positionOf(tile),
        craton: itemExtrasOf(elementId('item', item), source.graph),
      })),
    ]),
    ...roads.map(({ route, tiles }) => ({
      name: `route_${localIdOf(route)}`,
      position: positionOf(tiles[0]),
      craton: { role: 'route', id: localIdOf(route), ...roadExtrasOf(route, source), points: tiles.map(positionOf) },
    })),
  ];
}

export function markNodesOf({ bubbles, thresholds, links }: Marks, views: readonly View[], source: Source): MarkNode[] {
  const aboutRoute = ({ route, oneWay, requiresBack }: Passage): object => {
    return { ...(!oneWay && { requiresBack }), ...annotationsOf(source.graph.edge(route), source) };
  };
  return [
    ...bubbles.map(({ id, position }) => bubbleNode(id, position, source)),
    ...thresholds.map((each) =>
      passageNode('threshold', each, { ...aboutRoute(each), landing: each.landing && toMillimetres(each.landing) }),
    ),
    ...links.map((each) => passageNode('link', each, { ...aboutRoute(each), kind: each.kind })),
    ...views.map(({ sightline, from, to, eye, target, screen }) => {
      const [role, id] = [screen ? 'hidden' : 'sightline', localIdOf(sightline)];
      const ends = { from: localIdOf(from), to: localIdOf(to), a: toMillimetres(eye), b: toMillimetres(target) };
      return { name: `${role}_${id}`, position: eye, craton: { role, id, ...ends } };
    }),
  ].map((node) => ({ ...node, position: toMillimetres(node.position) }));
}
