import type { Point } from '../../geometry/plane';
import { InputError } from '../../text/inputError';
import { textOfEscaped, textOfHtml, withoutRecordSyntax } from '../../text/labels';
import { listSome, quote } from '../../text/wording';
import { BUBBLE_KINDS } from '../../vocabulary/words';
import { BuiltFieldReader } from '../diagram/builtFields';
import { headsOf, type Diagram, type DiagramGroup, type Heads } from '../diagram/diagram';
import { leftOut, withSoundEdges } from '../diagram/reading';
import { SizeTally } from '../diagram/tally';
import { sourceOutlineOf, withoutComments } from './source';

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
  xlabel?: string;
  tooltip?: string;
  shape?: string;
  style?: string;
  pos?: string;
  color?: string;
  fillcolor?: string;
  bgcolor?: string;
  cluster?: string;
  subgraphs?: number[];
  nodes?: number[];
}

interface DotEdge extends LogicAttributes {
  tail: number;
  head: number;
  label?: string;
  xlabel?: string;
  taillabel?: string;
  headlabel?: string;
  dir?: string;
  arrowtail?: string;
  arrowhead?: string;
  style?: string;
  color?: string;
  pos?: string;
}

interface DotGraph {
  name: string;
  label?: string;
  charset?: string;
  directed: boolean;
  /** Subgraphs come first in `objects`. */
  _subgraph_cnt: number;
  objects?: DotObject[];
  edges?: DotEdge[];
}

export const looksLikeDot = (text: string): boolean =>
  /^\s*(strict\s+)?(di)?graph\b\s*(("[^"]*"|[^\s{]+)\s*)?\{/i.test(withoutComments(text));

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
  // Graphviz leaves most control characters as they are, which JSON forbids.
  const escaped = json.replace(/[^\P{Cc}\n\t]/gu, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);
  return JSON.parse(escaped) as DotGraph;
}

type LabelReader = (label: string, names: Record<string, string>) => string;

/** Clusters as groups, and the innermost group of each node by its index. */
function readClusters(
  graph: DotGraph,
  textOf: LabelReader,
  fields: BuiltFieldReader,
): { groups: DiagramGroup[]; groupOf: Map<number, string> } {
  const objects = graph.objects ?? [];
  const groups = new Map<string, DiagramGroup>();
  const groupOf = new Map<number, string>();

  const visit = (index: number, around: DotGraph | DotObject, parent?: string): void => {
    const { name, label, cluster = '', fillcolor, bgcolor, color, nodes = [], subgraphs = [] } = objects[index];
    const isCluster = /^cluster/i.test(name) || /^(true|yes|[1-9]\d*)$/i.test(cluster);
    if (isCluster) {
      const ownLabel = label && label !== around.label ? textOf(label, { G: name }) : name.replace(/^cluster_?/i, '');
      // A subgraph is given the attributes of the one around it.
      const own = Object.entries(objects[index]).filter(([word, value]) => value !== Reflect.get(around, word));
      const built = fields.read('area', Object.fromEntries(own));
      if (!groups.has(name))
        groups.set(name, { id: name, label: ownLabel, parent, color: fillcolor || bgcolor || color, built });
      for (const node of nodes) if (groupOf.get(node) === parent) groupOf.set(node, name);
    }
    for (const child of subgraphs) visit(child, objects[index], isCluster ? name : parent);
  };
  const nested = new Set(objects.flatMap(({ subgraphs = [] }) => subgraphs));
  for (let index = 0; index < graph._subgraph_cnt; index++) if (!nested.has(index)) visit(index, graph);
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

const DIRECTIONS = ['forward', 'back', 'both', 'none'];

/** `dir` says which ends may have a head, and each end's own shape whether one is drawn. */
function headsIn({ dir = '', arrowtail = '', arrowhead = '' }: DotEdge, isDirected: boolean): Heads {
  const way = DIRECTIONS.includes(dir) ? dir : isDirected ? 'forward' : 'none';
  const isDrawn = (side: string, shape: string): boolean => [side, 'both'].includes(way) && !/^(none)+$/.test(shape);
  return headsOf(isDrawn('back', arrowtail), isDrawn('forward', arrowhead));
}

/** Graphviz has y up. */
function pointOf(pos: string): Point {
  const [x, y] = pos.split(',').map(parseFloat);
  return { x, y: -y };
}

/** A spline passes through every third of its points. Those marked `s` and `e` are the tips of its heads. */
const bendsIn = ({ pos = '' }: DotEdge): Point[] =>
  pos
    .split(/\s+/)
    .filter((point) => /^[-\d.]/.test(point))
    .filter((_, at) => at % 3 === 0)
    .slice(1, -1)
    .map(pointOf);

const isInvisible = ({ style = '' }: DotObject | DotEdge): boolean => style.includes('invis');

export async function readDot(text: string, fileName: string): Promise<Diagram> {
  const { end, htmlStrings } = sourceOutlineOf(text, new SizeTally(fileName));
  let graph = await parse(text.slice(0, end + 1), fileName);
  // The text is already decoded, and a graph that names its encoding would be decoded again.
  if (graph.charset) graph = await parse(`${text.slice(0, end)} charset="utf-8" }`, fileName);
  const { objects = [], edges = [], directed, _subgraph_cnt: firstNode } = graph;

  // The JSON does not say which labels were HTML, but the source does, by their brackets.
  const textOf: LabelReader = (label, names) =>
    htmlStrings.has(label) ? textOfHtml(label) : textOfEscaped(label, names);
  const fields = new BuiltFieldReader();
  const { groups, groupOf } = readClusters(graph, textOf, fields);

  const warnings = unreadAttributes(objects.slice(firstNode), edges);
  if (/[^\s;]/.test(withoutComments(text.slice(end + 1)))) {
    warnings.push(
      `Left out the text after the first graph, which ends on line ${text.slice(0, end).split('\n').length}.`,
    );
  }

  const diagram = withSoundEdges({
    groups,
    warnings,
    built: fields.read('area', graph),
    nodes: objects.slice(firstNode).map((node, index) => {
      const { name, label = '\\N', xlabel = '', tooltip = '', kind, shape = '', pos, fillcolor, color } = node;
      const names = { N: name, G: graph.name };
      const isRecord = /^m?record$/i.test(shape) && !htmlStrings.has(label);
      const [inside, beside] = [isRecord ? withoutRecordSyntax(label) : label, xlabel].map((each) =>
        textOf(each, names),
      );
      return {
        id: name,
        // A point has no room for its label.
        label: shape === 'point' ? beside || inside : inside || beside,
        kind: knownKind(kind),
        group: groupOf.get(firstNode + index),
        centre: pos ? pointOf(pos) : undefined,
        color: fillcolor || color,
        notes: textOf(tooltip, names),
        built: fields.read('bubble', node),
      };
    }),
    edges: edges.map((edge) => {
      const [from, to] = [objects[edge.tail].name, objects[edge.head].name];
      const names = { T: from, H: to, E: `${from}${directed ? '->' : '--'}${to}`, G: graph.name };
      const labels = [edge.label, edge.xlabel, edge.taillabel, edge.headlabel].map((each = '') => textOf(each, names));
      return {
        from,
        to,
        label: labels.filter(Boolean).join(', '),
        heads: headsIn(edge, directed),
        bends: bendsIn(edge),
        color: edge.color,
        isInvisible: isInvisible(edge),
        built: fields.read('route', edge),
      };
    }),
  });

  // An invisible node that lines can be seen to meet at is a junction. Any other only steers the layout.
  const met = new Set(diagram.edges.flatMap(({ from, to }) => [from, to]));
  const spacers = new Set(
    objects.slice(firstNode).flatMap((node) => (isInvisible(node) && !met.has(node.name) ? [node.name] : [])),
  );
  return {
    ...diagram,
    nodes: diagram.nodes.filter(({ id }) => !spacers.has(id)),
    warnings: [...diagram.warnings, ...fields.warnings(), ...leftOut('invisible nodes', [...spacers].map(quote))],
  };
}
