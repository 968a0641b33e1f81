import { InputError } from '../../text/inputError';
import { oneLine, textOfHtml } from '../../text/labels';
import { quote } from '../../text/wording';
import { childrenOf, readXml, type XmlElement } from '../../text/xml';
import { headsOf, type Diagram, type ReadOptions } from '../diagram/diagram';
import { choosePage, withSoundEdges } from '../diagram/reading';
import { SizeTally } from '../diagram/tally';
import { centreAndBreadthOf, type Look } from './look';
import { yedLookOf } from './yed';
import { Xaml } from './yfiles';

export const looksLikeGraphml = (text: string): boolean => /^\s*(<[?!][^>]*>\s*){0,20}<(\w+:)?graphml\b/.test(text);

const plain = (text: string): string => (/^\s*<html/i.test(text) ? textOfHtml(text) : oneLine(text));

type DataFinder = (name: string) => XmlElement | undefined;

/** Finds the data of a node or an edge by the name of its key, in lower case. A key may have a default. */
function dataReader(root: XmlElement, sort: 'node' | 'edge'): (element: XmlElement) => DataFinder {
  const keys = childrenOf(root, 'key').filter(({ attributes }) => [sort, 'all', undefined].includes(attributes.for));
  const nameOf = ({ attributes }: XmlElement): string => (attributes['attr.name'] ?? attributes.id ?? '').toLowerCase();
  const names = new Map(keys.map((key) => [key.attributes.id, nameOf(key)]));
  const defaults = new Map(keys.map((key) => [nameOf(key), childrenOf(key, 'default').at(0)]));
  return (element) => {
    const own = new Map(
      childrenOf(element, 'data').map((data) => [names.get(data.attributes.key) ?? data.attributes.key, data]),
    );
    return (name) => own.get(name) ?? defaults.get(name);
  };
}

/** From keys of the usual names, as NetworkX, igraph and Gephi write them. */
function plainLookOf(dataOf: DataFinder): Look {
  const valueOf = (name: string): string | undefined => dataOf(name)?.text;
  return {
    labels: [valueOf('label') || valueOf('name') || ''],
    color: valueOf('color') ?? (dataOf('r') && `rgb(${['r', 'g', 'b'].map(valueOf).join()})`),
    ...centreAndBreadthOf(['x', 'y'].map(valueOf)),
  };
}

export function readGraphml(text: string, fileName: string, { page: wanted }: ReadOptions): Diagram {
  const root = readXml(text, fileName);
  const graphs = childrenOf(root, 'graph');
  if (graphs.length === 0) throw new InputError(fileName, '', 'the file holds no graph.');
  const pages = graphs.map(({ attributes }, at) => attributes.id ?? `Graph ${at + 1}`);
  const { page, warnings } = choosePage(graphs, pages, fileName, wanted);
  const [xaml, tally] = [new Xaml(root), new SizeTally(fileName)];
  const [nodeData, edgeData] = [dataReader(root, 'node'), dataReader(root, 'edge')];

  /** Each part comes from the first program that has something to say of it. */
  function lookOf(element: XmlElement, dataOf: DataFinder): Omit<Look, 'labels'> & { label: string } {
    tally.addElements(1);
    const looks = [yedLookOf(element), xaml.lookOf(dataOf), plainLookOf(dataOf)];
    const labels = looks.map((look) => oneLine(look.labels.map((label) => plain(tally.text(label))).join(' ')));
    const { centre, breadth } = looks.find((look) => look.centre) ?? {};
    return {
      label: labels.find(Boolean) ?? '',
      color: looks.find((look) => look.color)?.color,
      heads: looks.find((look) => look.heads)?.heads,
      bends: looks.flatMap(({ bends = [] }) => bends).filter(({ x, y }) => Number.isFinite(x + y)),
      centre,
      breadth,
    };
  }

  const diagram: Diagram = { nodes: [], edges: [], groups: [], warnings, pages };
  const ids = new Set<string>();
  let hasHyperedges = false;
  function readGraph(graph: XmlElement, group: string | undefined, isOuterDirected: boolean): void {
    const isDirected = graph.attributes.edgedefault ? graph.attributes.edgedefault === 'directed' : isOuterDirected;
    for (const node of childrenOf(graph, 'node')) {
      const { id } = node.attributes;
      const place = `node ${ids.size + 1}`;
      if (!id) throw new InputError(fileName, place, 'it has no id.');
      if (ids.has(id))
        throw new InputError(fileName, place, `another node has the id ${quote(id)}. Give each its own.`);
      ids.add(id);
      const dataOf = nodeData(node);
      const { label, color, centre, breadth } = lookOf(node, dataOf);
      const notes = tally.text((dataOf('description') ?? childrenOf(node, 'desc').at(0))?.text ?? '').trim();
      const inner = childrenOf(node, 'graph');
      if (inner.length === 0) diagram.nodes.push({ id, label: label || id, color, group, centre, breadth, notes });
      else diagram.groups.push({ id, label: label || id, color, parent: group });
      for (const each of inner) readGraph(each, id, isDirected);
    }
    for (const edge of childrenOf(graph, 'edge')) {
      const { source = '', target = '', directed = String(isDirected) } = edge.attributes;
      const { label, color, bends, heads } = lookOf(edge, edgeData(edge));
      const declared = headsOf(false, ['true', '1'].includes(directed));
      diagram.edges.push({ from: source, to: target, label, color, bends, heads: heads ?? declared });
    }
    hasHyperedges ||= childrenOf(graph, 'hyperedge').length > 0;
  }
  readGraph(page, undefined, true);
  if (hasHyperedges) warnings.push('Left out the hyperedges, since a route has two ends.');
  return withSoundEdges(diagram);
}
