import type { Patch } from '../../graph/elements';
import type { Graph } from '../../graph/graph';
import { nameOf } from '../../graph/read';
import type { Application } from '../../rewrite/program';
import type { Pass } from './stage';

/** A change that has been made, as the timeline keeps it. */
export interface Step extends Omit<Pass, 'edit'> {
  patch: Patch;
  /** For a rule's step on the graph: how its match was picked. */
  picking?: Pick<Application, 'match' | 'offer' | 'choice' | 'candidates'>;
}

/** The graph is as the application left it. */
export function stepOf({ rule, patch, ...picking }: Application, graph: Graph): Step {
  const { bound } = picking.match;
  const names = Object.keys(rule.match.nodes ?? {})
    .map((name) => bound[name])
    .flatMap((id) => graph.element(id) ?? patch.find(({ before }) => before?.id === id)?.before ?? [])
    .map(nameOf);
  const detail = names.join(' + ');
  return { name: rule.name || rule.id, rule: rule.id, detail, matched: Object.values(bound), patch, picking };
}
