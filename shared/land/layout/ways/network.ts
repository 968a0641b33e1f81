import type { Memo } from '../../../cache/memo';
import { boxOf } from '../../../geometry/plane';
import { SpatialIndex } from '../../../geometry/spatialIndex';
import { alongTwin, bareCourseOf, spanOnTwin, type BareCourse, type Course } from '../course';
import type { Plan, Site, Way } from '../plan';
import { annotated } from './annotate';
import type { DetourContext } from './detour';
import { DRAFT_COUNT, draftOf } from './drafts';
import { encountersOf, meetsMasonry, sitesInTheWay } from './encounters';
import { LEG_HALF_WIDTH_M, rampLackingM, switchbacksOn } from './switchbacks';

/** How many of the ways that stand in one's way are ripped up for it, one at a time. */
const MOST_RIPPED = 3;
/** How many flights of switchbacks are tried on a way. */
const MOST_FLIGHTS = 12;

/** The ways that have been laid. Each always has room for all that must happen along it, and twins come and go together. */
export class WayNetwork {
  private laid: readonly BareCourse[] = [];
  private readonly sites: SpatialIndex<Site>;
  private readonly ways: Map<string, Way>;
  /** For the way that was tried last: how many of its drafts each other way has spoilt. */
  private blame = new Map<string, number>();

  constructor(
    private readonly plan: Plan,
    private readonly firstDraftOf: (way: Way) => number,
    private readonly memo: Memo,
  ) {
    this.sites = new SpatialIndex([...plan.sites, ...plan.keepOuts], (site) => boxOf([site], site.radiusM));
    this.ways = new Map(plan.ways.map((way) => [way.id, way]));
  }

  courses(): Course[] {
    return this.laid.flatMap((course) => this.courseOf(course, this.laid) ?? []);
  }

  /** Takes the first draft of a way that fits, if there is one. */
  lay(way: Way, { drafts = DRAFT_COUNT, isWithoutSpan = false } = {}): boolean {
    this.blame = new Map();
    let image: BareCourse[] = [];
    for (let tried = 0; tried < drafts; tried++) {
      const draft = (this.firstDraftOf(way) + tried) % DRAFT_COUNT;
      const line = draftOf(way, draft, this.around([...this.laid, ...image]), this.memo);
      const added = this.withTwin(isWithoutSpan ? { ...line, isWithoutSpan } : line);
      if (this.add(added, this.laid)) return true;
      // A way may be in the way of its own twin, so the next draft keeps clear of where that would have been.
      image = added.slice(1);
    }
    return false;
  }

  /** If a way does not fit, takes up another, lays this one, and lays the other again around it. */
  layOrRipUp(way: Way): boolean {
    if (this.lay(way)) return true;
    const before = this.laid;
    const culprits = [...this.blame]
      .filter(([id]) => id !== way.id)
      .sort(([, one], [, other]) => other - one)
      .flatMap(([id]) => this.ways.get(id) ?? []);
    for (const culprit of culprits.slice(0, MOST_RIPPED)) {
      this.laid = this.without(culprit);
      if (this.lay(way) && this.lay(culprit) && this.courses().length === this.laid.length) return true;
      this.laid = before;
    }
    return false;
  }

  /** Folds a way that is too short for its climb into switchbacks, as far as there is room. */
  wind(way: Way): void {
    const { gapM } = this.plan.clearances;
    const laid = this.laid.find((course) => course.way === way);
    if (!laid || laid.switchbacks || rampLackingM(laid, encountersOf(laid, this.laid, gapM)) <= 0.5) return;
    const course = { ...laid, halfWidthM: Math.max(laid.halfWidthM, LEG_HALF_WIDTH_M) };
    const others = this.without(way);
    const around = this.around(this.laid.filter((other) => other !== laid));
    let tried = 0;
    for (const wound of switchbacksOn(course, encountersOf(course, around.courses, gapM), around, this.plan.views)) {
      if (this.add(this.withTwin(wound), others) || ++tried === MOST_FLIGHTS) return;
    }
  }

  private around(courses: readonly BareCourse[]): DetourContext {
    return { sites: this.sites, masonry: this.plan.masonry, courses, gapM: this.plan.clearances.gapM };
  }

  private without({ id }: Way): BareCourse[] {
    const { twins } = this.plan;
    return this.laid.filter(({ way }) => twins.leaderOf(way.id) !== twins.leaderOf(id));
  }

  private withTwin(course: BareCourse): BareCourse[] {
    const { twins } = this.plan;
    const { way, guide, line, halfWidthM, switchbacks, isWithoutSpan } = course;
    const twin = twins.of(way.id);
    const other = twin && this.ways.get(twin.id);
    if (!twin || !other || other === way) return [course];
    const points = alongTwin(twin, guide).map((point) => twins.image(point));
    const legs = switchbacks && spanOnTwin(twin, switchbacks, line.points.length - 1);
    return [course, { ...bareCourseOf(other, points, halfWidthM), switchbacks: legs, isWithoutSpan }];
  }

  private courseOf(course: BareCourse, courses: readonly BareCourse[]): Course | undefined {
    const { gapM } = this.plan.clearances;
    const encounters = encountersOf(course, courses, gapM);
    return encounters.grazed.length > 0 ? undefined : annotated(course, encounters, gapM);
  }

  /** Keeps the courses only if they fit, and every course that they meet still does. */
  private add(added: readonly BareCourse[], others: readonly BareCourse[]): boolean {
    const { gapM } = this.plan.clearances;
    const isBlocked = (course: BareCourse): boolean =>
      meetsMasonry(course, this.plan.masonry) ||
      sitesInTheWay(course, this.sites.within(course.box), gapM - 0.5, ({ coreM }) => coreM).length > 0;
    if (added.some(isBlocked)) return false;
    const courses = [...others, ...added];
    const met = added.flatMap((course) => encountersOf(course, others, gapM).met);
    // Nearness is measured at stations, so one course may graze another that does not graze it.
    const meeting = others.filter((other) => encountersOf(other, added, gapM).met.length > 0);
    const spoilt = [...added, ...meeting].filter((course) => !this.courseOf(course, courses));
    if (spoilt.length === 0) this.laid = courses;
    for (const other of spoilt.length > 0 ? met : []) {
      const id = this.plan.twins.leaderOf(other.way.id);
      this.blame.set(id, (this.blame.get(id) ?? 0) + (spoilt.includes(other) ? 3 : 1));
    }
    return spoilt.length === 0;
  }
}
