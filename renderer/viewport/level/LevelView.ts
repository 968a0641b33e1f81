import { Plane, Raycaster, Vector2, Vector3 } from 'three';
import type { Point, Vec3 } from '../../../shared/geometry';
import { blockAt, floorHeightOf, type ScenePart, type Vector } from '../../../shared/scene';
import type { Frame } from '../../../shared/world';
import { shownRun } from '../../store/analysisStore';
import { useCanvasStore } from '../../store/canvasStore';
import { currentProject } from '../../store/projectStore';
import { selectedElements } from '../../store/selectionStore';
import { useToolStore } from '../../store/toolStore';
import { Atlas } from '../atlas/Atlas';
import { aimCamera, restoreCamera } from '../camera/aim';
import { CameraRig } from '../camera/CameraRig';
import { isAtEyeLevel, releaseCamera } from '../camera/keptView';
import { litElements } from '../litElements';
import type { Quality } from '../look/quality';
import type { PaneLabel } from '../paneLabels';
import { sectionOf, shownPlaceOf, termsOf, type Section } from '../storeys/section';
import { insideViewOf } from '../storeys/shownView';
import type { PaneSize, PointerAt, SurfaceView, ViewHost } from '../surfaceView';
import { asBuilt, landingOfRay } from '../things/landing';
import { thingOnRay } from '../things/pickThing';
import type { Landing, ThingView } from '../things/thingView';
import { useViewportStore } from '../viewportStore';
import { shownVoxels } from '../voxels/shownVoxels';
import { EYE_FOCUS_M, eyeOf } from '../walk/eye';
import { isWalking, useWalkStore } from '../walk/walkStore';
import { whenChanged, type WhenChanged } from '../whenChanged';
import type { Work } from '../work';
import { LevelDrawing, type Hit } from './LevelDrawing';
import { levelLabelsOf, whatLabelsShow } from './levelLabels';
import { goesWith, type Moves } from './moves';
import { elementAt, pondAt } from './picking';
import { unbuiltMoves } from './unbuiltMoves';

const DOWN = new Vector3(0, -1, 0);

const nothingMade = (): Record<'picture' | 'overlay' | 'marks' | 'moves' | 'tape' | 'run', WhenChanged> => ({
  picture: whenChanged(),
  overlay: whenChanged(),
  marks: whenChanged(),
  moves: whenChanged(),
  tape: whenChanged(),
  run: whenChanged(),
});

/** Another project's bubbles may have the same ids, but none of those is selected as it opens. */
function movesInHand(frame: Frame, selected: readonly string[]): Moves {
  const moves = selected.length > 0 ? unbuiltMoves(frame) : undefined;
  return moves && selected.some((id) => moves.has(id)) ? moves : new Map();
}

/** A flat level, from an orbiting camera or the player's eyes. */
export class LevelView implements SurfaceView, ThingView {
  private readonly rig: CameraRig;
  private drawing: LevelDrawing | undefined;
  /** Of the picture that is on the screen. */
  private atlas: Atlas | undefined;
  private section: Section | undefined;
  private made = nothingMade();
  private hasChanged = false;
  private size: PaneSize = { width: 0, height: 0 };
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
      shownRun(),
      termsOf(this.atlas && this.sectionFor(this.atlas.frame)),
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
    const section = voxels ? undefined : this.sectionFor(frame);
    const isNew = made.picture([...looks, isBlockout, voxels?.key, cutShare, termsOf(section)]);
    if (isNew) yield* voxels ? drawing.showVoxels(atlas, voxels, cutShare) : drawing.show(atlas, isBlockout, section);
    [this.atlas, this.section] = [atlas, section];
    const hasOverlay = made.overlay([...looks, overlay, termsOf(section)]);
    if (hasOverlay) yield* drawing.showOverlay(atlas, section?.showsOutdoors === false ? undefined : overlay);
    const hasTape = made.tape([drawing, tape, termsOf(section)]);
    if (hasTape) yield* drawing.showTape(tape.flatMap((end) => shownPlaceOf(section, new Vector3(...end)) ?? []));
    const run = isWalking() ? undefined : shownRun();
    const hasRun = made.run([drawing, run, termsOf(section)]);
    if (hasRun) yield* drawing.showRun(run, section);
    // Outlines show through the land, and would be scrawled across a player's view.
    const [selected, lit] = isWalking() || isAtEyeLevel() ? [[], []] : [selectedElements(), litElements()];
    const moves = movesInHand(frame, selected);
    // What has moved is outlined where it now is, by its floors.
    const resting = selected.filter((id) => !goesWith(moves, atlas, id));
    const hasMarks = made.marks([...looks, termsOf(section), resting.length, ...resting, ...lit]);
    if (hasMarks) yield* drawing.mark(atlas, { selected: resting, lit }, section);
    const hasMoves = made.moves([...looks, termsOf(section), JSON.stringify([...moves])]);
    if (hasMoves) yield* drawing.showMoves(atlas, moves, section);
    this.hasChanged ||= isNew || hasOverlay || hasTape || hasRun || hasMarks || hasMoves;
  }

  forgetWhatIsMade(): void {
    this.made = nothingMade();
    // What came before the failure is in the drawing.
    this.hasChanged = true;
  }

  draw({ width, height }: PaneSize, isResized: boolean): unknown[] | undefined {
    const { drawing, atlas, rig, changed } = this;
    if (!drawing || !atlas) return undefined;
    this.size = { width, height };
    const { walk } = useWalkStore.getState();
    const pieces = walk?.placePieces(walk.state, useViewportStore.getState().isBlockout) ?? [];
    const havePiecesMoved = changed.pieces(
      [drawing, walk, ...pieces.flatMap(({ placements }) => [...placements])],
      () => drawing.showPieces(pieces),
    );
    aimCamera(rig, atlas, this.section, width / height);
    const [camera, focusM] = walk ? [eyeOf(walk, width / height), EYE_FOCUS_M] : [rig.camera, rig.focusM];
    const hasCameraMoved = changed.camera(camera.matrixWorld.toArray().map((value) => value.toFixed(4)));
    if (this.hasChanged || isResized || havePiecesMoved || hasCameraMoved) drawing.draw(camera, focusM);
    this.hasChanged = false;
    return [atlas, termsOf(this.section), walk, ...rig.camera.matrixWorld.elements, ...whatLabelsShow()];
  }

  labels(size: PaneSize): PaneLabel[] {
    return this.atlas && !isWalking() ? levelLabelsOf(this.atlas, this.section, this.rig.camera, size) : [];
  }

  pick(pointer: PointerAt): ReturnType<SurfaceView['pick']> {
    const raycaster = this.raycasterAt(pointer);
    const hit = this.drawing?.hitBy(raycaster);
    const { atlas, section } = this;
    if (!hit || !atlas) return {};
    const { overlay } = useViewportStore.getState();
    const parts = overlay ? [] : this.shownParts();
    const thing = thingOnRay(raycaster.ray, hit.point.distanceTo(raycaster.ray.origin), parts, section)?.thing.element;
    const pond = hit.isWater && !overlay ? pondAt(currentProject(), { x: hit.point.x, y: hit.point.z }) : undefined;
    const { x, y, z } = asBuilt(hit, section);
    return { element: thing ?? pond ?? elementAt(atlas, overlay, raycaster.ray, hit), place: [x, y, z] };
  }

  pixelOf({ x, y, z }: Vector, storey?: number): Point | undefined {
    const seen = shownPlaceOf(this.section, new Vector3(x, y, z), storey)?.project(this.rig.camera);
    const { width, height } = this.size;
    return seen && Math.abs(seen.z) <= 1
      ? { x: ((1 + seen.x) * width) / 2, y: ((1 - seen.y) * height) / 2 }
      : undefined;
  }

  landingAt(pointer: PointerAt, through?: ReadonlySet<string>): Landing | undefined {
    const surfaceOn = (raycaster: Raycaster): Hit | undefined =>
      this.drawing?.hitBy(raycaster, ({ isWater, element = '' }) => !isWater && !through?.has(element));
    const shown = { surfaceOn, parts: this.shownParts(), section: this.section };
    return landingOfRay(this.raycasterAt(pointer), shown, through);
  }

  storeyAt(pointer: PointerAt): number | undefined {
    return this.drawing?.hitBy(this.raycasterAt(pointer), ({ isWater }) => !isWater)?.storey;
  }

  onLevelOf(pointer: PointerAt, { x, y, z }: Vector, storey?: number): Point | undefined {
    const shown = shownPlaceOf(this.section, new Vector3(x, y, z), storey);
    const grip = shown && this.gripAt(pointer, shown);
    return grip && { x: grip.x, y: grip.z };
  }

  brushAt(pointer: PointerAt): ReturnType<SurfaceView['brushAt']> {
    const hit = this.drawing?.hitBy(this.raycasterAt(pointer))?.point;
    const beside = hit && this.gripAt({ clientX: pointer.clientX + 1, clientY: pointer.clientY }, hit);
    return hit && beside && { spot: [hit.x, hit.z], pxPerUnit: 1 / hit.distanceTo(beside) };
  }

  placeOf({ x, y, z }: Vector3): Vec3 {
    const storeys = this.atlas?.frame.picture.storeys;
    if (!storeys) return [x, this.heightAt(x, z), z];
    // A room's label floats under its ceiling, wherever that is drawn.
    const storey = Math.floor((y - storeys.baseM) / (storeys.storeyM + (this.section?.gapM ?? 0)));
    const onFloor = { x, y: floorHeightOf(storeys, storey), z };
    return [x, blockAt(storeys, onFloor)?.bubble ? onFloor.y : this.heightAt(x, z), z];
  }

  /** There is none above that level's horizon. */
  gripAt(pointer: PointerAt, { y }: Vector3): Vector3 | undefined {
    return this.raycasterAt(pointer).ray.intersectPlane(new Plane(DOWN, y), new Vector3()) ?? undefined;
  }

  dispose(): void {
    this.rig.dispose();
    this.drawing?.dispose();
  }

  private shownParts(): readonly ScenePart[] {
    return this.atlas?.kind === 'scene' && !shownVoxels() ? (this.atlas.frame.picture.parts ?? []) : [];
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

  /** The player, and a camera at eye level, see everything as it was built. */
  private sectionFor({ picture }: Frame): Section | undefined {
    const view = isWalking() || isAtEyeLevel() ? 'outside' : insideViewOf(picture);
    return sectionOf(picture, view, useCanvasStore.getState().storey, this.rig.nearSide);
  }

  private heightAt(x: number, z: number): number {
    if (this.atlas?.kind !== 'scene') return this.atlas?.heightAt(x, z) ?? 0;
    const down = new Raycaster(new Vector3(x, 1e4, z), DOWN);
    const hit = this.drawing?.hitBy(down) ?? this.drawing?.farLandHitBy(down);
    return hit?.point.y ?? (this.atlas.frame.picture.storeys ? (this.drawing?.bounds.min.y ?? 0) : 0);
  }
}
