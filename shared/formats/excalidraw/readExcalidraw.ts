import { z } from 'zod';
import { cos, sin } from '../../geometry/maths';
import { boxAround, boxOf, middleOf, type Point } from '../../geometry/plane';
import { grouped } from '../../graph/grouped';
import { checkShape } from '../../project/checkProject';
import { oneLine } from '../../text/labels';
import { occursOver } from '../../text/occursOver';
import { MOST_DRAWN_OBJECTS, parseJson } from '../../text/parseJson';
import { counted } from '../../text/wording';
import { headsOf, type Diagram, type ReadOptions } from '../diagram/diagram';
import { cappedList, MOST_NESTING, tooDeep, tooMany } from '../diagram/tally';
import { boxAt, type Arrow, type ImportedFigure } from '../figures/figure';
import { diagramOfPage } from '../figures/toDiagram';
import { sceneIn } from './scene';

/** Most are the points of freehand strokes. */
const MOST_VALUES = 1_000_000;

const words = z.string().nullish();
const binding = z.object({ elementId: z.string() }).nullish();
const elementSchema = z.object({
  id: z.string().min(1),
  type: z.string(),
  isDeleted: z.boolean().optional(),
  x: z.number().default(0),
  y: z.number().default(0),
  width: z.number().default(0),
  height: z.number().default(0),
  angle: z.number().default(0),
  strokeColor: z.string().optional(),
  backgroundColor: z.string().optional(),
  /** From the innermost out. */
  groupIds: z.array(z.string()).nullish(),
  frameId: words,
  /** A frame's. */
  name: words,
  /** With the breaks that wrap it in its container, which `originalText` lacks. */
  text: words,
  originalText: words,
  containerId: words,
  /** Scripts that make scenes give a shape its text in this way. */
  label: z.object({ text: z.string() }).optional().catch(undefined),
  points: z.array(z.array(z.number()).min(2)).default([]),
  startBinding: binding,
  endBinding: binding,
  startArrowhead: words,
  endArrowhead: words,
});
const sceneSchema = z.object({ elements: cappedList(elementSchema) });
type Element = z.infer<typeof elementSchema>;

const SORTS = new Map<string, ImportedFigure['sort']>([
  ['rectangle', 'shape'],
  ['ellipse', 'shape'],
  ['diamond', 'shape'],
  ['text', 'text'],
  ['frame', 'frame'],
  ['magicframe', 'frame'],
]);

const textIn = ({ originalText, text, name, label }: Element): string =>
  (originalText || text || name || label?.text || '').trim();

/** They are kept from the element's own place, and before it is turned about its middle. */
function pointsOf({ x, y, angle, points }: Element): Point[] {
  const unturned = points.map(([right, down]) => ({ x: x + right, y: y + down }));
  const middle = middleOf(boxOf(unturned));
  const [cosine, sine] = [cos(angle), sin(angle)];
  return unturned.map((point) => {
    const [right, down] = [point.x - middle.x, point.y - middle.y];
    return { x: middle.x + right * cosine - down * sine, y: middle.y + right * sine + down * cosine };
  });
}

/** A line that closes is a shape. */
function isConnector({ type, points }: Element): boolean {
  const isClosed = points.length > 3 && points[0].every((value, axis) => value === points.at(-1)?.[axis]);
  return type === 'arrow' || (type === 'line' && !isClosed);
}

/** The file knows a group only by the ids that its members list. */
function groupsOf(members: readonly (readonly [Element, ImportedFigure])[], fileName: string): ImportedFigure[] {
  const groups = new Map<string, ImportedFigure>();
  for (const [{ groupIds, frameId }, { box }] of members) {
    if (groupIds && groupIds.length > MOST_NESTING) throw tooDeep(fileName);
    groupIds?.forEach((id, at) => {
      const parent = groupIds.at(at + 1) ?? frameId ?? undefined;
      groups.set(id, { id, sort: 'group', label: '', parent, box: boxAround([box, groups.get(id)?.box ?? box]) });
    });
  }
  return [...groups.values()];
}

export function readExcalidraw(text: string, fileName: string, { joinLoose }: ReadOptions): Diagram {
  const json = sceneIn(text, fileName);
  if (occursOver(MOST_VALUES, /,/g, json)) throw tooMany(fileName, MOST_VALUES, 'numbers and other values');
  const scene = checkShape(sceneSchema, parseJson(json, fileName, MOST_DRAWN_OBJECTS), fileName);
  const elements = scene.elements.filter(({ isDeleted }) => !isDeleted);
  const byId = new Map<string | null | undefined, Element>(elements.map((element) => [element.id, element]));
  const containerOf = ({ containerId }: Element): Element | undefined => byId.get(containerId);
  const captions = grouped(elements.map((element) => [containerOf(element), element] as const));
  const labelOf = (element: Element): string =>
    [element, ...(captions.get(element) ?? [])].map(textIn).join('\n').trim();
  const gluedTo = (end: Element['endBinding']): string | undefined => {
    const element = byId.get(end?.elementId);
    return element && (containerOf(element) ?? element).id;
  };

  const own = elements.filter((element) => !containerOf(element));
  const arrows = own.filter(isConnector).map((element): Arrow => {
    const { type, startBinding, endBinding, startArrowhead, strokeColor } = element;
    const { endArrowhead = type === 'arrow' ? 'arrow' : null } = element;
    const points = pointsOf(element);
    return {
      ends: [
        { gluedTo: gluedTo(startBinding), at: points.at(0) },
        { gluedTo: gluedTo(endBinding), at: points.at(-1) },
      ],
      joinsByTouch: type === 'line',
      label: oneLine(labelOf(element)),
      heads: headsOf(Boolean(startArrowhead), Boolean(endArrowhead)),
      bends: points.slice(1, -1),
      color: strokeColor,
    };
  });

  // A picture or a freehand stroke is a place only if an arrow says so.
  const glued = new Set(arrows.flatMap(({ ends }) => ends.map((end) => end.gluedTo)));
  const drawn = own.filter((element) => !isConnector(element));
  const members = drawn
    .filter(({ id, type }) => SORTS.has(type) || type === 'line' || glued.has(id))
    .map((element): [Element, ImportedFigure] => {
      const { id, type, x, y, width, height, points, groupIds, frameId, backgroundColor, strokeColor } = element;
      const figure: ImportedFigure = {
        id,
        sort: SORTS.get(type) ?? 'shape',
        label: labelOf(element),
        box: points.length > 0 ? boxOf(pointsOf(element)) : boxAt(x, y, width, height),
        parent: groupIds?.at(0) ?? byId.get(frameId)?.id,
        color: backgroundColor && backgroundColor !== 'transparent' ? backgroundColor : strokeColor,
      };
      return [element, figure];
    });
  const figures = [...members.map(([, figure]) => figure), ...groupsOf(members, fileName)];
  const diagram = diagramOfPage({ figures, arrows }, fileName, { joinLoose, framesByOutline: true });
  const unused = drawn.length - members.length;
  if (unused > 0)
    diagram.warnings.push(
      `Left out ${counted(unused, 'picture or freehand stroke', 'pictures and freehand strokes')}.`,
    );
  return diagram;
}
