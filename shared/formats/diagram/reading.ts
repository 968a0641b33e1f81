/** Steps that several readers share. */
import { InputError } from '../../text/inputError';
import { listSome, quote } from '../../text/wording';
import type { Diagram, DiagramEdge } from './diagram';

/** A warning, if there is anything to warn of. */
export const leftOut = (sort: string, names: readonly string[]): string[] =>
  names.length > 0 ? [`Left out the ${sort}: ${listSome(names)}.`] : [];

/** The page that was asked for, and a warning that names the others. */
export function choosePage<Page>(
  pages: readonly Page[],
  names: string[],
  fileName: string,
  wanted = 1,
): { page: Page; warnings: string[] } {
  if (wanted > pages.length) throw new InputError(fileName, `page ${wanted}`, `the file has only ${pages.length}.`);
  const others = names.flatMap((name, at) => (at === wanted - 1 ? [] : [`${at + 1} ${quote(name)}`]));
  return {
    page: pages[wanted - 1],
    warnings: others.length > 0 ? [`Read page ${wanted}, and left out ${listSome(others)}.`] : [],
  };
}

/** How a message names a node or a group. An id that a drawing program made up would mean nothing to the reader. */
export function namesIn({ nodes, groups }: Pick<Diagram, 'nodes' | 'groups'>): (id: string) => string {
  const names = new Map([
    ...groups.map(({ id, label }) => [id, label ? quote(label) : 'an unnamed group'] as const),
    ...nodes.map(({ id, label }) => [id, label ? quote(label) : 'an unnamed shape'] as const),
  ]);
  return (id) => names.get(id) ?? `the missing ${quote(id)}`;
}

/** Leaves some edges out, with a warning that calls them `sort`. */
function withoutEdges(diagram: Diagram, sort: string, isLeftOut: (edge: DiagramEdge) => boolean): Diagram {
  const nameOf = namesIn(diagram);
  const pairs = diagram.edges.filter(isLeftOut).map(({ from, to }) => `${nameOf(from)} to ${nameOf(to)}`);
  return {
    ...diagram,
    edges: diagram.edges.filter((edge) => !isLeftOut(edge)),
    warnings: [...diagram.warnings, ...leftOut(sort, pairs)],
  };
}

/** The edges that can be routes: those that are seen, and that join two nodes. */
export function withSoundEdges(diagram: Diagram): Diagram {
  const nodes = new Set(diagram.nodes.map(({ id }) => id));
  const seen = withoutEdges(diagram, 'invisible edges', ({ isInvisible = false }) => isInvisible);
  const isStray = ({ from, to }: DiagramEdge): boolean => !nodes.has(from) || !nodes.has(to);
  return withoutEdges(seen, 'edges that end on a group, or on no node', isStray);
}
