import { roundTo, TAU } from '../../../geometry/maths';
import { angleOf, distance, heading, moved, offsetOf, type Point } from '../../../geometry/plane';
import { Polyline, smoothed } from '../../../geometry/polyline';
import type { Site, Way } from '../plan';

/**
 * A village grows along its roads, so if one swung with every move of its far end, all the houses would. A road therefore
 * leaves by the nearest point of the compass, and turns toward its end outside.
 */

const COMPASS_POINTS = 16;
/** Of a village's radius: how far the road goes straight, which is past its houses. */
const STRAIGHT_SHARE = 1.3;
/** The bend is eased over this length. */
const BEND_M = 14;
/** A way needs this many bends' length between its villages, for the turn to be a gentle one. */
const LEAST_BENDS = 3;

const straightM = ({ isVillage, outline, radiusM }: Site): number =>
  isVillage && !outline ? STRAIGHT_SHARE * radiusM : 0;

/** From a site to where its road is free to turn. */
function streetOf(site: Site, toward: Point): Point[] {
  if (straightM(site) === 0) return [{ x: site.x, y: site.y }];
  const way = heading(roundTo(angleOf(offsetOf(site, toward)), TAU / COMPASS_POINTS));
  return [0, straightM(site) - BEND_M / 2, straightM(site) + BEND_M / 2].map((outM) =>
    moved(site, way, Math.max(0, outM)),
  );
}

/** The line of a way that would otherwise be straight. There is none if it has no village, or no room to turn. */
export function byHighStreets({ from, to, doorways }: Way): Point[] | undefined {
  const streetsM = straightM(from) + straightM(to);
  if (streetsM === 0 || doorways || distance(from, to) < streetsM + LEAST_BENDS * BEND_M) return undefined;
  const [out, home] = [streetOf(from, to), streetOf(to, from).toReversed()];
  const between = new Polyline([...out.slice(-2), ...home.slice(0, 2)], 2);
  return [...out.slice(0, -2), ...smoothed(between.points, 8), ...home.slice(2)];
}
