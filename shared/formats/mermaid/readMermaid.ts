import { LIMITS } from '../../project/schema';
import { InputError } from '../../text/inputError';
import { textOfHtml } from '../../text/labels';
import { lineAndColumn, listSome, quote } from '../../text/wording';
import { headsOf, type Diagram, type ReadOptions } from '../diagram/diagram';
import { choosePage, withoutStrayEdges } from '../diagram/reading';

const FENCE = /^[ \t]*(`{3,}|~{3,})[ \t]*mermaid\b.*\n([^]*?)^[ \t]*\1/gim;
const PREAMBLE = /^\s*(---\n[^]*?\n---\n)?(\s*%%.*\n)*\s*/;

const isFlowchart = (text: string): boolean => /^(flowchart|graph)\b/.test(text.replace(PREAMBLE, ''));

/** A text of Mermaid alone is its own only chart. */
function chartsIn(text: string): { source: string; offset: number }[] {
  const fences = [...text.matchAll(FENCE)].map((fence) => ({
    source: fence[2],
    offset: fence.index + fence[0].indexOf('\n') + 1,
  }));
  return (fences.length > 0 ? fences : [{ source: text, offset: 0 }]).filter(({ source }) => isFlowchart(source));
}

export const looksLikeMermaid = (text: string): boolean => chartsIn(text).length > 0;

function plain(text: string, type: string | undefined): string {
  const unmarked = type === 'markdown' ? text.replace(/(\*\*|__|\*|_)(.+?)\1/g, '$2') : text;
  return textOfHtml(unmarked.replaceAll('\\n', ' '));
}

const styleIn = (styles: readonly string[] = [], property: string): string | undefined =>
  styles.findLast((style) => style.trim().startsWith(`${property}:`));

export async function readMermaid(text: string, fileName: string, { page: wanted }: ReadOptions): Promise<Diagram> {
  const charts = chartsIn(text);
  if (charts.length === 0)
    throw new InputError(
      fileName,
      '',
      'the file holds no Mermaid flowchart, which starts with "flowchart" or "graph".',
    );
  const pages = charts.map(({ source }, at) => /^title:\s*(.+)/m.exec(source)?.[1] ?? `Chart ${at + 1}`);
  const { page, warnings } = choosePage(charts, pages, fileName, wanted);
  const [{ flowchart }, { preprocess }] = await Promise.all([
    import('@mermaid-js/diagram-flowchart'),
    import('@mermaid-js/core/preprocess'),
  ]);
  const { model, diagnostics } = await flowchart.parse(page.source, {
    config: { maxEdges: 2 * LIMITS.routes },
    preprocessed: preprocess(page.source),
  });
  const fault = diagnostics.find(({ severity }) => severity === 'error');
  if (fault)
    throw new InputError(fileName, lineAndColumn(text, page.offset + (fault.range?.start ?? 0)), fault.message);

  const { vertices, edges, subgraphs, classes } = model;
  const groupOf = new Map(subgraphs.flatMap(({ id, nodes }) => nodes.map((node) => [node, id])));
  const groups = new Set(subgraphs.map(({ id }) => id));
  const stylesOf = (names: readonly string[]): string[] =>
    names.flatMap((name) => classes.find(({ id }) => id === name)?.styles ?? []);
  const hidden = edges
    .filter(({ stroke }) => stroke === 'invisible')
    .map(({ start, end }) => `${quote(start)} to ${quote(end)}`);
  if (hidden.length > 0) warnings.push(`Left out the invisible edges: ${listSome(hidden)}.`);
  return withoutStrayEdges({
    nodes: vertices
      .filter(({ id }) => !groups.has(id))
      .map(({ id, text: label = id, labelType, styles, classes: names }) => ({
        id,
        label: plain(label, labelType),
        group: groupOf.get(id),
        color: styleIn([...stylesOf(names), ...styles], 'fill'),
      })),
    edges: edges
      .filter(({ stroke }) => stroke !== 'invisible')
      .map(({ start, end, text: label, labelType, type = '', style }) => ({
        from: start,
        to: end,
        label: plain(label, labelType),
        heads: headsOf(type.startsWith('double'), type !== 'arrow_open'),
        color: styleIn(style, 'stroke'),
      })),
    groups: subgraphs.map(({ id, title, labelType }) => ({
      id,
      label: plain(title, labelType),
      parent: groupOf.get(id),
    })),
    warnings,
    pages,
  });
}
