/** JSON Canvas 1.0, which Obsidian writes. */
import { z } from 'zod';
import { checkShape } from '../project/checkProject';
import { oneLine } from '../text/labels';
import { splitAtTitle } from '../text/markdown';
import { MOST_DRAWN_OBJECTS, parseJson } from '../text/parseJson';
import { headsOf, type Diagram } from './diagram/diagram';
import { cappedList } from './diagram/tally';
import { boxAt, type Arrow, type ImportedFigure } from './figures/figure';
import { diagramOfPage } from './figures/toDiagram';

const PRESET_COLORS = new Map(
  ['red', 'orange', 'yellow', 'green', 'teal', 'purple'].map((name, at) => [`${at + 1}`, name]),
);
/** Obsidian's `[[note]]`, `[[note|shown text]]` and `![[picture]]`. */
const WIKILINK = /!?\[\[([^[\]|]*)(?:\|([^[\]]*))?\]\]/g;

const id = z.string().min(1);
const words = z.string().default('');
const end = z.enum(['none', 'arrow']);
const nodeSchema = z.object({
  id,
  type: z.string(),
  x: z.number(),
  y: z.number(),
  width: z.number(),
  height: z.number(),
  color: words,
  text: words,
  file: words,
  subpath: words,
  url: words,
  label: words,
});
const edgeSchema = z.object({
  fromNode: id,
  toNode: id,
  fromEnd: end.default('none'),
  toEnd: end.default('arrow'),
  color: words,
  label: words,
});
const canvasSchema = z.object({ nodes: cappedList(nodeSchema).default([]), edges: cappedList(edgeSchema).default([]) });

export const looksLikeJsonCanvas = (text: string): boolean =>
  /^\s*\{/.test(text) && /"nodes"\s*:\s*\[/.test(text) && /"fromNode"|"type"\s*:\s*"(text|file|link|group)"/.test(text);

const colorOf = (color: string): string => PRESET_COLORS.get(color) ?? color;
const fileNameIn = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

function wordsOf({
  type,
  text,
  file,
  subpath,
  url,
  label,
}: z.infer<typeof nodeSchema>): Pick<ImportedFigure, 'label' | 'notes'> {
  if (type === 'file') {
    // Cards for two headings of one note are two places. The id of a block, after a ^, is no name.
    const heading = /^#([^^].*)/.exec(subpath)?.[1];
    const stem = fileNameIn(file).replace(/(?<=.)\.[^.]*$/, '');
    return { label: heading ? `${stem}: ${heading}` : stem, notes: file + subpath };
  }
  if (type !== 'text') return { label: label || url };
  const unlinked = text.replace(WIKILINK, (_, target: string, shown?: string) => shown ?? fileNameIn(target));
  const { title, rest } = splitAtTitle(unlinked);
  return { label: title, notes: rest };
}

export function readJsonCanvas(text: string, fileName: string): Diagram {
  const { nodes, edges } = checkShape(canvasSchema, parseJson(text, fileName, MOST_DRAWN_OBJECTS), fileName);
  const figures = nodes.map((node): ImportedFigure => ({
    id: node.id,
    sort: node.type === 'group' ? 'frame' : 'shape',
    box: boxAt(node.x, node.y, node.width, node.height),
    color: colorOf(node.color),
    ...wordsOf(node),
  }));
  const arrows = edges.map(({ fromNode, toNode, fromEnd, toEnd, color, label }): Arrow => ({
    ends: [{ gluedTo: fromNode }, { gluedTo: toNode }],
    label: oneLine(label),
    heads: headsOf(fromEnd === 'arrow', toEnd === 'arrow'),
    color: colorOf(color),
  }));
  return diagramOfPage({ figures, arrows }, fileName, { framesByOutline: true });
}
