/** The one step from any diagram to a project. */
import type { Point } from '../../geometry/plane';
import { checkProject } from '../../project/checkProject';
import { itemsNamedIn } from '../../project/requirement';
import { FORMAT_VERSION, type Project, type ProjectInput } from '../../project/schema';
import { firstFree } from '../../text/labels';
import { listSome } from '../../text/wording';
import { SPACE_SIZES } from '../../vocabulary/builtWords';
import { bendsOfLine, straightenCrowded } from './bends';
import type { Diagram, DiagramEdge, ReadOptions } from './diagram';
import { EMPTY_LEGEND, marksIn, type Legend } from './legend';
import { leftOut, namesIn } from './reading';
import { swatchOf } from './swatch';
import { checkCount } from './tally';
import { scaled, type Scaled } from './toMetres';

export interface Imported {
  project: Project;
  warnings: string[];
}

export interface Meanings {
  arrows?: 'as-drawn' | 'two-way';
  legend?: Legend;
}

/** All the edges between two nodes, by the direction in which they can be travelled. */
interface Passage {
  from: string;
  to: string;
  forth: DiagramEdge[];
  back: DiagramEdge[];
}

const stepsOf = ({ from, to, heads }: DiagramEdge): [from: string, to: string][] =>
  heads === 'forward'
    ? [[from, to]]
    : heads === 'back'
      ? [[to, from]]
      : [
          [from, to],
          [to, from],
        ];

function gatherPassages(edges: readonly DiagramEdge[]): Passage[] {
  const passages = new Map<string, Passage>();
  for (const edge of edges) {
    for (const [from, to] of stepsOf(edge)) {
      const pair = JSON.stringify([from, to].sort());
      const passage = passages.get(pair) ?? { from, to, forth: [], back: [] };
      passages.set(pair, passage);
      passage[passage.from === from ? 'forth' : 'back'].push(edge);
    }
  }
  return [...passages.values()];
}

const distinct = (texts: readonly (string | undefined)[]): string[] => [
  ...new Set(texts.flatMap((text) => text || [])),
];

function joined(terms: readonly string[], word: 'and' | 'or'): string {
  const bracketed = (term: string): string =>
    terms.length > 1 && word === 'and' && / or /.test(term) ? `(${term})` : term;
  return terms.map(bracketed).join(` ${word} `);
}

function idMaker(): (from: string, to: string) => string {
  const taken = new Set<string>();
  return (from, to) => {
    const id = firstFree(`${from}-${to}`, '-', (each) => taken.has(each));
    taken.add(id);
    return id;
  };
}

const meaningsIn = <Meaning extends { mark: string }>(label: string, all: readonly Meaning[]): Meaning[] =>
  all.filter(({ mark }) => mark === label || marksIn(label).includes(mark));

/** Of several edges between two nodes the straightest counts, since the others bend only to keep clear of it. */
function straightestOf({ from, to, forth, back }: Passage, { centres, inMetres }: Scaled): Point[] {
  const [start, end] = [centres.get(from), centres.get(to)];
  if (!start || !end) return [];
  const courses = [...forth, ...back].map(({ from: first, bends = [] }) =>
    bendsOfLine(start, (first === from ? bends : bends.toReversed()).map(inMetres), end),
  );
  return courses.sort((one, other) => one.length - other.length)[0];
}

function routesOf(
  passages: readonly Passage[],
  courses: readonly Point[][],
  { arrows, legend = EMPTY_LEGEND }: Meanings,
): NonNullable<ProjectInput['routes']> {
  const idFor = idMaker();
  const meaningsOf = ({ label }: DiagramEdge): Legend['routes'] => meaningsIn(label, legend.routes);
  /** Any one of the edges will do, and each asks for all that its marks do. */
  const lockOf = (way: readonly DiagramEdge[]): string => {
    const locks = way.map((edge) =>
      joined(distinct([edge.requires, ...meaningsOf(edge).map(({ requires }) => requires)]), 'and'),
    );
    return locks.includes('') ? '' : joined(distinct(locks), 'or');
  };
  const labelOf = (way: readonly DiagramEdge[]): string => distinct(way.map(({ label }) => label)).join(', ');
  return passages.map(({ from, to, forth, back }, at) => {
    const sorts = [...forth, ...back].flatMap(meaningsOf).map(({ is }) => is);
    return {
      id: idFor(from, to),
      from,
      to,
      oneWay: back.length === 0 && arrows !== 'two-way',
      label: labelOf(forth),
      labelBack: labelOf(back),
      requires: lockOf(forth),
      ...(back.length > 0 && lockOf(back) !== lockOf(forth) && { requiresBack: lockOf(back) }),
      ...(sorts.includes('secret') && { secret: true }),
      waypoints: courses[at].slice(1, -1).map(({ x, y }): [number, number] => [x, y]),
      style: sorts.find((sort) => sort === 'challenge' || sort === 'shortcut'),
      color: [...forth, ...back].map(({ color }) => swatchOf(color)).find(Boolean),
      ...[...forth, ...back].find(({ built }) => built)?.built,
    };
  });
}

/** What a reader cannot know: it is true of the diagram as a whole. */
function warningsAbout(diagram: Diagram): string[] {
  const { nodes, edges, looseArrows } = diagram;
  const loops = new Set(edges.filter(({ from, to }) => from === to).map(({ from }) => from));
  const looped = [...loops].map(namesIn(diagram));
  const warnings = [
    looped.length > 0 && `Left out the edges that lead from a node to itself, at ${listSome(looped)}.`,
    nodes.length === 0 && 'No bubbles were found.',
    nodes.length > 1 &&
      edges.length === 0 &&
      !looseArrows &&
      'No routes were found. Shapes that touch are not joined: draw a line between them, in the drawing or in the sketch.',
  ];
  return warnings.flatMap((warning) => warning || []);
}

export function projectFromDiagram(
  diagram: Diagram,
  fileName: string,
  meanings: Meanings & Pick<ReadOptions, 'space'> = {},
): Imported {
  const { nodes, groups, texts = [], warnings } = diagram;
  const { legend = EMPTY_LEGEND, space = diagram.built?.space ?? 'land' } = meanings;
  checkCount(nodes.length, 'nodes', 'bubbles', fileName);
  const drawing = scaled(nodes, SPACE_SIZES[space].spacingM);
  const bubbles = nodes.map(({ id, label, kind, group, color, notes, built }) => {
    const meant = meaningsIn(label, legend.bubbles);
    // A mark that is written twice gives two.
    const grants = meant.flatMap(({ mark, grants }) =>
      Array<string | undefined>(Math.max(1, marksIn(label).filter((each) => each === mark).length)).fill(grants),
    );
    return {
      id,
      label,
      kind: meant.find((meaning) => meaning.kind)?.kind ?? kind,
      ...drawing.centres.get(id),
      zone: group,
      color: swatchOf(color),
      notes: notes || undefined,
      ...built,
      grants: grants.flatMap((item) => item ?? []),
    };
  });
  const edges = diagram.edges.filter(({ from, to }) => from !== to);
  const isView = ({ label }: DiagramEdge): boolean =>
    meaningsIn(label, legend.routes).some(({ is }) => is === 'sightline');
  const passages = gatherPassages(edges.filter((edge) => !isView(edge)));
  checkCount(passages.length, 'joined pairs of nodes', 'routes', fileName);
  const courses = passages.map((passage) => straightestOf(passage, drawing));
  const crowded = straightenCrowded(courses, [...drawing.centres.values()]);
  const routes = routesOf(passages, courses, meanings);
  const idFor = idMaker();
  const sightlines = gatherPassages(edges.filter(isView)).map(({ from, to }) => ({ id: idFor(from, to), from, to }));
  const named = distinct([
    ...bubbles.flatMap(({ grants }) => grants),
    ...routes.flatMap(({ requires = '', requiresBack = '' }) => itemsNamedIn(`${requires} ${requiresBack}`)),
  ]);
  const items = named.map((id) => legend.items.find((item) => item.id === id) ?? { id });
  const zones = groups.map(({ color, built, ...group }) => ({ ...group, ...built, color: swatchOf(color) }));
  const stickyNotes = texts.map(({ id, text, centre, color }) => ({
    id,
    text,
    ...drawing.inMetres(centre),
    color: swatchOf(color),
  }));
  // By way of JSON, so that a field without a value is left out.
  const data: unknown = JSON.parse(
    JSON.stringify({
      format: 'craton',
      version: FORMAT_VERSION,
      space,
      style: diagram.built?.style,
      zones,
      items,
      bubbles,
      routes,
      sightlines,
      stickyNotes,
    }),
  );
  const nameOf = namesIn(diagram);
  const straightened = passages
    .filter((_, at) => crowded.has(courses[at]))
    .map(({ from, to }) => `${nameOf(from)} to ${nameOf(to)}`);
  return {
    project: checkProject(data, fileName),
    warnings: [...warnings, ...leftOut('bends that leave a route no room', straightened), ...warningsAbout(diagram)],
  };
}
