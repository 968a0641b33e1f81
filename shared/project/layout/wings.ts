import { clamp } from '../../geometry/maths';
import { distance, moved, ORIGIN, perpendicular, type Point } from '../../geometry/plane';
import { componentsOf } from '../../graph/hops';
import { centreOfBubble } from '../outlines';
import { LIMITS } from '../records/limits';
import type { Bubble, Project } from '../schema';
import { spaceOfZone, widestSpaceOf } from '../spaces';
import { holdsTwins, type Mirror } from './mirror';
import { discsOf, reachOfBubble } from './web';

/** Where spaces mix, joined places of the tighter ones are laid out as a wing, which then finds its room as one bubble. */

export function sketchOfSome(project: Project, bubbles: Bubble[]): Project {
  const ids = new Set(bubbles.map(({ id }) => id));
  const isWithin = ({ from, to }: Record<'from' | 'to', string>): boolean => ids.has(from) && ids.has(to);
  return {
    ...project,
    bubbles,
    routes: project.routes.filter(isWithin),
    sightlines: project.sightlines.filter(isWithin),
  };
}

/** The sketch of each wing that has several bubbles, and lacks a position. They are in order of id. */
export function looseWingsOf(project: Project): Project[] {
  const widest = widestSpaceOf(project);
  const built = sketchOfSome(
    project,
    project.bubbles.filter(({ zone }) => spaceOfZone(project, zone) !== widest),
  );
  const byId = new Map(built.bubbles.map((bubble) => [bubble.id, bubble]));
  const isCave = (id: string): boolean => spaceOfZone(project, byId.get(id)?.zone) === 'caves';
  // A tunnel may be long, and so may any link but a ladder or a lift.
  const routes = built.routes.flatMap(({ from, to, link }) =>
    isCave(from) === isCave(to) && (!link || link === 'ladder' || link === 'lift') ? { from, to } : [],
  );
  const joined = discsOf({ ...built, routes });
  return componentsOf(joined, ({ neighbours }) => neighbours)
    .filter((discs) => discs.length > 1 && discs.some(({ fixed }) => !fixed))
    .map((discs) =>
      sketchOfSome(
        built,
        discs.flatMap(({ id }) => byId.get(id) ?? []),
      ),
    );
}

/** A wing that is its own twin by a turn must have the centre to itself. If it cannot, its places are laid out one by one. */
export function wingsThatFit(wings: readonly Project[], { bubbles }: Project, mirror: Mirror | undefined): Project[] {
  const wants = (group: readonly Bubble[]): boolean =>
    holdsTwins(group, mirror) && mirror.flip.x < 0 && mirror.flip.y < 0;
  const inWings = new Set(wings.flatMap((wing) => wing.bubbles));
  const groups = [
    ...wings.map((wing) => wing.bubbles),
    ...bubbles.filter((each) => !inWings.has(each)).map((each) => [each]),
  ];
  const isContested = groups.filter(wants).length > 1;
  return wings.filter((wing) => !(isContested && wants(wing.bubbles)));
}

const radiusOfWing = (bubbles: readonly Bubble[]): number =>
  Math.ceil(Math.max(...bubbles.map((each) => distance(ORIGIN, centreOfBubble(each)) + reachOfBubble(each))));

/** Each group gives way to one bubble, which has its first one's id, all of its routes, and no position. */
export function withGroupsAsBubbles(
  project: Project,
  groups: readonly Bubble[][],
  wholeOf: (group: Bubble[]) => Bubble,
): Project {
  const firsts = new Map(groups.flatMap((group) => group.map(({ id }) => [id, group[0].id] as const)));
  const rejoined = <Line extends Record<'from' | 'to', string>>(line: Line): Line | [] => {
    const [from, to] = [firsts.get(line.from) ?? line.from, firsts.get(line.to) ?? line.to];
    return from === to ? [] : { ...line, from, to };
  };
  const wholes = groups.map((group) => ({ ...wholeOf(group), x: undefined, y: undefined }));
  return {
    ...project,
    bubbles: [...project.bubbles.filter(({ id }) => !firsts.has(id)), ...wholes],
    routes: project.routes.flatMap(rejoined),
    sightlines: project.sightlines.flatMap(rejoined),
  };
}

/** As large as all of a wing that has been laid out about the origin. */
export const wholeOfWing = (bubbles: Bubble[]): Bubble => ({
  ...bubbles[0],
  outline: undefined,
  radius: radiusOfWing(bubbles),
});

/** Every way to turn or mirror a plan that keeps it on its grid, as where its x and y then point. */
const POSES = [1, -1].flatMap((sign) =>
  [
    { x: sign, y: 0 },
    { x: 0, y: sign },
  ].flatMap((along) => [1, -1].map((hand) => [along, moved(ORIGIN, perpendicular(along), hand)])),
);

/** Puts a wing where its first bubble stands among the `others`, in the pose that brings its doors nearest to them. */
export function placesOfWing(
  { routes }: Project,
  { bubbles }: Project,
  others: readonly Bubble[],
  mirror?: Mirror,
): Map<string, Point> {
  const around = new Map(others.map((bubble) => [bubble.id, centreOfBubble(bubble)]));
  const [wanted, mostM] = [around.get(bubbles[0].id) ?? ORIGIN, LIMITS.coordinateM - radiusOfWing(bubbles)];
  const middle = { x: clamp(wanted.x, -mostM, mostM), y: clamp(wanted.y, -mostM, mostM) };
  // An outline does not turn with its centre, nor a mirror with the wing that it runs through.
  const poses = bubbles.some(({ outline }) => outline) || holdsTwins(bubbles, mirror) ? POSES.slice(0, 1) : POSES;
  const tries = poses.map(([alongX, alongY]) => {
    const places = new Map(bubbles.map(({ id, x = 0, y = 0 }) => [id, moved(moved(middle, alongX, x), alongY, y)]));
    const lengthsM = routes.flatMap(({ from, to, link }) => {
      const [one, other] = [from, to].map((end) => places.get(end) ?? around.get(end));
      return one && other && !link && places.has(from) !== places.has(to) ? Math.round(distance(one, other)) : [];
    });
    return { places, lengthM: lengthsM.reduce((sum, each) => sum + each, 0) };
  });
  return tries.reduce((best, each) => (each.lengthM < best.lengthM ? each : best)).places;
}
