import { isEdge, type GraphElement } from '../graph/elements';
import type { Graph } from '../graph/graph';
import { nameOf } from '../graph/read';
import type { Problem } from '../project/problem';
import type { Play } from './plays';

export interface Finding extends Problem {
  /** In a campaign: the id of the level that each of its elements is in. */
  levels?: string[];
  /** A shortest play that ends in the fault. */
  play?: Play;
  /** The names of its bubbles, for a reader who has no diagram to see it on. */
  playInWords?: string;
}

const findingOf =
  (severity: Problem['severity']) =>
  (kind: string, message: string, ...elements: (string | undefined)[]): Finding => ({
    kind,
    severity,
    message,
    elements: [...new Set(elements)].filter((element) => element !== undefined),
  });

export const error = findingOf('error');
export const warning = findingOf('warning');

/** An element as a message speaks of it. A route goes by its ends, since few have a name. */
export function spoken(graph: Graph, id: string): string {
  const element: GraphElement | undefined = graph.element(id);
  if (!element) return `"${id.slice(id.indexOf(':') + 1)}"`;
  if (!isEdge(element)) return `"${nameOf(element)}"`;
  return `the route from ${spoken(graph, element.from)} to ${spoken(graph, element.to)}`;
}

export const sentence = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);
