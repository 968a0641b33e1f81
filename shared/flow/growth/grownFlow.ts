import { elementId, localIdOf } from '../../graph/elementId';
import type { Project, Route } from '../../project/schema';
import { patchOf, placeholdersAround, withPatch } from './grow';
import type { GrownSketch } from './grownSketch';

const LISTS = { zones: 'zone', items: 'item', bubbles: 'bubble', routes: 'route', sightlines: 'sightline' } as const;
type List = keyof typeof LISTS;
const LIST_NAMES = Object.keys(LISTS) as List[];

/** How a grown flow differs from its sketch. The canvas lays it over the sketch, which may have been edited since. */
export interface GrownFlow {
  /** What was added, and what of the sketch was changed or moved. */
  readonly records: Pick<Project, List>;
  /** Element ids. */
  readonly added: ReadonlySet<string>;
  readonly removed: ReadonlySet<string>;
  readonly placeholders: ReadonlySet<string>;
  readonly within: ReadonlyMap<string, string>;
}

const idsOf = (project: Project): Set<string> =>
  new Set(LIST_NAMES.flatMap((list) => project[list].map(({ id }) => elementId(LISTS[list], id))));

/** The flow as of a step of the timeline, which opens with the steps of its growth. */
export function grownFlowAt(sketch: Project, grown: GrownSketch, step = Infinity): GrownFlow | undefined {
  if (grown.project === sketch) return undefined;
  const steps = grown.stages.flatMap((stage) => stage.steps);
  const isWhole = step >= steps.length - 1;
  const soFar = [{ ...grown.stages[0], steps: steps.slice(0, step + 1) }];
  const project = isWhole ? grown.project : withPatch(sketch, patchOf({ stages: soFar }));
  const differing = <Name extends List>(list: Name): Project[Name] => {
    const authored = new Set<object>(sketch[list]);
    return (project[list] as object[]).filter((record) => !authored.has(record)) as Project[Name];
  };
  const [before, after] = [idsOf(sketch), idsOf(project)];
  return {
    records: {
      zones: differing('zones'),
      items: differing('items'),
      bubbles: differing('bubbles'),
      routes: differing('routes'),
      sightlines: differing('sightlines'),
    },
    added: new Set([...after].filter((id) => !before.has(id))),
    removed: new Set([...before].filter((id) => !after.has(id))),
    placeholders: new Set(grown.within.values()),
    within: grown.within,
  };
}

/**
 * The sketch with what grew laid over it, but for what lies in a placeholder that is not unfolded. The sketch's own
 * bubbles stay where they were drawn, and take along what grew from them.
 */
export function withGrownFlow(
  sketch: Project,
  grown: GrownFlow,
  isUnfolded: (placeholder: string) => boolean,
): Project {
  const { records, added, removed, within } = grown;
  const foldedAround = (element: string): string | undefined =>
    placeholdersAround(element, within).findLast((placeholder) => !isUnfolded(placeholder));

  function overlaid<Record extends { id: string }>(
    list: List,
    own: readonly Record[],
    news: readonly Record[],
  ): Record[] {
    const element = ({ id }: Record): string => elementId(LISTS[list], id);
    const kept = new Set(own.map(element));
    const all = [...own, ...news.filter((each) => kept.has(element(each)) || added.has(element(each)))];
    const latest = [...new Map(all.map((each) => [each.id, each])).values()];
    return latest.filter((each) => !removed.has(element(each)) && (list === 'items' || !foldedAround(element(each))));
  }

  const drawn = new Map(sketch.bubbles.map((bubble) => [elementId('bubble', bubble.id), bubble]));
  const built = new Map(records.bubbles.map((bubble) => [elementId('bubble', bubble.id), bubble]));
  const bubbles = overlaid('bubbles', sketch.bubbles, records.bubbles).map((bubble) => {
    const id = elementId('bubble', bubble.id);
    const own = drawn.get(id);
    if (own && (own === bubble || (own.program && !isUnfolded(id)))) return own;
    if (own) return { ...own, kind: bubble.kind, grants: bubble.grants, requires: bubble.requires };
    const anchor = placeholdersAround(id, within).at(-1) ?? '';
    const [now, then] = [drawn.get(anchor), built.get(anchor)];
    if (!now || !then || (now.x === then.x && now.y === then.y)) return bubble;
    const along = (axis: 'x' | 'y'): number => (bubble[axis] ?? 0) + (now[axis] ?? 0) - (then[axis] ?? 0);
    return { ...bubble, x: along('x'), y: along('y') };
  });

  const shownEnd = (id: string): string => localIdOf(foldedAround(elementId('bubble', id)) ?? elementId('bubble', id));
  const joined = <Line extends { from: string; to: string }>(lines: readonly Line[]): Line[] =>
    lines.flatMap((line) => {
      const [from, to] = [shownEnd(line.from), shownEnd(line.to)];
      if (from === line.from && to === line.to) return [line];
      return from === to ? [] : [{ ...line, from, to }];
    });

  const drawnRoutes = new Map(sketch.routes.map((route) => [route.id, route]));
  const withOwnBends = (route: Route): Route => {
    const own = drawnRoutes.get(route.id);
    return own && own !== route && own.from === route.from && own.to === route.to
      ? { ...route, waypoints: own.waypoints }
      : route;
  };

  return {
    ...sketch,
    zones: overlaid('zones', sketch.zones, records.zones),
    items: overlaid('items', sketch.items, records.items),
    bubbles,
    routes: joined(overlaid('routes', sketch.routes, records.routes)).map(withOwnBends),
    sightlines: joined(overlaid('sightlines', sketch.sightlines, records.sightlines)),
  };
}
