import { getViewportForBounds, type Rect, type Viewport } from '@xyflow/react';
import { boxAtSpot, LABEL_SIDES, type LabelSpot, type SpotLabel } from '../../shared/drawing';
import { boxOf, inBox, squaredDistanceToBox, type Box, type Disc } from '../../shared/geometry';

/** Pixels on the screen for each metre. Fitting comes nearer in the smaller spaces. */
export const ZOOM = { least: 0.02, most: 24, mostWhenFitting: 2 };

/** Something to be framed, with the room on either side for a name or a button that keeps its size at every zoom. */
export interface Extent extends Disc {
  besidePx?: number;
  /** Around its centre, for something that keeps its size and cannot be wrapped or moved in. */
  boxPx?: PaneSize;
}

export interface PaneSize {
  width: number;
  height: number;
}

const FIT_MARGIN_PX = 14;
const FIT_PADDING = { x: `${FIT_MARGIN_PX}px`, top: '40px', bottom: '86px' } as const;
/** What labels keep clear of: the edges, and the toolbar at the bottom. */
const LABEL_MARGIN_PX = { edge: 4, bottom: 50 };
/** In a narrow pane, long names would otherwise leave no room for the sketch. They are wrapped or moved in. */
const MOST_SHARE_BESIDE = 0.1;
/** The room for names depends on the zoom, and the zoom on that room. Each round leaves a share of the error. */
const FIT_ROUNDS = 10;
const NO_BOX: PaneSize = { width: 0, height: 0 };

function boundsOf(extents: readonly Extent[], zoom: number, mostBesidePx: number): Rect {
  const { minX, minY, maxX, maxY } = boxOf(
    extents.flatMap(({ x, y, radius, besidePx = 0, boxPx = NO_BOX }) => {
      const namePx = Math.min(mostBesidePx, Math.max(0, besidePx + LABEL_MARGIN_PX.edge - FIT_MARGIN_PX));
      const [acrossM, downM] = [namePx + boxPx.width / 2, boxPx.height / 2].map((px) => radius + px / zoom);
      return [-1, 1].map((way) => ({ x: x + way * acrossM, y: y + way * downM }));
    }),
  );
  return { x: minX, y: minY, width: maxX - minX, height: maxY - minY };
}

export function viewportFitting(extents: readonly Extent[], { width, height }: PaneSize, mostZoom: number): Viewport {
  let viewport: Viewport = { x: 0, y: 0, zoom: mostZoom };
  for (let round = 0; round < FIT_ROUNDS; round++) {
    const bounds = boundsOf(extents, viewport.zoom, width * MOST_SHARE_BESIDE);
    viewport = getViewportForBounds(bounds, width, height, ZOOM.least, mostZoom, FIT_PADDING);
  }
  return viewport;
}

/** What lies under the toolbar is not in sight. */
export function isInSight(extent: Extent, { x, y, zoom }: Viewport, { width, height }: PaneSize): boolean {
  const { radius, besidePx = 0, boxPx = NO_BOX } = extent;
  const [middlePx, downPx] = [y + extent.y * zoom, radius * zoom + boxPx.height / 2];
  return (
    Math.abs(x + extent.x * zoom - width / 2) + radius * zoom + besidePx + boxPx.width / 2 < width / 2 &&
    middlePx - downPx > 0 &&
    middlePx + downPx < height - LABEL_MARGIN_PX.bottom
  );
}

/** What labels are placed for. */
export interface LabelView {
  zoom: number;
  /** The part of the map that they must stay in, while the view is a fitted one. Closer in, the designer pans anyway. */
  pane?: Box;
}

export const labelViewOf = ({ x, y, zoom }: Viewport, { width, height }: PaneSize): LabelView => ({
  zoom,
  pane: {
    minX: (LABEL_MARGIN_PX.edge - x) / zoom,
    minY: -y / zoom,
    maxX: (width - LABEL_MARGIN_PX.edge - x) / zoom,
    maxY: (height - LABEL_MARGIN_PX.bottom - y) / zoom,
  },
});

/**
 * Keeps a label from being cut by the edge of the pane. Over or under its point it is moved in, and any other spot that
 * would be cut is given up. One whose owner has left the pane is let be, since the designer will pan to it.
 */
export function keptInPane(label: SpotLabel, pane: Box | undefined, zoom: number): SpotLabel {
  if (!pane) return label;
  const { widthPx, heightPx, owner } = label;
  if (owner && squaredDistanceToBox(pane, owner.x, owner.y) > 0) return label;
  const isAway = !owner && label.spots.every(({ x, y }) => !inBox(pane, x, y));
  const spots: LabelSpot[] = [];
  for (const spot of label.spots) {
    const box = boxAtSpot(spot, widthPx, zoom, heightPx);
    const shiftM = Math.max(0, pane.minX - box.minX) - Math.max(0, box.maxX - pane.maxX);
    const isLevel = box.minY >= pane.minY && box.maxY <= pane.maxY;
    const isBeyond = box.maxX < pane.minX || box.minX > pane.maxX || box.maxY < pane.minY || box.minY > pane.maxY;
    const canMove = LABEL_SIDES[spot.side].x === 0 && spot.x >= pane.minX && spot.x <= pane.maxX;
    if ((isLevel && shiftM === 0) || (isBeyond && isAway)) spots.push(spot);
    else if (isLevel && canMove) spots.push({ ...spot, x: spot.x + shiftM, shiftM });
  }
  return { ...label, spots };
}
