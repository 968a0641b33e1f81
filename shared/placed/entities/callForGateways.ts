import type { Attributes, GraphNode } from '../../graph/elements';
import { withChanges } from '../../graph/values';
import { startsOf } from '../../logic/search';
import { GRAPH, projectFields } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { counted } from '../../text/wording';
import { BUBBLE } from '../../vocabulary/flowKinds';

const quotaOf = (bubble: GraphNode, label: string, fields: Record<string, string>, bearing?: number): Attributes =>
  withChanges(
    {},
    {
      parent: bubble.id,
      entityType: 'gateway',
      label,
      fields: Object.entries(fields),
      bearing,
      central: bearing === undefined,
    },
  );

/** Each bubble that opens into a level gets a way in to each start of that, and each start of a level inside another its ways out. */
export const callForGateways = defineOperator({
  id: 'call-for-gateways',
  reads: { graph: GRAPH, project: projectFields('nesting') },
  *run({ graph, project: { nesting } }) {
    if (!nesting) return;
    const waysIn = graph.nodesOfType('bubble').flatMap((bubble) => {
      const level = nesting.inner.find(({ id }) => id === BUBBLE.level(bubble));
      if (!level) return [];
      const { id, label, starts } = level;
      return starts.map((start) =>
        quotaOf(bubble, `Into ${label}${starts.length > 1 ? `, at ${start.label}` : ''}`, {
          leads: 'in',
          level: id,
          bubble: start.id,
        }),
      );
    });
    const waysOut = startsOf(graph).flatMap((start) =>
      nesting.exits.map(({ level, bubble, route = '', label, bearingDeg }) =>
        quotaOf(start, label, { level, bubble, route }, bearingDeg),
      ),
    );
    const quotas = [...waysIn, ...waysOut];
    if (quotas.length === 0) return;
    yield {
      name: 'Call for gateways',
      detail: counted(quotas.length, 'gateway'),
      edit: (draft) =>
        quotas.forEach((attributes, at) =>
          draft.addNode({ id: `quota:way.${String(at).padStart(4, '0')}`, type: 'quota', attributes }),
        ),
    };
  },
});
