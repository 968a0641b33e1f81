import type { Point } from '../geometry/plane';
import { InputError } from '../text/inputError';
import { oneLine, textOfHtml } from '../text/labels';
import { childrenOf, descendantsOf, readXml, type XmlElement } from '../text/xml';
import { headsOf, type Diagram, type DiagramEdge, type ReadOptions } from './diagram/diagram';
import { choosePage, withoutStrayEdges } from './diagram/reading';

export const looksLikeGraphml = (text: string): boolean => /^\s*(<[?!][^>]*>\s*)*<(\w+:)?graphml\b/.test(text);

/** What yEd draws for an element. A group has one look for when it is open, and one for when it is closed. */
function partsOf(element: XmlElement, name: string): XmlElement[] {
  return childrenOf(element, 'data').flatMap((data) => {
    const looks = descendantsOf(data, 'Realizers').at(0);
    return descendantsOf((looks && childrenOf(looks).at(Number(looks.attributes.active) || 0)) ?? data, name);
  });
}

const plain = (text: string): string => (/^\s*<html/i.test(text) ? textOfHtml(text) : oneLine(text));

export function readGraphml(text: string, fileName: string, { page: wanted }: ReadOptions): Diagram {
  const root = readXml(text, fileName);
  const graphs = childrenOf(root, 'graph');
  if (graphs.length === 0) throw new InputError(fileName, '', 'the file holds no graph.');
  const pages = graphs.map(({ attributes }, at) => attributes.id ?? `Graph ${at + 1}`);
  const { page, warnings } = choosePage(graphs, pages, fileName, wanted);
  const keyNames = new Map(
    childrenOf(root, 'key').map(({ attributes }) => [
      attributes.id,
      (attributes['attr.name'] ?? attributes.id ?? '').toLowerCase(),
    ]),
  );
  const valueOf = (element: XmlElement, name: string): string | undefined =>
    childrenOf(element, 'data').find(({ attributes }) => (keyNames.get(attributes.key) ?? attributes.key) === name)
      ?.text;
  const labelOf = (element: XmlElement, drawn: string): string =>
    oneLine(
      partsOf(element, drawn)
        .map((label) => plain(label.text))
        .join(' '),
    ) || plain(valueOf(element, 'label') ?? valueOf(element, 'name') ?? '');

  function centreOf(node: XmlElement): Point | undefined {
    const {
      x = valueOf(node, 'x'),
      y = valueOf(node, 'y'),
      width = '0',
      height = '0',
    }: Partial<Record<string, string>> = partsOf(node, 'Geometry').at(0)?.attributes ?? {};
    return x === undefined || y === undefined
      ? undefined
      : { x: Number(x) + Number(width) / 2, y: Number(y) + Number(height) / 2 };
  }

  function edgeOf(edge: XmlElement, isDirected: boolean): DiagramEdge {
    const {
      source = '',
      target = '',
      directed = String(isDirected),
    }: Partial<Record<string, string>> = edge.attributes;
    const arrows = partsOf(edge, 'Arrows').at(0)?.attributes;
    const hasHead = (end: string | undefined): boolean => end !== undefined && end !== 'none';
    const heads = arrows
      ? headsOf(hasHead(arrows.source), hasHead(arrows.target))
      : headsOf(false, directed === 'true');
    return {
      from: source,
      to: target,
      label: labelOf(edge, 'EdgeLabel'),
      heads,
      color: partsOf(edge, 'LineStyle').at(0)?.attributes.color,
    };
  }

  const diagram: Diagram = { nodes: [], edges: [], groups: [], warnings, pages };
  function readGraph(graph: XmlElement, group: string | undefined, isOuterDirected: boolean): void {
    const isDirected = graph.attributes.edgedefault ? graph.attributes.edgedefault === 'directed' : isOuterDirected;
    for (const node of childrenOf(graph, 'node')) {
      const { id } = node.attributes;
      if (!id) throw new InputError(fileName, `node ${diagram.nodes.length + 1}`, 'it has no id.');
      const look = {
        id,
        label: labelOf(node, 'NodeLabel') || id,
        color: partsOf(node, 'Fill').at(0)?.attributes.color ?? valueOf(node, 'color'),
      };
      const inner = childrenOf(node, 'graph');
      if (inner.length === 0) diagram.nodes.push({ ...look, group, centre: centreOf(node) });
      else diagram.groups.push({ ...look, parent: group });
      for (const each of inner) readGraph(each, id, isDirected);
    }
    for (const edge of childrenOf(graph, 'edge')) diagram.edges.push(edgeOf(edge, isDirected));
    if (childrenOf(graph, 'hyperedge').length > 0)
      warnings.push('Left out the hyperedges, since a route has two ends.');
  }
  readGraph(page, undefined, true);
  return withoutStrayEdges(diagram);
}
