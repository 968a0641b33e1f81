/** The one step from any diagram to a project. */
import { checkProject } from '../../project/checkProject';
import { itemsNamedIn } from '../../project/requirement';
import { FORMAT_VERSION, LIMITS, type Project, type ProjectInput } from '../../project/schema';
import { InputError } from '../../text/inputError';
import { listSome, quote } from '../../text/wording';
import type { Diagram, DiagramEdge } from './diagram';
import { EMPTY_LEGEND, marksIn, type Legend } from './legend';
import { swatchOf } from './swatch';
import { centresInMetres } from './toMetres';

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
    let id = `${from}-${to}`;
    for (let copy = 2; taken.has(id); copy++) id = `${from}-${to}-${copy}`;
    taken.add(id);
    return id;
  };
}

const meaningsIn = <Meaning extends { mark: string }>(label: string, all: readonly Meaning[]): Meaning[] =>
  all.filter(({ mark }) => mark === label || marksIn(label).includes(mark));

function routesOf(
  edges: readonly DiagramEdge[],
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
  return gatherPassages(edges).map(({ from, to, forth, back }) => {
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
      style: sorts.find((sort) => sort === 'challenge' || sort === 'shortcut'),
      color: [...forth, ...back].map(({ color }) => swatchOf(color)).find(Boolean),
    };
  });
}

export function projectFromDiagram(diagram: Diagram, fileName: string, meanings: Meanings = {}): Imported {
  const { nodes, groups, warnings } = diagram;
  const { legend = EMPTY_LEGEND } = meanings;
  if (nodes.length > LIMITS.bubbles) {
    throw new InputError(fileName, '', `there are ${nodes.length} nodes, and the limit is ${LIMITS.bubbles} bubbles.`);
  }
  const centres = centresInMetres(nodes);
  const bubbles = nodes.map(({ id, label, kind, group, color }) => {
    const meant = meaningsIn(label, legend.bubbles);
    // A mark that is written twice gives two.
    const grants = meant.flatMap(({ mark, grants }) =>
      Array<string | undefined>(Math.max(1, marksIn(label).filter((each) => each === mark).length)).fill(grants),
    );
    return {
      id,
      label,
      kind: meant.find((meaning) => meaning.kind)?.kind ?? kind,
      ...centres.get(id),
      zone: group,
      color: swatchOf(color),
      grants: grants.flatMap((item) => item ?? []),
    };
  });
  const edges = diagram.edges.filter(({ from, to }) => from !== to);
  const isView = ({ label }: DiagramEdge): boolean =>
    meaningsIn(label, legend.routes).some(({ is }) => is === 'sightline');
  const routes = routesOf(
    edges.filter((edge) => !isView(edge)),
    meanings,
  );
  const idFor = idMaker();
  const sightlines = gatherPassages(edges.filter(isView)).map(({ from, to }) => ({ id: idFor(from, to), from, to }));
  const named = distinct([
    ...bubbles.flatMap(({ grants }) => grants),
    ...routes.flatMap(({ requires = '', requiresBack = '' }) => itemsNamedIn(`${requires} ${requiresBack}`)),
  ]);
  const items = named.map((id) => legend.items.find((item) => item.id === id) ?? { id });
  const zones = groups.map(({ color, ...group }) => ({ ...group, color: swatchOf(color) }));
  // By way of JSON, so that a field without a value is left out.
  const data: unknown = JSON.parse(
    JSON.stringify({ format: 'craton', version: FORMAT_VERSION, zones, items, bubbles, routes, sightlines }),
  );

  const looped = distinct(diagram.edges.filter(({ from, to }) => from === to).map(({ from }) => quote(from)));
  const loopWarning = `Left out the edges that lead from a node to itself, at ${listSome(looped)}.`;
  return { project: checkProject(data, fileName), warnings: looped.length > 0 ? [...warnings, loopWarning] : warnings };
}
