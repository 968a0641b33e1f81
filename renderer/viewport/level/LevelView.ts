import { Plane, Raycaster, Vector2, Vector3 } from 'three';
import type { Vec3 } from '../../../shared/geometry/sphere/sphere';
import type { Frame } from '../../../shared/world/report';
import { selectedElements } from '../../store/selectionStore';
import { useToolStore } from '../../store/toolStore';
import { Atlas } from '../atlas/Atlas';
import { aimCamera, isAtEyeLevel, releaseCamera, restoreCamera } from '../camera/aim';
import { CameraRig } from '../camera/CameraRig';
import { litElements } from '../litElements';
import type { Quality } from '../look/quality';
import type { PaneLabel } from '../paneLabels';
import type { PaneSize, PointerAt, SurfaceView, ViewHost } from '../surfaceView';
import { useViewportStore } from '../viewportStore';
import { shownVoxels } from '../voxels/shownVoxels';
import { EYE_FOCUS_M, eyeOf } from '../walk/eye';
import { isWalking, useWalkStore } from '../walk/walkStore';
import { whenChanged, type WhenChanged } from '../whenChanged';
import type { Work } from '../work';
import { LevelDrawing } from './LevelDrawing';
import { levelLabelsOf, whatLabelsShow } from './levelLabels';
import { elementAt } from './picking';

const DOWN = new Vector3(0, -1, 0);

const nothingMade = (): Record<'picture' | 'overlay' | 'marks' | 'tape', WhenChanged> => ({
  picture: whenChanged(),
  overlay: whenChanged(),
  marks: whenChanged(),
  tape: whenChanged(),
});

/** A flat level, from an orbiting camera or the player's eyes. */
export class LevelView implements SurfaceView {
  private readonly rig: CameraRig;
  private drawing: LevelDrawing | undefined;
  /** Of the picture that is on the screen. */
  private atlas: Atlas | undefined;
  private made = nothingMade();
  private hasChanged = false;
  private readonly changed = { pieces: whenChanged(), camera: whenChanged() };

  constructor(private readonly host: ViewHost) {
    const movedByHand = (): void => {
      releaseCamera();
      host.onMovedByHand();
    };
    this.rig = new CameraRig(host.renderer.domElement, (x, z) => this.heightAt(x, z), movedByHand);
    restoreCamera(this.rig);
  }

  /** A lost context takes the shadow and sky maps with it, so the drawing starts afresh. */
  restart(quality: Quality): void {
    this.drawing?.dispose();
    [this.drawing, this.atlas] = [new LevelDrawing(this.host.renderer, quality), undefined];
  }

  inputs(): unknown[] {
    const { overlay, isBlockout, cutShare } = useViewportStore.getState();
    return [
      overlay,
      isBlockout,
      useToolStore.getState().ends,
      cutShare,
      isWalking(),
      ...selectedElements(),
      ...litElements(),
    ];
  }

  *change(frame: Frame): Work {
    const { drawing, made } = this;
    if (!drawing) return;
    const { overlay, isBlockout, cutShare } = useViewportStore.getState();
    const tape = useToolStore.getState().ends;
    const voxels = shownVoxels();
    const atlas = this.atlas?.frame === frame ? this.atlas : yield* Atlas.of(frame);
    // What a build has not changed keeps its identity, so the frame that follows a check draws nothing.
    const { cells, floors, courses, tiles, parts } = frame.picture;
    const looks = [drawing, frame.tier, frame.graph, cells, floors, courses, tiles, parts];
    const isNew = made.picture([...looks, isBlockout, voxels?.key, cutShare]);
    if (isNew) yield* voxels ? drawing.showVoxels(atlas, voxels, cutShare) : drawing.show(atlas, isBlockout);
    this.atlas = atlas;
    const hasOverlay = made.overlay([...looks, overlay]);
    if (hasOverlay) yield* drawing.showOverlay(atlas, overlay);
    const hasTape = made.tape([drawing, tape]);
    if (hasTape) yield* drawing.showTape(tape.map((end) => new Vector3(...end)));
    // Outlines show through the land, and would be scrawled across a player's view.
    const [selected, lit] = isWalking() || isAtEyeLevel() ? [[], []] : [selectedElements(), litElements()];
    const hasMarks = made.marks([...looks, selected.length, ...selected, ...lit]);
    if (hasMarks) yield* drawing.mark(atlas, { selected, lit });
    this.hasChanged ||= isNew || hasOverlay || hasTape || hasMarks;
  }

  forgetWhatIsMade(): void {
    this.made = nothingMade();
    // What came before the failure is in the drawing.
    this.hasChanged = true;
  }

  draw({ width, height }: PaneSize, isResized: boolean): unknown[] | undefined {
    const { drawing, atlas, rig, changed } = this;
    if (!drawing || !atlas) return undefined;
    const { walk } = useWalkStore.getState();
    const pieces = walk?.placePieces(walk.state, useViewportStore.getState().isBlockout) ?? [];
    const havePiecesMoved = changed.pieces(
      [drawing, walk, ...pieces.flatMap(({ placements }) => [...placements])],
      () => drawing.showPieces(pieces),
    );
    aimCamera(rig, atlas, width / height);
    const [camera, focusM] = walk ? [eyeOf(walk, width / height), EYE_FOCUS_M] : [rig.camera, rig.focusM];
    const hasCameraMoved = changed.camera(camera.matrixWorld.toArray().map((value) => value.toFixed(4)));
    if (this.hasChanged || isResized || havePiecesMoved || hasCameraMoved) drawing.draw(camera, focusM);
    this.hasChanged = false;
    return [atlas, walk, ...rig.camera.matrixWorld.elements, ...whatLabelsShow()];
  }

  labels(size: PaneSize): PaneLabel[] {
    return this.atlas && !isWalking() ? levelLabelsOf(this.atlas, this.rig.camera, size) : [];
  }

  pick(pointer: PointerAt): ReturnType<SurfaceView['pick']> {
    const raycaster = this.raycasterAt(pointer);
    const hit = this.drawing?.pointHitBy(raycaster);
    if (!hit || !this.atlas) return {};
    return {
      element: elementAt(this.atlas, useViewportStore.getState().overlay, raycaster.ray, hit),
      place: hit.toArray(),
    };
  }

  brushAt(pointer: PointerAt): ReturnType<SurfaceView['brushAt']> {
    const hit = this.drawing?.pointHitBy(this.raycasterAt(pointer));
    const beside = hit && this.gripAt({ clientX: pointer.clientX + 1, clientY: pointer.clientY }, hit);
    return hit && beside && { spot: [hit.x, hit.z], pxPerUnit: 1 / hit.distanceTo(beside) };
  }

  placeOf({ x, z }: Vector3): Vec3 {
    return [x, this.heightAt(x, z), z];
  }

  /** There is none above that level's horizon. */
  gripAt(pointer: PointerAt, { y }: Vector3): Vector3 | undefined {
    return this.raycasterAt(pointer).ray.intersectPlane(new Plane(DOWN, y), new Vector3()) ?? undefined;
  }

  dispose(): void {
    this.rig.dispose();
    this.drawing?.dispose();
  }

  private raycasterAt(pointer: PointerAt): Raycaster {
    const [[x, y], { width, height }] = [
      this.host.pixelOf(pointer),
      this.host.renderer.domElement.getBoundingClientRect(),
    ];
    const raycaster = new Raycaster();
    raycaster.setFromCamera(new Vector2((2 * x) / width - 1, 1 - (2 * y) / height), this.rig.camera);
    return raycaster;
  }

  private heightAt(x: number, z: number): number {
    if (this.atlas?.kind !== 'scene') return this.atlas?.heightAt(x, z) ?? 0;
    return this.drawing?.pointHitBy(new Raycaster(new Vector3(x, 1e4, z), DOWN))?.y ?? 0;
  }
}
