import { WebGLRenderer } from 'three';
import { moved3, unit3, vectorAt, type Vec3 } from '../../../shared/geometry/sphere/sphere';
import { selectedElements } from '../../store/selectionStore';
import { drawsInSoftware, FINE, QUICK } from '../look/quality';
import type { CanvasListener } from '../usePane';
import { useViewportStore } from '../viewportStore';
import { whenChanged } from '../whenChanged';
import { Runner, type Work } from '../work';
import { PlanetCamera } from './PlanetCamera';
import { PlanetScene, type Shown } from './PlanetScene';
import { liftAt, type PlanetTiles } from './PlanetTiles';
import { markStrokes } from './strokes';

type PointerAt = Pick<PointerEvent, 'clientX' | 'clientY'>;

/** Owns a planet's canvas and camera, and draws only when something has changed. */
export class PlanetPane {
  readonly camera = new PlanetCamera();
  private readonly renderer = new WebGLRenderer({ antialias: true, powerPreference: 'high-performance' });
  private readonly scene = new PlanetScene();
  private readonly changing = new Runner('The planet could not be drawn', {
    onEnd: () => this.update(),
    onFailure: () => this.scene.forgetWhatIsMade(),
  });
  private readonly aiming = new Runner('The camera could not be aimed');
  private readonly sizeChanged = whenChanged();
  private readonly followers = new Set<() => void>();
  private readonly stops: (() => void)[];
  private readonly mostPixelRatio = (drawsInSoftware(this.renderer) ? QUICK : FINE).mostPixelRatio;
  private shown: Shown | undefined;
  /** What the scene holds, which may be behind what is to be shown. */
  private ready: Shown | undefined;
  private isDisposed = false;
  private request: number | undefined;

  /** Throws if there is no WebGL. */
  constructor(
    private readonly host: HTMLElement,
    private readonly listener: CanvasListener,
  ) {
    const canvas = host.appendChild(this.renderer.domElement);
    canvas.addEventListener('webglcontextlost', () => listener.onContextLost(true));
    canvas.addEventListener('webglcontextrestored', () => {
      listener.onContextLost(false);
      this.update();
    });
    const observer = new ResizeObserver(() => {
      // At once, or the old picture would be stretched for a frame.
      this.draw();
      this.update();
    });
    observer.observe(host);
    this.stops = [() => observer.disconnect(), useViewportStore.subscribe(() => this.takeWantedShot())];
  }

  show(shown: Shown): void {
    this.shown = shown;
    this.update();
  }

  onCameraMove(follower: () => void): () => void {
    this.followers.add(follower);
    return () => this.followers.delete(follower);
  }

  moveCamera(move: (camera: PlanetCamera) => void): void {
    move(this.camera);
    this.requestDraw();
    this.update();
  }

  zoomAt(pointer: PointerAt, factor: number): void {
    this.moveCamera((camera) => camera.zoomBy(factor, ...this.pixelOf(pointer)));
  }

  placeUnder(pointer: PointerAt): Vec3 | undefined {
    return this.camera.placeUnder(...this.pixelOf(pointer));
  }

  tileUnder(pointer: PointerAt, { planet, probe }: PlanetTiles): number | undefined {
    const place = this.camera.groundUnder(...this.pixelOf(pointer), (each) => liftAt(planet, probe.tileAt(each)));
    return place && probe.tileAt(place);
  }

  dispose(): void {
    this.isDisposed = true;
    for (const stop of this.stops) stop();
    cancelAnimationFrame(this.request ?? 0);
    this.changing.cancel();
    this.aiming.cancel();
    this.scene.dispose();
    this.renderer.dispose();
    this.renderer.domElement.remove();
    this.renderer.forceContextLoss();
  }

  private pixelOf({ clientX, clientY }: PointerAt): [number, number] {
    const { left, top } = this.host.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  private takeWantedShot(): void {
    const { wantedShot } = useViewportStore.getState();
    if (!wantedShot || !this.shown) return;
    useViewportStore.setState({ wantedShot: undefined });
    this.aiming.cancel();
    this.aiming.run(this.aim(this.shown.survey, wantedShot === 'selection'), []);
  }

  private *aim(survey: PlanetTiles, isAtSelection: boolean): Work {
    const selected = selectedElements();
    const places = [
      ...(yield* markStrokes(survey, selected, '#000000')).map(({ spots: [[x, y, z]] }): Vec3 => [x, y, z]),
      ...survey.planet.towns
        .filter(({ id }) => selected.includes(id))
        .map(({ tile }) => vectorAt(survey.planet.sites, tile)),
    ];
    this.moveCamera((camera) => {
      if (!isAtSelection) camera.showAll();
      else if (places.length > 0) camera.lookAt(unit3(places.reduce((sum, place) => moved3(sum, place))));
    });
  }

  private update(): void {
    this.listener.onDrawn(undefined);
    if (!this.shown || this.isDisposed) return;
    this.changing.run(this.catchUp(this.shown), [this.shown]);
    // The old picture is still wanted, as when the context comes back.
    if (this.changing.hasFailed) this.requestDraw();
  }

  /** What has been begun is finished and drawn, so that a stream of frames cannot keep the view from changing. */
  private *catchUp(shown: Shown): Work {
    const { camera, host } = this;
    if (camera.isMap !== shown.isMap) camera.showAll();
    Object.assign(camera, { width: host.clientWidth, height: host.clientHeight, isMap: shown.isMap });
    yield* this.scene.catchUp(shown, camera);
    this.ready = shown;
    this.requestDraw();
  }

  private requestDraw(): void {
    if (this.isDisposed) return;
    this.request ??= requestAnimationFrame(() => {
      this.request = undefined;
      this.draw();
    });
  }

  private draw(): void {
    const { clientWidth: width, clientHeight: height } = this.host;
    const { ready, scene, camera, renderer } = this;
    if (!ready || width === 0 || height === 0 || renderer.getContext().isContextLost()) return;
    const pixelRatio = Math.min(devicePixelRatio, this.mostPixelRatio);
    this.sizeChanged([width, height, pixelRatio], () => renderer.setDrawingBufferSize(width, height, pixelRatio));
    Object.assign(camera, { width, height });
    scene.draw(renderer, camera);
    for (const follower of this.followers) follower();
    if (this.changing.isDone) this.listener.onDrawn(ready.survey.frame.step);
  }
}
