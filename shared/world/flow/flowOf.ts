import type { Attributes } from '../../graph/elements';
import { Graph } from '../../graph/graph';
import { withChanges, type AttributeChanges } from '../../graph/values';
import { elementId } from '../../project/elementId';
import type { Project } from '../../project/schema';

/** The element itself holds its id and its ends, so that a rule cannot leave a stale copy of them. */
const attributesOf = (fields: AttributeChanges): Attributes =>
  withChanges({}, { ...fields, id: undefined, from: undefined, to: undefined });

const parentOf = (zoneId: string | undefined): string | undefined =>
  zoneId === undefined ? undefined : elementId('zone', zoneId);

/**
 * The sketch as a graph. An element's attributes are the other fields of its record, with local ids as in the file. Only
 * `parent`, which a bubble in a zone has too, holds an element id, as it does on every level.
 */
export function flowOf(project: Project): Graph {
  const graph = new Graph();
  for (const zone of project.zones) {
    const attributes = attributesOf({ ...zone, parent: parentOf(zone.parent) });
    graph.addNode({ id: elementId('zone', zone.id), type: 'zone', attributes });
  }
  for (const item of project.items) {
    graph.addNode({ id: elementId('item', item.id), type: 'item', attributes: attributesOf(item) });
  }
  for (const bubble of project.bubbles) {
    const attributes = attributesOf({ ...bubble, parent: parentOf(bubble.zone) });
    graph.addNode({ id: elementId('bubble', bubble.id), type: 'bubble', attributes });
  }
  for (const [type, records] of [
    ['route', project.routes],
    ['sightline', project.sightlines],
  ] as const) {
    for (const record of records) {
      const [from, to] = [elementId('bubble', record.from), elementId('bubble', record.to)];
      graph.addEdge({ id: elementId(type, record.id), type, from, to, attributes: attributesOf(record) });
    }
  }
  return graph;
}
