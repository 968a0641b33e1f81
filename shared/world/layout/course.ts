import type { Box } from '../../geometry/plane';
import type { Polyline } from '../../geometry/polyline';
import type { Way } from './plan';

/** A line's points, about this far apart, are its stations. Places along a way are indices of stations. */
export const STATION_SPACING_M = 2;

/** From one station to another, both included. */
export interface Span {
  first: number;
  last: number;
}

export const inSpan = ({ first, last }: Span, station: number): boolean => station >= first && station <= last;

/** A way that has been given a line. */
export interface Track {
  way: Way;
  line: Polyline;
  /** The half-width that is kept clear for it all along. */
  halfWidthM: number;
  box: Box;
  switchbacks?: Span;
}

export interface Crossing {
  /** The other way's id, and the station on it. */
  other: string;
  otherStation: number;
  station: number;
  /** Where the two are nearer than a barrier's width. */
  near: Span;
  /** Where one lies over the other. */
  over: Span;
}

/** A track, with all that must happen along it. It does not depend on the seed. */
export interface Course extends Track {
  /** The way is level with its first site up to `ramps.first`, and with its second from `ramps.last`. */
  ramps: Span;
  /** A way inside an open zone has none. */
  threshold?: number;
  crossings: Crossing[];
}

/** Stations from a one-way route's threshold to the edge of its drop, and to the end of the level ground below. */
export const STATIONS_TO_DROP = 2;
export const STATIONS_TO_RUNOUT = 5;
