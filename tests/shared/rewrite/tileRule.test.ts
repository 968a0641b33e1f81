import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mix } from '../../../shared/geometry/hash';
import type { Rule } from '../../../shared/rewrite/rule';
import { applyTileRule, type Tiles } from '../../../shared/rewrite/tiles/tileRule';
import { ruleOf, RUNS } from './arbitraries';

const BIOMES = ['sea', 'grass', 'sand'];

interface Tile {
  biome: string;
  height: number;
}

function tilesOf(tiles: Tile[], neighbours: number[][] = tiles.map(() => []), firstKey = 0): Tiles {
  const neighborStart = new Int32Array(tiles.length + 1);
  neighbours.forEach((ring, at) => (neighborStart[at + 1] = neighborStart[at] + ring.length));
  return {
    count: tiles.length,
    neighborStart,
    neighborList: Int32Array.from(neighbours.flat()),
    keys: Uint32Array.from(tiles, (_, at) => mix(0, firstKey + at)),
    columns: {
      biome: { names: BIOMES, values: Uint8Array.from(tiles, ({ biome }) => BIOMES.indexOf(biome)) },
      height: { values: Float32Array.from(tiles, ({ height }) => height) },
    },
  };
}

/** Each condition on a tile `t` and another `N`, beside what it means. */
const CONDITIONS: [string, (tile: Tile, other: Tile) => boolean][] = [
  ['N.biome == "sea"', (_, other) => other.biome === 'sea'],
  ['not t.biome in ["sea", "sand"]', (tile) => tile.biome === 'grass'],
  ['N.biome != t.biome', (tile, other) => other.biome !== tile.biome],
  ['N.height > t.height', (tile, other) => other.height > tile.height],
  ['t.height < 2 and N.height >= 1', (tile, other) => tile.height < 2 && other.height >= 1],
  ['N.height <= 0 or N.height == 2 or t.height > 2', (tile, other) => other.height % 2 === 0 || tile.height > 2],
  ['t.height > -1 and t.height <= 2 and N.height == 1', (tile, other) => tile.height <= 2 && other.height === 1],
  ['N.biome == 1 or N.biome > 0', () => false],
];

const anyLand = fc
  .tuple(
    fc.array(fc.record({ biome: fc.constantFrom(...BIOMES), height: fc.nat(3) }), { minLength: 1, maxLength: 9 }),
    fc.array(fc.tuple(fc.nat(8), fc.nat(8)), { maxLength: 20, size: 'max' }),
  )
  .map(([tiles, pairs]) => {
    const touch = (a: number, b: number) => a !== b && pairs.some((pair) => pair.includes(a) && pair.includes(b));
    return { tiles, neighbours: tiles.map((_, tile) => [...tiles.keys()].filter((other) => touch(tile, other))) };
  });
const anyCondition = fc.constantFrom(...CONDITIONS);
const beside = (name: string) => ({ [`to_${name}`]: { from: 't', to: name } });

test('a pass changes the tiles that a plain loop would, and reads only the old values', () => {
  const cases = fc.tuple(anyLand, fc.boolean(), anyCondition, fc.option(anyCondition));
  const property = fc.property(cases, ([{ tiles, neighbours }, hasNeighbour, [where, fits], forbidden]) => {
    const other = hasNeighbour ? 'n' : 't';
    const rule = ruleOf({
      match: {
        nodes: { t: {}, [other]: {} },
        edges: hasNeighbour ? beside('n') : {},
        where: [where.replaceAll('N', other)],
      },
      forbid: forbidden ? [{ nodes: { f: {} }, edges: beside('f'), where: [forbidden[0].replaceAll('N', 'f')] }] : [],
      replace: { set: { t: { height: `${other}.height + 10`, biome: '"sand"' } } },
    });
    const input = tilesOf(tiles, neighbours);
    const { columns, changed } = applyTileRule(rule, input);

    tiles.forEach((tile, at) => {
      const isBlocked = (matched: number) =>
        neighbours[at].some((f) => f !== matched && forbidden?.[1](tile, tiles[f]));
      const sources = (hasNeighbour ? neighbours[at] : [at]).filter((n) => fits(tile, tiles[n]) && !isBlocked(n));
      const allowed =
        sources.length > 0 ? sources.map((n) => ({ biome: 'sand', height: tiles[n].height + 10 })) : [tile];
      expect(allowed).toContainEqual({ biome: BIOMES[columns.biome.values[at]], height: columns.height.values[at] });
      expect(changed.includes(at)).toBe(sources.length > 0);
    });
    expect(input).toEqual(tilesOf(tiles, neighbours));
  });
  fc.assert(property, RUNS);
});

const sanding = (parts: Partial<Rule>) =>
  ruleOf({ match: { nodes: { t: {} } }, replace: { set: { t: { biome: '"sand"' } } }, ...parts });
const meadow = (count: number, firstKey = 0) =>
  tilesOf(Array(count).fill({ biome: 'grass', height: 0.1 }), undefined, firstKey);

test("chance goes by a tile's key, and not by its index", () => {
  const rule = sanding({ chance: '0.25' });
  const whole = [...applyTileRule(rule, meadow(4000)).changed];
  const part = [...applyTileRule(rule, meadow(1000, 3000)).changed];
  expect(Math.abs(whole.length - 1000)).toBeLessThan(90);
  expect(part.map((tile) => tile + 3000)).toEqual(whole.filter((tile) => tile >= 3000));
});

test('a tile that is given the value that it has is not listed as changed', () => {
  const rule = sanding({ replace: { set: { t: { biome: '"grass"', height: '0.1' } } } });
  expect(applyTileRule(rule, meadow(3)).changed).toHaveLength(0);
});

test.each<[Partial<Rule>, string]>([
  [{ replace: { set: { t: { biome: '"snad"' } } } }, '"snad" is not one of sea, grass, sand.'],
  [{ replace: { set: { t: { height: '"high"' } } } }, '"high" is not a number.'],
  [{ match: { nodes: { t: {} }, where: ['t.heigth > 1'] } }, 'tiles have no "heigth". They have biome, height.'],
  [{ match: { nodes: { t: {}, n: {} } } }, 'one edge, and no other, must join "t" to its neighbour.'],
  [{ replace: { remove: ['t'] } }, 'a tile rule can only set attributes.'],
  [{ guard: ['true'] }, 'a tile rule cannot have a guard.'],
])('a faulty tile rule is refused: %#', (parts, message) => {
  expect(() => applyTileRule(sanding(parts), meadow(1))).toThrow(message);
});

test('a pass that builds on an earlier one is the pass that would have been made anyway', () => {
  const anyEdit = fc.tuple(fc.nat(8), fc.constantFrom('biome', 'height', 'keys'), fc.nat(2));
  const property = fc.property(
    anyLand,
    anyCondition,
    anyCondition,
    fc.array(anyEdit),
    (land, [where], [unless], edits) => {
      const rule = ruleOf({
        match: { nodes: { t: {}, n: {} }, edges: beside('n'), where: [where.replaceAll('N', 'n')] },
        forbid: [{ nodes: { f: {} }, edges: beside('f'), where: [unless.replaceAll('N', 'f')] }],
        chance: '0.7',
        replace: { set: { t: { biome: 'n.biome' } } },
      });
      let pass = applyTileRule(rule, tilesOf(land.tiles, land.neighbours));
      for (const [tile, name, value] of edits) {
        const [keys, columns] = structuredClone([pass.input.keys, pass.input.columns] as const);
        (name === 'keys' ? keys : columns[name].values)[tile] = value;
        const edited = { ...pass.input, keys, columns };
        pass = applyTileRule(rule, edited, pass);
        expect(pass).toEqual(applyTileRule(rule, edited));
      }
    },
  );
  fc.assert(property, RUNS);
});

test('a tile that is not counted as changed keeps even the sign of its zero', () => {
  const rule = ruleOf({ match: { nodes: { t: {} } }, replace: { set: { t: { height: 't.height * -1' } } } });
  const { columns } = applyTileRule(rule, tilesOf([0, 1].map((height) => ({ biome: 'sea', height }))));
  expect([...columns.height.values]).toEqual([0, -1]);
});
