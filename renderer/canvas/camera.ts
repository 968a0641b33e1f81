import { getViewportForBounds, useReactFlow, useViewportStore, type Rect, type Viewport } from '@xyflow/react';
import { useEffect, useEffectEvent } from 'react';
import type { Point } from '../../shared/geometry/plane';
import { useCanvasStore, type CanvasView } from '../store/canvasStore';
import { useProjectStore } from '../store/projectStore';
import type { Disc } from './curve';

/** Pixels on the screen for each metre. */
export const ZOOM = { least: 0.02, most: 8, mostWhenFitting: 2 };

/** On either side of a view that fits its pane. */
export const FIT_MARGIN_PX = 14;
const FIT_PADDING = { x: `${FIT_MARGIN_PX}px`, top: '40px', bottom: '86px' } as const;
/** Something found that is smaller on the screen than the least is zoomed in on. */
const FOUND_RADIUS_PX = { least: 12, wanted: 20 };
const EMPTY_SKETCH: Rect = { x: -120, y: -120, width: 240, height: 240 };

export interface CanvasCamera {
  fit(): void;
  zoomBy(factor: number): void;
  /** Where something new belongs: under the pointer or, if that is elsewhere, in the middle of the pane. */
  aim(): Point;
}

let mounted: CanvasCamera | undefined;
let pointerPx: Point | undefined;

export const trackPointer = (atPx: Point | undefined): void => void (pointerPx = atPx);

/** The camera of the view that is showing, for commands to move. */
export const canvasCamera = (): CanvasCamera | undefined => mounted;

/** Where the designer left each view. A view that is not in here fits its contents to the pane. */
const chosenViewports = new Map<CanvasView, Viewport>();

useProjectStore.subscribe((now, before) => {
  if (now.loadCount !== before.loadCount) chosenViewports.clear();
});

export const keepViewport = (view: CanvasView, viewport: Viewport): void => void chosenViewports.set(view, viewport);

function boundsOf(discs: readonly Disc[]): Rect {
  if (discs.length === 0) return EMPTY_SKETCH;
  const x = Math.min(...discs.map((disc) => disc.x - disc.radius));
  const y = Math.min(...discs.map((disc) => disc.y - disc.radius));
  const width = Math.max(...discs.map((disc) => disc.x + disc.radius)) - x;
  return { x, y, width, height: Math.max(...discs.map((disc) => disc.y + disc.radius)) - y };
}

/**
 * Frames a view when it appears, when its pane is resized and when `subject` changes. `discsOf` gives the extent of
 * some elements or, asked for none, of the whole view.
 */
export function useCamera(view: CanvasView, subject: unknown, discsOf: (elements?: readonly string[]) => Disc[]): void {
  const flow = useReactFlow();
  const width = useViewportStore((pane) => pane.width);
  const height = useViewportStore((pane) => pane.height);
  const revealing = useCanvasStore((canvas) => canvas.revealing);
  const isReady = flow.viewportInitialized && width > 0 && height > 0;

  const framing = (discs: readonly Disc[], mostZoom: number): Viewport =>
    getViewportForBounds(boundsOf(discs), width, height, ZOOM.least, mostZoom, FIT_PADDING);

  const frame = useEffectEvent(() => {
    void flow.setViewport(chosenViewports.get(view) ?? framing(discsOf(), ZOOM.mostWhenFitting));
  });

  const moveTo = useEffectEvent((viewport: Viewport) => {
    keepViewport(view, viewport);
    void flow.setViewport(viewport);
  });

  const bringIntoSight = useEffectEvent((elements: readonly string[]) => {
    const discs = discsOf(elements);
    const { x, y, zoom } = flow.getViewport();
    const isInSight = (disc: Disc): boolean =>
      Math.abs(x + disc.x * zoom - width / 2) + disc.radius * zoom < width / 2 &&
      y + (disc.y - disc.radius) * zoom > 0 &&
      y + (disc.y + disc.radius) * zoom < height;
    const largestM = Math.max(0, ...discs.map(({ radius }) => radius));
    if (useCanvasStore.getState().isFinding && largestM > 0 && largestM * zoom < FOUND_RADIUS_PX.least)
      return moveTo(framing(discs, Math.min(ZOOM.most, FOUND_RADIUS_PX.wanted / largestM)));
    if (discs.every(isInSight)) return;
    if (chosenViewports.has(view)) moveTo(framing(discs, zoom));
    else frame();
  });

  useEffect(() => {
    if (isReady) frame();
  }, [isReady, width, height, subject]);

  useEffect(() => {
    if (!isReady || !revealing) return;
    bringIntoSight(revealing);
    useCanvasStore.setState({ revealing: undefined, isFinding: false });
  }, [isReady, revealing]);

  useEffect(() => {
    const centre = (): Point => {
      const { x, y, zoom } = flow.getViewport();
      return { x: (width / 2 - x) / zoom, y: (height / 2 - y) / zoom };
    };
    mounted = {
      aim: () => (pointerPx ? flow.screenToFlowPosition(pointerPx) : centre()),
      fit() {
        chosenViewports.delete(view);
        frame();
      },
      zoomBy(factor) {
        const { x, y } = centre();
        const zoom = Math.min(ZOOM.most, Math.max(ZOOM.least, flow.getZoom() * factor));
        moveTo({ x: width / 2 - x * zoom, y: height / 2 - y * zoom, zoom });
      },
    };
    return () => (mounted = undefined);
  }, [flow, view, width, height]);
}
