import { remembered } from '../cache/remembered';
import { storeysOfSketch } from '../flow/storeys';
import { distance } from '../geometry/plane';
import type { Bubble, Project } from '../project/schema';
import { discOf } from './bubbles';

/** The last copy of each bubble, so that the canvas draws again only those that have changed. */
const copies = new WeakMap<Bubble, Bubble>();

function onStorey(bubble: Bubble, storey: number | undefined): Bubble {
  if (bubble.storey === storey) return bubble;
  let copy = copies.get(bubble);
  if (!copy || copy.storey !== storey) copies.set(bubble, (copy = { ...bubble, storey }));
  return copy;
}

/** The sketch as the drawing reads it: every built bubble has its storey, and no other has one. */
export const withStoreys = remembered((project: Project): Project => {
  const storeys = storeysOfSketch(project);
  if (storeys.size === 0 && project.bubbles.every(({ storey }) => storey === undefined)) return project;
  return { ...project, bubbles: project.bubbles.map((bubble) => onStorey(bubble, storeys.get(bubble.id))) };
});

/** Whether one lies over the other, on another storey. */
export const areStacked = (one: Bubble, other: Bubble): boolean =>
  (one.storey ?? 0) !== (other.storey ?? 0) && distance(discOf(one), discOf(other)) < one.radius + other.radius;

function stackedPairsAmong(bubbles: readonly Bubble[]): [Bubble, Bubble][] {
  const pairs: [Bubble, Bubble][] = [];
  for (const one of bubbles.filter(({ storey }) => storey))
    for (const other of bubbles) if (areStacked(one, other)) pairs.push([one, other]);
  return pairs;
}

/** The ids of the bubbles that lie over or under another. */
export const stackedAmong = (bubbles: readonly Bubble[]): Set<string> =>
  new Set(stackedPairsAmong(bubbles).flatMap(([one, other]) => [one.id, other.id]));

/** The ids of those that lie under another. */
export const coveredAmong = (bubbles: readonly Bubble[]): Set<string> =>
  new Set(stackedPairsAmong(bubbles).map(([one, other]) => ((one.storey ?? 0) < (other.storey ?? 0) ? one : other).id));

/** For each bubble whose centre is about that of one on another storey, the first id among them. */
export function stacksAmong(bubbles: readonly Bubble[]): Map<string, string> {
  const stacks = new Map<string, string>();
  for (const [one, other] of stackedPairsAmong(bubbles)) {
    if (distance(discOf(one), discOf(other)) > Math.min(one.radius, other.radius) / 2) continue;
    const [first] = [one, other].map(({ id }) => stacks.get(id) ?? id).sort();
    stacks.set(one.id, first).set(other.id, first);
  }
  return stacks;
}

/** With a true minus sign. */
export const numberOfStorey = (storey: number): string => String(storey).replace('-', '−');

export const nameOfStorey = (storey: number): string =>
  storey === 0 ? 'Ground floor' : `Storey ${numberOfStorey(storey)}`;

/** One storey of a sketch, and the ghosts of the others. Its storeys count from that one. */
export interface SketchStorey extends Project {
  ghosts?: readonly Bubble[];
}

/** Of a sketch `withStoreys`. The land counts as the ground floor. With no storey named, it is the whole sketch. */
export function planOfStorey(project: Project, shown: number | undefined): SketchStorey {
  if (shown === undefined) return project;
  const [bubbles, ghosts]: Bubble[][] = [[], []];
  for (const bubble of project.bubbles) {
    const { storey } = bubble;
    ((storey ?? 0) === shown ? bubbles : ghosts).push(storey === undefined ? bubble : onStorey(bubble, storey - shown));
  }
  return { ...project, bubbles, ghosts };
}
