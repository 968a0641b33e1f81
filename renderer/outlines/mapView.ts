import { pathThrough } from '../../shared/drawing';
import { distance, moved, type Box, type Point } from '../../shared/geometry';
import type { Bubble, Route } from '../../shared/project';

/** What the canvas and the 3D pane each answer, for an outline to be drawn and changed in them. */
export interface MapView {
  /** From the pane's top left. There is none for a place that is out of sight. */
  pixelOf(place: Point): Point | undefined;
  /** The place under a pixel of the window. */
  placeAt(pointerPx: Point): Point | undefined;
  /** A route as this view shows it, from the bubble at one end. */
  lineFrom(route: Route, bubble: Bubble): Point[];
  /** Where the bubble's name stands, in pixels like those of `pixelOf`. */
  nameBox?: Box;
  /** Called as a drag or a drawing begins. */
  holdStill?(): void;
}

export function pxPerMetreAt(view: MapView, place: Point): number {
  const [here, east] = [place, moved(place, { x: 1, y: 0 }, 1)].map((each) => view.pixelOf(each));
  const south = view.pixelOf(moved(place, { x: 0, y: 1 }, 1));
  return here && east && south ? Math.max(distance(here, east), distance(here, south)) : 0;
}

/** There is none if any of it is out of sight. */
export function pathIn(view: MapView, line: readonly Point[]): string {
  const pixels = line.flatMap((place) => view.pixelOf(place) ?? []);
  return pixels.length === line.length && pixels.length > 0 ? pathThrough(pixels) : '';
}
