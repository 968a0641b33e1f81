import {
  Box3,
  Color,
  Mesh,
  MeshBasicMaterial,
  Raycaster,
  Scene,
  Vector3,
  type PerspectiveCamera,
  type WebGLRenderer,
} from 'three';
import { blockoutOf } from '../../shared/play/blockout';
import type { Instances } from '../../shared/world/picture';
import type { Voxels } from '../../shared/world/voxels/volume';
import type { Atlas } from './atlas/Atlas';
import { diagramOf } from './diagram/diagrams';
import { markOf } from './diagram/figures';
import { drapeOf, linesOf, OVERLAY_PENS } from './diagram/overlays';
import { Strokes } from './diagram/Strokes';
import { Backdrop } from './look/Backdrop';
import { Daylight } from './look/Daylight';
import { castsAs } from './look/DepthMap';
import { Materials } from './look/materials';
import type { Quality } from './look/quality';
import { Relief } from './relief/Relief';
import type { Overlay } from './viewportStore';
import { VoxelBlock } from './voxels/VoxelBlock';

const MARK_COLORS = { selected: new Color('#ffffff'), lit: new Color('#ffc857') };
/** It shows through shallows that are seen at a low angle, at the rim of the parts. */
const BEYOND_THE_SEABED = new Color('#229cb1');
const TAPE_POST = new Vector3(0, 1.8, 0);
const NOTHING = new Box3(new Vector3(-1, 0, -1), new Vector3(1, 0, 1));

/** Everything that is drawn. It is told what to show, and knows nothing of the stores. */
export class WorldScene {
  private readonly scene = new Scene();
  private readonly daylight: Daylight;
  private readonly materials: Materials;
  private readonly backdrop: Backdrop;
  private readonly relief: Relief;
  private block: VoxelBlock | undefined;
  private isSurveyOfVoxels = false;
  private readonly diagram = new Mesh();
  private readonly drape = new Mesh(undefined, new MeshBasicMaterial({ vertexColors: true }));
  private readonly strokes = {
    ink: new Strokes({ order: 0, widthPx: 1, opacity: 0.55 }),
    borders: new Strokes({ order: 1, widthPx: 0.9, casing: '#2a3441' }),
    boundaries: new Strokes({ order: 1, widthPx: 3.5, casing: '#f4efe4' }),
    arrows: new Strokes({ order: 1, widthPx: 2, casing: '#10161f' }),
    marks: new Strokes({ order: 2, widthPx: 2.5, casing: '#10161f' }),
    tape: new Strokes({ order: 3, widthPx: 3, casing: '#10161f' }),
  };

  constructor(
    private readonly renderer: WebGLRenderer,
    quality: Quality,
  ) {
    this.daylight = new Daylight(renderer, quality);
    this.materials = new Materials(this.daylight);
    this.backdrop = new Backdrop(this.materials);
    this.relief = new Relief(this.materials, quality.propReach);
    this.diagram.material = this.materials.get('clay');
    castsAs(this.diagram, 'land', this.materials.get('depth'));
    this.scene.background = BEYOND_THE_SEABED;
    this.scene.add(this.backdrop, this.relief, this.diagram, ...Object.values(this.strokes));
  }

  private get bounds(): Box3 {
    if (this.block?.visible) return this.block.bounds;
    const bounds = this.relief.visible ? this.relief.bounds : this.diagram.geometry.boundingBox;
    return bounds && !bounds.isEmpty() ? bounds : NOTHING;
  }

  /** The relief stays uploaded while a diagram shows, so that the timeline returns to it at once. */
  show(atlas: Atlas, isBlockout: boolean): void {
    const { parts, middles = [] } = atlas.frame.picture;
    if (this.block) this.block.visible = false;
    this.daylight.uniforms.isBlockout.value = isBlockout;
    this.diagram.geometry.dispose();
    this.diagram.geometry = diagramOf(atlas);
    this.diagram.geometry.computeBoundingBox();
    this.diagram.visible = !parts;
    this.relief.visible = !this.diagram.visible;
    if (parts) this.backdrop.standOn('openSea', 0);
    else this.backdrop.standOn('table', Math.min(0, this.bounds.min.y));
    const isNew = parts && this.relief.show(isBlockout ? blockoutOf(parts, middles) : parts);
    if (isNew || (parts && this.isSurveyOfVoxels)) {
      this.isSurveyOfVoxels = false;
      this.relief.showAllProps();
      this.daylight.survey(this.scene, this.bounds);
    }
  }

  /** The relief is kept up, unseen, since it is what the pointer meets. */
  showVoxels(atlas: Atlas, voxels: Voxels, cutShare: number): void {
    if (this.block?.voxels.key !== voxels.key) {
      this.block?.dispose();
      this.scene.add((this.block = new VoxelBlock(voxels, this.materials)));
    }
    this.relief.show(atlas.frame.picture.parts ?? []);
    [this.block.visible, this.relief.visible, this.diagram.visible] = [true, false, false];
    this.isSurveyOfVoxels = true;
    this.block.cut(cutShare);
    this.backdrop.standOn('table', this.bounds.min.y);
    this.daylight.survey(this.scene, this.bounds);
  }

  showOverlay(atlas: Atlas, overlay: Overlay | undefined): void {
    const lines = linesOf(atlas, overlay);
    for (const pen of OVERLAY_PENS) this.strokes[pen].show(lines[pen] ?? []);
    const geometry = this.relief.visible ? drapeOf(atlas, overlay) : undefined;
    this.daylight.drapeWith(geometry && Object.assign(this.drape, { geometry }));
    geometry?.dispose();
  }

  mark(atlas: Atlas, elements: Record<keyof typeof MARK_COLORS, readonly string[]>): void {
    const kinds = ['lit', 'selected'] as const;
    this.strokes.marks.show(
      kinds.flatMap((kind) => elements[kind].map((id) => ({ ends: markOf(atlas, id), color: MARK_COLORS[kind] }))),
    );
  }

  /** A post of a person's height at each end, and a line between them. */
  showTape(ends: readonly Vector3[]): void {
    const posts = ends.flatMap((end) => [end, end.clone().add(TAPE_POST)]);
    this.strokes.tape.show([{ ends: [...posts, ...(ends.length === 2 ? ends : [])], color: MARK_COLORS.lit }]);
  }

  showPieces(pieces: readonly Instances[]): void {
    this.relief.standIn(pieces);
  }

  pointHitBy(raycaster: Raycaster): Vector3 | undefined {
    return this.diagram.visible
      ? raycaster.intersectObject(this.diagram).at(0)?.point
      : this.relief.pointHitBy(raycaster);
  }

  draw(camera: PerspectiveCamera, focusM: number): void {
    this.backdrop.followCamera(camera);
    this.daylight.followCamera(camera, focusM);
    this.relief.showPropsSeenBy(camera);
    this.daylight.castShadows(this.scene, this.bounds, camera, focusM);
    this.renderer.render(this.scene, camera);
  }

  dispose(): void {
    this.block?.dispose();
    const { daylight, materials, backdrop, relief, diagram, drape, strokes } = this;
    for (const held of [
      daylight,
      materials,
      backdrop,
      relief,
      diagram.geometry,
      drape.material,
      ...Object.values(strokes),
    ])
      held.dispose();
  }
}
