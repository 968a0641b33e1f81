import { blend, type Rgb } from '../../geometry/rgb';
import type { Edge } from '../../project/presets/edges';
import type { Theme } from '../../project/presets/themes';
import type { TypeLook } from '../../tiles/typeTree';
import type { MeshedTiles, TileMap } from '../tiles/tileMap';
import { knownTint, swatchesOf, tonedColor, type Swatches } from './paint';

type Values = TileMap['columns']['x']['values'];

/** What the mesh reads of the tiles, a million times a build: each column one step away, in a record of a fixed shape. */
export class TileView {
  readonly count: number;
  readonly neighborStart: Int32Array;
  readonly neighborList: Int32Array;
  readonly keys: TileMap['keys'];
  readonly x: Values;
  readonly y: Values;
  readonly elevation: Values;
  readonly level: Values;
  readonly shore: Values;
  readonly clearance: Values;
  readonly guard: Values;
  readonly form: Values;
  /** Before any brush or rule changed it. */
  readonly laidForm: Values;
  readonly biome: Values;
  readonly theme: Values;
  private readonly edge: Values;
  readonly type: Values | undefined;
  readonly lift: Values | undefined;
  readonly painted: Values | undefined;
  /** By `theme`. */
  readonly themes: readonly Theme[];
  private readonly swatches: readonly Swatches[];
  private readonly typeLooks: readonly TypeLook[];

  constructor(
    { count, neighborStart, neighborList, keys, columns, laid, themes, typeLooks = [] }: MeshedTiles,
    private readonly edges: readonly Edge[],
  ) {
    this.count = count;
    this.neighborStart = neighborStart;
    this.neighborList = neighborList;
    this.keys = keys;
    this.x = columns.x.values;
    this.y = columns.y.values;
    this.elevation = columns.elevation.values;
    this.level = columns.level.values;
    this.shore = columns.shore.values;
    this.clearance = columns.clearance.values;
    this.guard = columns.guard.values;
    this.form = columns.form.values;
    this.laidForm = laid.form.values;
    this.biome = columns.biome.values;
    this.theme = columns.theme.values;
    this.edge = columns.edge.values;
    this.themes = themes;
    this.swatches = themes.map(swatchesOf);
    this.type = columns.type?.values;
    this.lift = columns.lift?.values;
    this.painted = columns.painted?.values;
    this.typeLooks = typeLooks.map(({ color, trees, foliage }) => ({ color, trees, foliage }));
  }

  swatchesAt(tile: number): Swatches {
    return this.swatches[this.theme[tile]];
  }

  /** That of the floor nearest to it. */
  edgeOf(tile: number): Edge {
    return this.edges[this.edge[tile]];
  }

  lookOf(tile: number): TypeLook | undefined {
    return this.type && this.typeLooks[this.type[tile]];
  }
}

/** How far the ground takes its type's colour over its biome's. */
const TYPE_TINT = 0.5;

/** The colour that a tile's cover has, at a tone from `toneAt`. */
export function coverColor(tiles: TileView, tile: number, tone: number): Rgb {
  const color = tonedColor(tiles.swatchesAt(tile), tiles.biome[tile], tone);
  const tint = tiles.lookOf(tile)?.color;
  return tint ? blend(color, knownTint(tint), TYPE_TINT) : color;
}
