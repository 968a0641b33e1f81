import { abilityOf, propertiesOf } from '../../../flow/flowOf';
import { localIdOf } from '../../../graph/elementId';
import type { GraphElement } from '../../../graph/elements';
import type { Graph } from '../../../graph/graph';
import type { Marker, PassageMarker, Position } from '../../../scene/markers';
import { ELEMENT } from '../../../vocabulary/commonAttributes';
import { BUBBLE, isWinningStart, ITEM, ROUTE } from '../../../vocabulary/flowKinds';
import { entityExtrasOf, toMillimetres } from '../../entityExtras';

/** An empty node that tells an engine where something of the diagram is. */
export interface MarkerNode {
  name: string;
  position: Position;
  /** Of an entity: about Y in radians, and the size of a volume, whose middle the node then stands at. */
  turn?: number;
  scale?: Position;
  craton: Record<string, unknown>;
}

const middleOf = (a: Position, b: Position): Position => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2, (a[2] + b[2]) / 2];

const FOR_THE_GAME = ['team', 'secret', 'color', 'tags'];

/** The diagram, and whether the designer's notes on it are to be handed out. */
export interface MarkerSource {
  graph: Graph;
  notes: boolean;
}

/** What the designer wrote on an element. Whatever was not written is left out of the file. */
const annotationsOf = (element: GraphElement | undefined, { notes }: MarkerSource): object => ({
  ...Object.fromEntries(FOR_THE_GAME.map((name) => [name, element?.attributes[name]])),
  notes: notes ? BUBBLE.notes(element) : undefined,
  properties: propertiesOf(element),
});

function zoneOf(element: GraphElement | undefined, source: MarkerSource): object | undefined {
  const zone = source.graph.node(ELEMENT.parent(element) ?? '');
  if (!zone) return undefined;
  return {
    id: localIdOf(zone.id),
    label: ELEMENT.label(zone),
    ...annotationsOf(zone, source),
    parent: zoneOf(zone, source),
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
    ability: abilityOf(item),
  };
}

function bubbleExtrasOf(id: string, source: MarkerSource): object {
  const bubble = source.graph.node(id);
  return {
    label: ELEMENT.label(bubble),
    kind: BUBBLE.kind(bubble),
    grants: BUBBLE.grants(bubble),
    requires: BUBBLE.requires(bubble),
    level: BUBBLE.level(bubble),
    wins: isWinningStart(bubble) || undefined,
    zone: zoneOf(bubble, source),
    ...annotationsOf(bubble, source),
  };
}

const endsOf = ({ from, to, a, b }: Pick<PassageMarker, 'from' | 'to' | 'a' | 'b'>): object => ({
  from: localIdOf(from),
  to: localIdOf(to),
  a: toMillimetres(a),
  b: toMillimetres(b),
});

function passageExtrasOf(passage: PassageMarker, source: MarkerSource): object {
  const { route, oneWay, requires, requiresBack } = passage;
  const rules = { oneWay, requires, requiresBack: oneWay ? undefined : requiresBack };
  return { ...rules, ...endsOf(passage), ...annotationsOf(source.graph.edge(route), source) };
}

function roadExtrasOf(id: string, source: MarkerSource): object {
  const route = source.graph.edge(id);
  const [oneWay, requires] = [ROUTE.oneWay(route), ROUTE.requires(route)];
  const [from, to] = [route?.from ?? '', route?.to ?? ''].map(localIdOf);
  const requiresBack = oneWay ? undefined : (ROUTE.requiresBack(route) ?? requires);
  return { from, to, oneWay, requires, requiresBack, ...annotationsOf(route, source) };
}

export function markerNodeOf(marker: Marker, source: MarkerSource): MarkerNode {
  const id = localIdOf(marker.id);
  const node = (position: Position, extras: object, role: string = marker.role): MarkerNode => ({
    name: `${role}_${id}`,
    position: toMillimetres(position),
    craton: { role, id, ...extras },
  });
  switch (marker.role) {
    case 'bubble':
      return node(marker.position, bubbleExtrasOf(marker.id, source));
    case 'item':
      return node(marker.position, itemExtrasOf(marker.id, source.graph));
    case 'threshold': {
      const landing = marker.landing && toMillimetres(marker.landing);
      const { kind, anchor, stands } = marker.obstacle ?? {};
      const obstacle = { obstacle: kind, anchor: anchor && toMillimetres(anchor), stands: stands?.map(toMillimetres) };
      return node(middleOf(marker.a, marker.b), { ...passageExtrasOf(marker, source), landing, ...obstacle });
    }
    case 'link':
      return node(marker.a, {
        ...passageExtrasOf(marker, source),
        kind: marker.kind,
        line: marker.line?.map(toMillimetres),
      });
    case 'sightline':
      return node(marker.a, endsOf(marker), marker.isHidden ? 'hidden' : 'sightline');
    case 'entity': {
      const { position, turn, size } = marker;
      const middle = position.with(1, position[1] + (size?.[1] ?? 0) / 2) as Position;
      return { ...node(middle, entityExtrasOf(marker)), turn, scale: size };
    }
    case 'route':
      return node(marker.points[0], { ...roadExtrasOf(marker.id, source), points: marker.points.map(toMillimetres) });
  }
}
