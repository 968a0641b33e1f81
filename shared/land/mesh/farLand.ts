import { mix, unit } from '../../geometry/hash';
import { clamp, lerp, smoothstep, TAU } from '../../geometry/maths';
import { noise, roughNoise } from '../../geometry/noise';
import { moved, type Point } from '../../geometry/plane';
import { blend, shade, type Rgb } from '../../geometry/rgb';
import type { Edge } from '../../project/presets/edges';
import type { Preset } from '../../project/presets/presets';
import type { Theme } from '../../project/presets/themes';
import { InstanceList } from '../../scene/instances';
import { meshOf, type Contents } from '../../scene/scene';
import { TriangleList } from '../../scene/meshes/triangleList';
import { areaVector, normalised, pointIn, type Vector } from '../../scene/meshes/triangles';
import type { Biome } from '../../vocabulary/biomes';
import type { Clearances } from '../layout/clearances';
import { offshoreM } from '../layout/coast';
import { leftAt, type River, type Wilderness } from '../shapes/features';
import { LandCover } from '../shapes/landCover';
import { Lie } from '../shapes/lie';
import { OPEN_SEA_DEPTH_M, WildField } from '../shapes/wildField';
import { CHUNK_M, squareKey, squareOf, type Square } from '../squares';
import { knownTint, surfaceColor, surfaceIndex, swatchesOf } from './paint';
import { WATER_COLORS } from './water';

/** The land around an inland level, from where its chunks end out to the horizon. Nobody reaches it, so it is coarse. */

export interface Hinterland {
  chunks: readonly Square[];
  lie: Lie;
  wilderness: Wilderness;
  rivers: readonly River[];
  clearances: Clearances;
  edges: readonly Edge[];
  themes: readonly Preset<Theme>[];
  /** That of the land beyond every region. */
  theme: string;
}

const GRID = { stepM: 8, evenM: 96, growth: 1.09, horizonM: 2600 };
/** It tucks this far under the chunks' ragged rim, and this much lower. */
const TUCK = { inM: 8, downM: 3 };
/** Between these distances from the floors, the wild regions give way to the open land. */
const REGIONS_M = { whole: 70, none: 115 };
/** Over the floors. */
const LINES_M = { trees: 150, snow: 270 };
const WOOD = { reachM: 420, everyM2: 75, heightM: [7, 12] };
/** On a coast, it shelves to the sea's bed within this distance. */
const SHORE_M = 45;
const RIVER = { stepM: 12, liftM: 0.35 };

/** Along one axis: even near the level, and then further and further apart. */
function linesAround(squares: readonly number[]): number[] {
  const [fromM, toM] = [Math.min(...squares) * CHUNK_M - GRID.evenM, (Math.max(...squares) + 1) * CHUNK_M + GRID.evenM];
  const lines = Array.from({ length: (toM - fromM) / GRID.stepM + 1 }, (_, at) => fromM + at * GRID.stepM);
  for (let [outM, stepM] = [0, GRID.stepM]; outM < GRID.horizonM;) {
    outM += stepM *= GRID.growth;
    lines.unshift(fromM - outM);
    lines.push(toM + outM);
  }
  return lines;
}

interface Sounding extends Vector {
  theme: Theme;
  biome: Biome;
  isWet: boolean;
  riseM: number;
  awayM: number;
}

class FarLand {
  private readonly taken: Set<number>;
  private readonly fields = new Map<number, WildField>();
  private readonly whole: WildField;

  constructor(private readonly around: Hinterland) {
    const { chunks, wilderness, rivers, clearances, edges } = around;
    this.taken = new Set(chunks.map(({ column, row }) => squareKey(column, row)));
    const channels = rivers.flatMap(({ channel }) => channel);
    this.whole = new WildField(
      new LandCover(wilderness.cells, wilderness.landforms),
      [],
      [],
      channels,
      [],
      clearances,
      edges,
    );
  }

  /** Whether the chunks cover a point, and all within so far of it. */
  isUnder(x: number, y: number, withinM: number): boolean {
    return [-withinM, withinM].every((east) =>
      [-withinM, withinM].every((south) =>
        this.taken.has(squareKey(Math.floor((x + east) / CHUNK_M), Math.floor((y + south) / CHUNK_M))),
      ),
    );
  }

  sound(x: number, z: number): Sounding {
    const { lie, themes } = this.around;
    const { heightM, riseM, awayM } = lie.at({ x, y: z });
    const share = smoothstep(REGIONS_M.none, REGIONS_M.whole, awayM);
    const wild = share > 0 ? this.fieldAt(x, z).at(x, z) : undefined;
    const theme = themes.find(({ id }) => id === (wild?.cover?.theme ?? this.around.theme)) ?? themes[0];
    const openM = heightM + 5 + 7 * roughNoise(121, x / 90, z / 90) * smoothstep(0, 30, riseM + 8);
    const isWooded =
      noise(123, x / 210, z / 210) + (riseM > 10 ? 0.45 : -0.25) > 1 - theme.lushness &&
      riseM < LINES_M.trees * (1 + 0.5 * noise(125, x / 120, z / 120));
    const openBiome = isWooded ? 'forest' : riseM > 40 ? 'heath' : theme.usualBiome;
    const outM = offshoreM(lie.shoreline, { x, y: z });
    const isWet = wild?.cover !== undefined && wild.shoreM > 0 && share === 1 && (wild.isLake || outM < -SHORE_M);
    const shelvingM = outM < 0 ? openM : lerp(openM, -OPEN_SEA_DEPTH_M, smoothstep(0, SHORE_M, outM));
    const y = isWet ? wild.levelM : wild?.cover ? lerp(shelvingM, wild.heightM, share) : shelvingM;
    return {
      x,
      y: this.isUnder(x, z, 1) ? y - TUCK.downM : y,
      z,
      theme,
      isWet,
      biome: outM > -SHORE_M && y < 1 ? 'sand' : wild?.cover && share > 0.5 ? wild.cover.biome : openBiome,
      riseM,
      awayM,
    };
  }

  private fieldAt(x: number, y: number): WildField {
    const square = { column: Math.floor(x / CHUNK_M), row: Math.floor(y / CHUNK_M) };
    const field = this.fields.get(squareKey(square.column, square.row)) ?? this.whole.within(squareOf(square));
    this.fields.set(squareKey(square.column, square.row), field);
    return field;
  }
}

const WATER_COLOR = blend(WATER_COLORS.shallow, WATER_COLORS.deep, 0.45);

function colorOf({ x, z, theme, biome, isWet, riseM }: Sounding, upness: number): Rgb {
  if (isWet) return WATER_COLOR;
  const toned = (surface: Biome): Rgb => surfaceColor(swatchesOf(theme), surfaceIndex(surface), x / 3, z / 3);
  const cover = shade(blend(toned(biome), toned('heath'), 0.3), biome === 'forest' ? 0.62 : 0.8);
  const bare = Math.max(smoothstep(0.8, 0.66, upness), 0.7 * smoothstep(LINES_M.trees, LINES_M.snow, riseM));
  const isCold = theme.climate === 'alpine' || theme.climate === 'temperate';
  const snowM = (theme.climate === 'alpine' ? 0.45 : 1) * LINES_M.snow * (1 + 0.25 * noise(127, x / 130, z / 130));
  return blend(
    blend(cover, shade(toned('rock'), 0.85), bare),
    toned('snow'),
    isCold ? smoothstep(snowM - 20, snowM + 20, riseM) : 0,
  );
}

function plant(trees: InstanceList, corners: readonly Sounding[]): void {
  if (corners.some(({ isWet, y }) => isWet || y < 1)) return;
  const [a, b, c] = corners;
  const { x, z, theme, biome, awayM } = a;
  const share = smoothstep(WOOD.reachM, WOOD.reachM / 3, awayM) * (biome === 'forest' ? 1 : 0.05) * theme.lushness;
  const key = mix(Math.round(x), Math.round(z));
  const count = Math.floor((share * Math.abs(areaVector(a, b, c).y)) / WOOD.everyM2 + unit(key));
  for (let at = 0; at < count; at++) {
    const draw = (salt: number): number => unit(mix(mix(key, at), salt));
    const { model, tints } = theme.species.trees[Math.floor(draw(0) * theme.species.trees.length)];
    const far = model === 'fir' || model === 'pine' ? 'farConifer' : model === 'palm' ? 'farPalm' : 'farBroadleaf';
    const place = pointIn(a, b, c, draw(1), draw(2));
    trees.add(far, place, TAU * draw(3), lerp(WOOD.heightM[0], WOOD.heightM[1], draw(4)), knownTint(tints[0]), {
      role: 'forest',
    });
  }
}

/** The trunk river, wherever no chunk has it, from one horizon to the other. */
function addRiver(
  list: TriangleList,
  land: FarLand,
  { lie, rivers }: Hinterland,
  groundAt: (place: Point) => number,
): void {
  const channel = (lie.hasRivers && rivers.at(-1)?.channel) || [];
  const outlet = (end: number): typeof channel =>
    Array.from({ length: GRID.horizonM / 2 / RIVER.stepM }, (_, at) => ({
      ...channel[end * (channel.length - 1)],
      ...lie.outletAt(end, (at + 1) * RIVER.stepM),
    }));
  const points =
    channel.length > 0 ? [...outlet(0).reverse(), ...channel.filter((_, at) => at % 2 === 0), ...outlet(1)] : [];
  const banks = points.map((point, at) =>
    [1, -1].map((side) => {
      const place = moved(point, leftAt(points, at), side * (point.halfWidthM + 1.5));
      const y = Math.max(point.levelM, groundAt(point) + RIVER.liftM) - (land.isUnder(point.x, point.y, 2) ? 0.3 : 0);
      return { x: place.x, y, z: place.y, color: WATER_COLOR };
    }),
  );
  banks.slice(1).forEach(([left, right], at) => {
    const isAtSea = offshoreM(lie.shoreline, points[at]) > 0;
    if (!isAtSea && !land.isUnder(left.x, left.z, TUCK.inM)) list.addQuad(banks[at][0], left, right, banks[at][1]);
  });
}

export function farLandOf(around: Hinterland, id: string): Contents {
  const [land, list, trees] = [new FarLand(around), new TriangleList('ground'), new InstanceList()];
  const [xs, zs] = [
    linesAround(around.chunks.map(({ column }) => column)),
    linesAround(around.chunks.map(({ row }) => row)),
  ];
  const soundings = new Map<number, Sounding>();
  const at = (column: number, row: number): Sounding => {
    const [east, south] = [clamp(column, 0, xs.length - 1), clamp(row, 0, zs.length - 1)];
    const sounding = soundings.get(south * xs.length + east) ?? land.sound(xs[east], zs[south]);
    soundings.set(south * xs.length + east, sounding);
    return sounding;
  };
  const vertices = new Map<Sounding, number>();
  const vertexAt = (column: number, row: number): number => {
    const [own, west, east, north, south] = [
      at(column, row),
      at(column - 1, row),
      at(column + 1, row),
      at(column, row - 1),
      at(column, row + 1),
    ];
    const normal = normalised({
      x: (west.y - east.y) / (east.x - west.x),
      y: 1,
      z: (north.y - south.y) / (south.z - north.z),
    });
    const vertex = vertices.get(own) ?? list.addVertex(own, normal, colorOf(own, normal.y));
    vertices.set(own, vertex);
    return vertex;
  };
  for (let row = 1; row < zs.length; row++) {
    for (let column = 1; column < xs.length; column++) {
      const [x, z] = [(xs[column - 1] + xs[column]) / 2, (zs[row - 1] + zs[row]) / 2];
      if (land.isUnder(x, z, TUCK.inM)) continue;
      const [a, b, c, d] = [
        vertexAt(column - 1, row - 1),
        vertexAt(column - 1, row),
        vertexAt(column, row),
        vertexAt(column, row - 1),
      ];
      list.addTriangle(a, b, c);
      list.addTriangle(a, c, d);
      if (!land.isUnder(x, z, 0)) plant(trees, [at(column - 1, row - 1), at(column - 1, row), at(column, row - 1)]);
    }
  }
  addRiver(list, land, around, ({ x, y }) => {
    const [column, row] = [xs.findLastIndex((line) => line <= x), zs.findLastIndex((line) => line <= y)];
    const [a, b, c, d] = [at(column, row), at(column + 1, row), at(column, row + 1), at(column + 1, row + 1)];
    const across = (x - a.x) / (b.x - a.x || 1);
    return lerp(lerp(a.y, b.y, across), lerp(c.y, d.y, across), (y - a.z) / (c.z - a.z || 1));
  });
  return { meshes: meshOf(id, 'horizon', list.finishPacked()), instances: trees.finish() };
}
