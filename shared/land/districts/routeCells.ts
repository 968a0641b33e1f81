import { lerp } from '../../geometry/maths';
import { between, distance, distanceToSegment, offsetOf, type Point } from '../../geometry/plane';
import { append } from '../../graph/grouped';
import { leastBy, mostBy } from '../../graph/lists';
import type { Address, Lattice } from '../../kits/lattice';
import { upTo } from '../../scene/kitCell';
import type { Post } from '../../scene/post';

/** A route's way through one cell. Two routes may pass the same cell at different heights. */
export interface Passing {
  heightM: number;
  sides: number[];
  /** From the middle of the cell to the nearest point of the route. */
  offset: Point;
}

/** Chains of cells, side to side, along some lines. By address. */
export function passingsOf(lattice: Lattice, lines: readonly (readonly Post[])[]): Map<string, Passing[]> {
  const passings = new Map<string, Passing[]>();
  const sideTo = (from: Address, to: Address): number =>
    lattice.around(from).findIndex((each) => each.join() === to.join());
  for (const line of lines) {
    const points = line.slice(1).flatMap((to, at) => {
      const [from, steps] = [line[at], Math.ceil((4 * distance(line[at], to)) / lattice.size)];
      return upTo(steps).map((step) => ({
        ...between(from, to, step / steps),
        heightM: lerp(from.heightM, to.heightM, step / steps),
      }));
    });
    const chain: { address: Address; point: Post }[] = [];
    const enter = (address: Address, point: Post): void => {
      // A line that wavers along a side would make knots. It takes the shortest way among its last few cells.
      const earlier = chain.findIndex((each, at) => at >= chain.length - 3 && each.address.join() === address.join());
      const beside = chain.findIndex((each, at) => at >= chain.length - 3 && sideTo(each.address, address) >= 0);
      if (earlier >= 0) chain.splice(earlier + 1);
      else chain.splice(beside + 1, Infinity, { address, point });
    };
    points.forEach((point, at) => {
      const [address, last] = [lattice.addressAt(point), chain.at(-1)?.address];
      if (last && last.join() !== address.join() && sideTo(last, address) < 0) {
        const awayOf = (step: Address): number =>
          distanceToSegment(points[at - 1], point, lattice.centreOf(step).x, lattice.centreOf(step).y);
        const step = mostBy(
          lattice.around(last).filter((each) => sideTo(each, address) >= 0),
          (each) => -awayOf(each),
        );
        if (step) enter(step, point);
      }
      enter(address, point);
    });
    chain.forEach(({ address, point }, at) => {
      const centre = lattice.centreOf(address);
      const nearest = leastBy(points, (each) => distance(each, centre)) ?? point;
      const sides = [chain[at - 1], chain[at + 1]].filter(Boolean).map((next) => sideTo(address, next.address));
      const passing = { heightM: point.heightM, sides, offset: offsetOf(centre, nearest) };
      append(passings, address.join(), passing);
    });
  }
  return passings;
}
