import type { Assignments, Expression, Pattern, Rule } from '../../rewrite/rule';

const REGION = { type: 'region' };

const alone = (...where: Expression[]): Pattern => ({ nodes: { a: REGION }, where });
const beside = (...where: Expression[]): Pattern => ({
  nodes: { a: REGION, b: REGION },
  edges: { edge: { type: 'border', from: 'a', to: 'b' } },
  where,
});
const rule = (
  id: string,
  name: string,
  description: string,
  body: Pick<Rule, 'match' | 'replace' | 'forbid'>,
): Rule => ({
  id,
  name,
  description,
  level: 'regions',
  ...body,
});

const OPEN_HILLS = 'a.role == "wild" and a.terrain == "hills"';
const becomes = (terrain: string, suffix: string, more: Assignments = {}): Rule['replace'] => ({
  set: { a: { terrain: `"${terrain}"`, label: `a.name + " ${suffix}"`, ...more } },
});

/** Adds a small region inside `a`, up to `spreadM` from its centre. `a` is marked, so that it gets only one. */
const inside = (suffix: string, spreadM: number, set: Assignments): Rule['replace'] => ({
  nodes: {
    spot: {
      type: 'region',
      set: {
        role: '"wild"',
        label: `a.name + " ${suffix}"`,
        parent: 'a',
        plate: 'a.plate',
        theme: 'a.theme',
        x: `a.x + (random("x") - 0.5) * ${2 * spreadM}`,
        y: `a.y + (random("y") - 0.5) * ${2 * spreadM}`,
        ...set,
      },
    },
  },
  edges: { rim: { type: 'border', from: 'spot', to: 'a', set: { kind: '"wild"' } } },
  set: { a: { holds: 'spot' } },
});

export const BARRIER_RULES: Rule[] = [
  rule('raise-barrier', 'Raise a barrier', 'Two grounds that face each other get a barrier between them.', {
    match: {
      ...beside('edge.kind == "front"'),
      edges: { edge: { type: 'border', from: 'a', to: 'b', directed: true } },
    },
    replace: {
      nodes: {
        barrier: {
          type: 'region',
          copy: 'edge',
          set: {
            role: '"barrier"',
            kind: 'null',
            label: 'a.label + " | " + b.label',
            plate: 'a.plate',
            theme: 'a.theme',
          },
        },
      },
      edges: {
        near: { type: 'border', from: 'a', to: 'barrier', set: { kind: '"sealed"' } },
        far: { type: 'border', from: 'b', to: 'barrier', set: { kind: '"sealed"' } },
      },
      remove: ['edge'],
    },
  }),
  rule(
    'form-from-boundary',
    'Follow the boundary',
    'Colliding plates make a ridge, parting ones a strait, and sliding ones a cliff.',
    {
      match: alone('a.role == "barrier"', 'not a.form', 'a.boundary'),
      replace: {
        set: { a: { form: 'a.boundary == "convergent" ? "ridge" : a.boundary == "divergent" ? "strait" : "cliff"' } },
      },
    },
  ),
  rule(
    'form-by-chance',
    'Form a barrier',
    'Within one plate, a barrier is a ridge, a cliff, a river or a strait, by chance.',
    {
      match: alone('a.role == "barrier"', 'not a.form'),
      replace: {
        set: { a: { form: 'pick("ridge", "cliff", "cliff", "cliff", "river", "strait", "cliff", "ridge", "strait")' } },
      },
    },
  ),
];

export const TERRAIN_RULES: Rule[] = [
  rule('fold-mountains', 'Fold mountains', 'Land rises into mountains along a convergent boundary.', {
    match: beside(
      OPEN_HILLS,
      'edge.boundary == "convergent"',
      'a.clearance > (a.surroundings ? 45 : 8)',
      'a.surroundings != "plain"',
      'random() < 0.7',
    ),
    replace: becomes('mountain', 'Fells', { biome: '"heath"' }),
  }),
  rule('raise-highlands', 'Raise highlands', 'An alpine or volcanic land is mountainous wherever there is room.', {
    match: alone(
      OPEN_HILLS,
      'a.climate in ["alpine", "volcanic"]',
      'a.surroundings != "plain"',
      'a.clearance > 4',
      'random() < 0.6',
    ),
    replace: becomes('mountain', 'Horns'),
  }),
  rule('flood-rift', 'Flood a rift', 'Land sinks under water along a divergent boundary.', {
    match: beside(
      OPEN_HILLS,
      'edge.boundary == "divergent"',
      'not a.surroundings',
      'a.clearance > 2',
      'random() < 0.6',
    ),
    replace: becomes('sea', 'Rift'),
  }),
  rule('tilt-scarp', 'Tilt a scarp', 'Land breaks into steps along a transform boundary.', {
    match: beside(OPEN_HILLS, 'edge.boundary == "transform"', 'random() < (a.surroundings ? 0.15 : 0.6)'),
    replace: becomes('mesa', 'Scarp'),
  }),
  rule('bow-to-landmark', 'Bow to a landmark', 'The land around a landmark keeps low, so that it stands over all.', {
    match: beside(
      'b.kind == "landmark"',
      'a.relief == null',
      'a.role == "barrier" or a.role == "wild" and a.terrain != "sea"',
    ),
    replace: { set: { a: { relief: '0.35', terrain: 'a.terrain == "mountain" ? "hills" : a.terrain' } } },
  }),
  rule('wear-shore', 'Wear down a shore', 'Hills beside the sea may slope gently into it.', {
    match: beside(OPEN_HILLS, 'b.terrain == "sea"', 'random() < 0.5'),
    replace: becomes('lowland', 'Strand'),
  }),
  rule('level-plain', 'Level a plain', 'A plain is mostly flat.', {
    match: alone(OPEN_HILLS, 'a.surroundings == "plain"', 'random() < 0.75'),
    replace: becomes('lowland', 'Flats'),
  }),
  rule('enclose-lake', 'Enclose a lake', 'Water that touches no sea is a lake.', {
    match: alone('a.role == "wild"', 'a.terrain == "sea"', 'a.clearance < 72'),
    forbid: [
      { nodes: { b: REGION }, edges: { edge: { type: 'border', from: 'a', to: 'b' } }, where: ['b.terrain == "sea"'] },
    ],
    replace: becomes('lake', 'Mere'),
  }),
  rule('grow-forest', 'Grow a forest', 'Trees take over much of the wilderness, except in a desert.', {
    match: alone(
      'a.role != "ground" and a.role != "corridor"',
      'not a.biome',
      'a.terrain != "sea" and a.terrain != "lake" and a.form != "strait"',
      'random() < (a.climate == "desert" ? 0.08 : a.surroundings == "plain" ? 0.2 : a.surroundings ? 0.8 : 0.62)',
    ),
    replace: { set: { a: { biome: '"forest"', label: 'a.name ? a.name + " Wood" : a.label' } } },
  }),
  rule('lay-beach', 'Lay a beach', 'A low ground beside the sea runs down to it in a beach.', {
    match: beside(
      'a.role == "ground"',
      'not a.beach',
      'a.elevation < 5.5',
      'a.shape != "fork" and a.shape != "bowl"',
      'b.terrain == "sea" or b.terrain == "lake"',
    ),
    replace: { set: { a: { beach: 'true', beachX: 'b.x', beachY: 'b.y' } } },
  }),
];

const mayBeCanyon = (region: string): Expression[] => [
  `${region}.terrain in ["hills", "mesa", "mountain"]`,
  `${region}.cells and not ${region}.canyon`,
  `${region}.clearance > 8`,
];

export const FEATURE_RULES: Rule[] = [
  rule('split-peak', 'Split off a peak', 'A mountain with room to spare rises to a summit of its own.', {
    match: alone(
      'a.terrain == "mountain"',
      'a.cells',
      'not a.holds',
      'not a.surroundings',
      'a.clearance > 16',
      'random() < 0.75',
    ),
    replace: inside('Pike', 8, { terrain: '"peak"', biome: '"rock"', radius: '22 + 14 * random("size")' }),
  }),
  rule('raise-islet', 'Raise an islet', 'Shallow sea and lakes hold small islands.', {
    match: alone(
      'a.terrain == "sea" or a.terrain == "lake"',
      'a.cells',
      'not a.holds',
      'a.clearance > 30 and a.clearance < 85',
      'random() < 0.2',
    ),
    replace: inside('Holm', 12, {
      terrain: 'pick("hills", "mesa", "mesa", "mountain")',
      stretchX: '(random("long x") - 0.5) * 34',
      stretchY: '(random("long y") - 0.5) * 34',
      biome: 'pick("meadow", "forest")',
      radius: '5 + 8 * random("size")',
    }),
  }),
  rule('sink-pool', 'Sink a pool', 'Low land holds a pool: a tarn, a bog or, in a desert, an oasis.', {
    match: alone(
      'a.terrain == "hills" or a.terrain == "lowland"',
      'a.cells',
      'not a.holds',
      'a.clearance > 10',
      'random() < (a.climate == "swamp" ? 0.9 : a.climate == "desert" ? 0.45 : 0.15)',
    ),
    replace: inside('Pool', 8, {
      terrain: '"lake"',
      biome: 'a.climate == "desert" ? "forest" : "marsh"',
      stretchX: '(random("long x") - 0.5) * 18',
      stretchY: '(random("long y") - 0.5) * 18',
      radius: '7 + 6 * random("size")',
    }),
  }),
  rule('open-spring', 'Open a spring', 'A river rises in high land, and runs down to the sea.', {
    match: alone(
      'a.terrain == "mountain" or a.terrain == "mesa"',
      'a.cells',
      'not a.spring and not a.surroundings',
      'a.clearance > 14',
      'a.climate != "desert"',
      'random() < 0.3',
    ),
    replace: { set: { a: { spring: 'true' } } },
  }),
  rule('head-canyon', 'Head a canyon', 'In a desert, water rises at the foot of a cleft in the tableland.', {
    match: alone(...mayBeCanyon('a'), 'a.climate == "desert"', 'not a.surroundings', 'random() < 0.2'),
    replace: becomes('mesa', 'Canyon', { canyon: '1' }),
  }),
  rule('cut-canyon', 'Cut a canyon', 'A canyon runs on from region to region, through four at most.', {
    match: beside('a.canyon', 'a.canyon < 4', 'not a.downstream', ...mayBeCanyon('b')),
    replace: { set: { a: { downstream: 'b' }, b: { terrain: '"mesa"', label: 'a.label', canyon: 'a.canyon + 1' } } },
  }),
  rule('join-regions', 'Join like regions', 'Neighbours on one plate that are alike in every way become one region.', {
    match: beside(
      'a.cells and b.cells and not b.holds and not b.spring',
      'not a.canyon and not b.canyon',
      'a.terrain == b.terrain and a.biome == b.biome and a.theme == b.theme',
      'a.plate == b.plate and a.seed == b.seed',
      'a.id < b.id or a.holds or a.spring',
      'count(a.cells) + count(b.cells) <= 6',
    ),
    replace: { set: { a: { cells: 'a.cells + b.cells' } }, merge: { b: 'a' } },
  }),
];
