import type { z } from 'zod';
import { localIdOf } from '../graph/elementId';
import { isEdge, type GraphElement, type Patch } from '../graph/elements';
import type { Graph } from '../graph/graph';
import { netChanges } from '../graph/patch';
import { checkSketch } from '../project/checkProject';
import { itemIdFor, renameItem } from '../project/edits/items';
import { removeElements } from '../project/edits/remove';
import { LIMITS } from '../project/records/limits';
import {
  abilitySchema,
  bubbleSchema,
  itemSchema,
  routeSchema,
  sightlineSchema,
  zoneSchema,
} from '../project/records/sketchSchema';
import type { Edit, Project } from '../project/schema';
import { ProgramError } from '../rewrite/errors';
import { InputError } from '../text/inputError';
import { firstFree } from '../text/labels';
import { abilityOf, flowOf, propertiesOf } from './flowOf';
import { placeAdditions } from './place';

const KINDS = [
  { type: 'zone', list: 'zones', schema: zoneSchema },
  { type: 'item', list: 'items', schema: itemSchema },
  { type: 'bubble', list: 'bubbles', schema: bubbleSchema },
  { type: 'route', list: 'routes', schema: routeSchema },
  { type: 'sightline', list: 'sightlines', schema: sightlineSchema },
] as const;

function fieldsOfItem(item: GraphElement): object {
  const own = Object.entries(item.attributes).filter(([name]) => !(name in abilitySchema.shape));
  const ability = abilityOf(item);
  return { ...Object.fromEntries(own), ...(ability && { ability }) };
}

function recordOf(element: GraphElement, schema: z.ZodType<{ id: string }>): { id: string } {
  const { parent, ...others } = element.attributes;
  const result = schema.safeParse({
    // A bubble's `parent` only repeats its zone.
    ...(element.type === 'bubble' ? others : element.type === 'item' ? fieldsOfItem(element) : element.attributes),
    ...(others.properties !== undefined && { properties: propertiesOf(element) }),
    id: localIdOf(element.id),
    ...(element.type === 'zone' && typeof parent === 'string' && { parent: localIdOf(parent) }),
    ...(isEdge(element) && { from: localIdOf(element.from), to: localIdOf(element.to) }),
  });
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  throw new ProgramError(
    `The rule gives a ${element.type} a "${path.join('.')}" that a sketch cannot hold. ${message}.`,
  );
}

/** A second "Trial" becomes "Trial 2". */
function numberLabel(graph: Graph, { id, type, attributes: { label } }: GraphElement): void {
  if (typeof label !== 'string' || label === '') return;
  const taken = new Set(graph.nodesOfType(type).map((node) => (node.id === id ? '' : node.attributes.label)));
  graph.setAttributes(id, { label: firstFree(label, ' ', (each) => taken.has(each)) });
}

/** Tells what a patch, already applied, has added from its namesakes. */
export function numberLabels(graph: Graph, patch: Patch): void {
  for (const { before, after } of netChanges(patch)) if (after && !before) numberLabel(graph, after);
}

/** The patch, and then what a designer would do next: find room for what is new, and tell namesakes apart. */
function tidied(project: Project, patch: Patch): Patch {
  const graph = flowOf(project);
  return graph.record(() => {
    graph.apply(patch);
    placeAdditions(graph, netChanges(patch), project);
    numberLabels(graph, patch);
  });
}

/** Writes a patch of a sketch's flow into that sketch, just as it is. The id of each new item ends in `itemSuffix`. */
export function writeChanges(patch: Patch, itemSuffix = ''): Edit {
  const changes = netChanges(patch);
  return (draft) => {
    const newItems: GraphElement[] = [];
    for (const { before, after } of changes) {
      if (!after) continue;
      const kind = KINDS.find(({ type }) => type === after.type);
      if (!kind) throw new ProgramError(`The rule adds a "${after.type}", which a sketch cannot hold.`);
      const list: { id: string }[] = draft[kind.list];
      const record = recordOf(after, kind.schema);
      list[before ? list.findIndex(({ id }) => id === record.id) : list.length] = record;
      if (!before && after.type === 'item') newItems.push(after);
    }
    const removed = changes.flatMap(({ before, after }) => (before && !after ? [before.id] : []));
    if (removed.length > 0) removeElements(new Set(removed))(draft);
    for (const { id, attributes } of newItems)
      renameItem(localIdOf(id), itemIdFor(`${attributes.label ?? ''} ${itemSuffix}`, draft.items))(draft);
    for (const list of ['bubbles', 'routes'] as const) {
      if (draft[list].length > LIMITS[list])
        throw new ProgramError(`A sketch can hold at most ${LIMITS[list]} ${list}.`);
    }
  };
}

/** Turns a patch of `flowOf(project)` into the edit that writes it into the sketch, tidily. */
export const editOfPatch = (project: Project, patch: Patch): Edit => writeChanges(tidied(project, patch));

/** What rules have made of a sketch, unless it could not be saved and opened again. */
export function checkedResult(project: Project): Project {
  try {
    checkSketch(project);
    return project;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new ProgramError(`A sketch cannot hold what the rules make. At ${error.place}, ${error.reason}`);
  }
}
