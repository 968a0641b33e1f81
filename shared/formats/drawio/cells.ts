/** draw.io's cells: its layers, shapes and arrows, each of which lies in another. */
import type { Box, Point } from '../../geometry/plane';
import { oneLine, textOfHtml } from '../../text/labels';
import { childrenOf, tagOf, type XmlElement } from '../../text/xml';
import { MOST_NESTING, tooDeep, type SizeTally } from '../diagram/tally';
import { boxAt } from '../figures/figure';

type Attributes = Partial<Record<string, string>>;

export interface DrawioCell {
  id: string;
  attributes: Attributes;
  /** What Edit Data shows. It is on an element that wraps the cell, and holds its id and its label too. */
  data: Attributes;
  style: Map<string, string>;
  geometry: XmlElement | undefined;
  /** What it lies in, from its parent out to its layer and the root. */
  holders: DrawioCell[];
}

/** A second sign in front keeps it as it is typed. */
const PLACEHOLDER = /(%?)%([^%{}"'=;\s][^%{}"'=;]*)%/g;

function cellOf(element: XmlElement): DrawioCell {
  const inner = tagOf(element) === 'mxCell' ? element : (childrenOf(element, 'mxCell').at(0) ?? element);
  const attributes: Attributes = inner.attributes;
  const entries = (attributes.style ?? '').split(';').map((entry) => entry.split('='));
  return {
    id: element.attributes.id ?? '',
    attributes,
    data: inner === element ? {} : element.attributes,
    style: new Map(entries.map(([key, value = '']) => [key, value])),
    geometry: childrenOf(inner, 'mxGeometry').at(0),
    holders: [],
  };
}

export function cellsOf(elements: readonly XmlElement[], tally: SizeTally): DrawioCell[] {
  tally.addElements(elements.length);
  const cells = elements.map(cellOf);
  const byId = new Map<string | undefined, DrawioCell>(cells.map((cell) => [cell.id, cell]));
  for (const { attributes, holders } of cells) {
    for (let holder = byId.get(attributes.parent); holder; holder = byId.get(holder.attributes.parent))
      if (holders.push(holder) > MOST_NESTING) throw tooDeep(tally.fileName);
  }
  return cells;
}

/** A placeholder is filled from the cell's own data, then from that of what it lies in, and last from `globals`. */
export function labelOfCell(cell: DrawioCell, globals: ReadonlyMap<string, string>, tally: SizeTally): string {
  const { attributes, data, style } = cell;
  const valueOf = (name: string): string | undefined =>
    [cell, ...cell.holders].find((each) => Object.hasOwn(each.data, name))?.data[name] ?? globals.get(name);
  const filled = (typed: string): string =>
    typed.replace(PLACEHOLDER, (whole, escape: string, name: string) =>
      escape ? whole.slice(1) : tally.text((name === 'label' ? undefined : valueOf(name)) ?? whole),
    );
  const typed = tally.text(data.label ?? attributes.value ?? '');
  const text = data.placeholders !== '1' ? typed : filled(data.placeholder ? `%${data.placeholder}%` : typed);
  return style.get('html') === '1' ? textOfHtml(text) : oneLine(text);
}

const numberIn = (element: XmlElement | undefined, name: string): number => Number(element?.attributes[name]) || 0;

/** Positions in the file are from the corner of the shape that a cell lies in. */
export function onPage({ holders }: DrawioCell, point: XmlElement | undefined): Point {
  const corners = [point, ...holders.filter(({ attributes }) => attributes.vertex).map(({ geometry }) => geometry)];
  const sumOf = (axis: string): number => corners.reduce((sum, corner) => sum + numberIn(corner, axis), 0);
  return { x: sumOf('x'), y: sumOf('y') };
}

export function boxOfCell(cell: DrawioCell): Box {
  const { x, y } = onPage(cell, cell.geometry);
  return boxAt(x, y, numberIn(cell.geometry, 'width'), numberIn(cell.geometry, 'height'));
}
