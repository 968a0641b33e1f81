import { diagramStart, preprocess } from '@mermaid-js/core/preprocess';
import { LIMITS } from '../../project/records/limits';
import { InputError } from '../../text/inputError';
import { textOfHtml } from '../../text/labels';
import { textOfMarkdown } from '../../text/markdown';
import { occursOver } from '../../text/occursOver';
import { lineAndColumn } from '../../text/wording';
import { BuiltFieldReader } from '../diagram/builtFields';
import { headsOf, type Diagram, type ReadOptions } from '../diagram/diagram';
import { choosePage, withSoundEdges } from '../diagram/reading';
import { checkLength, MOST_NESTING, SizeTally, tooDeep, tooMany } from '../diagram/tally';
import { remarksIn } from './remarks';

/** It may lie in a quotation, and one that is not closed runs to the end. Azure's wikis write it with colons. */
const FENCE = /^([ \t>]{0,40})(`{3,20}|~{3,20}|:::)[ \t]*mermaid\b.*\n([^]*?)(?:^[ \t>]*\2|$(?![^]))/gim;
const ICON = /\bfa[bklrs]?:fa-[\w-]+/g;
/** A route may be drawn as an arrow each way. */
const MOST_EDGES = 2 * LIMITS.routes;
const MOST_CHARTS = 1000;
/** Twenty times what Mermaid itself will draw. */
const MOST_CHART_MB = 1;

interface Chart {
  source: string;
  /** Where it starts in the file. */
  offset: number;
}

const isFlowchart = ({ source }: Chart): boolean =>
  /^(flowchart|graph|swimlane)\b/.test(source.slice(diagramStart(source, preprocess(source))));

/** A text of Mermaid alone is its own only chart. */
function chartsIn(text: string): Chart[] {
  const fences = [...text.matchAll(FENCE)].map(({ 0: fence, 1: margin, 3: source, index }) => ({
    // Spaces keep every place where it was.
    source: margin.includes('>') ? source.replace(/^[ \t>]+/gm, (signs) => ' '.repeat(signs.length)) : source,
    offset: index + fence.indexOf('\n') + 1,
  }));
  return (fences.length > 0 ? fences : [{ source: text, offset: 0 }]).filter(isFlowchart);
}

export const looksLikeMermaid = (text: string): boolean =>
  text.search(FENCE) >= 0 || isFlowchart({ source: text, offset: 0 });

const styleIn = (styles: readonly string[] = [], property: string): string | undefined =>
  styles
    .map((style) => style.split(':').map((part) => part.trim()))
    .findLast(([name]) => name === property)
    ?.at(1);

export async function readMermaid(typed: string, fileName: string, { page: wanted }: ReadOptions): Promise<Diagram> {
  // The parser refuses spaces after a subgraph's title.
  const text = typed.replace(/(?<![ \t])[ \t]+$/gm, '');
  if (occursOver(MOST_CHARTS, FENCE, text))
    throw new InputError(fileName, '', `there are over ${MOST_CHARTS} charts, which is the limit.`);
  const charts = chartsIn(text);
  if (charts.length === 0)
    throw new InputError(
      fileName,
      '',
      'the file holds no Mermaid flowchart, which starts with "flowchart" or "graph".',
    );
  const pages = charts.map(({ source }, at) => preprocess(source).frontMatter?.title ?? `Chart ${at + 1}`);
  const { page, warnings } = choosePage(charts, pages, fileName, wanted);
  checkLength(page.source, MOST_CHART_MB, 'a Mermaid flowchart', fileName);
  const [{ flowchart }, { DEFAULT_LIMITS, LIMIT_CODES }] = await Promise.all([
    import('@mermaid-js/diagram-flowchart'),
    import('@mermaid-js/core/limits'),
  ]);
  const { model, diagnostics } = await flowchart.parse(page.source, {
    config: {},
    limits: { ...DEFAULT_LIMITS, maxEdges: MOST_EDGES, maxDepth: MOST_NESTING },
    preprocessed: preprocess(page.source),
  });
  const fault = diagnostics.find(({ severity }) => severity === 'error');
  if (fault?.code === LIMIT_CODES.maxDepth) throw tooDeep(fileName);
  if (fault?.code === LIMIT_CODES.maxEdges) throw tooMany(fileName, MOST_EDGES, 'edges');
  if (fault?.code === LIMIT_CODES.maxNodes) throw tooMany(fileName, DEFAULT_LIMITS.maxNodes, 'nodes');
  if (fault)
    throw new InputError(fileName, lineAndColumn(text, page.offset + (fault.range?.start ?? 0)), fault.message);

  const { vertices, edges, subgraphs, classes, defaultStyle = [] } = model;
  const tally = new SizeTally(fileName);
  const plain = (label: string, type: string | undefined): string =>
    (type === 'markdown' ? textOfMarkdown : textOfHtml)(tally.text(label).replaceAll('\\n', ' ').replace(ICON, ''));
  const groupOf = new Map(subgraphs.flatMap(({ id, nodes }) => nodes.map((node) => [node, id])));
  const groups = new Set(subgraphs.map(({ id }) => id));
  const classFills = new Map(classes.map(({ id, styles }) => [id, styleIn(styles, 'fill')]));
  // A subgraph that is given a style is listed as a vertex too.
  const ownFills = new Map(vertices.map(({ id, styles }) => [id, styleIn(styles, 'fill')]));
  const fillOf = (id: string, names: readonly string[]): string | undefined =>
    ownFills.get(id) ?? names.map((name) => classFills.get(name)).findLast(Boolean);
  const [tooltips, usualStroke] = [new Map(model.tooltips), styleIn(defaultStyle, 'stroke')];
  const [fields, remarksOn] = [new BuiltFieldReader(), remarksIn(page.source)];
  return withSoundEdges({
    built: fields.read('area', remarksOn()),
    nodes: vertices
      .filter(({ id }) => !groups.has(id))
      .map(({ id, text: label, labelType, classes: names, pin }) => ({
        id,
        label: plain(label, labelType),
        group: groupOf.get(id),
        // In a subgraph it is measured from a corner that only Mermaid's own layout knows.
        centre: groupOf.has(id) ? undefined : pin,
        color: fillOf(id, ['default', ...names]),
        notes: plain(tooltips.get(id) ?? '', 'text'),
        built: fields.read('bubble', remarksOn(id)),
      })),
    edges: edges.map(({ start, end, text: label, labelType, type, style, stroke }) => ({
      from: start,
      to: end,
      label: plain(label, labelType),
      heads: headsOf(type.startsWith('double'), type !== 'arrow_open'),
      color: styleIn(style, 'stroke') ?? usualStroke,
      isInvisible: stroke === 'invisible',
      built: fields.read('route', remarksOn(start, end)),
    })),
    groups: subgraphs.map(({ id, title, labelType, classes: names }) => ({
      id,
      label: plain(title, labelType),
      parent: groupOf.get(id),
      color: fillOf(id, names),
      built: fields.read('area', remarksOn(id)),
    })),
    warnings: [...warnings, ...fields.warnings()],
    pages,
  });
}
