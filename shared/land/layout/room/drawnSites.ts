import { outlineProblem, unevenOutline } from '../../../flow/drawnFloor';
import { Twins } from '../../../flow/twins';
import { distance, type Point } from '../../../geometry/plane';
import { depthIn, pointsAround, type Polygon } from '../../../geometry/polygon';
import { cheapestPointNear } from '../../../geometry/separate';
import type { Problem } from '../../../project/problem';
import type { Clearances } from '../clearances';
import type { Site } from '../plan';

/** A ground that was drawn gives no way, so the others make room for it. */

/** Moves each site that is too near to a drawn ground to the nearest place where it has what it needs. */
export function keepOffDrawn(
  movable: readonly Site[],
  drawn: readonly Site[],
  neededM: (site: Site, drawn: Site) => number,
): void {
  for (const site of drawn.length > 0 ? movable : []) {
    const isClear = (place: Point): boolean =>
      drawn.every(
        (other) =>
          distance(other, place) > other.radiusM + neededM(site, other) ||
          -depthIn(other.outline ?? [], place) >= neededM(site, other),
      );
    if (!isClear(site))
      Object.assign(
        site,
        cheapestPointNear(site, (place, offsetM) => (isClear(place) ? offsetM : Infinity)),
      );
  }
}

function gapBetweenM(outline: Polygon, other: Site): number {
  if (!other.outline) return -depthIn(outline, other) - other.coreM;
  const theirs = other.outline;
  return -Math.max(
    ...pointsAround(outline, 1).map((point) => depthIn(theirs, point)),
    ...theirs.map((corner) => depthIn(outline, corner)),
  );
}

/** What keeps the land from following the outlines of some sites. `fixed` are all that cannot be moved. */
export function drawnProblems(fixed: readonly Site[], { gapM, overreachM }: Clearances, twins: Twins): Problem[] {
  return fixed.flatMap((site) => {
    const { outline } = site;
    if (!outline) return [];
    const crowding = fixed.find(
      (other) =>
        (!other.outline || site.id < other.id) &&
        other.territory !== site.territory &&
        distance(site, other) < site.radiusM + other.radiusM + gapM &&
        gapBetweenM(outline, other) < gapM - 0.01,
    );
    const problems: Problem[] = [];
    if (crowding) {
      const name = crowding.outline ? `that of "${crowding.name}"` : 'what is built beside it';
      const finding = `leaves no room for a barrier between it and ${name}. Draw them at least ${Math.ceil(gapM)} m apart.`;
      const elements = crowding.outline ? [site.id, crowding.id] : [site.id];
      problems.push({ ...outlineProblem(site, 'warning', finding), elements });
    }
    if (overreachM > 0)
      problems.push(
        outlineProblem(
          site,
          'warning',
          'is followed only to the nearest hex. For an exact edge, choose organic tiles.',
        ),
      );
    return [...problems, ...unevenOutline(site, fixed, twins)];
  });
}
