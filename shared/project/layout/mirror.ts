import { between, centreOf, dot, imageOfPoint, offsetOf, type Point } from '../../geometry/plane';
import type { WebDisc } from './web';

/** A symmetry about the origin, as the layout keeps it. Bubbles that have no position cannot be paired by where they are. */
export interface Mirror {
  /** What it multiplies x and y by. */
  flip: Point;
  twins: ReadonlyMap<string, string>;
  /** Where the bubbles were. The layout starts from there, and keeps each on its side. */
  drawn: ReadonlyMap<string, Point>;
}

/** The nearest point that is its own image. */
export const ontoMirror = ({ flip }: Pick<Mirror, 'flip'>, point: Point): Point =>
  between(point, imageOfPoint(flip, point), 0.5);

/** The places, with the twin of each at its image. Of two twins, the later decides. */
export function withImages(places: Iterable<readonly [string, Point]>, mirror: Mirror | undefined): Map<string, Point> {
  const all = new Map<string, Point>();
  for (const [id, place] of places) {
    const twin = mirror?.twins.get(id);
    all.set(id, place);
    if (mirror && twin !== undefined)
      all.set(twin, twin === id ? ontoMirror(mirror, place) : imageOfPoint(mirror.flip, place));
  }
  return all;
}

export const holdsTwins = (bubbles: readonly { id: string }[], mirror: Mirror | undefined): mirror is Mirror =>
  bubbles.some(({ id }) => id === mirror?.twins.get(bubbles[0].id));

/** For a sketch in which each group has given way to one bubble, with its first one's id. */
export function mirrorOfGroups({ flip, twins, drawn }: Mirror, groups: readonly (readonly { id: string }[])[]): Mirror {
  const firsts = new Map(groups.flatMap((group) => group.map(({ id }) => [id, group[0].id] as const)));
  const middles = groups.map(
    (group) => [group[0].id, centreOf(group.flatMap(({ id }) => drawn.get(id) ?? []))] as const,
  );
  return {
    flip,
    twins: new Map([...twins].map(([id, twin]) => [id, firsts.get(twin) ?? twin])),
    drawn: new Map([...drawn, ...middles]),
  };
}

/** Ties each loose disc to its twin, if that is among them. */
export function tieTwins(discs: readonly WebDisc[], { flip, twins, drawn }: Mirror): void {
  const byId = new Map(discs.map((disc) => [disc.id, disc]));
  for (const disc of discs) {
    const [twin, place] = [byId.get(twins.get(disc.id) ?? ''), drawn.get(disc.id)];
    if (twin && place && !disc.fixed) disc.tie = { twin, flip, side: offsetOf(imageOfPoint(flip, place), place) };
  }
}

/** After a disc has moved: brings it back to its side or onto the mirror, and its twin to its image. */
export function keepTied(disc: WebDisc): void {
  const { tie } = disc;
  if (!tie) return;
  if (tie.twin === disc) Object.assign(disc, ontoMirror(tie, disc));
  else if (dot(disc, tie.side) < 0) Object.assign(disc, imageOfPoint(tie.flip, disc));
  Object.assign(tie.twin, imageOfPoint(tie.flip, disc));
}
