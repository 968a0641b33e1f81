import type { Point } from '../geometry/plane';
import type { Position } from './markers';

/** A point that the player may stand at. */
export interface Post extends Point {
  heightM: number;
}

export const postAt = ({ x, y }: Point, heightM: number): Post => ({ x, y, heightM });

export const standingAt = ({ x, y, heightM }: Post): Position => [x, heightM, y];
