import { current, type Draft } from 'immer';
import type { Point } from '../../../geometry/plane';
import { elementId, kindOf, localIdOf } from '../../../graph/elementId';
import { elementOfPlaced, isGateRecord, TWIN_SUFFIX, type Placed } from '../../records/placedSchema';
import type { Project, Symmetry } from '../../schema';
import { imageOf, pairTwins, twinsOf } from '../../symmetry';
import { madeFor } from '../derivedIds';
import { removeElements } from '../remove';
import { toCentimetres } from '../sketch/move';
import { keepPlaced, placedById } from '../things/placed';
import { Reflection } from './reflection';

/** The twin of each object and entity that has one, by element id. They are known by where they are, as bubbles are. */
export function twinsOfPlaced({ symmetry, objects, entities }: Project): Map<string, string> {
  if (!symmetry) return new Map();
  const all = [...objects, ...entities].map((placed) => ({ placed, id: elementOfPlaced(placed) }));
  return pairTwins(all, ({ placed }) => {
    const keyAt = ({ x, y }: Point): string =>
      [
        'type' in placed ? placed.type : placed.model,
        toCentimetres(x),
        toCentimetres(y),
        placed.storey,
        placed.lift,
      ].join();
    return [keyAt(placed), keyAt(imageOf(symmetry, placed))];
  });
}

/** A gate is named for its route, so its twin is named for that route's, unless the route is its own. */
function gateOfTwinRoute(element: string, sketchTwins: ReadonlyMap<string, string>): string | undefined {
  if (!isGateRecord({ id: element })) return undefined;
  const twin = madeFor(element, (owner) => (kindOf(owner) === 'route' ? sketchTwins.get(owner) : undefined));
  return twin === element ? undefined : twin;
}

/** Gives each object and entity a twin, which follows it and goes with it. Of two that both changed, the earlier leads. */
export function mirrorPlaced(draft: Draft<Project>, before: Project, symmetry: Symmetry): void {
  const twins = symmetry === before.symmetry ? twinsOfPlaced(before) : new Map<string, string>();
  const [was, left] = [placedById(before), placedById(current(draft))];
  const bereft = [...twins].flatMap(([element, twin]) => (left.has(element) || !left.has(twin) ? [] : twin));
  if (bereft.length > 0) removeElements(new Set(bereft))(draft);

  const project = current(draft);
  const [now, paired] = [placedById(project), twinsOfPlaced(project)];
  const sketchTwins = twinsOf(project);
  const reflection = new Reflection(project, symmetry, sketchTwins);
  const leaders = new Map<string, Placed>();
  const followers = new Set<string>();
  for (const [element, placed] of now) {
    const twin = twins.get(element) === element ? undefined : twins.get(element);
    if (followers.has(element) || (twin === undefined ? paired.has(element) : placed === was.get(element))) continue;
    const named = twin ?? gateOfTwinRoute(element, sketchTwins);
    let follower = named ?? element + TWIN_SUFFIX;
    while (named === undefined && (now.has(follower) || followers.has(follower))) follower += TWIN_SUFFIX;
    leaders.set(follower, placed);
    followers.add(follower);
    paired.set(element, follower).set(follower, element);
  }
  const twinOfEntity = (id: string): string | undefined => {
    const twin = paired.get(elementId('entity', id));
    return twin && localIdOf(twin);
  };
  keepPlaced(
    [...leaders].map(([element, leader]) => ({ ...reflection.placed(leader, twinOfEntity), id: localIdOf(element) })),
  )(draft);
}
