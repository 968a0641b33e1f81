/** The one step from a page of draw.io, Excalidraw or JSON Canvas to nodes, edges and groups. */
import { middleOf, squaredDistanceToBox, type Point } from '../../geometry/plane';
import { InputError } from '../../text/inputError';
import { oneLine } from '../../text/labels';
import { listSome, quote } from '../../text/wording';
import type { Diagram, DiagramEdge } from '../diagram/diagram';
import { withSoundEdges } from '../diagram/reading';
import { checkCount, MOST_NESTING, tooDeep, tooMany } from '../diagram/tally';
import { areaOfFigure, type Arrow, type ImportedFigure, type Page } from './figure';
import { Grouping } from './grouping';

/** A loose end this near to a shape looks as if it touched it. */
const TOUCH_PX = 20;
/** Each figure is compared with every other, and with every loose end. */
const MOST = { figures: 8000, arrows: 20_000 };

interface Habits {
  joinLoose?: boolean;
  /** Whether to be drawn around something is to hold it. If not, only what the file says counts. */
  framesByOutline: boolean;
}

/** Throws if the figures lie too deep, or in one another. */
function depthsOf(figures: readonly ImportedFigure[], fileName: string): (figure: ImportedFigure) => number {
  const parents = new Map(figures.map(({ id, parent }) => [id, parent]));
  const depths = new Map<ImportedFigure, number>();
  for (const figure of figures) {
    let depth = 0;
    for (let id = figure.parent; id !== undefined; id = parents.get(id))
      if (++depth > MOST_NESTING) throw tooDeep(fileName);
    depths.set(figure, depth);
  }
  return (figure) => depths.get(figure) ?? 0;
}

function checkPage({ figures, arrows }: Page, fileName: string): void {
  if (figures.length > MOST.figures) throw tooMany(fileName, MOST.figures, 'shapes and texts');
  if (arrows.length > MOST.arrows) throw tooMany(fileName, MOST.arrows, 'arrows');
  const ids = new Set<string>();
  for (const { id } of figures) {
    if (ids.has(id)) throw new InputError(fileName, '', `two shapes have the id ${quote(id)}. Give each its own.`);
    ids.add(id);
  }
}

/** Of the shapes that a point lies on or just beside, the nearest. They come smallest first, which settles a tie. */
function shapeUnder({ x, y }: Point, shapes: readonly ImportedFigure[]): string | undefined {
  let [nearest, least]: [string | undefined, number] = [undefined, TOUCH_PX * TOUCH_PX + 1];
  for (const { id, box } of shapes) {
    const squaredGap = squaredDistanceToBox(box, x, y);
    if (squaredGap < least) [nearest, least] = [id, squaredGap];
  }
  return nearest;
}

function warnOfLoose(lost: readonly Arrow[], all: readonly Arrow[], joinLoose = false): string[] {
  if (lost.length === 0) return [];
  const cause =
    joinLoose || lost.every(({ joinsByTouch }) => joinsByTouch)
      ? 'lie on no shape'
      : 'are not glued to a shape. Joining loose arrows (--join-loose) may keep them';
  return [`Left out ${lost.length} of ${all.length} arrows, whose ends ${cause}.`];
}

function warnOfOutlines(outlines: readonly ImportedFigure[]): string[] {
  const names = outlines.map(({ label }) => (label ? quote(label) : 'an unnamed shape'));
  const remedy = 'For a zone, make it their container';
  return names.length > 0
    ? [`A shape that is only drawn around others is a bubble: ${listSome(names)}. ${remedy}.`]
    : [];
}

export function diagramOfPage(page: Page, fileName: string, { joinLoose, framesByOutline }: Habits): Diagram {
  checkPage(page, fileName);
  const grouping = new Grouping(page);
  grouping.nameShapes();
  if (framesByOutline) grouping.fillFrames();
  grouping.mergeGroups(depthsOf(grouping.figures, fileName));
  const outlines = grouping.outlines();
  if (framesByOutline) {
    for (const outline of outlines) outline.sort = 'frame';
    grouping.fillFrames();
  }
  grouping.dropIdleGroups();
  const { figures } = grouping;
  depthsOf(figures, fileName);

  const nodes = figures.filter((each) => each.sort === 'shape' || (each.sort === 'text' && !grouping.isFreeText(each)));
  checkCount(nodes.length, 'nodes', 'bubbles', fileName);
  const texts = figures.filter((each) => each.label && grouping.isFreeText(each));
  const groups = figures.filter(({ sort }) => sort === 'frame' || sort === 'group');
  const groupIds = new Set(groups.map(({ id }) => id));
  const groupOf = ({ parent = '' }: ImportedFigure): string | undefined => (groupIds.has(parent) ? parent : undefined);

  const smallestFirst = nodes.toSorted((one, other) => areaOfFigure(one) - areaOfFigure(other));
  const edges: DiagramEdge[] = [];
  const lost: Arrow[] = [];
  for (const arrow of page.arrows) {
    const { ends, joinsByTouch, ...look } = arrow;
    const [from, to] = ends.map(({ gluedTo, at }) => {
      if (gluedTo !== undefined) return grouping.wholeOf(gluedTo);
      return at && (joinLoose || joinsByTouch) ? shapeUnder(at, smallestFirst) : undefined;
    });
    if (from === undefined || to === undefined) lost.push(arrow);
    else edges.push({ from, to, ...look });
  }
  const isLoose = ({ ends, joinsByTouch }: Arrow): boolean =>
    !joinsByTouch && ends.some(({ gluedTo }) => gluedTo === undefined);

  return withSoundEdges({
    nodes: nodes.map((figure) => {
      const { id, label, box, color, notes } = figure;
      const breadth = Math.min(box.maxX - box.minX, box.maxY - box.minY);
      return { id, label: oneLine(label), group: groupOf(figure), centre: middleOf(box), breadth, color, notes };
    }),
    edges,
    groups: groups.map((figure) => {
      const { id, label, color } = figure;
      return { id, label: oneLine(label), parent: groupOf(figure), color };
    }),
    texts: texts.map(({ id, label, box, color }) => ({ id, text: label, centre: middleOf(box), color })),
    warnings: [...warnOfLoose(lost, page.arrows, joinLoose), ...warnOfOutlines(framesByOutline ? [] : outlines)],
    looseArrows: page.arrows.filter(isLoose).length,
  });
}
