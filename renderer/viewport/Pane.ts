import { Plane, Raycaster, Vector2, Vector3, WebGLRenderer } from 'three';
import type { Frame } from '../../shared/world/report';
import { useProjectStore } from '../store/projectStore';
import { selectedElements, useSelectionStore } from '../store/selectionStore';
import { useToolStore } from '../store/toolStore';
import { useWorldStore } from '../store/worldStore';
import { Atlas } from './atlas/Atlas';
import { aimCamera, isAtEyeLevel, releaseCamera, restoreCamera } from './camera/aim';
import { CameraRig } from './camera/CameraRig';
import { litElements } from './litElements';
import { drawsInSoftware, FINE, QUICK, type Quality } from './look/quality';
import { placeMarkers, whatMarkersShow, type Marker } from './markers';
import { elementAt } from './picking';
import { useViewportStore } from './viewportStore';
import { shownVoxels } from './voxels/shownVoxels';
import { EYE_FOCUS_M, eyeOf } from './walk/eye';
import { isWalking, useWalkFrames, useWalkStore } from './walk/walkStore';
import { whenChanged, type WhenChanged } from './whenChanged';
import { Runner, type Work } from './work';
import { WorldScene } from './WorldScene';

export interface PaneListener {
  /** A frame is on the screen. `step` is undefined from the moment that another is due. */
  onDrawn(step: number | undefined): void;
  onMarkers(markers: Marker[]): void;
  /** The next picture is being got ready, behind the one on the screen. */
  onBusy(isBusy: boolean): void;
  onContextLost(isLost: boolean): void;
}

type PointerAt = Pick<PointerEvent, 'clientX' | 'clientY'>;

/** Without a GPU, frames are drawn at this share of the resolution while the camera moves. */
const DRAFT_PIXEL_RATIO = 0.5;
const REST_MS = 250;
const DOWN = new Vector3(0, -1, 0);

const nothingMade = (): Record<'picture' | 'overlay' | 'marks' | 'tape', WhenChanged> => ({
  picture: whenChanged(),
  overlay: whenChanged(),
  marks: whenChanged(),
  tape: whenChanged(),
});

/** Keeps a canvas true to the stores, and draws it only when what it shows has changed. */
export class Pane {
  private readonly renderer: WebGLRenderer;
  private readonly rig: CameraRig;
  private readonly isInSoftware: boolean;
  private readonly stops: (() => void)[];
  private scene: WorldScene | undefined;
  /** Of the picture that is on the screen. */
  private atlas: Atlas | undefined;
  private readonly changing = new Runner('The 3D view could not be drawn', {
    onEnd: () => this.update(),
    onFailure: () => {
      this.sceneChanged = nothingMade();
      // What came before the failure is in the scene.
      this.hasChanged = true;
    },
  });
  private sceneChanged = nothingMade();
  private hasChanged = false;
  private readonly changed = {
    scene: whenChanged(),
    pieces: whenChanged(),
    size: whenChanged(),
    camera: whenChanged(),
    markers: whenChanged(),
  };
  private contextCount = 0;
  private request: number | undefined;
  private afterFrame: number | undefined;
  private restTimer: number | undefined;

  /** Throws if there is no WebGL. */
  constructor(
    private readonly host: HTMLElement,
    private readonly listener: PaneListener,
  ) {
    this.renderer = new WebGLRenderer({ antialias: true, stencil: true, powerPreference: 'high-performance' });
    this.renderer.setClearColor(0, 0);
    this.isInSoftware = drawsInSoftware(this.renderer);
    useViewportStore.setState(({ isFine }) => ({ isFine: isFine ?? !this.isInSoftware }));

    const canvas = host.appendChild(this.renderer.domElement);
    const life = new AbortController();
    canvas.addEventListener('webglcontextlost', () => listener.onContextLost(true), { signal: life.signal });
    canvas.addEventListener('webglcontextrestored', () => {
      listener.onContextLost(false);
      this.contextCount++;
      this.update();
    });
    this.rig = new CameraRig(
      canvas,
      (x, z) => this.heightAt(x, z),
      () => this.movedByHand(),
    );
    restoreCamera(this.rig);

    const observer = new ResizeObserver(this.update);
    observer.observe(host);
    const stores = [
      useWorldStore,
      useProjectStore,
      useSelectionStore,
      useViewportStore,
      useToolStore,
      useWalkStore,
      useWalkFrames,
    ];
    this.stops = [
      () => life.abort(),
      () => observer.disconnect(),
      ...stores.map((store) => store.subscribe(this.update)),
    ];
  }

  elementUnder(pointer: PointerAt): string | undefined {
    const raycaster = this.raycasterAt(pointer);
    const hit = this.scene?.pointHitBy(raycaster);
    return hit && this.atlas && elementAt(this.atlas, useViewportStore.getState().overlay, raycaster.ray, hit);
  }

  landUnder(pointer: PointerAt): Vector3 | undefined {
    return this.scene?.pointHitBy(this.raycasterAt(pointer));
  }

  landBelow({ x, z }: Vector3): Vector3 {
    return new Vector3(x, this.heightAt(x, z), z);
  }

  /** Where the pointer is on a level plane, unless it is above that plane's horizon. */
  pointAtHeight(pointer: PointerAt, heightM: number): Vector3 | undefined {
    return this.raycasterAt(pointer).ray.intersectPlane(new Plane(DOWN, heightM), new Vector3()) ?? undefined;
  }

  dispose(): void {
    for (const stop of this.stops) stop();
    cancelAnimationFrame(this.request ?? 0);
    clearTimeout(this.afterFrame);
    clearTimeout(this.restTimer);
    this.changing.cancel();
    this.rig.dispose();
    this.scene?.dispose();
    this.renderer.dispose();
    // A page may hold only a few contexts, and the pane can be opened any number of times.
    this.renderer.forceContextLoss();
    this.renderer.domElement.remove();
  }

  private raycasterAt({ clientX, clientY }: PointerAt): Raycaster {
    const { left, top, width, height } = this.host.getBoundingClientRect();
    const raycaster = new Raycaster();
    raycaster.setFromCamera(
      new Vector2((2 * (clientX - left)) / width - 1, 1 - (2 * (clientY - top)) / height),
      this.rig.camera,
    );
    return raycaster;
  }

  private heightAt(x: number, z: number): number {
    if (this.atlas?.kind !== 'relief') return this.atlas?.heightAt(x, z) ?? 0;
    return this.scene?.pointHitBy(new Raycaster(new Vector3(x, 1e4, z), DOWN))?.y ?? 0;
  }

  private movedByHand(): void {
    releaseCamera();
    clearTimeout(this.restTimer);
    this.restTimer = window.setTimeout(() => {
      this.restTimer = undefined;
      this.update();
    }, REST_MS);
    this.update();
  }

  private readonly update = (): void => {
    this.listener.onDrawn(undefined);
    this.request ??= requestAnimationFrame(() => {
      // A frame's task also lays out and paints the sketch, so only a moving camera is worth adding to it.
      if (this.restTimer !== undefined || isWalking()) this.answerRequest();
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

  /** Brings the scene up to what the stores said as it began. */
  private *change(scene: WorldScene, frame: Frame): Work {
    const changed = this.sceneChanged;
    const { overlay, isBlockout, cutShare } = useViewportStore.getState();
    const tape = useToolStore.getState().ends;
    const voxels = shownVoxels();
    const atlas = this.atlas?.frame === frame ? this.atlas : yield* Atlas.of(frame);
    // What a build has not changed keeps its identity, so the frame that follows a check draws nothing.
    const { cells, floors, courses, tiles, parts } = frame.picture;
    const looks = [scene, frame.tier, frame.graph, cells, floors, courses, tiles, parts];
    const isNew = changed.picture([...looks, isBlockout, voxels?.key, cutShare]);
    if (isNew) yield* voxels ? scene.showVoxels(atlas, voxels, cutShare) : scene.show(atlas, isBlockout);
    this.atlas = atlas;
    const hasOverlay = changed.overlay([...looks, overlay]);
    if (hasOverlay) yield* scene.showOverlay(atlas, overlay);
    const hasTape = changed.tape([scene, tape]);
    if (hasTape) yield* scene.showTape(tape.map((end) => new Vector3(...end)));
    // Outlines show through the land, and would be scrawled across a player's view.
    const [selected, lit] = isWalking() || isAtEyeLevel() ? [[], []] : [selectedElements(), litElements()];
    const hasMarks = changed.marks([...looks, selected.length, ...selected, ...lit]);
    if (hasMarks) yield* scene.mark(atlas, { selected, lit });
    this.hasChanged ||= isNew || hasOverlay || hasTape || hasMarks;
  }

  /** Says whether it needs another frame. */
  private catchUp(): boolean {
    const { frame } = useWorldStore.getState();
    const { clientWidth: width, clientHeight: height } = this.host;
    if (!frame || width === 0 || height === 0 || this.renderer.getContext().isContextLost()) return false;
    const { isFine, isBlockout, wantedShot, overlay, cutShare } = useViewportStore.getState();
    const tape = useToolStore.getState().ends;
    const quality = isFine ? FINE : QUICK;
    const scene = this.sceneFor(quality);
    const inputs = [frame, overlay, isBlockout, tape, cutShare, isWalking(), ...selectedElements(), ...litElements()];
    this.changing.run(this.change(scene, frame), inputs);
    this.listener.onBusy(!this.changing.isDone && !this.changing.hasFailed);
    const { changed, rig, renderer, atlas } = this;
    if (!atlas) return false;

    const { walk } = useWalkStore.getState();
    const pieces = walk?.placePieces(walk.state, isBlockout) ?? [];
    const isDraft = this.isInSoftware && (this.restTimer !== undefined || walk !== undefined);
    const pixelRatio = isDraft ? DRAFT_PIXEL_RATIO : Math.min(devicePixelRatio, quality.mostPixelRatio);
    const changes = [
      changed.pieces([scene, walk, ...pieces.flatMap(({ placements }) => [...placements])], () =>
        scene.showPieces(pieces),
      ),
      changed.size([width, height, pixelRatio], () => renderer.setDrawingBufferSize(width, height, pixelRatio)),
    ];
    aimCamera(rig, atlas, width / height);
    const [camera, focusM] = walk ? [eyeOf(walk, width / height), EYE_FOCUS_M] : [rig.camera, rig.focusM];
    changes.push(changed.camera(camera.matrixWorld.toArray().map((value) => value.toFixed(4))));
    if (this.hasChanged || changes.includes(true)) scene.draw(camera, focusM);
    this.hasChanged = false;
    const views = [atlas, walk, width, height, ...rig.camera.matrixWorld.elements];
    changed.markers([...views, ...whatMarkersShow()], () =>
      this.listener.onMarkers(walk ? [] : placeMarkers(atlas, rig.camera, width, height)),
    );
    // A shot at eye level hides the outlines, which takes another frame.
    const isBehind = wantedShot !== undefined;
    this.listener.onDrawn(isDraft || isBehind || !this.changing.isDone ? undefined : frame.step);
    return isBehind;
  }

  /** A lost context takes the shadow and sky maps with it, so the scene starts afresh. */
  private sceneFor(quality: Quality): WorldScene {
    this.changed.scene([quality, this.contextCount], () => {
      this.changing.cancel();
      this.scene?.dispose();
      this.scene = this.atlas = undefined;
    });
    return (this.scene ??= new WorldScene(this.renderer, quality));
  }
}
