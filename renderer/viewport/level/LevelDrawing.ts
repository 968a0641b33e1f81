import {
  Box3,
  Color,
  MeshBasicMaterial,
  PerspectiveCamera,
  Raycaster,
  Scene,
  Vector3,
  type BufferGeometry,
  type Mesh,
  type WebGLRenderer,
} from 'three';
import type { TimedRun } from '../../../shared/analysis';
import { boxOf, ORIGIN, type Box } from '../../../shared/geometry';
import type { Voxels } from '../../../shared/land';
import { blockoutOf } from '../../../shared/play';
import type { Instances } from '../../../shared/scene';
import type { Picture } from '../../../shared/surfaces';
import type { Atlas } from '../atlas/Atlas';
import { shownMarkOf } from '../diagram/builtMarks';
import { diagramOf } from '../diagram/diagrams';
import { drapeOf, linesOf, OVERLAY_PENS } from '../diagram/overlays';
import { strokesOfRun } from '../diagram/runStrokes';
import { Slabs } from '../diagram/Slabs';
import { Strokes, type Stroke } from '../diagram/Strokes';
import { Backdrop, type Setting } from '../look/Backdrop';
import { Daylight } from '../look/Daylight';
import { castsAs } from '../look/DepthMap';
import { Materials } from '../look/materials';
import type { Quality } from '../look/quality';
import { PartBatch } from '../meshes/PartBatch';
import { SceneMeshes } from '../meshes/SceneMeshes';
import { Signs } from '../meshes/Signs';
import { CutAway } from '../storeys/cutAway';
import type { Section } from '../storeys/section';
import type { Surface } from '../things/landing';
import type { Overlay } from '../viewportStore';
import { VoxelBlock } from '../voxels/VoxelBlock';
import type { Work } from '../work';
import { movedFloorsOf, type Moves } from './moves';
import { settingOf } from './setting';

const MARK_COLORS = { selected: new Color('#ffffff'), lit: new Color('#ffc857') };
/** It shows through shallows that are seen at a low angle, at the rim of the parts. */
const BEYOND_THE_SEABED = new Color('#229cb1');
const THE_DARK = new Color('#191b20');
const NO_SEA_M = -1e5;
const TAPE_POST = new Vector3(0, 1.8, 0);
const NOTHING = new Box3(new Vector3(-1, 0, -1), new Vector3(1, 0, 1));

/** Where a ray meets what is drawn, and what the part there says of itself. */
export interface Hit extends Surface {
  isWater?: boolean;
}

/** Everything that is drawn. It is told what to show, and knows nothing of the stores. */
export class LevelDrawing {
  private readonly scene = new Scene();
  private readonly daylight: Daylight;
  private readonly materials: Materials;
  private readonly backdrop: Backdrop;
  private readonly meshes: SceneMeshes;
  private readonly cutAway = new CutAway();
  private readonly signs = new Signs();
  private readonly slabs = new Slabs();
  private block: VoxelBlock | undefined;
  private isSkyOfVoxels = false;
  private readonly diagram: PartBatch;
  private readonly drape: PartBatch;
  private readonly drapeMaterial = new MeshBasicMaterial({ vertexColors: true });
  private readonly strokes = {
    ink: new Strokes({ order: 0, widthPx: 1, opacity: 0.55 }),
    borders: new Strokes({ order: 1, widthPx: 0.9, casing: '#2a3441' }),
    boundaries: new Strokes({ order: 1, widthPx: 3.5, casing: '#f4efe4' }),
    arrows: new Strokes({ order: 1, widthPx: 2, casing: '#10161f' }),
    marks: new Strokes({ order: 2, widthPx: 2.5, casing: '#10161f' }),
    run: new Strokes({ order: 2, widthPx: 2.5, casing: '#10161f' }),
    tape: new Strokes({ order: 3, widthPx: 3, casing: '#10161f' }),
  };

  constructor(
    private readonly renderer: WebGLRenderer,
    quality: Quality,
  ) {
    this.daylight = new Daylight(renderer, quality);
    this.materials = new Materials(this.daylight);
    this.backdrop = new Backdrop(this.materials);
    const gl = renderer.getContext() as WebGL2RenderingContext;
    this.meshes = new SceneMeshes(gl, this.materials, quality.propReach);
    this.diagram = new PartBatch(gl, this.materials.get('clay'));
    this.drape = new PartBatch(gl, this.drapeMaterial);
    castsAs(this.diagram.mesh, 'land', this.materials.get('depth'));
    this.scene.add(
      this.backdrop,
      this.meshes,
      this.signs,
      this.slabs,
      this.diagram.mesh,
      ...Object.values(this.strokes),
    );
    // Or the first click on a bubble, and the first drag, would wait for these shaders.
    for (const first of [this.strokes.marks, this.slabs]) renderer.compile(first, new PerspectiveCamera());
  }

  get bounds(): Box3 {
    if (this.block?.visible) return this.block.bounds;
    const bounds = this.meshes.visible ? this.meshes.bounds : this.diagram.bounds;
    return bounds.isEmpty() ? NOTHING : bounds;
  }

  *show(atlas: Atlas, isBlockout: boolean, section: Section | undefined): Work {
    yield* this.showPicture(atlas.frame.picture, yield* diagramOf(atlas), isBlockout, section);
  }

  /** The meshes stay uploaded while a diagram shows, so that the timeline returns to them at once. */
  *showPicture(picture: Picture, diagram: BufferGeometry[] = [], isBlockout = false, section?: Section): Work {
    const { parts, markers = [], storeys } = picture;
    const whole = parts && isBlockout ? blockoutOf({ parts, markers, storeys }).parts : parts;
    const shown = whole && section ? yield* this.cutAway.partsOf(whole, section) : whole;
    const showLamplight = yield* this.daylight.lamplight.prepare(picture, section);
    const showDiagram = yield* this.diagram.prepare(diagram);
    const isNew = shown && (yield* this.meshes.show(shown));
    this.signs.show(shown ?? []);
    showLamplight();
    showDiagram();
    if (this.block) this.block.visible = false;
    this.daylight.uniforms.isBlockout.value = isBlockout;
    this.meshes.visible = parts !== undefined;
    this.daylight.uniforms.skyViewWaiver.value = section?.gapM ? 1 : section ? 0.6 : 0.3;
    if (parts) this.standOn(...settingOf(picture, section));
    else this.standOn({ floor: 'table', heightM: Math.min(0, this.bounds.min.y) });
    if (isNew || (parts && this.isSkyOfVoxels)) {
      this.isSkyOfVoxels = false;
      yield this.daylight.mapSky(this.scene, this.bounds);
    }
  }

  /** The meshes are kept up, unseen, since they are what the pointer meets. */
  *showVoxels(atlas: Atlas, voxels: Voxels, cutShare: number): Work {
    yield* this.meshes.show(atlas.frame.picture.parts ?? []);
    (yield* this.diagram.prepare([]))();
    if (this.block?.voxels.key !== voxels.key) {
      this.block?.dispose();
      this.scene.add((this.block = new VoxelBlock(voxels, this.materials)));
    }
    this.signs.show([]);
    [this.block.visible, this.meshes.visible] = [true, false];
    this.isSkyOfVoxels = true;
    this.block.cut(cutShare);
    this.standOn({ floor: 'table', heightM: this.bounds.min.y });
    this.daylight.mapSky(this.scene, this.bounds);
  }

  *showOverlay(atlas: Atlas, overlay: Overlay | undefined): Work {
    const lines = linesOf(atlas, overlay);
    for (const pen of OVERLAY_PENS) yield* this.strokes[pen].show(lines[pen] ?? []);
    (yield* this.drape.prepare(this.meshes.visible ? yield* drapeOf(atlas, overlay) : []))();
    this.daylight.drapeWith(this.drape.mesh.visible ? this.drape.mesh : undefined);
    // It is in a texture now, so its triangles can go.
    (yield* this.drape.prepare([]))();
  }

  *mark(
    atlas: Atlas,
    elements: Record<keyof typeof MARK_COLORS, readonly string[]>,
    section: Section | undefined,
  ): Work {
    const marks: Stroke[] = [];
    for (const kind of ['lit', 'selected'] as const)
      for (const id of elements[kind]) {
        yield;
        marks.push({ ends: shownMarkOf(atlas, id, section), color: MARK_COLORS[kind] });
      }
    yield* this.strokes.marks.show(marks);
  }

  /** Until their land is built, bubbles that have moved show as the floors that they had. */
  *showMoves(atlas: Atlas, moves: Moves, section: Section | undefined): Work {
    yield* this.slabs.show(movedFloorsOf(atlas, moves, section));
  }

  /** A post of a person's height at each end, and a line between them. */
  *showTape(ends: readonly Vector3[]): Work {
    const posts = ends.flatMap((end) => [end, end.clone().add(TAPE_POST)]);
    yield* this.strokes.tape.show([{ ends: [...posts, ...(ends.length === 2 ? ends : [])], color: MARK_COLORS.lit }]);
  }

  *showRun(run: TimedRun | undefined, section: Section | undefined): Work {
    yield* this.strokes.run.show(run ? strokesOfRun(run, section) : []);
  }

  showPieces(pieces: readonly Instances[]): void {
    this.meshes.standIn(pieces);
  }

  hitBy(raycaster: Raycaster, counts: (hit: Hit) => boolean = () => true): Hit | undefined {
    return (this.diagram.mesh.visible ? this.diagram : this.meshes)
      .hitsBy(raycaster)
      .sort((one, other) => one.distance - other.distance)
      .map(({ point, face, object }): Hit => ({
        point,
        normal: face?.normal ?? new Vector3(0, 1, 0),
        ...(object as Mesh).geometry.userData,
      }))
      .find(counts);
  }

  farLandHitBy(raycaster: Raycaster): Pick<Hit, 'point'> | undefined {
    return this.meshes.farHitsBy(raycaster).at(0);
  }

  draw(camera: PerspectiveCamera, focusM: number): void {
    this.backdrop.followCamera(camera);
    this.daylight.followCamera(camera, focusM, this.backdrop.visible);
    this.meshes.showPropsSeenBy(camera);
    this.signs.letterNear(camera.position);
    if (this.meshes.visible) this.daylight.traceShores(this.meshes, this.bounds, camera, focusM);
    this.daylight.castShadows(this.scene, this.bounds, camera, focusM);
    this.renderer.render(this.scene, camera);
  }

  dispose(): void {
    this.block?.dispose();
    this.signs.dispose();
    this.slabs.dispose();
    const { daylight, materials, backdrop, meshes, diagram, drape, drapeMaterial, strokes } = this;
    for (const held of [
      daylight,
      materials,
      backdrop,
      meshes,
      diagram,
      drape,
      drapeMaterial,
      ...Object.values(strokes),
    ])
      held.dispose();
  }

  private standOn(setting: Setting, { minX, minY, maxX, maxY }: Box = boxOf([ORIGIN])): void {
    const { seaM, builtBox } = this.daylight.uniforms;
    this.backdrop.standOn(setting);
    this.scene.background = setting ? BEYOND_THE_SEABED : THE_DARK;
    seaM.value = setting?.floor === 'openSea' || setting?.floor === 'table' ? 0 : NO_SEA_M;
    builtBox.value.set(minX, minY, maxX, maxY);
  }
}
