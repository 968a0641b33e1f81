import { elementId } from '../graph/elementId';
import type { Attributes, GraphElement, Value } from '../graph/elements';
import { Graph } from '../graph/graph';
import { definedOf, isList, withChanges, type AttributeChanges } from '../graph/values';
import type { Ability, Annotations, Project } from '../project/schema';
import { ITEM } from '../vocabulary/flowKinds';

/**
 * The element itself holds its id and its ends, so that a rule cannot leave a stale copy of them. An attribute cannot
 * be a record, so custom properties become a list of pairs, and each field of an ability an attribute of its item.
 */
const attributesOf = (fields: AttributeChanges, properties?: Annotations['properties']): Attributes =>
  withChanges(
    {},
    { ...fields, properties: properties && Object.entries(properties), id: undefined, from: undefined, to: undefined },
  );

export function propertiesOf(element: GraphElement | undefined): Record<string, Value> | undefined {
  const pairs = element?.attributes.properties;
  return isList(pairs) ? Object.fromEntries(pairs.filter(isList).map(([name, value]) => [name, value])) : undefined;
}

/** An item that changes nothing about its holder has none. */
export function abilityOf(item: GraphElement | undefined): Ability | undefined {
  const ability = definedOf({
    jumpUpM: ITEM.jumpUpM(item),
    jumpAcrossM: ITEM.jumpAcrossM(item),
    swims: ITEM.swims(item) || undefined,
    grapples: ITEM.grapples(item) || undefined,
  });
  return Object.keys(ability).length > 0 ? ability : undefined;
}

const parentOf = (zoneId: string | undefined): string | undefined =>
  zoneId === undefined ? undefined : elementId('zone', zoneId);

/**
 * The sketch as a graph. An element's attributes are the other fields of its record, with local ids as in the file. Only
 * `parent`, which a bubble in a zone has too, holds an element id, as it does on every level.
 */
export function flowOf(project: Project): Graph {
  const graph = new Graph();
  for (const { properties, ...zone } of project.zones) {
    const attributes = attributesOf({ ...zone, parent: parentOf(zone.parent) }, properties);
    graph.addNode({ id: elementId('zone', zone.id), type: 'zone', attributes });
  }
  for (const { ability, ...item } of project.items) {
    graph.addNode({ id: elementId('item', item.id), type: 'item', attributes: attributesOf({ ...item, ...ability }) });
  }
  for (const { properties, ...bubble } of project.bubbles) {
    const attributes = attributesOf({ ...bubble, parent: parentOf(bubble.zone) }, properties);
    graph.addNode({ id: elementId('bubble', bubble.id), type: 'bubble', attributes });
  }
  for (const [type, records] of [
    ['route', project.routes],
    ['sightline', project.sightlines],
  ] as const) {
    for (const line of records) {
      const { properties, ...record } = { properties: undefined, ...line };
      const [from, to] = [elementId('bubble', record.from), elementId('bubble', record.to)];
      graph.addEdge({ id: elementId(type, record.id), type, from, to, attributes: attributesOf(record, properties) });
    }
  }
  return graph;
}
