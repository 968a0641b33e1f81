import { between, distance, moved, ORIGIN, shareAlong, type Point } from '../../geometry/plane';
import { cheapestPointNear } from '../../geometry/separate';
import { leastBy } from '../../graph/lists';
import type { Space } from '../../vocabulary/builtWords';
import { centreOfBubble } from '../outlines';
import type { Bubble, Project } from '../schema';
import { spaceOfZone, usualGapIn } from '../spaces';
import { holdsTwins, ontoMirror, withImages, type Mirror } from './mirror';
import { crossingAlong, reachOfBubble } from './web';

/** The layout knows routes, and not what a sightline to a built place needs: length for its rise, and nothing built in its way. */

type Places = ReadonlyMap<string, Point>;
type Ends = Record<'from' | 'to', string>;

/** From rim to rim, for each metre of rise. A window takes only a gentle line, and one down must first clear its own sill. */
const RUN_PER_RISE = { up: 2, down: 8 };
/** How far a line between storeys may slant from the grid, as aside over along. Steep and aslant, it fits no window. */
const MOST_SLANT = 0.35;
/** From a line to a bubble beside it: its corner, as a share of its radius, and then the width of a window or a corridor. */
const PASSING = { share: 1.3, besideM: 3 };
const LEAST_GAP_SHARE = 0.8;
/** In metres of moving. */
const COST = { spoilt: 1000, tangle: 40 };
/** How much further than its sightline's length a bubble may be moved, and how many are for one. */
const SPARE_REACH_M = 60;
const MOST_MOVES = 4;

/** How far one point is from another along the nearer axis of the grid, and how much that line slants. */
function runOf(from: Point, to: Point): { alongM: number; slant: number } {
  const [acrossM, downM] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const alongM = Math.max(acrossM, downM);
  return { alongM, slant: Math.min(acrossM, downM) / (alongM || 1) };
}

/** A sketch whose bubbles are tried in other places. */
class ViewPlan {
  readonly views: Ends[];
  readonly places: Map<string, Point>;
  private readonly bubbles: Map<string, Bubble>;
  private readonly spaces: Map<Bubble, Space>;
  private readonly routes: Ends[];

  constructor(
    private readonly project: Project,
    laidOut: Places,
  ) {
    const { bubbles, routes, sightlines } = project;
    this.places = new Map(bubbles.map((bubble) => [bubble.id, laidOut.get(bubble.id) ?? centreOfBubble(bubble)]));
    this.bubbles = new Map(bubbles.map((bubble) => [bubble.id, bubble]));
    this.spaces = new Map(bubbles.map((bubble) => [bubble, spaceOfZone(project, bubble.zone)]));
    this.routes = routes.filter(({ link }) => !link);
    this.views = sightlines.filter((line) => !line.hidden && this.endsOf(line).some((end) => this.isBuilt(end)));
  }

  at(id: string): Point {
    return this.places.get(id) ?? ORIGIN;
  }

  put(places: Places): void {
    for (const [id, place] of places) this.places.set(id, place);
  }

  /** No more is asked of it than it had as it was drawn. */
  needsOf(view: Ends): ReturnType<typeof runOf> {
    const [from, to] = this.endsOf(view);
    const riseM = ((to.storey ?? 0) - (from.storey ?? 0)) * this.project.metrics.storeyM;
    if (riseM === 0) return { alongM: 0, slant: 1 };
    const drawn = runOf(centreOfBubble(from), centreOfBubble(to));
    const runM = from.radius + Math.abs(riseM) * RUN_PER_RISE[riseM > 0 ? 'up' : 'down'] + to.radius;
    return { alongM: Math.min(Math.floor(drawn.alongM), runM), slant: Math.max(drawn.slant + 0.01, MOST_SLANT) };
  }

  /** The ids of the bubbles that could mend it by moving. None, if it has no fault. */
  culpritsOf(view: Ends): string[] {
    const blockers = this.blockersOf(view, this.project.bubbles).map(({ id }) => id);
    return blockers.length > 0 || this.isAwry(view) ? [view.from, view.to, ...blockers] : [];
  }

  /** How many faults of sightlines some bubbles have a part in. */
  faultsAt(group: readonly Bubble[]): number {
    return this.views.reduce(
      (sum, view) =>
        sum +
        (isEndedBy(view, group)
          ? Number(this.isAwry(view)) + this.blockersOf(view, this.project.bubbles).length
          : this.blockersOf(view, group).length),
      0,
    );
  }

  /** How many routes some bubbles lie on, and how many bubbles and routes their own pass over. */
  tanglesAt(group: readonly Bubble[]): number {
    const { project, routes } = this;
    return routes.reduce((sum, route) => {
      const isOwn = isEndedBy(route, group);
      const crossed = isOwn
        ? routes.filter((other) => crossingAlong(...this.lineOf(route), ...this.lineOf(other)) >= 0)
        : [];
      return (
        sum + crossed.length + (isOwn ? project.bubbles : group).filter((bubble) => this.liesOn(bubble, route)).length
      );
    }, 0);
  }

  hasRoomFor(group: readonly Bubble[]): boolean {
    const gapBetweenM = (one: Bubble, other: Bubble): number =>
      LEAST_GAP_SHARE * Math.max(...[one, other].map((each) => usualGapIn(this.spaces.get(each) ?? 'land')));
    return this.project.bubbles.every(
      (other) =>
        group.includes(other) ||
        group.every(
          (one) =>
            runOf(this.at(one.id), this.at(other.id)).alongM >=
            reachOfBubble(one) + gapBetweenM(one, other) + reachOfBubble(other),
        ),
    );
  }

  private isAwry(view: Ends): boolean {
    const [has, needs] = [runOf(...this.lineOf(view)), this.needsOf(view)];
    return (
      has.alongM < needs.alongM || has.slant > needs.slant || this.views.some((other) => this.cutsThrough(view, other))
    );
  }

  /** A sightline underground is bored through the rock, and no other can pass through its bore. */
  private cutsThrough(view: Ends, other: Ends): boolean {
    const isBored = (line: Ends): boolean =>
      this.endsOf(line).some((end) => (end.storey ?? 0) < 0 || this.spaces.get(end) === 'caves');
    return crossingAlong(...this.lineOf(view), ...this.lineOf(other)) >= 0 && isBored(view) && isBored(other);
  }

  /** A cellar is in nobody's way. */
  private blockersOf(view: Ends, among: readonly Bubble[]): Bubble[] {
    const lowest = Math.min(0, ...this.endsOf(view).map(({ storey = 0 }) => storey));
    return among.filter(
      (bubble) => this.isBuilt(bubble) && (bubble.storey ?? 0) >= lowest && this.liesOn(bubble, view),
    );
  }

  /** Whether a line passes it, and neither ends in it nor over it. */
  private liesOn(bubble: Bubble, line: Ends): boolean {
    const [place, reachM, [from, to]] = [this.at(bubble.id), reachOfBubble(bubble), this.lineOf(line)];
    const share = shareAlong(from, to, place.x, place.y);
    return (
      share > 0 &&
      share < 1 &&
      distance(between(from, to, share), place) < PASSING.share * reachM + PASSING.besideM &&
      Math.min(distance(from, place), distance(to, place)) > reachM
    );
  }

  private isBuilt(bubble: Bubble): boolean {
    return this.spaces.get(bubble) !== 'land';
  }

  private endsOf({ from, to }: Ends): Bubble[] {
    return [from, to].flatMap((id) => this.bubbles.get(id) ?? []);
  }

  private lineOf({ from, to }: Ends): [Point, Point] {
    return [this.at(from), this.at(to)];
  }
}

const isEndedBy = ({ from, to }: Ends, group: readonly Bubble[]): boolean =>
  group.some(({ id }) => id === from || id === to);

/** The nearest places for a group and its twins at which it spoils the fewest sightlines, if that is fewer than now. */
function mendingBy(
  plan: ViewPlan,
  group: readonly Bubble[],
  reachM: number,
  mirror: Mirror | undefined,
): { places: Places; cost: number } | undefined {
  const [homes, faults] = [group.map(({ id }) => [id, plan.at(id)] as const), plan.faultsAt(group)];
  function placesBy(shift: Point): Places {
    const step = holdsTwins(group, mirror) ? ontoMirror(mirror, shift) : shift;
    return withImages(
      homes.map(([id, home]) => [id, moved(home, step, 1)]),
      mirror,
    );
  }
  function costBy(shift: Point): number {
    plan.put(placesBy(shift));
    const left = plan.hasRoomFor(group) ? plan.faultsAt(group) : faults;
    return left < faults
      ? distance(ORIGIN, shift) + COST.spoilt * left + COST.tangle * plan.tanglesAt(group)
      : Infinity;
  }
  const shift = cheapestPointNear(ORIGIN, costBy, reachM);
  const cost = costBy(shift) - COST.spoilt * faults;
  plan.put(placesBy(ORIGIN));
  return cost < Infinity ? { places: placesBy(shift), cost } : undefined;
}

/**
 * The places of all bubbles, once each sightline is mended by the shortest move that will: of one of its ends, or of what is in
 * its way. The `project` is as it was drawn. Only the `groups` move, each as one.
 */
export function withViewsCleared(
  project: Project,
  laidOut: Places,
  groups: readonly (readonly Bubble[])[],
  mirror: Mirror | undefined,
): Places {
  const plan = new ViewPlan(project, laidOut);
  for (const view of plan.views) {
    const reachM = plan.needsOf(view).alongM + SPARE_REACH_M;
    for (let moves = 0; moves < MOST_MOVES; moves++) {
      const culprits = new Set(plan.culpritsOf(view));
      const mendings = groups
        .filter((group) => group.some(({ id }) => culprits.has(id)))
        .flatMap((group) => mendingBy(plan, group, reachM, mirror) ?? []);
      const best = leastBy(mendings, ({ cost }) => cost);
      if (!best) break;
      plan.put(best.places);
    }
  }
  return plan.places;
}
