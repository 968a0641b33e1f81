/** Steps that several readers share. */
import { InputError } from '../../text/inputError';
import { listSome, quote } from '../../text/wording';
import type { Diagram } from './diagram';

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

/** A route joins two bubbles, so an edge that ends on a group, or on nothing, is left out. */
export function withoutStrayEdges(diagram: Diagram): Diagram {
  const labels = new Map([...diagram.nodes, ...diagram.groups].map(({ id, label }) => [id, label || id]));
  const nodes = new Set(diagram.nodes.map(({ id }) => id));
  const stray = new Set(diagram.edges.filter(({ from, to }) => !nodes.has(from) || !nodes.has(to)));
  if (stray.size === 0) return diagram;
  const pairs = [...stray].map(
    ({ from, to }) => `${quote(labels.get(from) ?? from)} to ${quote(labels.get(to) ?? to)}`,
  );
  return {
    ...diagram,
    edges: diagram.edges.filter((edge) => !stray.has(edge)),
    warnings: [...diagram.warnings, `Left out the edges that end on a group, or on no node: ${listSome(pairs)}.`],
  };
}
