import { neighborsOf } from '../../geometry/adjacency';
import { clamp, smoothstep, square } from '../../geometry/maths';
import { distance } from '../../geometry/plane';
import { projectFields } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import { PADS, type Claim } from '../../placed/claimedGround';
import { POOL_DEPTH_M, type Stroke } from '../../project/records/strokeSchema';
import type { Position } from '../../scene/markers';
import { counted } from '../../text/wording';
import { BRUSH_FIELDS, dabsOn, distanceToStroke, sculpt, shaperOf, shapesLand, type Dab } from '../../tiles/dabs';
import type { TiledSurface } from '../../tiles/tiledSurface';
import { BIOMES } from '../../vocabulary/biomes';
import { WATERS } from '../../vocabulary/tileKinds';
import { FIXTURES, MARKS, VIEWS, type Fixture, type Marks } from '../shapes/features';
import { OPEN_SEA_DEPTH_M } from '../shapes/wildField';
import { slopesOf } from '../tiles/slopes';
import { tiledLand } from '../tiles/tiledLand';
import { FLOOR, TILES, WATER, WILD, type TileMap } from '../tiles/tileMap';

const REAL = ['elevation', 'level', 'shore', 'guard', 'prominence'] as const;
const WHOLE = ['form', 'water', 'biome'] as const;
type Draft = Record<(typeof REAL)[number], Float32Array> & Record<(typeof WHOLE)[number], Uint8Array>;

const [SEA, LAKE] = [WATERS.indexOf('sea'), WATERS.indexOf('lake')];
const FREEBOARD_M = 0.5;
/** Level ground reaches this far beyond an object, and gives way to the land by the second. It moves that no more than the third. */
const PAD_M = { level: 1, verge: 5, mostChange: 0.8 };
/** A floor stays this far over the water. */
const DRY_M = 0.5;
/** About half the way to the next tile, which is where a painted shore lies. */
const BANK_M = 1.5;
const EMBANKED_RINGS = 3;

/** Sinks a pool, with its surface just under the lowest of its banks. `brinks` gets how far inside its outline each tile is. */
function flood(tiles: TileMap, { stroke, tiles: under }: Dab, draft: Draft, brinks: Map<number, number>): void {
  const pool = [...under.keys()];
  const around = [...new Set(pool.flatMap((tile) => [tile, ...neighborsOf(tiles, tile)]))];
  for (const tile of around) {
    const insideM =
      stroke.radius - distanceToStroke(stroke, { x: tiles.columns.x.values[tile], y: tiles.columns.y.values[tile] });
    brinks.set(tile, Math.max(insideM, brinks.get(tile) ?? -Infinity));
  }
  const depthM = stroke.depth ?? POOL_DEPTH_M.usual;
  const brimOf = (tile: number): number =>
    Math.max(draft.level[tile], draft.elevation[tile] - Math.min(FREEBOARD_M, depthM / 3));
  const levelM = around.reduce((lowest, tile) => Math.min(lowest, brimOf(tile)), Infinity);
  for (const tile of around) if (draft.form[tile] !== WATER) draft.level[tile] = levelM;
  for (const tile of pool) {
    draft.elevation[tile] = stroke.depth ? levelM - depthM : Math.min(draft.elevation[tile], levelM - depthM);
    if (draft.form[tile] === FLOOR) draft.form[tile] = WILD;
  }
}

/** Levels the floor under an object, and returns the tiles that it may have changed. The wilderness is left to seal. */
function levelUnder(ground: TiledSurface, { columns }: TileMap, pad: Claim, { elevation, form }: Draft): number[] {
  const reach: Stroke = {
    id: '',
    brush: 'smooth',
    surface: 'flat',
    points: [[pad.x, pad.y]],
    radius: pad.radiusM + PAD_M.verge,
  };
  const floors = [...ground.under(reach).keys()].filter((tile) => form[tile] === FLOOR);
  const outsideM = (tile: number): number =>
    distance(pad, { x: columns.x.values[tile], y: columns.y.values[tile] }) - pad.radiusM;
  const under = floors.filter((tile) => outsideM(tile) < PAD_M.level);
  if (under.length === 0) return [];
  const levelM = under.reduce((sum, tile) => sum + elevation[tile], 0) / under.length;
  if (under.some((tile) => Math.abs(elevation[tile] - levelM) > PAD_M.mostChange)) return [];
  for (const tile of floors)
    elevation[tile] +=
      clamp(levelM - elevation[tile], -PAD_M.mostChange, PAD_M.mostChange) *
      smoothstep(PAD_M.verge, PAD_M.level, outsideM(tile));
  return floors;
}

/** Land that has sunk becomes water, and a bed that has risen becomes land. New water is sea if it touches the sea. */
function settleShores(tiles: TileMap, touched: ReadonlySet<number>, draft: Draft): void {
  const { elevation, level, shore, guard, prominence, form, water, biome } = draft;
  const before = tiles.columns.elevation.values;
  const turned: number[] = [];
  for (const tile of touched) {
    const lowestM = form[tile] === FLOOR ? Math.min(before[tile], level[tile] + DRY_M) : -OPEN_SEA_DEPTH_M;
    elevation[tile] = Math.max(elevation[tile], lowestM);
    if (form[tile] === FLOOR) continue;
    // Where a screen makes up the rest of the guard height, it goes up and down with the land.
    guard[tile] = Math.min(guard[tile], elevation[tile] + Math.max(0, guard[tile] - before[tile]));
    prominence[tile] += elevation[tile] - before[tile];
    const isWet = elevation[tile] < level[tile];
    if (isWet === (form[tile] === WATER) || elevation[tile] === before[tile]) continue;
    [form[tile], water[tile], biome[tile]] = isWet
      ? [WATER, LAKE, BIOMES.indexOf('water')]
      : [WILD, 0, BIOMES.indexOf('sand')];
    turned.push(tile);
  }
  for (const tile of new Set(turned.flatMap((each) => [each, ...neighborsOf(tiles, each)]))) {
    const isBank = neighborsOf(tiles, tile).some((other) => (form[other] === WATER) !== (form[tile] === WATER));
    const outM = isBank ? BANK_M : clamp(3 * Math.abs(level[tile] - elevation[tile]), BANK_M, 12);
    shore[tile] = form[tile] === WATER ? outM : -outM;
  }
  const isNew = new Set(turned.filter((tile) => water[tile] === LAKE && level[tile] === 0));
  const sea = [...isNew].flatMap((tile) => neighborsOf(tiles, tile)).filter((tile) => water[tile] === SEA);
  for (const tile of sea) {
    water[tile] = SEA;
    sea.push(...neighborsOf(tiles, tile).filter((other) => isNew.delete(other)));
  }
}

/** No screen stands in water, so the land around new water rises to seal the floors by itself. */
function embank(tiles: TileMap, touched: ReadonlySet<number>, { form, elevation, guard }: Draft): void {
  let near = [...touched].filter((tile) => form[tile] === WATER && tiles.columns.form.values[tile] !== WATER);
  for (let ring = 0; ring < EMBANKED_RINGS; ring++)
    near = [...new Set(near.flatMap((tile) => neighborsOf(tiles, tile)))];
  for (const tile of near)
    if (form[tile] === WILD && !touched.has(tile)) elevation[tile] = Math.max(elevation[tile], guard[tile]);
}

/** How far a point of a floor has moved: as far as the nearest floor tile that has. */
function lifter(
  { columns: { x, y } }: TileMap,
  lifts: ReadonlyMap<number, number>,
): (east: number, south: number) => number {
  return (east, south) => {
    let [liftM, nearestM2] = [0, square(2 * BANK_M)];
    for (const [tile, byM] of lifts) {
      const awayM2 = square(x.values[tile] - east) + square(y.values[tile] - south);
      if (awayM2 < nearestM2) [liftM, nearestM2] = [byM, awayM2];
    }
    return liftM;
  };
}

/** The strokes that shape a flat level, painted water among them, and level ground under objects. What stands on a floor rises and sinks with it. */
export const sculptLand = defineOperator({
  id: 'sculpt-level',
  reads: {
    project: projectFields(...BRUSH_FIELDS),
    pads: PADS,
    tiles: TILES,
    fixtures: FIXTURES,
    marks: MARKS,
    views: VIEWS,
  },
  writes: { tiles: TILES, fixtures: FIXTURES, marks: MARKS, views: VIEWS },
  *run({ project, pads, tiles, fixtures, marks, views }) {
    if (project.strokes.length + pads.length === 0) return;
    const [ground, shapes] = [tiledLand(tiles), shaperOf(project)];
    const dabs = dabsOn(ground, project).filter(({ stroke }) => shapes(stroke));
    if (dabs.length + pads.length === 0) return;
    const draft = Object.fromEntries(
      [...REAL, ...WHOLE].map((name) => [name, tiles.columns[name].values.slice()]),
    ) as Draft;
    const alike = (one: number, other: number): boolean =>
      (draft.form[one] === FLOOR) === (draft.form[other] === FLOOR);
    const brinks = new Map<number, number>();
    for (const dab of dabs) {
      if (shapesLand(dab.stroke)) sculpt(ground, dab, draft.elevation, alike);
      else flood(tiles, dab, draft, brinks);
    }
    const levelled = pads.flatMap((pad) => levelUnder(ground, tiles, pad, draft));
    const touched = new Set([...dabs.flatMap((dab) => [...dab.tiles.keys()]), ...levelled]);
    settleShores(tiles, touched, draft);
    embank(tiles, touched, draft);
    for (const [tile, insideM] of brinks) {
      if (tiles.columns.form.values[tile] !== WATER && insideM > 0 === (draft.form[tile] === WATER))
        draft.shore[tile] = insideM;
    }

    const lift = new Float32Array(tiles.count);
    const floors = [...touched].filter((tile) => draft.form[tile] === FLOOR);
    for (const tile of floors) lift[tile] = draft.elevation[tile] - tiles.columns.elevation.values[tile];
    const liftAt = lifter(tiles, new Map(floors.map((tile) => [tile, lift[tile]])));
    const lifted = ([x, y, z]: Position): Position => [x, y + liftAt(x, z), z];
    const standing = (fixture: Fixture): Fixture => ({
      ...fixture,
      heightM: fixture.heightM + liftAt(fixture.x, fixture.y),
    });
    const ends = <Way extends Marks['links' | 'thresholds'][number]>(way: Way): Way => ({
      ...way,
      a: lifted(way.a),
      b: lifted(way.b),
    });

    const changed = Object.entries(draft).map(([name, values]) => [
      name,
      { ...tiles.columns[name as keyof Draft], values },
    ]);
    const columns: TileMap['columns'] = { ...tiles.columns, ...Object.fromEntries(changed), lift: { values: lift } };
    const chunks = tiles.chunks.map((chunk) => ({ ...chunk, fixtures: chunk.fixtures.map(standing) }));
    yield {
      name: 'Sculpt the land',
      detail: `${counted(dabs.length, 'stroke')}, ${counted(touched.size, 'tile')}`,
      layers: {
        tiles: { ...tiles, chunks, columns: { ...columns, slope: { values: slopesOf(tiles, columns) } } },
        fixtures: fixtures.map(standing),
        views: views.map((view) => ({ ...view, eye: lifted(view.eye), target: lifted(view.target) })),
        marks: {
          ...marks,
          bubbles: marks.bubbles.map((bubble) => ({ ...bubble, position: lifted(bubble.position) })),
          thresholds: marks.thresholds.map((way) => ({ ...ends(way), landing: way.landing && lifted(way.landing) })),
          links: marks.links.map(ends),
        },
      },
    };
  },
});
