import { grouped } from '../../graph/grouped';
import { oneLine, textOfHtml } from '../../text/labels';
import { parseJson } from '../../text/parseJson';
import { counted, quote } from '../../text/wording';
import { childrenOf, type XmlElement } from '../../text/xml';
import { headsOf, type Diagram, type Heads, type ReadOptions } from '../diagram/diagram';
import { choosePage, leftOut } from '../diagram/reading';
import { SizeTally } from '../diagram/tally';
import type { Arrow, ArrowEnd, ImportedFigure, Page } from '../figures/figure';
import { diagramOfPage } from '../figures/toDiagram';
import { boxOfCell, cellsOf, labelOfCell, onPage, type DrawioCell } from './cells';
import { elementsOf, pagesOf, readDrawioXml } from './pages';

export const looksLikeDrawio = (text: string): boolean =>
  /^\s*(<[?!][^>]*>\s*){0,20}<(mxfile\b|mxGraphModel\b|svg\b[^>]*\scontent=)/.test(text);

const isVertex = (cell: DrawioCell | undefined): boolean => cell?.attributes.vertex === '1';
const isEdge = (cell: DrawioCell | undefined): boolean => cell?.attributes.edge === '1';
const isText = ({ style }: DrawioCell): boolean => style.has('text') || style.has('edgeLabel');
const isHiddenItself = ({ attributes }: DrawioCell): boolean => attributes.visible === '0';

/** An arrow's caption, a port on a shape's rim, or a row of a list. */
function isPart(cell: DrawioCell): boolean {
  const parent = cell.holders.at(0);
  if (!isVertex(cell)) return false;
  if (!isVertex(parent)) return isEdge(parent);
  const isRow = parent?.style.get('childLayout') === 'stackLayout' && (isText(cell) || cell.style.has('line'));
  return isRow || cell.style.get('part') === '1' || cell.geometry?.attributes.relative === '1';
}

const wholeOf = (cell: DrawioCell): DrawioCell => [cell, ...cell.holders].find((each) => !isPart(each)) ?? cell;

/** Two shapes of arrow take no notice of the heads in their style. */
function headsIn({ style }: DrawioCell): Heads {
  if (style.get('shape') === 'link') return 'none';
  if (style.get('shape') === 'arrow') return 'forward';
  const has = (end: string, usual: string): boolean => !['none', ''].includes(style.get(end) ?? usual);
  return headsOf(has('startArrow', 'none'), has('endArrow', 'classic'));
}

/** What the file's properties, and the page, give to placeholders. */
function globalsOf(root: XmlElement, pages: readonly string[], page: number, fileName: string): Map<string, string> {
  const { vars } = root.attributes;
  const own = Object.entries((vars && parseJson(vars, fileName)) || {});
  const all = [...own, ['page', pages[page - 1]], ['pagenumber', page], ['pagecount', pages.length]];
  return new Map(all.map(([name, value]) => [String(name), String(value)]));
}

function pageOf(cells: readonly DrawioCell[], textOf: (cell: DrawioCell) => string): Page {
  const byId = new Map<string | undefined, DrawioCell>(cells.map((cell) => [cell.id, cell]));
  const parts = grouped(cells.filter(isPart).map((part) => [wholeOf(part), part] as const));
  const wordsIn = (cell: DrawioCell): string[] => (parts.get(cell) ?? []).map(textOf).filter(Boolean);
  const vertices = cells.filter((cell) => isVertex(cell) && !isPart(cell));
  const parentOf = ({ holders: [parent] }: DrawioCell): string | undefined =>
    isVertex(parent) ? wholeOf(parent).id : undefined;
  const holders = new Set(vertices.map(parentOf));

  const figures = vertices.map((cell): ImportedFigure => {
    const { id, style, data } = cell;
    const [label = '', ...rows] = [textOf(cell), ...wordsIn(cell)].filter(Boolean);
    const holding = style.has('group') ? 'group' : holders.has(id) && 'frame';
    return {
      id,
      sort: holding || (isText(cell) ? 'text' : 'shape'),
      label,
      box: boxOfCell(cell),
      parent: parentOf(cell),
      color: style.get('fillColor'),
      notes: [...rows, textOfHtml(data.tooltip ?? '')].join('\n').trim(),
    };
  });
  const arrows = cells.filter(isEdge).map((cell): Arrow => {
    const { attributes, style, geometry } = cell;
    const inGeometry = (role: string): XmlElement | undefined =>
      childrenOf(geometry).find((child) => child.attributes.as === role);
    const endOf = (end: 'source' | 'target'): ArrowEnd => {
      const [glued, point] = [byId.get(attributes[end]), inGeometry(`${end}Point`)];
      return {
        gluedTo: glued && isVertex(wholeOf(glued)) ? wholeOf(glued).id : undefined,
        at: point && onPage(cell, point),
      };
    };
    return {
      ends: [endOf('source'), endOf('target')],
      label: oneLine([textOf(cell), ...wordsIn(cell)].join(' ')),
      heads: headsIn(cell),
      bends: childrenOf(inGeometry('points')).map((point) => onPage(cell, point)),
      color: style.get('strokeColor'),
      isInvisible: style.get('opacity') === '0',
    };
  });
  return { figures, arrows };
}

/** draw.io also hides an arrow when it hides a shape at either end. */
function withoutHidden(
  cells: readonly DrawioCell[],
  textOf: (cell: DrawioCell) => string,
): { shown: DrawioCell[]; warnings: string[] } {
  const hidden = new Set<string | undefined>(
    cells.filter((cell) => [cell, ...cell.holders].some(isHiddenItself)).map(({ id }) => id),
  );
  const isShown = ({ id, attributes: { source, target } }: DrawioCell): boolean =>
    ![id, source, target].some((each) => hidden.has(each));
  const isLayer = (cell: DrawioCell): boolean => !isVertex(cell) && !isEdge(cell);
  const roots = cells.filter((cell) => isHiddenItself(cell) && !cell.holders.some(isHiddenItself));
  const layers = roots.filter(isLayer).map((layer) => quote(textOf(layer) || 'Background'));
  const others = roots.length - layers.length;
  return {
    shown: cells.filter((cell) => isShown(cell) && cell.holders.every(isShown)),
    warnings: [
      ...leftOut('hidden layers', layers),
      ...(others > 0 ? [`Left out ${counted(others, 'hidden shape')}.`] : []),
    ],
  };
}

export function readDrawio(text: string, fileName: string, { page: wanted = 1, joinLoose }: ReadOptions): Diagram {
  const root = readDrawioXml(text, fileName);
  const all = pagesOf(root, fileName);
  const pages = all.map(({ attributes }, at) => attributes.name ?? `Page ${at + 1}`);
  const chosen = choosePage(all, pages, fileName, wanted);
  const [tally, globals] = [new SizeTally(fileName), globalsOf(root, pages, wanted, fileName)];
  const textOf = (cell: DrawioCell): string => labelOfCell(cell, globals, tally);
  const { shown, warnings } = withoutHidden(cellsOf(elementsOf(chosen.page, fileName), tally), textOf);
  const page = pageOf(shown, textOf);
  // A flowchart has containers for its zones, and its outlines are often remarks. A floor plan has only outlines.
  const diagram = diagramOfPage(page, fileName, { joinLoose, framesByOutline: page.arrows.length === 0 });
  return { ...diagram, pages, warnings: [...chosen.warnings, ...warnings, ...diagram.warnings] };
}
