/** What every diagram format has in common, and the one step from there to a project. */
import { FORMAT_VERSION, type Project } from '../project/schema';
import { checkProject } from './project/checkProject';
import { listSome, quote } from './text/wording';

export interface DiagramNode {
  id: string;
  /** Plain text, here and in edges and groups. */
  label: string;
  group?: string;
}

export interface DiagramEdge {
  from: string;
  to: string;
  label: string;
  heads: 'forward' | 'back' | 'both' | 'none';
}

export interface DiagramGroup {
  id: string;
  label: string;
  parent?: string;
}

export interface Diagram {
  nodes: DiagramNode[];
  edges: DiagramEdge[];
  groups: DiagramGroup[];
  /** What the reader left out. */
  warnings: string[];
}

export interface Imported {
  project: Project;
  warnings: string[];
}

/** All the edges between two nodes. A direction has a set of labels only if it can be travelled. */
interface Passage {
  from: string;
  to: string;
  labels: Set<string>;
  labelsBack?: Set<string>;
}

function gatherPassages(edges: readonly DiagramEdge[]): Passage[] {
  const passages = new Map<string, Passage>();
  const travel = (from: string, to: string, label: string): void => {
    const pair = JSON.stringify([from, to].sort());
    const passage = passages.get(pair) ?? { from, to, labels: new Set() };
    passages.set(pair, passage);
    (passage.from === from ? passage.labels : (passage.labelsBack ??= new Set())).add(label);
  };
  for (const { from, to, label, heads } of edges) {
    if (heads !== 'back') travel(from, to, label);
    if (heads !== 'forward') travel(to, from, label);
  }
  return [...passages.values()];
}

const joinLabels = (labels: Iterable<string> = []): string => [...labels].filter(Boolean).join(', ');

export function projectFromDiagram({ nodes, edges, groups, warnings }: Diagram, fileName: string): Imported {
  const routeIds = new Set<string>();
  const routes = gatherPassages(edges.filter(({ from, to }) => from !== to)).map(({ from, to, labels, labelsBack }) => {
    let id = `${from}-${to}`;
    for (let copy = 2; routeIds.has(id); copy++) id = `${from}-${to}-${copy}`;
    routeIds.add(id);
    return { id, from, to, oneWay: !labelsBack, label: joinLabels(labels), labelBack: joinLabels(labelsBack) };
  });
  const bubbles = nodes.map(({ id, label, group }) => ({ id, label, ...(group !== undefined && { zone: group }) }));
  const project = checkProject({ format: 'craton', version: FORMAT_VERSION, zones: groups, bubbles, routes }, fileName);

  const looped = new Set(edges.filter(({ from, to }) => from === to).map(({ from }) => quote(from)));
  const loopWarning = `Left out the edges that lead from a node to itself, at ${listSome([...looped])}.`;
  return { project, warnings: looped.size > 0 ? [...warnings, loopWarning] : warnings };
}
