import { Scene, type WebGLRenderer } from 'three';
import { clamp } from '../../../shared/geometry';
import { whenChanged, type WhenChanged } from '../whenChanged';
import type { Work } from '../work';
import { cased, Lines, type Stroke } from './look/Lines';
import { Pieces } from './look/Pieces';
import { PlanetCrust } from './look/PlanetCrust';
import { Props } from './look/Props';
import { Layer, materialOf, ViewUniforms, type Swap } from './look/shading';
import { RESOURCE_SPRITES, TREE_SPRITES } from './look/sprites';
import type { OverlayName } from './overlays/overlay';
import { OVERLAYS } from './overlays/overlays';
import type { PlanetCamera } from './PlanetCamera';
import { depositsOf, treesOf } from './scatter';
import type { ShownGlobe } from './ShownGlobe';
import { sceneStrokes } from './strokes';
import spaceFragment from './look/space.frag?raw';
import spaceVertex from './look/space.vert?raw';

/** A tree is this tall, in radii, but never too small to be known for one. Fewer are then shown. */
const TREE = { size: 0.0085, leastPx: 14, mostPx: 44 };
const DEPOSIT_PX = { least: 17, most: 26 };
/** How many of their own sizes apart they are kept. */
const GAPS = { trees: 0.85, deposits: 1, depositsInNature: 3 };
/** Trees and deposits appear when the globe's radius is this many pixels. */
const CLOSE_PX = { trees: 800, deposits: 1500 };
/** Rivers have their own widths on a globe of this radius. */
const RIVER_SCALE_PX = 300;

const nothingMade = (): Record<'shape' | 'paint' | 'trees' | 'deposits', WhenChanged> => ({
  shape: whenChanged(),
  paint: whenChanged(),
  trees: whenChanged(),
  deposits: whenChanged(),
});

const showsTrees = (overlay: OverlayName, { pixelsPerRadius }: PlanetCamera): boolean =>
  overlay === 'natural' && pixelsPerRadius > CLOSE_PX.trees;

export const showsDeposits = (overlay: OverlayName, { pixelsPerRadius }: PlanetCamera): boolean =>
  overlay === 'resources' || (overlay === 'natural' && pixelsPerRadius > CLOSE_PX.deposits);

/** Everything that is drawn of a planet, in eight draw calls and one for each piece of a kit. It knows nothing of the stores. */
export class PlanetDrawing {
  private readonly scene = new Scene();
  private readonly view = new ViewUniforms();
  private readonly ground = new PlanetCrust(this.view);
  private readonly pieces = new Pieces(this.view);
  private readonly rivers = new Lines(this.view, 2);
  private readonly trees = new Props(this.view, 3, Object.values(TREE_SPRITES));
  private readonly deposits = new Props(this.view, 6, Object.values(RESOURCE_SPRITES));
  private readonly overlayLines = new Lines(this.view, 4);
  private readonly roads = new Lines(this.view, 5);
  private readonly marks = new Lines(this.view, 7);
  private readonly layers: Layer[];
  private changed = nothingMade();
  private overlay: OverlayName = 'natural';

  constructor() {
    const space = new Layer(materialOf(this.view, [spaceVertex, spaceFragment], {}, { depthWrite: false }), 0, 3);
    this.layers = [
      space,
      this.ground,
      this.rivers,
      this.trees,
      this.deposits,
      this.overlayLines,
      this.roads,
      this.marks,
    ];
    this.scene.add(...this.layers, this.pieces);
  }

  /** Remakes whatever is out of date, a slice at a time. It can be drawn meanwhile, changes all at once, and says whether it did. */
  *catchUp(globe: ShownGlobe, overlay: OverlayName, marks: Stroke[] | undefined, camera: PlanetCamera): Work<boolean> {
    const [{ changed }, { planet }] = [this, globe];
    const [hasTrees, hasDeposits] = [showsTrees(overlay, camera), showsDeposits(overlay, camera)];
    const swaps: Swap[] = [];
    if (changed.shape([globe])) swaps.push(...(yield* this.shape(globe)));
    if (changed.paint([globe, overlay])) swaps.push(...(yield* this.paint(globe, overlay)));
    if (marks) swaps.push(yield* this.marks.show(marks));
    // Props are scattered only when they come into sight.
    if (hasTrees && changed.trees([globe])) swaps.push(yield* this.trees.show(yield* treesOf(planet)));
    if (hasDeposits && changed.deposits([globe])) swaps.push(yield* this.deposits.show(yield* depositsOf(planet)));
    for (const swap of swaps) swap();
    return swaps.length > 0;
  }

  /** After a `catchUp` that did not finish, since nothing that it made was put in place. */
  forgetWhatIsMade(): void {
    this.changed = nothingMade();
  }

  private *shape({ planet }: ShownGlobe): Work<Swap[]> {
    const pieces = planet.scene.parts.flatMap(({ kits = [] }) => kits.flatMap((kit) => kit.pieces));
    return [
      yield* this.ground.shape(planet),
      yield* this.roads.show(cased(yield* sceneStrokes(planet, 'road'))),
      yield* this.trees.show([]),
      yield* this.deposits.show([]),
      () => this.pieces.show(pieces),
    ];
  }

  private *paint(globe: ShownGlobe, name: OverlayName): Work<Swap[]> {
    const { painter, strokes, isCrisp = false, seaShade = 1 } = OVERLAYS[name];
    const [{ planet }, isNatural] = [globe, name === 'natural'];
    return [
      yield* this.ground.paint(planet, { colorOf: painter(globe), isCrisp, seaShade, isNatural }),
      yield* this.overlayLines.show(strokes ? yield* strokes(globe) : []),
      yield* this.rivers.show(
        ['natural', 'biomes', 'height'].includes(name) ? yield* sceneStrokes(planet, 'river') : [],
      ),
      () => {
        this.overlay = name;
        this.pieces.visible = isNatural;
      },
    ];
  }

  draw(renderer: WebGLRenderer, camera: PlanetCamera): void {
    const { pixelsPerRadius } = camera;
    camera.aim(this.view);
    this.rivers.widthScale = clamp((pixelsPerRadius / RIVER_SCALE_PX) ** 0.55, 0.55, 4);
    const treePx = clamp(TREE.size * pixelsPerRadius, TREE.leastPx, TREE.mostPx);
    const depositPx = clamp(0.8 * Math.sqrt(pixelsPerRadius), DEPOSIT_PX.least, DEPOSIT_PX.most);
    const isNatural = this.overlay === 'natural';
    this.trees.fit(showsTrees(this.overlay, camera) ? treePx : 0, (GAPS.trees * treePx) / pixelsPerRadius);
    this.deposits.fit(
      showsDeposits(this.overlay, camera) ? depositPx : 0,
      (GAPS[isNatural ? 'depositsInNature' : 'deposits'] * depositPx) / pixelsPerRadius,
    );
    renderer.render(this.scene, camera.camera);
  }

  dispose(): void {
    for (const layer of this.layers) layer.dispose();
    this.pieces.dispose();
  }
}
