import type { DoorMove } from '../../built/repairs';
import { distance } from '../../geometry/plane';
import type { Repair } from '../repairs';
import { LEAST_HALF_WIDTH_M, type Clearances } from './clearances';
import { forecourtOn, isApproach, type Site, type Way } from './plan';
import { sakeOfSpread } from './spread';

/** A building is planned before the land, so the land asks for those of its doors to be moved that it cannot lead up to. */

/** How often a door is moved, before its way is given up. */
const MOST_MOVES = 4;

const movesOf = ({ id }: Way, tried: readonly DoorMove[]): number => tried.filter(({ way }) => way === id).length;

/** It leaves room for a barrier between that forecourt and the way from the new one. */
const moveOff = (way: Way, { x, y, coreM }: Site, { gapM }: Clearances): DoorMove => ({
  kind: 'move-door',
  way: way.id,
  from: { x, y },
  clearM: coreM + gapM + LEAST_HALF_WIDTH_M,
});

/** Parts the forecourts that are too near each other, as at a corner. Of two, the one that has moved less yields. */
export function doorsToPart(ways: readonly Way[], clearances: Clearances, tried: readonly DoorMove[]): DoorMove[] {
  const approaches = ways.filter(isApproach).sort((one, other) => movesOf(other, tried) - movesOf(one, tried));
  return approaches.flatMap((way, at) => {
    if (movesOf(way, tried) >= MOST_MOVES) return [];
    const own = forecourtOn(way);
    return approaches
      .slice(0, at)
      .map(forecourtOn)
      .filter(({ territory }) => territory !== own.territory)
      .map((other) => moveOff(way, other, clearances))
      .filter(({ from, clearM }) => distance(own, from) < clearM);
  });
}

/** Moves the doors of the `unlaid` ways that more room has not helped, since a forecourt is not spread with the bubbles. */
export const doorsToTryElsewhere = (
  unlaid: readonly Way[],
  clearances: Clearances,
  repairs: readonly Repair[],
  tried: readonly DoorMove[],
): DoorMove[] =>
  unlaid
    .filter((way) => isApproach(way) && sakeOfSpread(forecourtOn(way).id, repairs) && movesOf(way, tried) < MOST_MOVES)
    .map((way) => moveOff(way, forecourtOn(way), clearances));
