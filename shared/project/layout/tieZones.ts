import { append } from '../../graph/grouped';
import { componentsOf } from '../../graph/hops';
import type { Zone } from '../schema';
import type { WebDisc } from './web';

/** Up to this many strands, a disc has room for one more. */
const FEW_STRANDS = 2;

/** The discs of each zone and of those within it, the smallest zone first. */
function membersOf(discs: readonly WebDisc[], zones: readonly Zone[]): WebDisc[][] {
  const parents = new Map(zones.map(({ id, parent }) => [id, parent]));
  const members = new Map<string, WebDisc[]>();
  for (const disc of discs) {
    for (let zone = disc.zone; zone !== undefined; zone = parents.get(zone)) append(members, zone, disc);
  }
  return [...members.values()].sort((one, other) => one.length - other.length);
}

/** Joins the parts of a zone that no route joins, by strands that only the layout sees, so that they lie side by side. */
export function tieZones(discs: readonly WebDisc[], zones: readonly Zone[]): void {
  const pieces = new Map(
    componentsOf(discs, ({ neighbours }) => neighbours).flatMap((piece) => piece.map((disc) => [disc, piece] as const)),
  );
  const pieceOf = (disc: WebDisc): WebDisc[] => pieces.get(disc) ?? [];
  const isAnchored = (disc: WebDisc): boolean => pieceOf(disc).some(({ fixed }) => fixed);

  for (const members of membersOf(discs, zones)) {
    const [first, ...others] = members.toSorted((one, other) => pieceOf(other).length - pieceOf(one).length);
    const whole = pieceOf(first);
    for (const disc of others) {
      if (pieceOf(disc) === whole || (isAnchored(disc) && isAnchored(first))) continue;
      // A disc at the zone's border is the worse to tie to, since what hangs from it may land in the next zone.
      const cost = ({ neighbours, zone }: WebDisc): number =>
        Math.max(FEW_STRANDS, neighbours.length) + (neighbours.some((next) => next.zone !== zone) ? 0.5 : 0);
      const [stem, twig] = [whole, pieceOf(disc)].map((piece) =>
        members
          .filter((each) => pieceOf(each) === piece)
          .reduce((best, each) => (cost(each) < cost(best) ? each : best)),
      );
      stem.neighbours.push(twig);
      twig.neighbours.push(stem);
      for (const each of pieceOf(twig)) {
        whole.push(each);
        pieces.set(each, whole);
      }
    }
  }
}
