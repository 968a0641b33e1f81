import type { Graph } from '../graph/graph';
import { seedsOf, type Held } from '../pipeline/overrides';
import type { Project } from '../project/schema';
import { BUILT_KINDS, ROOM } from '../vocabulary/builtKinds';
import { ELEMENT } from '../vocabulary/commonAttributes';
import { kindIn, pinnedOf, vocabularyOf } from '../vocabulary/kind';

const KINDS = vocabularyOf(...BUILT_KINDS);

/** A pin would hold these at 0, which reads as the least that they can be. The empty text reads as unset. */
const UNSET = { ceiling: '', width: '' };

/** What must be held to keep an element of a built space as it is. Nothing, for an element that has no part in one. */
export function heldInRooms(pinned: string, project: Project, graph: Graph): Held[] | undefined {
  const seedOf = seedsOf(project, graph);
  const { nodes, edges } = graph.snapshot();
  const all = [...nodes, ...edges].filter((element) => kindIn(KINDS, element) && ROOM.space(element) !== 'land');
  const held = new Set([pinned]);
  for (const id of held) {
    for (const element of [...nodes, ...edges])
      if (ELEMENT.parent(element) === id || ELEMENT.plate(element) === id) held.add(element.id);
  }
  const own = all.filter(({ id }) => held.has(id));
  if (own.length === 0) return undefined;
  return own.flatMap((element) => {
    const seeded = { target: element.id, seed: seedOf(element.id) };
    const attributes = pinnedOf(kindIn(KINDS, element), { ...UNSET, ...element.attributes });
    return attributes.length > 0 ? attributes.map((each) => ({ ...seeded, ...each })) : [seeded];
  });
}
