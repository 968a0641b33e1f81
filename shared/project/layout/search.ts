/** Local search: one disc at a time tries nearby places, and keeps any that is not much worse. */
import { boxOfDiscs } from '../../geometry/discs';
import { mix, unit } from '../../geometry/hash';
import { length2 } from '../../geometry/maths';
import { distance, grown, type Point } from '../../geometry/plane';
import { keepTied } from './mirror';
import { BUBBLE_GAP_M, ROUTE_LENGTH_M, strainAt } from './strain';
import type { Web, WebDisc } from './web';

/** Enough to fold up a sprawl, and too little to crowd anything. */
const PULL_PER_M = 0.006;

export interface SearchPhase {
  /** How far a disc may shift in one try. */
  stepM: number;
  shifts: number;
  /** Tries at a wholly new place beside a neighbour. */
  leaps: number;
  /** How much worse a place may be and still be taken. */
  tolerance: number;
  /** From 0, when only crossings and lengths count, to 1 and beyond. */
  firmness: number;
}

export class LayoutSearch {
  /** Comparisons made so far. It stands in for a clock, which would make the result depend on the machine. */
  work = 0;
  private draws = 0;

  constructor(private readonly web: Web) {}

  move(disc: WebDisc, phase: SearchPhase, pulledTo?: Point): void {
    const ends = disc.neighbours.filter(({ present }) => present);
    const leaps = ends.length > 0 ? phase.leaps : 0;
    const nearby = this.surroundingsOf(disc, ends, phase.stepM + (leaps > 0 ? ROUTE_LENGTH_M + 2 * disc.radius : 0));
    const pull = (): number => (pulledTo ? PULL_PER_M * distance(pulledTo, disc) : 0);
    const home = { x: disc.x, y: disc.y };
    let cost = strainAt(disc, nearby, phase.firmness) + pull();

    for (let attempt = 0; attempt < phase.shifts + leaps; attempt++) {
      const { x, y } = disc;
      if (attempt < phase.shifts) {
        this.putAround(disc, home, phase.stepM * this.chance());
      } else {
        const end = ends[Math.floor(this.chance() * ends.length)];
        this.putAround(disc, end, (ROUTE_LENGTH_M + disc.radius + end.radius) * Math.min(1, 0.05 + 2 * this.chance()));
      }
      const ceiling = cost + phase.tolerance * this.chance();
      const tried = strainAt(disc, nearby, phase.firmness, ceiling) + pull();
      if (tried <= ceiling) cost = tried;
      else this.put(disc, x, y);
    }
    const comparisons = (ends.length + 1) * (nearby.discs.length + nearby.strands.length);
    this.work += this.web.discs.length + (phase.shifts + leaps + 1) * comparisons;
  }

  /** The cost of the whole layout, with each fault counted once for each disc that takes part in it. */
  totalStrain(): number {
    return this.web.discs.reduce(
      (sum, disc) => sum + strainAt(disc, this.surroundingsOf(disc, disc.neighbours, 0), 1),
      0,
    );
  }

  private chance(): number {
    return unit(mix(0, this.draws++));
  }

  private putAround(disc: WebDisc, centre: Point, distanceM: number): void {
    const [dx, dy] = [this.chance() - 0.5, this.chance() - 0.5];
    const scale = distanceM / (length2(dx, dy) || 1);
    this.put(disc, centre.x + dx * scale, centre.y + dy * scale);
  }

  private put(disc: WebDisc, x: number, y: number): void {
    disc.x = x;
    disc.y = y;
    keepTied(disc);
  }

  private surroundingsOf(disc: WebDisc, ends: readonly WebDisc[], reachM: number): Web {
    const { minX, minY, maxX, maxY } = grown(boxOfDiscs([disc, ...ends]), reachM + BUBBLE_GAP_M);
    const nearby: Web = { discs: [], strands: [] };
    for (const other of this.web.discs) {
      const { x, y, radius } = other;
      if (x + radius < minX || x - radius > maxX || y + radius < minY || y - radius > maxY) continue;
      if (other !== disc && other.present) nearby.discs.push(other);
    }
    for (const strand of this.web.strands) {
      const a = strand[0];
      const b = strand[1];
      if ((a.x < minX && b.x < minX) || (a.x > maxX && b.x > maxX)) continue;
      if ((a.y < minY && b.y < minY) || (a.y > maxY && b.y > maxY)) continue;
      if (a !== disc && b !== disc && a.present && b.present) nearby.strands.push(strand);
    }
    return nearby;
  }
}
