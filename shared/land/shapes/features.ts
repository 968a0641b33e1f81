import { fingerprint } from '../../cache/fingerprint';
import { direction, grown, perpendicular, type Box, type Point } from '../../geometry/plane';
import type { Rgb } from '../../geometry/rgb';
import { SpatialIndex } from '../../geometry/spatialIndex';
import { defineLayer } from '../../pipeline/layers';
import type { Obstacle } from '../../project/abilities';
import type { Terrain } from '../../project/presets/terrains';
import { InstanceList } from '../../scene/instances';
import type { BubbleMarker, LinkMarker, Position, ThresholdMarker } from '../../scene/markers';
import type { ModelName } from '../../scene/models/catalogue';
import type { Post } from '../../scene/post';
import type { Biome } from '../../vocabulary/biomes';
import type { StationSpan } from '../layout/course';

/**
 * Features are the regions given exact shapes. Tiles and the mesh read nothing else, and each chunk of them is cached by
 * the keys of the features in its reach. Grounds and corridors are the floors: the only land that the player can reach.
 */
export interface Feature {
  /** Changes with anything in the feature. */
  key: string;
  box: Box;
}

/** Adds the key in place. V8 gives each spread copy a hidden class of its own, and then every read of a feature is slow. */
export const keyed = <Shape extends { box: Box }>(shape: Shape): Shape & Feature =>
  Object.assign(shape, { key: fingerprint(shape) });

export const keysOf = (...lists: (readonly Pick<Feature, 'key'>[])[]): string[][] =>
  lists.map((list) => list.map(({ key }) => key));

/** Finds the features that come within some reach of a box. */
export function featureFinder<Item extends Feature>(items: readonly Item[], reachM: number): (box: Box) => Item[] {
  const index = new SpatialIndex(items, ({ box }) => grown(box, reachM));
  return (box) => index.within(box);
}

/** What a region gives to its tiles. */
export interface Cover {
  region: string;
  biome: Biome;
  theme: string;
  seed: number;
}

/** A bubble's floor: a polygon that was drawn, or has one corner on each of some evenly spaced rays from its centre. */
export interface Ground extends Feature, Point {
  bubble: string;
  /** The ground region that it is built from. Where only corridors meet, there is none. */
  region?: string;
  /** Every bubble has one ground about its centre, which comes first. Any other is an annex, joined to that. */
  isAnnex: boolean;
  cover: Cover;
  heightM: number;
  /** Where each ray leaves it for the last time. */
  radiiM: number[];
  outline: Point[];
  /** Only if its outline was drawn: about how far from that its innermost place lies. */
  drawn?: { depthM: number };
  /** For each ray, from 0 to 1: how far the edge sinks toward the water, as a beach. */
  dips: number[];
  /** Its rolling is the sum of these: noise about its centre, whose x and y are multiplied by `flip`. */
  rolls: { seed: number; flip: Point }[];
  rollM: number;
  /** The trodden middle, as a share of the radius. */
  worn: number;
  mound?: Post & { radiusM: number };
  posts: Post[];
}

export const mainGroundsOf = (grounds: readonly Ground[]): Ground[] => grounds.filter(({ isAnnex }) => !isAnnex);

/** Where a station is in a set piece. */
export interface Staging {
  /** The preset's id. */
  piece: string;
  /** From 0 to 1. */
  along: number;
  /** The side that it opens toward: 1 is left, and -1 right. */
  side: number;
}

export interface Station extends Point {
  heightM: number;
  /** From the centre line to each edge. Left is the side that `perpendicular` points to. */
  leftM: number;
  rightM: number;
  cover: Cover;
  /** What becomes of the terrain from here to the next station, under a deck. */
  under?: 'way' | 'water';
  staging?: Staging;
}

export const leftAt = (stations: readonly Point[], station: number): Point =>
  perpendicular(direction(stations[Math.max(0, station - 1)], stations[Math.min(stations.length - 1, station + 1)]));

export interface Structure extends StationSpan {
  /** An overpass has walls that cannot be jumped, and a bridge over water only rails. */
  kind: 'overpass' | 'bridge' | 'tunnel';
}

/** A way's floor: a strip along its stations. */
export interface Corridor extends Feature {
  way: string;
  /** Its two bubbles. */
  ends: string[];
  stations: Station[];
  /** The station that parts the first bubble's side from the second's. A way inside an open zone has none. */
  threshold?: number;
  /** The station after which the floor is level with the next one: the edge of a one-way route's drop. */
  drop?: number;
  roadHalfWidthM: number;
  /** Whether the road shows. A secret one is kept clear like any other, but plants grow over it. */
  isTrodden: boolean;
  structures: Structure[];
  obstacle?: Obstacle & StationSpan;
  /** The water under its bridges. */
  channel: ChannelPoint[];
  posts: Post[];
}

export interface ChannelPoint extends Point {
  halfWidthM: number;
  levelM: number;
  /** In a canyon, walls stand where a valley would slope. */
  isSheer: boolean;
}

/** From its spring to the sea or, inland, through the level. Its level never rises. */
export interface River extends Feature {
  channel: ChannelPoint[];
}

export interface WildCell extends Feature, Point {
  terrain: Terrain;
  cover: Cover;
  /** The height that it rests on. */
  lieM: number;
}

/** A capsule of one terrain, laid over the cells and over the landforms before it. */
export interface Landform extends Feature {
  from: Point;
  to: Point;
  radiusM: number;
  /** How far its edge wanders. */
  raggedM: number;
  terrain: Terrain;
  /** Of its water. */
  levelM: number;
  /** Without one, its tiles stay with the region that they lie in. */
  cover?: Cover;
}

export interface Wilderness {
  cells: WildCell[];
  landforms: Landform[];
}

/** A sightline. Nothing may stand in a clear one, and a hidden one has a screen of rock across it. */
export interface View extends Feature {
  sightline: string;
  from: string;
  to: string;
  eye: Position;
  target: Position;
  screen?: Post[];
  /** The other lines between the two grounds, from eye to eye, that the screen is to block. */
  screened?: [Post, Post][];
}

/** A model that stands on a ground. */
export interface Fixture extends Feature, Post {
  model: ModelName;
  turn: number;
  scale: number;
  footM: number;
  /** What it is called, whatever the seed. The pieces of a gate share one. */
  name?: string;
  /** What is written on it. */
  label?: string;
  /** It keeps more room, and a painted wall ends at it. */
  isBuilding: boolean;
  tint: Rgb;
  /** What it is to the game, and the element that it stands for. Without one, it is scenery. */
  part?: { role: 'gate' | 'item' | 'person' | 'chest'; id: string };
}

export function placeFixture(instances: InstanceList, fixture: Fixture): void {
  const { model, x, y, heightM, turn, scale, tint, name, label, part } = fixture;
  instances.add(model, { x, y: heightM, z: y }, turn, scale, tint, { name, label, ...part });
}

/** Where the diagram is in the land, until the scene takes these for its markers. */
export interface Marks {
  bubbles: BubbleMarker[];
  thresholds: ThresholdMarker[];
  links: LinkMarker[];
}

/** A post, and what keeps the player in beside it. Without an edge, that is the usual one. */
export interface EdgePost extends Post {
  /** An index into the project's edges. */
  edge?: number;
  /** Its edge's screen can stand here, so the land need not rise. */
  isScreened?: boolean;
}

/** One list for each stretch. */
export const EDGE_POSTS = defineLayer<EdgePost[][]>('edges');
export const GROUNDS = defineLayer<Ground[]>('grounds');
export const CORRIDORS = defineLayer<Corridor[]>('corridors');
export const WILDERNESS = defineLayer<Wilderness>('wilderness');
export const RIVERS = defineLayer<River[]>('rivers');
export const VIEWS = defineLayer<View[]>('views');
export const FIXTURES = defineLayer<Fixture[]>('fixtures');
export const MARKS = defineLayer<Marks>('marks');
