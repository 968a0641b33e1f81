import type { Expression, NewEdge, NewNode, Pattern, Rule } from '../../rewrite/rule';
import { PROFILES, type PlanetLandform } from '../../vocabulary/planet/profiles';

const REGION = { type: 'region' };

const across = (...where: Expression[]): Pattern => ({
  nodes: { a: REGION, b: REGION },
  edges: { edge: { type: 'border', from: 'a', to: 'b' } },
  where: ['a.role == "terrane" and b.role == "terrane"', 'not edge.isShaped', ...where],
});

function landformOn(side: string, landform: PlanetLandform, set: Record<string, Expression>): NewNode {
  const { label } = PROFILES[landform];
  const inherited = { plate: `${side}.plate`, terrane: `${side}.terrane`, parent: side };
  return {
    type: 'region',
    set: {
      role: '"landform"',
      landform: `"${landform}"`,
      label: `${side}.label + " ${label.toLowerCase()}"`,
      ...inherited,
      ...set,
    },
  };
}

/** A landform along a border is one region on each side of it. */
function along(
  landformOfA: PlanetLandform | undefined,
  landformOfB: PlanetLandform | undefined,
  strength: Expression,
): Rule['replace'] {
  const [nodes, edges]: [Record<string, NewNode>, Record<string, NewEdge>] = [{}, {}];
  for (const [side, other, landform] of [
    ['a', 'b', landformOfA],
    ['b', 'a', landformOfB],
  ] as const) {
    if (!landform) continue;
    const near = (axis: string): Expression => `edge.${axis} + clamp(${side}.${axis} - edge.${axis}, -7, 7)`;
    nodes[`on_${side}`] = landformOn(side, landform, {
      facing: `${other}.terrane`,
      strength,
      x: near('x'),
      y: near('y'),
    });
    edges[`in_${side}`] = { type: 'border', from: side, to: `on_${side}` };
  }
  return { nodes, edges, set: { edge: { isShaped: 'true' } } };
}

const rule = (id: string, name: string, description: string, match: Pattern, replace: Rule['replace']): Rule => ({
  id,
  name,
  description,
  level: 'regions',
  match,
  replace,
});

const [CONVERGENT, DIVERGENT] = ['convergent', 'divergent'].map((kind) => `edge.boundary == "${kind}"`);
const isLand = (side: string): Expression => `${side}.crust != "oceanic"`;
const isOcean = (side: string): Expression => `${side}.crust == "oceanic"`;
const BY_SPEED = 'clamp(0.6 + abs(edge.opening) / 130, 0, 1.1)';

export const LANDFORM_RULES: Rule[] = [
  rule(
    'fold-range',
    'Fold a range',
    'Where continents collide, neither sinks, and both are thrust up.',
    across(CONVERGENT, isLand('a'), isLand('b')),
    along('range', 'range', BY_SPEED),
  ),
  rule(
    'dive-under-land',
    'Dive under land',
    'Ocean sinks under a continent: a trench on its own side, and a coastal range on the other.',
    across(CONVERGENT, isOcean('a'), isLand('b')),
    along('trench', 'cordillera', BY_SPEED),
  ),
  rule(
    'dive-under-ocean',
    'Dive under ocean',
    'The older of two ocean floors sinks in a trench, and an arc of islands rises behind it.',
    across(CONVERGENT, isOcean('a'), isOcean('b'), 'a.age >= b.age'),
    along('trench', 'arc', 'clamp(0.75 + abs(edge.opening) / 300, 0, 1)'),
  ),
  rule(
    'spread-ridge',
    'Spread a ridge',
    'Where plates part under the sea, new floor wells up as a ridge.',
    across(DIVERGENT, isOcean('a')),
    along('oceanRidge', 'oceanRidge', BY_SPEED),
  ),
  rule(
    'tear-rift',
    'Tear a rift',
    'Where a continent parts, a valley drops between raised shoulders.',
    across(DIVERGENT, isLand('a'), isLand('b')),
    along('rift', 'rift', BY_SPEED),
  ),
  {
    ...rule(
      'leave-suture',
      'Leave an old range',
      'A worn range marks some of the places where continents were welded long ago.',
      across('not edge.boundary', isLand('a'), isLand('b'), 'edge.length > 900'),
      along('suture', 'suture', '0.6 + 0.7 * random("height")'),
    ),
    chance: '0.3',
  },
  {
    ...rule(
      'burn-hotspot',
      'Burn a hotspot chain',
      'A plume burns through the ocean floor, and the plate carries its volcanoes away in a line.',
      { nodes: { a: REGION }, where: ['a.role == "terrane"', isOcean('a'), 'not a.hasHotspot'] },
      {
        nodes: { chain: landformOn('a', 'hotspot', { strength: '0.8 + 0.3 * random()', x: 'a.x + 9', y: 'a.y + 9' }) },
        edges: { within: { type: 'border', from: 'a', to: 'chain' } },
        set: { a: { hasHotspot: 'true' } },
      },
    ),
    chance: '0.13',
  },
];
