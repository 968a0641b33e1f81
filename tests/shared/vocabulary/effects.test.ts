import { produce } from 'immer';
import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { beatsOf, playThrough } from '../../../shared/analysis/pacing';
import { remembered } from '../../../shared/cache/remembered';
import { flowOf } from '../../../shared/flow/flowOf';
import { growSketch } from '../../../shared/flow/growth/grownSketch';
import { DIAGRAM_WRITERS } from '../../../shared/formats/exportDiagram';
import { exportWorld } from '../../../shared/formats/exportWorld';
import { markerNodeOf } from '../../../shared/formats/glb/nodes/markerNodes';
import { recipeFor } from '../../../shared/grammar/library';
import { vocabularyFor } from '../../../shared/grammar/vocabulary';
import { nameOf } from '../../../shared/graph/read';
import { CORRIDORS, FIXTURES, GROUNDS, keysOf, RIVERS, VIEWS, WILDERNESS } from '../../../shared/land/shapes/features';
import { SCENE } from '../../../shared/layers/scene';
import { operatorOf } from '../../../shared/pipeline/recipe';
import { ruleSchema } from '../../../shared/project/records/grammarSchema';
import { recipeFieldOf } from '../../../shared/project/recipeChanges';
import { SURFACES } from '../../../shared/rewrite/scope';
import { meshesOf } from '../../../shared/scene/scene';
import { BUILT_KINDS } from '../../../shared/vocabulary/builtKinds';
import { BUBBLE, ITEM, ROUTE } from '../../../shared/vocabulary/flowKinds';
import { LevelBuilder } from '../../../shared/world/levelBuilder';
import { indoors } from '../built/levels';
import { buildWorld } from '../world/buildWorld';
import { sketch } from '../world/diagrams';

const stroke = (id, brush, radius, ...points) => ({ id, brush, radius, points });

/** It has an element of every kind. */
const LEVEL = sketch(
  {
    town: [0, 0, { kind: 'start', radius: 42, village: 6, height: 4, zone: 'shire', grants: ['key'] }],
    pit: [115, 0, { kind: 'arena', zone: 'moor' }],
    end: [125, 75, { kind: 'goal', zone: 'moor' }],
  },
  [
    ['town-pit', { requires: 'key' }],
    ['pit-end', { style: 'challenge' }],
  ],
  {
    items: [{ id: 'key' }],
    zones: [{ id: 'shire' }, { id: 'moor' }, { id: 'far', theme: 'desert' }],
    sightlines: [{ id: 'view', from: 'pit', to: 'end' }],
    planet: { tiles: 2562 },
    overrides: [{ target: 'region:ground.pit', stage: 'places', attributes: { mound: true } }],
    strokes: [
      stroke('wall', 'wall', 2, [95, -8], [106, -12], [112, -12], [112, 0], [112, 12], [100, 12]),
      { ...stroke('pond', 'paint', 5, [124, 70], [124, 82]), type: 'water' },
      stroke('across', 'wall', 2, [132, 70], [132, 78], [132, 84]),
      stroke('path', 'path', 2, [112, 78], [124, 78], [138, 78]),
    ],
  },
);

/** It has an element of every kind that built spaces have. */
const BUILT_LEVEL = indoors(
  {
    hall: [104, 0, { zone: 'house', radius: 4, storey: 0 }],
    nook: [111, 0, { zone: 'house', radius: 4 }],
    study: [123, 0, { kind: 'puzzle', radius: 8 }],
    shed: [123, 16, { radius: 3 }],
    cellar: [104, 20, { radius: 4, storey: -1 }],
    market: [104, -26, { zone: 'town', radius: 5 }],
  },
  ['hall-nook', 'nook-study', ['hall>cellar', { form: 'door' }], 'hall-market'],
  {
    zones: [
      { id: 'house', open: true },
      { id: 'town', space: 'streets' },
    ],
    sightlines: [{ id: 'view', from: 'hall', to: 'market' }],
    rulesOff: ['add-closet'],
  },
);

/**
 * What to set an attribute to, where any other value of its sort would not show. `given` is set with it, and in the world
 * that it is compared with.
 */
const PROBES = {
  'bubble.program': { to: '"dungeon"', given: { rooms: '4' } },
  'bubble.rooms': { to: '8', given: { program: '"dungeon"', rooms: '4' } },
  'bubble.zone': { to: '"far"' },
  'zone.parent': { to: 'a == "zone:far" ? null : "zone:far"' },
  'zone.kits': { to: '["town"]' },
  'zone.cellSize': { to: '9', given: { kits: '["town"]' } },
  'route.waypoints': { to: '[[90, 45]]' },
  'bubble.outline': { to: '[[-15, -15], [15, -15], [15, 15], [-15, 15]]' },
  'route.fromDoor': { to: '[-9, -9]' },
  'route.toDoor': { to: '[-9, -9]' },
  'route.gate': { to: '30' },
  'corridor.setPieces': { to: '["climb", "ledge"]' },
  'ground.beachX': { to: '300', given: { beach: 'true' } },
  'ground.beachY': { to: '300', given: { beach: 'true' } },
  'wild.canyon': { to: '1' },
  'wild.downstream': { to: '"region:ground.pit"', given: { canyon: '1' } },
  'border.kind': { to: '"wild"' },
  'plate.cells': { to: '1' },
  'plate.crust': { to: '"craton"' },
  'plate.bubbles': { to: '1' },
  'plate.weldTo': { to: '"plate:great.01"' },
  'corner.turn': { to: '0' },
  'ford.banks': { to: '1' },
  'border.beyond': { to: '0', given: { beyond: '9' } },
  'ground.obstacles': { to: '[[-9, 9, 9, 9, 15]]' },
  'ground.reserved': { to: '[[-9, 9, 9, 9, 15]]' },
  'quota.fields': { to: '[["level", 3]]' },
  'ground.lanesLeft': { to: '4', given: { lotsLeft: '9', lanesLeft: '0' } },
  'stake.label': { rulesOff: ['lay-road'] },
  'corner.label': { rulesOff: ['raise-tower'] },
  'ford.label': { rulesOff: ['span-water'] },
  'well.radius': { to: '8' },
  'lot.crop': { to: '"pumpkin"', given: { use: '"field"', crop: '"wheat"' } },
  'tile.travel': { to: '1 + 90 * random()' },
  'bubble.storey': { to: '0' },
  'zone.space': { to: '"streets"' },
  'floor.infill': { to: '24', given: { infill: '0' } },
  'room.radius': { to: '3' },
  'room.x': { to: 'a.x + 2' },
  'room.y': { to: 'a.y + 2' },
  'room.annex': { to: 'a.annex ? "closet" : null' },
  'passage.width': { to: '5' },
  'passage.reach': { to: '0' },
  'building.storeys': { to: '1' },
  ceiling: { to: '6' },
  wayY: { to: '-1', given: { wayX: '1', wayY: '1' } },
  requires: { to: '"2 key"' },
  requiresBack: { to: '"2 key"' },
  properties: { to: '[["mood", 3]]' },
  tags: { to: '["dark"]' },
  line: { to: '[[a.x, a.y], [a.x + 9, a.y + 3]]' },
};

function otherValueOf(name: string, { sort, words, range }) {
  const own = `a.${name}`;
  if (sort === 'flag') return `not ${own}`;
  if (sort === 'list') return '[]';
  if (sort === 'text') return words?.[1] ? `${own} == "${words[1]}" ? "${words[0]}" : "${words[1]}"` : '"other"';
  return range ? `${range.least + Math.ceil(0.6 * (range.most - range.least))}` : `3 - 0.8 * (${own} ? ${own} : 0)`;
}

/** A project with a stage, after the one that settles an attribute, that sets these on every element of a kind. */
function setting(base, { type, role, isEdge, tier }, after = '', set: object) {
  const isTile = tier === 'tiles';
  const where = [isTile ? 'a.x == null or a.x > 100 and a.y < 20' : 'not a.isProbed'].slice(
    base.surface === 'planet' && isTile ? 1 : 0,
  );
  const match = isEdge
    ? { nodes: { one: {}, other: {} }, edges: { a: { type, from: 'one', to: 'other', directed: true } } }
    : { nodes: { a: { type } } };
  const level = tier === 'flow' && after !== '' ? 'plates' : tier;
  const once = { kind: 'once', rules: ['probe'] };
  const rule = {
    id: 'probe',
    level,
    match: { ...match, where: role ? [...where, `a.role == "${role}"`] : where },
    replace: { set: { a: isTile ? set : { ...set, isProbed: 'true' } } },
  };
  // One placeholder is enough, and what it grows would be probed in its turn.
  const program = isTile || 'program' in set ? once : { kind: 'while', body: once };
  return {
    project: { ...base, rules: [ruleSchema.parse(rule)] },
    stage: { id: 'probe', name: '', level, program, after },
  };
}

const hashOfPart = remembered((part) => {
  const hash = createHash('sha1');
  for (const { positions, colors } of meshesOf(part)) hash.update(positions).update(colors);
  for (const { model, placements } of part.instances) hash.update(model).update(placements);
  return hash.digest('hex');
});
const sceneOf = (world) => world.layer(SCENE).parts.map(hashOfPart);

/** What has been made of it: every element's name, and all the attributes but the ones that were set. */
const graphOf = (world, isSet) => {
  const { nodes, edges } = world.finalGraph().snapshot();
  return [...nodes, ...edges].map((element) => [
    nameOf(element),
    Object.entries(element.attributes).filter(([name]) => name !== 'isProbed' && !isSet(element, name)),
  ]);
};

function featuresOf(world) {
  const { cells, landforms } = world.layer(WILDERNESS);
  return keysOf(cells, landforms, ...[GROUNDS, CORRIDORS, RIVERS, VIEWS, FIXTURES].map((layer) => world.layer(layer)));
}

/** Looks at a world as of a stage. Each has its own builder, which skips what a probe leaves as it was. */
function observer(last: string, look, skipped: string[] = []) {
  const builder = new LevelBuilder();
  const build = ({ project, stage }) => {
    const { stages } = recipeFor(project);
    const later = stages.slice(stages.findIndex(({ id }) => id === last) + 1).map(({ id }) => id);
    const removed = [...later, ...skipped];
    if (removed.includes(stage.after ?? stage.id)) return undefined;
    const changes = [stage, ...removed.map((id) => ({ id, removed: true }))];
    return buildWorld({ ...project, [recipeFieldOf(project.surface)]: changes }, builder);
  };
  return { build, look };
}

/** What is handed out of the sketch itself. */
function handedOut(grown) {
  const source = { graph: flowOf(grown), notes: true };
  const { nodes, edges } = source.graph.snapshot();
  const position = [0, 0, 0];
  const markers = [
    ...nodes.filter(BUBBLE.is).map(({ id }) => ({ role: 'bubble', id, position })),
    ...nodes.filter(ITEM.is).map(({ id }) => ({ role: 'item', id, position })),
    ...edges.filter(ROUTE.is).map(({ id }) => ({ role: 'route', id, points: [position] })),
  ];
  return [
    markers.map((marker) => markerNodeOf(marker, source)),
    beatsOf(grown, playThrough(grown, ['bubble:town', 'bubble:pit', 'bubble:town'])),
    DIAGRAM_WRITERS.dot.write(grown),
  ];
}

/** From the quickest. */
const OBSERVERS = {
  flat: [
    {
      build: ({ project, stage }) => stage.after === '' && growSketch({ ...project, flatRecipe: [stage] }).project,
      look: handedOut,
    },
    observer('villages', (world, isSet) => [featuresOf(world), graphOf(world, isSet)]),
    observer('settlements', (world) => [sceneOf(world), graphOf(world, () => true)], ['districts', 'cover', 'types']),
    observer('kits', sceneOf),
    observer('entities', (world) => world.layer(SCENE).markers, ['districts', 'cover', 'types']),
  ],
  built: [observer('masonry', (world) => [sceneOf(world), graphOf(world, () => true)])],
  planet: [
    observer('landforms', graphOf),
    observer('kits', async (world) => [
      sceneOf(world),
      createHash('sha1')
        .update(await exportWorld(world, 'json'))
        .digest(),
    ]),
  ],
};

/** Whether it is a level of rooms and streets that must show an attribute's effect. */
const isOfBuiltSpace = (kind, name: string) =>
  BUILT_KINDS.some(({ about }) => about.type === kind.type) ||
  ['Indoors', 'Doors'].includes(kind.attributes.get(name).section) ||
  (kind.type === 'zone' && ['space', 'style'].includes(name));

describe.each([...SURFACES, 'built'])('on a %s world', (sort) => {
  const base = sort === 'built' ? BUILT_LEVEL : { ...LEVEL, surface: sort };
  const { surface } = base;
  const recipe = recipeFor(base);
  const known = new Map();

  async function differ(plain, changed, isSet = () => false) {
    for (const [at, { build, look }] of OBSERVERS[sort].entries()) {
      const key = JSON.stringify([at, plain.project, plain.stage]);
      if (!known.has(key)) known.set(key, build(plain));
      if (!known.get(key)) continue;
      const after = build(changed);
      if (after && JSON.stringify(await look(after, isSet)) !== JSON.stringify(await look(known.get(key), isSet)))
        return true;
    }
    return false;
  }

  // `levelSpace` acts when a whole sketch is grown, and not in a build. The test of the campaign program shows it.
  const dueOf = (kind) =>
    [...kind.attributes].filter(
      ([name, { isReadOnly, keptBy }]) =>
        name !== 'levelSpace' && !isReadOnly && !keptBy && isOfBuiltSpace(kind, name) === (sort === 'built'),
    );
  const kinds = vocabularyFor(base).filter(
    (kind) => (surface === 'flat' || kind.tier !== 'flow') && dueOf(kind).length > 0,
  );
  test.each(kinds.map((kind) => [kind.role ?? kind.type, kind]))(
    'each attribute of a %s has an effect, or is read-only',
    async (noun, kind) => {
      const idle: string[] = [];
      for (const [name, attribute] of dueOf(kind)) {
        const {
          to = otherValueOf(name, attribute),
          given = {},
          rulesOff = base.rulesOff,
        } = PROBES[`${noun}.${name}`] ?? PROBES[name] ?? {};
        const [plain, changed] = [given, { ...given, [name]: to }].map((set) =>
          setting({ ...base, rulesOff }, kind, attribute.stage, set),
        );
        const isSet = (element, each) => each === name && element.type === kind.type;
        if (!(await differ(plain, changed, isSet))) idle.push(name);
      }
      expect(idle).toEqual([]);
    },
  );

  if (!recipe.stages.some((stage) => operatorOf(recipe, stage)?.parameters)) return;
  test('each parameter of a stage has an effect', async () => {
    // An open zone, and a drop.
    const varied = produce(base, (draft) => {
      draft.zones[1].open = true;
      draft.routes[0] = { ...draft.routes[0], oneWay: true, style: 'challenge' };
    });
    const withKits = produce(base, (draft) => {
      draft.zones[1].kits = ['town'];
      if (surface === 'planet') draft.tiling = 'hex';
      draft.planet.kits = ['highlands'];
    });
    const idle: string[] = [];
    for (const stage of recipe.stages) {
      const project = stage.id === 'kits' ? withKits : varied;
      for (const [name, { usual, least, most }] of Object.entries(operatorOf(recipe, stage)?.parameters ?? {})) {
        const plain = { project, stage: { id: recipe.stages[0].id } };
        const at = (value) => ({ project, stage: { id: stage.id, parameters: { [name]: value } } });
        const [first, second] = usual === least ? [most, least] : [least, most];
        if (!(await differ(plain, at(first))) && !(await differ(plain, at(second)))) idle.push(`${stage.id}.${name}`);
      }
    }
    expect(idle).toEqual([]);
  });
});
