import { WebGLRenderer } from 'three';
import { useProjectStore } from '../store/projectStore';
import { useSelectionStore } from '../store/selectionStore';
import { useToolStore } from '../store/toolStore';
import { useWorldStore } from '../store/worldStore';
import { DRAFT_PIXEL_RATIO, drawsInSoftware, FINE, QUICK } from './look/quality';
import { arrangeLabels, type PlacedLabel } from './paneLabels';
import type { PointerAt, SurfacePane, SurfaceView, ViewHost } from './surfaceView';
import { useViewportStore } from './viewportStore';
import { isWalking } from './walk/walkStore';
import { whenChanged } from './whenChanged';
import { Runner } from './work';

export interface PaneListener {
  /** A frame is on the screen. `step` is undefined from the moment that another is due. */
  onDrawn(step: number | undefined): void;
  onLabels(labels: PlacedLabel[]): void;
  /** The next picture is being got ready, behind the one on the screen. */
  onBusy(isBusy: boolean): void;
  onContextLost(isLost: boolean): void;
}

const REST_MS = 250;

/** Keeps a canvas true to the stores, through the view of one surface, and draws it only when what it shows has changed. */
export class Pane<View extends SurfaceView> implements ViewHost {
  readonly renderer = new WebGLRenderer({ antialias: true, stencil: true, powerPreference: 'high-performance' });
  readonly view: View;
  private readonly isInSoftware = drawsInSoftware(this.renderer);
  private readonly stops: (() => void)[];
  private readonly changing = new Runner('The 3D view could not be drawn', {
    onEnd: () => this.update(),
    onFailure: () => this.view.forgetWhatIsMade(),
  });
  private readonly changed = { context: whenChanged(), size: whenChanged(), labels: whenChanged() };
  private contextCount = 0;
  private request: number | undefined;
  private afterFrame: number | undefined;
  private restTimer: number | undefined;

  /** Throws if there is no WebGL. */
  constructor(
    private readonly element: HTMLElement,
    private readonly record: SurfacePane<View>,
    private readonly listener: PaneListener,
  ) {
    this.renderer.setClearColor(0, 0);
    useViewportStore.setState(({ isFine }) => ({ isFine: isFine ?? !this.isInSoftware }));
    const canvas = element.appendChild(this.renderer.domElement);
    const life = new AbortController();
    canvas.addEventListener('webglcontextlost', () => listener.onContextLost(true), { signal: life.signal });
    canvas.addEventListener('webglcontextrestored', () => {
      listener.onContextLost(false);
      this.contextCount++;
      this.update();
    });
    this.view = record.viewIn(this);
    const observer = new ResizeObserver(this.update);
    observer.observe(element);
    const stores = [
      useWorldStore,
      useProjectStore,
      useSelectionStore,
      useViewportStore,
      useToolStore,
      ...record.stores,
    ];
    this.stops = [
      () => life.abort(),
      () => observer.disconnect(),
      ...stores.map((store) => store.subscribe(this.update)),
    ];
  }

  pixelOf({ clientX, clientY }: PointerAt): [number, number] {
    const { left, top } = this.element.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  onMovedByHand(): void {
    clearTimeout(this.restTimer);
    this.restTimer = window.setTimeout(() => {
      this.restTimer = undefined;
      this.update();
    }, REST_MS);
    this.update();
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    cancelAnimationFrame(this.request ?? 0);
    clearTimeout(this.afterFrame);
    clearTimeout(this.restTimer);
    this.changing.cancel();
    this.view.dispose();
    this.renderer.dispose();
    // A page may hold only a few contexts, and the pane can be opened any number of times.
    this.renderer.forceContextLoss();
    this.renderer.domElement.remove();
  }

  private get isMoving(): boolean {
    return this.restTimer !== undefined || isWalking();
  }

  private readonly update = (): void => {
    this.listener.onDrawn(undefined);
    this.request ??= requestAnimationFrame(() => {
      // A frame's task also lays out and paints the sketch, so only a moving camera is worth adding to it.
      if (this.isMoving) this.answerRequest();
      else this.afterFrame = window.setTimeout(() => this.answerRequest());
    });
  };

  private answerRequest(): void {
    let isBehind: boolean;
    try {
      isBehind = this.catchUp();
    } finally {
      // Only now, since catching up changes the stores itself.
      this.request = undefined;
    }
    if (isBehind) this.update();
  }

  /** Says whether it needs another frame. */
  private catchUp(): boolean {
    const { changed, changing, renderer, view, listener } = this;
    const { frame } = useWorldStore.getState();
    const { clientWidth: width, clientHeight: height } = this.element;
    if (width === 0 || height === 0 || renderer.getContext().isContextLost()) return false;
    const { isFine, wantedShot } = useViewportStore.getState();
    const [quality, size] = [isFine ? FINE : QUICK, { width, height }];
    // Even with no frame yet: the page has time to spare while the first is built.
    changed.context([quality, this.contextCount], () => {
      changing.cancel();
      view.restart(quality);
    });
    if (frame?.surface !== this.record.surface) return false;
    changing.run(view.change(frame, size), [frame, ...view.inputs()]);
    listener.onBusy(!changing.isDone && !changing.hasFailed);

    const isDraft = this.isInSoftware && this.isMoving;
    const pixelRatio = isDraft ? DRAFT_PIXEL_RATIO : Math.min(devicePixelRatio, quality.mostPixelRatio);
    const isResized = changed.size([width, height, pixelRatio], () =>
      renderer.setDrawingBufferSize(width, height, pixelRatio),
    );
    const shown = view.draw(size, isResized);
    if (!shown) return false;
    changed.labels([width, height, ...shown], () => listener.onLabels(arrangeLabels(view.labels(size), size)));
    // A shot may change what is drawn, as one at eye level hides the outlines, which takes another frame.
    const isBehind = wantedShot !== undefined;
    listener.onDrawn(isDraft || isBehind || !changing.isDone ? undefined : frame.step);
    return isBehind;
  }
}
