import { useReactFlow, useViewportStore, type Viewport } from '@xyflow/react';
import { useEffect, useEffectEvent } from 'react';
import { middleOf, ORIGIN, type Box, type Point } from '../../shared/geometry';
import { scaleOf, widestSpaceOf, type Project } from '../../shared/project';
import { useCanvasStore, type CanvasView } from '../store/canvasStore';
import { useProjectStore } from '../store/projectStore';
import { isInSight, labelViewOf, viewportFitting, ZOOM, type Extent } from './framing';
import { useFitStore } from './useLabelView';

/** Something found that is smaller on the screen than the least is zoomed in on. */
const FOUND_RADIUS_PX = { least: 12, wanted: 20 };

/** How much of the pane's shorter side something fills that is to be worked on: at least, and after a zoom. */
const CLOSE_SHARE = { least: 0.35, wanted: 0.55 };

/** What an empty view of land shows. */
const EMPTY_RADIUS_M = 120;

export interface CanvasCamera {
  fit(): void;
  zoomBy(factor: number): void;
  /** Zooms in on a box of the map, unless that is large on the screen and in sight already. */
  closeIn(box: Box): void;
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

const hasOtherScale = (now: Project, before: Project): boolean =>
  (now.space !== before.space || now.zones !== before.zones || now.surface !== before.surface) &&
  widestSpaceOf(now) !== widestSpaceOf(before);

useProjectStore.subscribe((now, before) => {
  if (now.levelsShown !== before.levelsShown || hasOtherScale(now.project, before.project)) chosenViewports.clear();
});

export const keepViewport = (view: CanvasView, viewport: Viewport): void => void chosenViewports.set(view, viewport);

/**
 * Frames a view when it appears, when its pane is resized and when `subject` or the scale of the space changes. `extentsOf` gives those of
 * some elements or, asked for none, of the whole view.
 */
export function useCamera(
  view: CanvasView,
  subject: unknown,
  extentsOf: (elements?: readonly string[]) => Extent[],
): void {
  const flow = useReactFlow();
  const width = useViewportStore((pane) => pane.width);
  const height = useViewportStore((pane) => pane.height);
  const revealing = useCanvasStore((canvas) => canvas.revealing);
  const scale = useProjectStore(({ project }) => scaleOf(widestSpaceOf(project)).size);
  const isReady = flow.viewportInitialized && width > 0 && height > 0;

  const framing = (extents: readonly Extent[], mostZoom: number): Viewport =>
    viewportFitting(extents, { width, height }, mostZoom);

  const frame = useEffectEvent(() => {
    const chosen = chosenViewports.get(view);
    const extents = chosen ? [] : extentsOf();
    const empty = { ...ORIGIN, radius: EMPTY_RADIUS_M * scale };
    const viewport = chosen ?? framing(extents.length > 0 ? extents : [empty], ZOOM.mostWhenFitting / scale);
    useFitStore.setState({ fitted: chosen ? undefined : labelViewOf(viewport, { width, height }) });
    void flow.setViewport(viewport);
  });

  const moveTo = useEffectEvent((viewport: Viewport) => {
    keepViewport(view, viewport);
    void flow.setViewport(viewport);
  });

  const bringIntoSight = useEffectEvent((elements: readonly string[]) => {
    const extents = extentsOf(elements);
    const viewport = flow.getViewport();
    const { zoom } = viewport;
    const largestM = Math.max(0, ...extents.map(({ radius }) => radius));
    if (useCanvasStore.getState().isFinding && largestM > 0 && largestM * zoom < FOUND_RADIUS_PX.least)
      return moveTo(framing(extents, Math.min(ZOOM.most, FOUND_RADIUS_PX.wanted / largestM)));
    if (extents.every((extent) => isInSight(extent, viewport, { width, height }))) return;
    if (chosenViewports.has(view)) moveTo(framing(extents, zoom));
    else frame();
  });

  useEffect(() => {
    if (isReady) frame();
  }, [isReady, width, height, subject, scale]);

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
      closeIn(box) {
        const [{ x, y }, acrossM] = [middleOf(box), Math.max(box.maxX - box.minX, box.maxY - box.minY)];
        const zoomFor = (share: number): number => Math.min(ZOOM.most, (share * Math.min(width, height)) / acrossM);
        const isSeen = isInSight({ x, y, radius: acrossM / 2 }, flow.getViewport(), { width, height });
        const zoom = zoomFor(CLOSE_SHARE.wanted);
        if (!isSeen || flow.getZoom() < zoomFor(CLOSE_SHARE.least))
          moveTo({ x: width / 2 - x * zoom, y: height / 2 - y * zoom, zoom });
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
