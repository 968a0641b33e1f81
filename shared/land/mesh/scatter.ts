import { remembered } from '../../cache/remembered';
import { mix, unit } from '../../geometry/hash';
import { clamp, length2, lerp, smoothstep, TAU } from '../../geometry/maths';
import { noise } from '../../geometry/noise';
import { boxesMeet, distance, distanceToSegment, inBox } from '../../geometry/plane';
import type { Rgb } from '../../geometry/rgb';
import type { Theme } from '../../project/presets/themes';
import { STREWN, type InstanceList } from '../../scene/instances';
import { areaVector, pointIn, type Vector } from '../../scene/meshes/triangles';
import { isHard, type ModelName } from '../../scene/models/catalogue';
import { perchOn } from '../../scene/models/perch';
import { BIOMES, GROWTH, type Densities } from '../../vocabulary/biomes';
import { standBackM } from '../layout/clearances';
import type { Fixture, Station, View } from '../shapes/features';
import type { FloorField } from '../shapes/floorField';
import type { Chunk } from '../tiles/chunks';
import { FLOOR, WATER, WILD } from '../tiles/tileMap';
import type { Corner } from './corners';
import { knownTint } from './paint';
import type { TileView } from './tileView';
import { TREE_SITE_M2, TreeSites } from './treeSites';

interface Habit {
  /** How common it is on a floor, and in the wilderness, against its biome's figure. */
  onFloor: number;
  inWild: number;
  /** The room that it leaves to roads and fixtures. */
  clearM: number;
  /** How tall it may be, for sightlines. */
  heightM: number;
  /** The steepest ground that it stands on, as the upward part of the normal. */
  leastUpness: number;
  scale: readonly [least: number, most: number];
  /** It gathers in drifts about this wide. */
  driftM: number;
  isPlant: boolean;
  /** On a floor, how far in from the edge its verge begins. */
  setBackM?: number;
}

const HABITS: Record<keyof Densities, Habit> = {
  trees: {
    onFloor: 0.3,
    inWild: 1,
    clearM: 2.8,
    heightM: 10,
    leastUpness: 0.7,
    scale: [0.6, 1.15],
    driftM: 24,
    isPlant: true,
  },
  shrubs: {
    onFloor: 0.8,
    inWild: 1,
    clearM: 1.4,
    heightM: 2,
    leastUpness: 0.7,
    scale: [0.7, 1.3],
    driftM: 13,
    isPlant: true,
  },
  tufts: {
    onFloor: 2.2,
    inWild: 0.25,
    clearM: 0.1,
    heightM: 0,
    leastUpness: 0.75,
    scale: [0.8, 1.4],
    driftM: 8,
    isPlant: true,
  },
  flowers: {
    onFloor: 2,
    inWild: 0.2,
    clearM: 0.3,
    heightM: 0,
    leastUpness: 0.85,
    scale: [0.8, 1.3],
    driftM: 11,
    isPlant: true,
  },
  reeds: {
    onFloor: 1,
    inWild: 1,
    clearM: 0.8,
    heightM: 1.5,
    leastUpness: 0.7,
    scale: [0.8, 1.3],
    driftM: 9,
    isPlant: true,
  },
  stones: {
    onFloor: 1,
    inWild: 0.4,
    clearM: 0.2,
    heightM: 0,
    leastUpness: 0.75,
    scale: [0.7, 1.4],
    driftM: 9,
    isPlant: false,
  },
  boulders: {
    onFloor: 0.25,
    inWild: 1,
    clearM: 2,
    heightM: 4,
    leastUpness: 0.6,
    scale: [0.45, 1.3],
    driftM: 15,
    isPlant: false,
    setBackM: 5,
  },
};
const KINDS = Object.keys(HABITS) as (keyof Densities)[];
const HABIT_LIST = Object.values(HABITS);
const [TREES, FOREST] = [KINDS.indexOf('trees'), BIOMES.indexOf('forest')];
/** On a floor, anything large but a wood keeps to the edges, and leaves the middle to the game. */
const VERGE_M = 5;
/** A drift on a verge is this many times as thick as the biome's figure. */
const MOST_GATHERING = 4;

/** How many of each kind stand on 100 m², by biome, and then on a floor and in the wilderness. */
const densitiesOf = remembered(({ lushness }: Theme) =>
  BIOMES.map((biome) =>
    (['onFloor', 'inWild'] as const).map((where) =>
      KINDS.map((kind) => (GROWTH[biome][kind] ?? 0) * HABITS[kind][where] * (HABITS[kind].isPlant ? lushness : 1)),
    ),
  ),
);

/** The share of a wood's trees that are of the kind that its type names. */
const PURITY = 0.88;

/** From darker and redder, at a tone of 0, to lighter. */
const hued = ([red, green, blue]: Rgb, tone: number): Rgb => [
  red * lerp(0.85, 1.15, tone),
  green * lerp(0.68, 1.28, tone),
  blue,
];

/** Plants and stones, strewn over one chunk's triangles where they would gather. */
export class Scatter {
  private readonly fixtures: Fixture[];
  private readonly views: View[];
  /** The stations that are under a deck or a roof. */
  private readonly built: Station[];
  private readonly treeSites: TreeSites;
  /** By theme. */
  private readonly densities: number[][][][];

  constructor(
    private readonly tiles: TileView,
    private readonly chunk: Chunk,
    private readonly floors: FloorField,
    private readonly instances: InstanceList,
  ) {
    const { box, fixtures, views, corridors } = chunk;
    this.densities = tiles.themes.map(densitiesOf);
    this.treeSites = new TreeSites(chunk);
    this.fixtures = fixtures.filter((fixture) => boxesMeet(box, fixture.box));
    this.views = views.filter(({ screen }) => !screen);
    this.built = corridors
      .flatMap(({ stations, structures }) => structures.flatMap(({ first, last }) => stations.slice(first, last + 1)))
      .filter(({ x, y }) => inBox(box, x, y));
  }

  add(a: Corner, b: Corner, c: Corner, upness: number): void {
    const { form, biome, theme } = this.tiles;
    if (form[a.tile] === WATER) return;
    const densities = this.densities[theme[a.tile]][biome[a.tile]][this.isPainted(a) ? WILD : form[a.tile]];
    const hundredsM2 = areaVector(a, b, c).y / 200;
    const key = mix(mix(this.tiles.keys[a.tile], Math.round((b.x + c.x) * 16)), Math.round((b.z + c.z) * 16));
    for (let kind = 0; kind < KINDS.length; kind++) {
      const density = kind === TREES ? (this.woodAt(a) ?? densities[kind]) : densities[kind];
      if (!(density * hundredsM2 > 0) || upness < HABIT_LIST[kind].leastUpness) continue;
      if (kind === TREES && form[a.tile] === FLOOR) {
        this.sowOnSites(density, a, b, c);
        continue;
      }
      const luck = unit(mix(key, kind)) / (density * hundredsM2);
      if (luck < MOST_GATHERING && this.gathers(kind, luck, a)) this.sowAnywhere(kind, mix(key, kind) | 0, a, b, c);
    }
  }

  /** What is painted on a floor grows as it would in the wilderness. */
  private isPainted({ tile }: Corner): boolean {
    return this.tiles.painted?.[tile] === 1;
  }

  /** The trees on 100 m² of a wood, on a floor as in the wilderness. A type that names its trees is one in any biome. */
  private woodAt({ tile }: Corner): number | undefined {
    const { biome, theme } = this.tiles;
    const trees = this.tiles.lookOf(tile)?.trees;
    if (trees !== undefined) return trees === 'none' ? 0 : GROWTH.forest.trees;
    return biome[tile] === FOREST ? this.densities[theme[tile]][FOREST][WILD][TREES] : undefined;
  }

  /** Whether such things gather at a corner thickly enough to outweigh the luck of one. */
  private gathers(kind: number, luck: number, a: Corner): boolean {
    const { form, clearance } = this.tiles;
    const habit = HABIT_LIST[kind];
    const isWood = kind === TREES && this.woodAt(a) !== undefined;
    const verge =
      form[a.tile] === FLOOR && !isWood && !this.isPainted(a) && habit.heightM >= 2
        ? lerp(0.12, 2, smoothstep(-VERGE_M, -1, clearance[a.tile] + (habit.setBackM ?? 0)))
        : 1;
    // No drift is more than twice as thick as usual.
    if (luck > 2 * verge) return false;
    const drift = 2 * smoothstep(-0.35, 0.35, noise(90 + kind, a.x / habit.driftM, a.z / habit.driftM));
    if (!isWood) return luck <= verge * drift;
    // A floor is too small to thin out in drifts and still be a wood.
    return luck <= (form[a.tile] === FLOOR ? 1.15 : 0.5 + drift / 2);
  }

  private sowOnSites(density: number, a: Corner, b: Corner, c: Corner): void {
    for (const site of this.treeSites.on(a, b, c)) {
      const key = this.chunk.symmetry ? site.key | 0 : mix(this.tiles.keys[a.tile], site.key) | 0;
      if (this.gathers(TREES, (100 * unit(mix(key, 0))) / (density * TREE_SITE_M2), a)) this.sow(TREES, key, a, site);
    }
  }

  private sowAnywhere(kind: number, key: number, a: Corner, b: Corner, c: Corner): void {
    const [toB, toC] = [unit(mix(key, 1)), unit(mix(key, 2))];
    const isOver = toB + toC > 1;
    this.sow(kind, key, a, pointIn(a, b, c, isOver ? 1 - toB : toB, isOver ? 1 - toC : toC));
  }

  /** Places one thing, unless the place is wet or must be kept free. */
  private sow(kind: number, key: number, a: Corner, place: Vector): void {
    const { form, theme, clearance, level } = this.tiles;
    const habit = HABIT_LIST[kind];
    if (place.y < level[a.tile] + 0.15 || !this.isFree(place, habit, form[a.tile] === FLOOR)) return;
    const look = kind === TREES ? this.tiles.lookOf(a.tile) : undefined;
    const draw = (salt: number): number => unit(mix(key, salt));
    const species = this.tiles.themes[theme[a.tile]].species[KINDS[kind]];
    const { model: usualModel, tints } = species[Math.floor(draw(3) * species.length)];
    const isOfType = draw(7) < PURITY;
    // Neighbours tend to share a colour, as a stand of trees or a drift of flowers does.
    const tone = clamp(0.5 + noise(99, place.x / 14, place.z / 14) + 0.5 * (draw(4) - 0.5), 0, 0.999);
    // Trees on a rim are kept small, so that they frame the floor under them and do not hide it.
    const vigour = habit.heightM > 5 ? lerp(0.72, 1, smoothstep(1, 9, clearance[a.tile])) : 1;
    // A wood on a floor is full grown, so that the player walks under it.
    const isCanopy = kind === TREES && form[a.tile] === FLOOR && this.woodAt(a) !== undefined;
    const [least, most] = habit.scale;
    const model = isOfType && look?.trees && look.trees !== 'none' ? look.trees : usualModel;
    const scale = isCanopy ? lerp(0.7 * most, most, draw(6)) : vigour * lerp(least, most, draw(6));
    if (form[a.tile] === FLOOR && isHard(model) && !this.mayStand(model, scale, place, isCanopy)) return;
    this.instances.add(
      model,
      place,
      TAU * draw(5),
      scale,
      isOfType && look?.foliage
        ? hued(knownTint(look.foliage), tone)
        : knownTint(tints[Math.floor(tone * tints.length)]),
      STREWN,
    );
  }

  /** Something solid on a floor is no step to a rim or a roof. In a symmetric level it must have a twin, as only a wood's trees do. */
  private mayStand(model: ModelName, scale: number, { x, z }: Vector, isCanopy: boolean): boolean {
    const { symmetry, clearances } = this.chunk;
    const perchM = perchOn(model, scale, { slopeDeg: clearances.slopeDeg, upM: clearances.jump.upM });
    const backM = standBackM(clearances, perchM) + scale;
    const isApart = perchM === 0 || this.fixtures.every((each) => length2(x - each.x, z - each.y) > each.footM + backM);
    return (isCanopy || !symmetry) && isApart && this.treeSites.isClear(x, z, backM);
  }

  private isFree({ x, y, z }: Vector, { clearM, heightM }: Habit, isFloor: boolean): boolean {
    const { fixtures, views } = this;
    const place = { x, y: z };
    if (isFloor && this.floors.wornM(x, z) > -clearM) return false;
    if (isFloor && fixtures.some((fixture) => length2(x - fixture.x, z - fixture.y) < fixture.footM + clearM))
      return false;
    const isBuiltOver = this.built.some(
      (station) => length2(x - station.x, z - station.y) < station.leftM + 0.8 + clearM,
    );
    return (
      !isBuiltOver &&
      !views.some(({ eye, target }) => {
        const [from, to] = [
          { x: eye[0], y: eye[2] },
          { x: target[0], y: target[2] },
        ];
        if (heightM === 0 || distanceToSegment(from, to, x, z) > 2 + clearM) return false;
        return y + heightM > lerp(eye[1], target[1], distance(from, place) / distance(from, to)) - 0.5;
      })
    );
  }
}
