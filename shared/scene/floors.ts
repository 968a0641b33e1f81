import type { Box, Point } from '../geometry/plane';
import type { Post } from './post';

/** Some of what can be reached from one bubble, or one open zone, while every door is shut. */
export interface Floor {
  territory: string;
  box: Box;
  /** Of its highest part. */
  heightM: number;
  /** For a bubble's own ground or room. */
  own?: { bubble: string; outline: Point[] };
}

/** A way, as the line that the player takes along it. */
export interface Walk {
  way: string;
  /** A way across an open zone has none. */
  route?: string;
  from: string;
  to: string;
  oneWay: boolean;
  /** The stretches that are walked, with a drop or a shaft between each and the next. A link without a shaft has none. */
  legs: Post[][];
  isLink: boolean;
}
