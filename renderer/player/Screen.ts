import { WebGLRenderer } from 'three';
import type { Playable } from '../../shared/play';
import { LevelDrawing } from '../viewport/level/LevelDrawing';
import { DRAFT_PIXEL_RATIO, drawsInSoftware, FINE, QUICK } from '../viewport/look/quality';
import { EYE_FOCUS_M, eyeOf } from '../viewport/walk/eye';
import { Walk } from '../viewport/walk/Walk';
import { whenChanged } from '../viewport/whenChanged';

/** Draws a level through a player's eyes, on a canvas that fills the window. */
export class Screen {
  private readonly renderer = new WebGLRenderer({
    antialias: true,
    stencil: true,
    powerPreference: 'high-performance',
  });
  private readonly isInSoftware = drawsInSoftware(this.renderer);
  private readonly quality = this.isInSoftware ? QUICK : FINE;
  private readonly changed = { size: whenChanged(), pieces: whenChanged(), camera: whenChanged() };
  private drawing: LevelDrawing | undefined;

  private playable: Playable | undefined;

  /** Throws if there is no WebGL. */
  constructor(element: HTMLElement) {
    const canvas = element.appendChild(this.renderer.domElement);
    canvas.addEventListener('webglcontextrestored', () => this.playable && this.show(this.playable));
  }

  /** Only if something has moved. */
  draw(walk: Walk): void {
    const { drawing, changed, renderer } = this;
    if (!drawing) return;
    const pixelRatio = this.isInSoftware ? DRAFT_PIXEL_RATIO : Math.min(devicePixelRatio, this.quality.mostPixelRatio);
    const size = [innerWidth, innerHeight, pixelRatio] as const;
    const [pieces, camera] = [walk.placePieces(walk.state), eyeOf(walk, innerWidth / innerHeight)];
    const changes = [
      changed.size(size, () => renderer.setDrawingBufferSize(...size)),
      changed.pieces([drawing, ...pieces.flatMap(({ placements }) => [...placements])], () =>
        drawing.showPieces(pieces),
      ),
      changed.camera(camera.matrixWorld.toArray().map((value) => value.toFixed(4))),
    ];
    if (changes.includes(true)) drawing.draw(camera, EYE_FOCUS_M);
  }

  show(playable: Playable): void {
    this.playable = playable;
    const [{ parts, storeys }, { hasLand }] = [playable.scene, playable];
    this.drawing?.dispose();
    const drawing = new LevelDrawing(this.renderer, this.quality);
    // The look asks of the tiles only whether there are any.
    const work = drawing.showPicture({ parts, storeys, tiles: hasLand ? [] : undefined });
    while (!work.next().done);
    this.drawing = drawing;
  }
}
