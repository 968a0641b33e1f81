import { mix, unit } from '../../geometry/hash';
import { length2, lerp, TAU } from '../../geometry/maths';
import { noise } from '../../geometry/noise';
import { between, type Point } from '../../geometry/plane';
import { blend, shade, type Rgb } from '../../geometry/rgb';
import type { Theme } from '../../project/presets/themes';
import { InstanceList } from '../../scene/instances';
import { TriangleList } from '../../scene/meshes/triangleList';
import type { Vector, Vertex } from '../../scene/meshes/triangles';
import { BARK, PLANK } from '../../scene/models/palette';
import { WILD } from '../tiles/tileMap';
import { knownTint } from './paint';
import { Railings, SILL_M } from './Railings';
import type { TileView } from './tileView';

/** A point where a floor ends, and the tile beyond. Two lengths of screen that share one meet without a gap. */
export interface Rib {
  foot: Vector;
  /** Where the face of the land beyond ends. */
  brink: Vector;
  /** Away from the floor. */
  outward: Point;
  beyond: number;
}

/** A rib, as high and as deep as its screen has to be. */
interface Section extends Point {
  outward: Point;
  baseM: number;
  footM: number;
  topM: number;
}

const FOOTING_M = 0.5;
/** A screen is wanted where the land is this much too low. */
const SLACK_M = 0.05;

/** Across a thicket: how far out, the share of its height, and its brightness. Nothing under its top can be stood on, not even the land behind. */
const THICKET_PROFILE = [
  [0, 0, 0.3],
  [0, 0.45, 0.62],
  [0, 1, 0.92],
  [0.85, 1.16, 1.08],
  [1.8, 0.9, 0.85],
  [2.3, 0, 0.45],
];
const THICKET_FRONT = 2;
const LOG = { widthM: 0.34, tipM: 0.35, depthM: 0.3 };
const STONE = { widthM: 0.95, heightM: 0.5, depthM: 0.7 };
const BALUSTRADE_DEPTH_M = 0.3;
const BUSH_SHARE = 0.45;

const luckAt = ({ x, y }: Point, salt: number): number => unit(mix(mix(Math.round(16 * x), Math.round(16 * y)), salt));

const sectionBetween = (from: Section, to: Section, share: number): Section => ({
  x: lerp(from.x, to.x, share),
  y: lerp(from.y, to.y, share),
  outward: between(from.outward, to.outward, share),
  baseM: lerp(from.baseM, to.baseM, share),
  footM: lerp(from.footM, to.footM, share),
  topM: lerp(from.topM, to.topM, share),
});

const sectionsAlong = (from: Section, to: Section, mostM: number): Section[] => {
  const count = Math.max(1, Math.round(length2(to.x - from.x, to.y - from.y) / mostM));
  return Array.from({ length: count + 1 }, (_, at) => (at === count ? to : sectionBetween(from, to, at / count)));
};

const vertexOf = ({ x, y, outward }: Section, outM: number, heightM: number, color: Rgb): Vertex => ({
  x: x + outward.x * outM,
  y: heightM,
  z: y + outward.y * outM,
  color,
});

/** Thickets, fences and walls along the edges of one chunk's floors. They are as high as the rim that they stand in for. */
export class Screens {
  constructor(
    private readonly tiles: TileView,
    private readonly solid: TriangleList,
    private readonly instances: InstanceList,
    private readonly railings: Railings,
  ) {}

  /** Builds one length, if the land at either end is too low to seal. Where two kinds meet, both run through it and end. */
  add(one: Rib, other: Rib): void {
    const low = [one, other].filter(({ beyond }) => this.lacksHeight(beyond));
    if (low.length === 0) return;
    const [from, to] = [one, other].map((rib) => this.sectionOf(rib));
    const isLeft =
      (to.x - from.x) * (from.outward.y + to.outward.y) < (to.y - from.y) * (from.outward.x + to.outward.x);
    const [left, right] = isLeft ? [from, to] : [to, from];
    const kinds = new Map(low.map(({ beyond }) => [this.tiles.edgeOf(beyond).screen, beyond]));
    const isEnd = low.length < 2 || kinds.size > 1;
    for (const [screen, tile] of kinds) {
      const theme = this.tiles.themes[this.tiles.theme[tile]];
      if (screen === 'thicket') this.thicket(left, right, theme, isEnd);
      else if (screen === 'palisade') this.palisade(left, right);
      else if (screen === 'balustrade') this.balustrade(left, right, knownTint(theme.masonry.stone), isEnd);
      else this.masonry(left, right, knownTint(theme.masonry.stone), isEnd);
    }
  }

  private lacksHeight(tile: number): boolean {
    const { form, guard, elevation } = this.tiles;
    return form[tile] === WILD && this.tiles.edgeOf(tile).screen !== null && elevation[tile] < guard[tile] - SLACK_M;
  }

  private sectionOf({ foot, brink, outward, beyond }: Rib): Section {
    const { guard, elevation } = this.tiles;
    // Where the land takes over, a screen runs into its top, or the player could get round the end.
    const { x, z: y } = brink.y > foot.y && !this.lacksHeight(beyond) ? brink : foot;
    const topM = Math.max(guard[beyond] - this.tiles.edgeOf(beyond).lowerM, foot.y + 1);
    return {
      x,
      y,
      outward,
      baseM: Math.min(foot.y, elevation[beyond]) - FOOTING_M,
      footM: foot.y,
      topM,
    };
  }

  private thicket(left: Section, right: Section, { species, surfaces }: Theme, isEnd: boolean): void {
    const leaf = blend(knownTint(species.shrubs[0].tints[0]), knownTint(surfaces.forest[0]), 0.4);
    const sections = sectionsAlong(left, right, 1);
    const rings = sections.map((section, at) => {
      // Its front is upright, and at a rib meets any other kind without a gap.
      const frontM = at === 0 || at === sections.length - 1 ? 0 : -0.4 * luckAt(section, 8);
      const swell = 1 + 0.22 * luckAt(section, 0) + 0.3 * Math.max(0, noise(111, section.x / 4, section.y / 4));
      return THICKET_PROFILE.map(([outM, share, light], level) => {
        const heightM = share === 0 ? section.baseM : section.footM + share * swell * (section.topM - section.footM);
        const color = shade(leaf, light * (0.75 + 0.4 * luckAt(section, level + 1)));
        return vertexOf(
          section,
          level <= THICKET_FRONT ? frontM : outM + 0.4 * luckAt(section, level + 9),
          heightM,
          color,
        );
      });
    });
    this.solid.of('foliage');
    rings.slice(1).forEach((ring, at) => {
      for (let level = 1; level < ring.length; level++)
        this.solid.addQuad(rings[at][level - 1], ring[level - 1], ring[level], rings[at][level]);
    });
    if (isEnd) this.close(rings[0], rings[rings.length - 1]);
    const middle = sectionBetween(left, right, 0.5);
    if (luckAt(middle, 20) > BUSH_SHARE) return;
    const [{ tints }, upShare] = [species.shrubs[0], luckAt(middle, 21) < 0.5 ? 0 : 0.62];
    const place = vertexOf(middle, upShare > 0 ? 0.9 : 0.5, lerp(middle.footM, middle.topM, upShare), leaf);
    const tint = knownTint(tints[Math.floor(luckAt(middle, 22) * tints.length)]);
    this.instances.add('bush', place, TAU * luckAt(middle, 23), 1.15 + 0.6 * luckAt(middle, 24), tint, {
      role: 'undergrowth',
    });
  }

  private palisade(left: Section, right: Section): void {
    const sections = sectionsAlong(left, right, LOG.widthM);
    this.solid.of('masonry');
    sections.slice(1).forEach((to, at) => {
      const from = sections[at];
      const middle = sectionBetween(from, to, 0.5);
      const wood = shade(blend(BARK, PLANK, luckAt(middle, 0)), 0.9 + 0.3 * luckAt(middle, 1));
      const corners = [
        [from, 0],
        [middle, -LOG.depthM / 3],
        [to, 0],
        [middle, LOG.depthM],
      ] as const;
      const [feet, tops] = [
        corners.map(([section, outM]) => vertexOf(section, outM, section.baseM, shade(wood, 0.55))),
        corners.map(([section, outM]) => vertexOf(section, outM, section.topM, wood)),
      ];
      const tip = vertexOf(middle, LOG.depthM / 4, middle.topM + LOG.tipM * (1 + luckAt(middle, 2)), shade(wood, 1.5));
      tops.forEach((top, side) => {
        const next = (side + 1) % tops.length;
        this.solid.addQuad(feet[side], feet[next], tops[next], top);
        this.solid.addFacet(top, tops[next], tip);
      });
    });
  }

  private masonry(left: Section, right: Section, stone: Rgb, isEnd: boolean): void {
    const courses = Math.max(2, Math.round((left.topM - left.footM) / STONE.heightM));
    const heightOf = ({ baseM, footM, topM }: Section, course: number): number =>
      course === 0 ? baseM : lerp(footM, topM, course / courses);
    this.solid.of('stonework');
    for (let course = 0; course < courses; course++) {
      const sections = sectionsAlong(left, right, STONE.widthM * (course % 2 ? 0.7 : 1.2));
      sections.slice(1).forEach((to, at) => {
        const from = sections[at];
        const color = shade(stone, lerp(0.55, 0.9, course / courses) * (0.8 + 0.35 * luckAt(from, course)));
        const [a, b, c, d] = [
          [from, course],
          [to, course],
          [to, course + 1],
          [from, course + 1],
        ] as const;
        const [low, lowTo, highTo, high] = [a, b, c, d].map(([section, level]) =>
          vertexOf(section, 0, heightOf(section, level), level > course ? color : shade(color, 0.82)),
        );
        this.solid.addQuad(low, lowTo, highTo, high);
      });
    }
    const [tops, backs, bases] = [
      [left, right].map((section) => vertexOf(section, 0, section.topM, stone)),
      [left, right].map((section) => vertexOf(section, STONE.depthM, section.topM, stone)),
      [left, right].map((section) => vertexOf(section, STONE.depthM, section.baseM, shade(stone, 0.6))),
    ];
    this.solid.addQuad(tops[0], tops[1], backs[1], backs[0]);
    this.solid.addQuad(backs[0], backs[1], bases[1], bases[0]);
    const [start, end] = [left, right].map((section, at) => [
      vertexOf(section, 0, section.baseM, bases[at].color),
      tops[at],
      backs[at],
      bases[at],
    ]);
    if (isEnd) this.close(start, end);
  }

  private balustrade(left: Section, right: Section, stone: Rgb, isEnd: boolean): void {
    const sillOf = ({ footM }: Section): number => footM + SILL_M;
    // Each is up the front, and down the back.
    const [start, end] = [left, right].map((section) =>
      [0, BALUSTRADE_DEPTH_M].flatMap((outM) => {
        const face = [section.baseM, sillOf(section), section.topM].map((heightM, level) =>
          vertexOf(section, outM, heightM, shade(stone, 0.55 + 0.2 * level)),
        );
        return outM === 0 ? face : face.reverse();
      }),
    );
    this.solid.of('stonework');
    for (const at of [0, 2, 4]) this.solid.addQuad(start[at], end[at], end[at + 1], start[at + 1]);
    this.railings.add(
      { tops: [start[2], start[3]], sillM: sillOf(left) },
      { tops: [end[2], end[3]], sillM: sillOf(right) },
    );
    if (isEnd) this.close(start, end);
  }

  /** The two ends of a length, each from its front over its top. */
  private close(left: readonly Vertex[], right: readonly Vertex[]): void {
    for (const ring of [left, right.toReversed()])
      for (let at = 2; at < ring.length; at++) this.solid.addFacet(ring[0], ring[at - 1], ring[at]);
  }
}
