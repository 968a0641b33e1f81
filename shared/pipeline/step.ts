import type { Patch } from '../graph/elements';
import type { Graph } from '../graph/graph';
import { nameOf } from '../graph/read';
import type { Application } from '../rewrite/program';
import type { LayerEntry } from './layers';
import type { Pass } from './operator';

/** A change that has been made, as the timeline keeps it. */
export interface Step extends Omit<Pass, 'edit' | 'layers'> {
  patch: Patch;
  layers?: readonly LayerEntry[];
  /** For a rule's step on the graph: how its match was picked. */
  picking?: Pick<Application, 'match' | 'offer' | 'choice' | 'candidates'>;
}

/** The graph is as the application left it. */
export function stepOf({ rule, patch, match, offer, choice, candidates }: Application, graph: Graph): Step {
  const names: string[] = [];
  for (const role in rule.match.nodes) {
    const id = match.bound[role];
    const node = graph.element(id) ?? patch.find(({ before }) => before?.id === id)?.before;
    if (node) names.push(nameOf(node));
  }
  const picking = { match, offer, choice, candidates };
  const matched = Object.values(match.bound);
  return { name: rule.name || rule.id, rule: rule.id, detail: names.join(' + '), matched, patch, picking };
}
