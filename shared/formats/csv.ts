import Papa from 'papaparse';
import { replaceItemsIn } from '../project/requirement';
import { InputError } from '../text/inputError';
import { oneLine } from '../text/labels';
import { listSome, quote } from '../text/wording';
import type { Diagram, DiagramEdge } from './diagram/diagram';
import { leftOut } from './diagram/reading';

const DELIMITERS = [',', ';', '\t', '|'];
const NAMES = {
  from: ['from', 'source'],
  to: ['to', 'target'],
  label: ['label'],
  oneWay: ['oneway', 'directed'],
  requires: ['requires'],
  type: ['type'],
};
const YES = ['yes', 'y', 'true', '1', 'x', 'oneway'];
const NO = ['no', 'n', 'false', '0', '', 'twoway'];
/** A title and some notes may stand above the header. */
const MOST_ROWS_ABOVE = 30;
const MOST_LETTERS_ABOVE = 100_000;

const wordIn = (cell = ''): string => cell.toLowerCase().replace(/[\s_-]/g, '');
const columnsCalled = (row: readonly string[], names: readonly string[]): number[] =>
  row.flatMap((cell, at) => (names.includes(wordIn(cell)) ? [at] : []));

/** Plain words side by side, as in "Red Key", name one item. `AND`, `OR` and `NOT` may have capitals. */
const asRequirement = (cell: string): string =>
  cell
    .replace(/(?<![\w.-])(and|or|not)(?![\w.-])/gi, (word) => word.toLowerCase())
    .split(/(?<![\w.-])(and|or|not)(?![\w.-])/)
    .map((term) => term.replace(/(?<![\w.-])[a-z_][\w.-]*( [\w.-]+)*/gi, (name) => name.replaceAll(' ', '-')))
    .join('');

/** Names that are typed again and again vary in their capitals. Each is spelt as it first was. */
class Spellings {
  readonly first = new Map<string, string>();
  readonly changes = new Set<string>();

  of = (name: string): string => {
    const spelling = this.first.get(name.toLowerCase()) ?? name;
    this.first.set(name.toLowerCase(), spelling);
    if (spelling !== name) this.changes.add(`${quote(name)} as ${quote(spelling)}`);
    return spelling;
  };
}

/** The delimiter is the one under which some row names both ends. */
function findHeader(text: string): { delimiter: string; row: number } | undefined {
  const top = text.slice(0, MOST_LETTERS_ABOVE);
  for (const delimiter of DELIMITERS) {
    const { data } = Papa.parse<string[]>(top, { delimiter, newline: '\n', preview: MOST_ROWS_ABOVE });
    const row = data.findIndex((cells) =>
      [NAMES.from, NAMES.to].every((names) => columnsCalled(cells, names).length > 0),
    );
    if (row >= 0) return { delimiter, row };
  }
  return undefined;
}

export const looksLikeCsv = (text: string): boolean => findHeader(text) !== undefined;

/** A list of edges. Its rows are numbered as a spreadsheet numbers them. */
export function readCsv(text: string, fileName: string): Diagram {
  const found = findHeader(text);
  if (!found) throw new InputError(fileName, '', 'no row names the columns "from" and "to", or "source" and "target".');
  const { data, errors } = Papa.parse<string[]>(text, { delimiter: found.delimiter, newline: '\n' });
  const refuse = (row: number, reason: string): never => {
    throw new InputError(fileName, `row ${row + 1}`, reason);
  };
  for (const { row = 0 } of errors) refuse(row, 'a quotation mark is not closed, or has text straight after it.');
  const header = data[found.row];
  const [from, to, label, oneWay, requires, type] = Object.values(NAMES).map((names) => {
    const [first, second] = columnsCalled(header, names);
    return second === undefined
      ? first
      : refuse(found.row, `${quote(header[first])} and ${quote(header[second])} are the same column. Keep one.`);
  });

  const [places, items] = [new Spellings(), new Spellings()];
  const edges: DiagramEdge[] = [];
  const endless: string[] = [];
  for (const [row, raw] of data.entries()) {
    const cells = raw.map((cell) => oneLine(cell).normalize());
    const isHeaderAgain = wordIn(cells[from]) === wordIn(header[from]) && wordIn(cells[to]) === wordIn(header[to]);
    if (row <= found.row || isHeaderAgain || cells.every((cell) => cell === '')) continue;
    if (cells.slice(header.length).some(Boolean))
      refuse(
        row,
        `it has more cells than the header. Put a text that holds ${quote(found.delimiter)} in quotation marks.`,
      );
    // A note under the table has only its first cell.
    if (!cells[from] || !cells[to]) {
      endless.push(`${row + 1} ${quote(cells.filter(Boolean).join(' '))}`);
      continue;
    }
    const way = wordIn(cells[oneWay]);
    if (!YES.includes(way) && !NO.includes(way))
      refuse(row, `${quote(header[oneWay])} is ${quote(cells[oneWay])}. Write yes or no.`);
    edges.push({
      from: places.of(cells[from]),
      to: places.of(cells[to]),
      label: cells[label] ?? '',
      heads: YES.includes(way) || (way === '' && wordIn(cells[type]) === 'directed') ? 'forward' : 'none',
      requires: cells[requires] && replaceItemsIn(asRequirement(cells[requires]), items.of),
    });
  }

  // Gephi says in "Type" whether an edge is directed. Any other use of that column is left out.
  const isTypeRead = data.some((cells) => wordIn(cells[type]).endsWith('directed'));
  const used = [from, to, label, oneWay, requires, ...(isTypeRead ? [type] : [])];
  const unused = header.filter((name, at) => name.trim() && !used.includes(at)).map(quote);
  const respelt = [...places.changes, ...items.changes];
  const warnings = [
    ...(unused.length > 0 ? [`Left out the columns ${listSome(unused)}.`] : []),
    ...leftOut('rows that lack an end', endless),
    ...(respelt.length > 0 ? [`Took names that differ only in capitals as one: ${listSome(respelt)}.`] : []),
  ];
  return { nodes: [...places.first.values()].map((id) => ({ id, label: id })), edges, groups: [], warnings };
}
