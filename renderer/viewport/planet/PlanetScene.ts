import { Scene, type WebGLRenderer } from 'three';
import { clamp, smoothstep } from '../../../shared/geometry/maths';
import { Ground } from './look/Ground';
import { cased, Lines, type Stroke } from './look/Lines';
import { PROP_SHAPES, Props } from './look/Props';
import { Layer, materialOf, ViewUniforms } from './look/shading';
import spaceFragment from './look/space.frag?raw';
import spaceVertex from './look/space.vert?raw';
import type { OverlayName } from './overlays/overlay';
import { OVERLAYS, RESOURCE_COLORS } from './overlays/overlays';
import type { PlanetCamera } from './PlanetCamera';
import { riverStrokes, wayStrokes } from './strokes';
import type { Survey } from './survey';

const TREE_KINDS = ['broadleaf', 'conifer', 'palm'] as const;
/** As many as there would be if they covered the globe, whatever the number of tiles. */
const TREES_PER_GLOBE = 230_000;
const DEPOSIT_TILES_PER_GLOBE = 110_000;
/** In radii. */
const TREE_SIZE = 0.005;
const DEPOSIT_PX = 6;
/** Trees grow in as the globe's radius passes these, in pixels, and deposits at twice that. */
const CLOSE_PX = [520, 900];
/** Rivers have their own widths on a globe of this radius. */
const RIVER_SCALE_PX = 300;

/** Everything that is drawn of a planet, in ten draw calls. It knows nothing of the stores. */
export class PlanetScene {
  private readonly scene = new Scene();
  private readonly view = new ViewUniforms();
  private readonly ground = new Ground(this.view);
  private readonly rivers = new Lines(this.view, 2);
  private readonly trees = TREE_KINDS.map((kind) => new Props(this.view, 3, PROP_SHAPES[kind]()));
  private readonly deposits = new Props(this.view, 3, PROP_SHAPES.resource());
  private readonly overlayLines = new Lines(this.view, 4);
  private readonly roads = new Lines(this.view, 5);
  readonly marks = new Lines(this.view, 6);
  private readonly layers: Layer[];
  private overlay: OverlayName = 'natural';

  constructor() {
    const space = new Layer(materialOf(this.view, [spaceVertex, spaceFragment], {}, { depthWrite: false }), 0, 3);
    this.layers = [
      space,
      this.ground,
      this.rivers,
      ...this.trees,
      this.deposits,
      this.overlayLines,
      this.roads,
      this.marks,
    ];
    this.scene.add(...this.layers);
  }

  show({ planet }: Survey): void {
    const { count, columns, biomes } = planet;
    this.ground.shape(planet);
    this.roads.show(cased(planet.roads.flatMap(({ tiles }): Stroke[] => wayStrokes(planet, tiles, 1.7))));
    TREE_KINDS.forEach((kind, at) => {
      const colors = biomes.map(({ trees, color }) => (trees === kind ? color : undefined));
      const colorOf = (tile: number): string | undefined => colors[columns.biome?.values[tile] ?? 0];
      this.trees[at].show(planet, { colorOf, perTile: TREES_PER_GLOBE / count, isWild: true });
    });
    const colors = columns.resource?.names?.map((name) => RESOURCE_COLORS[name]) ?? [];
    this.deposits.show(planet, {
      colorOf: (tile) => colors[columns.resource?.values[tile] ?? 0],
      perTile: Math.min(1, DEPOSIT_TILES_PER_GLOBE / count),
      isWild: false,
    });
  }

  paint(survey: Survey, name: OverlayName): void {
    const { painter, strokes, isCrisp = false } = OVERLAYS[name];
    this.overlay = name;
    this.ground.paint(survey.planet, { colorOf: painter(survey), isCrisp, isNatural: name === 'natural' });
    this.overlayLines.show(strokes?.(survey) ?? []);
    this.rivers.show(['natural', 'biomes', 'height'].includes(name) ? riverStrokes(survey.planet) : []);
  }

  draw(renderer: WebGLRenderer, camera: PlanetCamera): void {
    const { pixelsPerRadius } = camera;
    const [from, to] = CLOSE_PX;
    const grownAt = (times: number): number =>
      this.overlay === 'natural' ? TREE_SIZE * smoothstep(times * from, times * to, pixelsPerRadius) : 0;
    camera.aim(this.view);
    this.rivers.widthScale = clamp((pixelsPerRadius / RIVER_SCALE_PX) ** 0.6, 0.5, 4);
    for (const trees of this.trees) trees.size = grownAt(1);
    this.deposits.size = this.overlay === 'resources' ? DEPOSIT_PX / pixelsPerRadius : 0.8 * grownAt(2);
    renderer.render(this.scene, camera.camera);
  }

  dispose(): void {
    for (const layer of this.layers) layer.dispose();
  }
}
