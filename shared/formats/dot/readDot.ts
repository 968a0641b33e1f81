import { BUBBLE_KINDS } from '../../project/vocabulary';
import { InputError } from '../../text/inputError';
import { textOfEscaped, textOfHtml, withoutRecordSyntax } from '../../text/labels';
import { listSome, quote } from '../../text/wording';
import type { Diagram, DiagramEdge, DiagramGroup } from '../diagram/diagram';
import { closingBraceOf, withoutComments } from './source';

/** Graphviz passes on attributes that it does not know, such as these. */
interface LogicAttributes {
  grants?: string;
  requires?: string;
}

/** A subgraph or a node in Graphviz's JSON. Both are referred to by their index in `objects`. */
interface DotObject extends LogicAttributes {
  name: string;
  kind?: string;
  label?: string;
  shape?: string;
  pos?: string;
  color?: string;
  fillcolor?: string;
  cluster?: string;
  subgraphs?: number[];
  nodes?: number[];
}

interface DotGraph {
  name: string;
  label?: string;
  charset?: string;
  directed: boolean;
  /** Subgraphs come first in `objects`. */
  _subgraph_cnt: number;
  objects?: DotObject[];
  edges?: (LogicAttributes & {
    tail: number;
    head: number;
    label?: string;
    xlabel?: string;
    dir?: string;
    style?: string;
    color?: string;
  })[];
}

const HEADS: readonly DiagramEdge['heads'][] = ['forward', 'back', 'both', 'none'];

export const looksLikeDot = (text: string): boolean =>
  /^\s*(strict\s+)?(di)?graph\b\s*("[^"]*"|[^\s{]+)?\s*\{/i.test(withoutComments(text));

async function parse(text: string, fileName: string): Promise<DotGraph> {
  const { Graphviz } = await import('@hpcc-js/wasm-graphviz');
  const graphviz = await Graphviz.load();
  let json: string;
  try {
    json = graphviz.layout(text, 'dot_json', 'nop');
  } catch (error) {
    // The parser keeps its state after a fault, and would spoil the next file.
    Graphviz.unload();
    const message = error instanceof Error ? error.message : String(error);
    const syntax = /syntax error in line (\d+) ?(.*)/.exec(message);
    if (!syntax) throw new InputError(fileName, '', `Graphviz cannot read this: ${message.trim()}`);
    throw new InputError(fileName, `line ${syntax[1]}`, `DOT syntax error ${syntax[2] || 'at the end of the file'}.`);
  }
  if (json.trim() === '') throw new InputError(fileName, '', 'the file holds no graph.');
  return JSON.parse(json) as DotGraph;
}

type LabelReader = (label: string, names: Record<string, string>) => string;

/** Clusters as groups, and the innermost group of each node by its index. */
function readClusters(graph: DotGraph, textOf: LabelReader): { groups: DiagramGroup[]; groupOf: Map<number, string> } {
  const objects = graph.objects ?? [];
  const groups = new Map<string, DiagramGroup>();
  const groupOf = new Map<number, string>();

  const visit = (index: number, inheritedLabel: string | undefined, parent?: string): void => {
    const { name, label, cluster, nodes = [], subgraphs = [] } = objects[index];
    const isCluster = /^cluster/i.test(name) || cluster === 'true';
    if (isCluster) {
      const ownLabel = label && label !== inheritedLabel ? textOf(label, { G: name }) : name.replace(/^cluster_?/i, '');
      if (!groups.has(name)) groups.set(name, { id: name, label: ownLabel, ...(parent !== undefined && { parent }) });
      for (const node of nodes) if (groupOf.get(node) === parent) groupOf.set(node, name);
    }
    for (const child of subgraphs) visit(child, label, isCluster ? name : parent);
  };
  const nested = new Set(objects.flatMap(({ subgraphs = [] }) => subgraphs));
  for (let index = 0; index < graph._subgraph_cnt; index++) if (!nested.has(index)) visit(index, graph.label);
  return { groups: [...groups.values()], groupOf };
}

const knownKind = (kind = ''): string | undefined => BUBBLE_KINDS.find((known) => known === kind.toLowerCase());

/** Other tools use the same attributes for their own ends, so what is not understood is only warned of. */
function unreadAttributes(nodes: readonly DotObject[], edges: readonly LogicAttributes[]): string[] {
  const warnings: string[] = [];
  const kinds = new Set(nodes.flatMap(({ kind }) => (kind && !knownKind(kind) ? [quote(kind)] : [])));
  if (kinds.size > 0) {
    warnings.push(`Left out the unknown kinds ${listSome([...kinds])}. The kinds are ${BUBBLE_KINDS.join(', ')}.`);
  }
  if ([...nodes, ...edges].some(({ grants, requires }) => grants || requires)) {
    warnings.push('Left out the attributes "grants" and "requires". Put items and locks in labels, and give a legend.');
  }
  return warnings;
}

export async function readDot(text: string, fileName: string): Promise<Diagram> {
  const end = closingBraceOf(text);
  let graph = await parse(text.slice(0, end + 1), fileName);
  // The text is already decoded, and a graph that names its encoding would be decoded again.
  if (graph.charset) graph = await parse(`${text.slice(0, end)} charset="utf-8" }`, fileName);
  const { objects = [], edges = [], directed, _subgraph_cnt: firstNode } = graph;

  // The JSON does not say which labels were HTML, but the source does, by their brackets.
  const textOf: LabelReader = (label, names) =>
    label.includes('<') && text.includes(`<${label}>`) ? textOfHtml(label) : textOfEscaped(label, names);
  const { groups, groupOf } = readClusters(graph, textOf);

  const nodes = objects.slice(firstNode);
  const warnings = unreadAttributes(nodes, edges);
  if (/[^\s;]/.test(withoutComments(text.slice(end + 1)))) {
    warnings.push(
      `Left out the text after the first graph, which ends on line ${text.slice(0, end).split('\n').length}.`,
    );
  }
  const hidden = new Set(edges.filter(({ style }) => style?.includes('invis')));
  if (hidden.size > 0) {
    const pairs = [...hidden].map(({ tail, head }) => `${quote(objects[tail].name)} to ${quote(objects[head].name)}`);
    warnings.push(`Left out the invisible edges: ${listSome(pairs)}.`);
  }

  return {
    groups,
    warnings,
    nodes: nodes.map(({ name, label = '\\N', kind, shape = '', pos, fillcolor, color }, index) => {
      const isRecord = /^m?record$/i.test(shape) && !text.includes(`<${label}>`);
      const plain = textOf(isRecord ? withoutRecordSyntax(label) : label, { N: name, G: graph.name });
      const [x, y] = pos?.split(',').map(parseFloat) ?? [];
      const centre = pos ? { x, y: -y } : undefined;
      const group = groupOf.get(firstNode + index);
      return { id: name, label: plain, kind: knownKind(kind), group, centre, color: fillcolor || color };
    }),
    edges: edges
      .filter((edge) => !hidden.has(edge))
      .map(({ tail, head, label, xlabel, dir, color }) => {
        const [from, to] = [objects[tail].name, objects[head].name];
        const heads = HEADS.find((known) => known === dir) ?? (directed ? 'forward' : 'none');
        return {
          from,
          to,
          heads,
          color,
          label: textOf(label || xlabel || '', { T: from, H: to, E: `${from}->${to}` }),
        };
      }),
  };
}
