import { length2 } from '../../geometry/maths';
import { between, type Box, type Point } from '../../geometry/plane';
import { InputError } from '../../text/inputError';
import { oneLine, textOfHtml } from '../../text/labels';
import { listSome, quote } from '../../text/wording';
import { childrenOf, MOST_XML_DEPTH, nameOf, readXml, type XmlElement } from '../../text/xml';
import { headsOf, type Diagram, type DiagramEdge, type ReadOptions } from '../diagram/diagram';
import { choosePage, withoutStrayEdges } from '../diagram/reading';
import { unpackAttribute, unpackPage } from './unpack';

interface Cell {
  id: string;
  label: string;
  attributes: Partial<Record<string, string>>;
  style: Map<string, string>;
  geometry: XmlElement | undefined;
}

/** A loose end this near to a shape, in the drawing's pixels, looks as if it touched it. */
const TOUCH_PX = 20;

export const looksLikeDrawio = (text: string): boolean =>
  /^\s*(<[?!][^>]*>\s*)*<(mxfile|mxGraphModel|svg)\b/.test(text);

/** A cell may be wrapped in an element that holds its id and its label. */
function cellOf(element: XmlElement): Cell {
  const inner = nameOf(element) === 'mxCell' ? element : (childrenOf(element, 'mxCell').at(0) ?? element);
  const attributes: Cell['attributes'] = { ...inner.attributes, id: element.attributes.id };
  const style = new Map(
    (attributes.style ?? '')
      .split(';')
      .map((entry): [string, string] => [entry.split('=')[0], entry.split('=')[1] ?? '']),
  );
  const text = (inner === element ? attributes.value : element.attributes.label) ?? '';
  const isHtml = style.get('html') === '1' || style.get('whiteSpace') === 'wrap';
  return {
    id: attributes.id ?? '',
    label: isHtml ? textOfHtml(text) : oneLine(text),
    attributes,
    style,
    geometry: childrenOf(inner, 'mxGeometry').at(0),
  };
}

function pagesOf(root: XmlElement, fileName: string): XmlElement[] {
  if (nameOf(root) !== 'svg') return nameOf(root) === 'mxfile' ? childrenOf(root, 'diagram') : [root];
  const { content } = root.attributes;
  if (content) return pagesOf(readXml(unpackAttribute(content, fileName), fileName), fileName);
  throw new InputError(
    fileName,
    '',
    'this picture holds no diagram. In draw.io, export it with "Include a copy of my diagram".',
  );
}

function cellsOf(page: XmlElement, fileName: string): Cell[] {
  const unpack = (): XmlElement =>
    readXml(unpackPage(page.text.trim(), fileName, `page ${quote(page.attributes.name ?? '')}`), fileName);
  const model =
    nameOf(page) === 'mxGraphModel'
      ? page
      : (childrenOf(page, 'mxGraphModel').at(0) ?? (page.text.trim() ? unpack() : undefined));
  return childrenOf(childrenOf(model, 'root').at(0)).map(cellOf);
}

const numberIn = (element: XmlElement | undefined, name: string): number => Number(element?.attributes[name]) || 0;
const pointIn = (element: XmlElement | undefined): Point => ({ x: numberIn(element, 'x'), y: numberIn(element, 'y') });

/** Positions in the file are from the corner of the shape that a cell lies in. */
class Drawing {
  readonly byId: Map<string, Cell>;

  constructor(cells: readonly Cell[]) {
    this.byId = new Map(cells.map((cell) => [cell.id, cell]));
  }

  parentOf(cell: Cell): Cell | undefined {
    return this.byId.get(cell.attributes.parent ?? '');
  }

  onPage(cell: Cell, { x, y }: Point, depth = 0): Point {
    const parent = this.parentOf(cell);
    if (!parent?.attributes.vertex || depth > MOST_XML_DEPTH) return { x, y };
    const corner = pointIn(parent.geometry);
    return this.onPage(parent, { x: x + corner.x, y: y + corner.y }, depth + 1);
  }

  boxOf(cell: Cell): Box {
    const { x, y } = this.onPage(cell, pointIn(cell.geometry));
    return {
      minX: x,
      minY: y,
      maxX: x + numberIn(cell.geometry, 'width'),
      maxY: y + numberIn(cell.geometry, 'height'),
    };
  }

  /** Of the shapes that an edge's loose end lies on or just beside, the nearest and then the smallest. */
  shapeUnder(edge: Cell, end: 'source' | 'target', shapes: readonly Cell[]): Cell | undefined {
    const point = childrenOf(edge.geometry, 'mxPoint').find(({ attributes }) => attributes.as === `${end}Point`);
    if (!point) return undefined;
    const { x, y } = this.onPage(edge, pointIn(point));
    const near = shapes.flatMap((shape) => {
      const { minX, minY, maxX, maxY } = this.boxOf(shape);
      const gapPx = length2(Math.max(0, minX - x, x - maxX), Math.max(0, minY - y, y - maxY));
      return gapPx <= TOUCH_PX ? [{ shape, gapPx, area: (maxX - minX) * (maxY - minY) }] : [];
    });
    return near.sort((one, other) => one.gapPx - other.gapPx || one.area - other.area).at(0)?.shape;
  }
}

export function readDrawio(text: string, fileName: string, { page: wanted, joinLoose }: ReadOptions): Diagram {
  const all = pagesOf(readXml(text, fileName), fileName);
  if (all.length === 0) throw new InputError(fileName, '', 'the file has no page.');
  const pages = all.map(({ attributes }, at) => attributes.name ?? `Page ${at + 1}`);
  const { page, warnings } = choosePage(all, pages, fileName, wanted);
  const cells = cellsOf(page, fileName);
  const drawing = new Drawing(cells);
  const arrows = cells.filter(({ attributes }) => attributes.edge === '1');
  const vertices = cells.filter(({ attributes }) => attributes.vertex === '1');
  const captions = new Set(vertices.filter((cell) => drawing.parentOf(cell)?.attributes.edge));
  const holders = new Set(vertices.map((cell) => drawing.parentOf(cell)));
  const touched = new Set(arrows.flatMap(({ attributes }) => [attributes.source, attributes.target]));
  const groups = new Set(vertices.filter((cell) => holders.has(cell) && !captions.has(cell)));
  const others = vertices.filter((cell) => !captions.has(cell) && !groups.has(cell));
  const isFreeText = ({ id, style }: Cell): boolean =>
    (style.has('text') || style.has('edgeLabel')) && !touched.has(id);
  const shapes = others.filter((cell) => !isFreeText(cell));
  const groupOf = (cell: Cell): string | undefined => {
    const parent = drawing.parentOf(cell);
    return parent && groups.has(parent) ? parent.id : undefined;
  };

  const gluedTo = (arrow: Cell, end: 'source' | 'target'): Cell | undefined =>
    drawing.byId.get(arrow.attributes[end] ?? '');
  const looseArrows = arrows.filter((arrow) => !gluedTo(arrow, 'source') || !gluedTo(arrow, 'target')).length;
  const edges = arrows.flatMap((arrow): DiagramEdge[] => {
    const [from, to] = (['source', 'target'] as const).map(
      (end) => gluedTo(arrow, end) ?? (joinLoose ? drawing.shapeUnder(arrow, end, shapes) : undefined),
    );
    if (!from || !to) return [];
    const { style } = arrow;
    const words = [arrow, ...[...captions].filter((caption) => drawing.parentOf(caption) === arrow)].map(
      ({ label }) => label,
    );
    const heads = headsOf((style.get('startArrow') ?? 'none') !== 'none', style.get('endArrow') !== 'none');
    return [{ from: from.id, to: to.id, label: oneLine(words.join(' ')), heads, color: style.get('strokeColor') }];
  });
  if (edges.length < arrows.length) {
    const remedy = joinLoose
      ? 'lie on no shape'
      : 'are not glued to a shape. Joining loose arrows (--join-loose) may keep them';
    warnings.push(`Left out ${arrows.length - edges.length} of ${arrows.length} arrows, whose ends ${remedy}.`);
  }
  const texts = others.filter(isFreeText).map(({ label }) => quote(label));
  if (texts.length > 0) warnings.push(`Left out the free text: ${listSome(texts)}.`);

  return withoutStrayEdges({
    nodes: shapes.map((cell) => {
      const { minX, minY, maxX, maxY } = drawing.boxOf(cell);
      const centre = between({ x: minX, y: minY }, { x: maxX, y: maxY }, 0.5);
      return { id: cell.id, label: cell.label, group: groupOf(cell), centre, color: cell.style.get('fillColor') };
    }),
    edges,
    groups: [...groups].map((cell) => ({
      id: cell.id,
      label: cell.label,
      parent: groupOf(cell),
      color: cell.style.get('fillColor'),
    })),
    warnings,
    pages,
    looseArrows,
  });
}
