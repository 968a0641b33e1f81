import { describe, expect, test } from 'vitest';
import { PLANNING_STAGES } from '../../../shared/built/recipe';
import { lengthOf } from '../../../shared/geometry/polyline';
import type { GraphElement } from '../../../shared/graph/elements';
import { setPiecesAlong } from '../../../shared/land/features/staging';
import { PIECE_RULES } from '../../../shared/land/settlements/pieceRules';
import { CLEAR_SQUARE, VILLAGE_RULES } from '../../../shared/land/settlements/villageRules';
import { CORRIDORS, FIXTURES, GROUNDS, RIVERS } from '../../../shared/land/shapes/features';
import { assemble } from '../../../shared/pipeline/assemble';
import { QUOTA_RULES } from '../../../shared/placed/entities/quotaRules';
import { bubbleSchema, routeSchema } from '../../../shared/project/records/sketchSchema';
import type { Project } from '../../../shared/project/schema';
import { FLAT_RECIPE } from '../../../shared/surfaces/flat';
import type { World } from '../../../shared/world/world';
import { example } from './diagrams';
import { buildUpTo, tilesOf } from './measures';

/** The example, with the few things added that some rules need before they match. */
function showcase(seed: number, rule = ''): Project {
  const project = example();
  project.bubbles.push(bubbleSchema.parse({ id: 'fork', kind: 'junction', x: 140, y: -150, zone: 'temple' }));
  project.routes.push(routeSchema.parse({ id: 'gate', from: 'tower', to: 'fork', form: 'pass', secret: true }));
  if (rule.endsWith('canyon')) for (const zone of project.zones) zone.theme = 'desert';
  return { ...project, seed, surroundings: rule === 'level-plain' ? 'plain' : 'island' };
}

type Measure = (world: World) => number;
const elements = (world: World): GraphElement[] => Object.values(world.finalGraph().snapshot()).flat();
const count =
  (type: string, wanted: Record<string, unknown> = {}): Measure =>
  (world) =>
    elements(world).filter(
      (each) => each.type === type && Object.entries(wanted).every(([name, value]) => each.attributes[name] === value),
    ).length;
const edges =
  (...kinds: string[]): Measure =>
  (world) =>
    kinds.reduce((sum, edge) => sum + count('stretch', { edge })(world), 0);
const fewer =
  (measure: Measure): Measure =>
  (world) =>
    -measure(world);
const fixtures =
  (model: string): Measure =>
  (world) =>
    world.layer(FIXTURES).filter((each) => each.model === model).length;
const tiles =
  (biome: string): Measure =>
  (world) =>
    tilesOf(world).filter((tile) => tile.biome === biome).length;
const boundary =
  (one: string, other: string, kind: string): Measure =>
  (world) =>
    Number(world.finalGraph().edgesBetween(`plate:zone.${one}`, `plate:zone.${other}`)[0].attributes.kind === kind);
const reachM =
  (bubble: string, pick: (...radii: number[]) => number): Measure =>
  (world) =>
    pick(...world.layer(GROUNDS).find((ground) => ground.bubble === `bubble:${bubble}`)!.radiiM);
const stationsOf = (world: World, way: string) =>
  world.layer(CORRIDORS).find((corridor) => corridor.way === way)!.stations;
const spots =
  (terrains: string[]): Measure =>
  (world) =>
    elements(world).filter(
      ({ attributes: { role, radius, terrain } }) => role === 'wild' && radius && terrains.includes(terrain as string),
    ).length;
const obeying: Measure = (world) =>
  elements(world).filter(({ attributes: { boundary, form } }) =>
    ['convergent ridge', 'divergent strait', 'transform cliff'].includes(`${boundary} ${form}`),
  ).length;
const windingOf =
  (way: string): Measure =>
  (world) => {
    const stations = stationsOf(world, way);
    return Math.round(100 * lengthOf(stations));
  };

/** What each rule's name promises that there is more of, and how far the recipe must run to show it. */
const PROMISES: Record<string, [stage: string, measure: Measure]> = {
  'found-craton': ['crust', count('plate', { crust: 'craton' })],
  'grow-continent': ['crust', count('plate', { crust: 'continental' })],
  'weld-plates': ['crust', fewer(count('plate'))],
  'absorb-sliver': ['crust', fewer(count('plate'))],
  'rift-for-water': ['boundaries', boundary('coast', 'temple', 'divergent')],
  'collide-for-gate': ['boundaries', boundary('highlands', 'temple', 'convergent')],
  'shear-for-drop': ['boundaries', boundary('coast', 'highlands', 'transform')],
  'name-boundary': ['boundaries', fewer(count('boundary', { kind: undefined }))],
  'shape-arena': ['fixtures', (world) => world.layer(FIXTURES).filter(({ name }) => name?.startsWith('den/')).length],
  'shape-hub': ['fixtures', fixtures('well')],
  'post-signs': ['fixtures', fixtures('signpost')],
  'hide-secret': ['fixtures', fixtures('bush')],
  'frame-exit': ['places', fewer(count('region', { role: 'corridor', frame: undefined }))],
  'stage-challenge': [
    'corridors',
    (world) => world.layer(CORRIDORS).flatMap(({ stations }) => setPiecesAlong(stations)).length,
  ],
  'bow-to-landmark': ['terrain', count('region', { relief: 0.35 })],
  'shape-nook': ['fixtures', fixtures('chest')],
  'shape-fork': ['grounds', fewer(reachM('fork', Math.max))],
  'raise-monument': [
    'fixtures',
    (world) => fixtures('tower')(world) * fixtures('temple')(world) * fixtures('shrine')(world),
  ],
  'settle-ground': ['fixtures', fixtures('tent')],
  'leave-ruins': ['fixtures', fixtures('pillar')],
  'wind-challenge': ['corridors', windingOf('way:wolf-pass')],
  'straighten-shortcut': ['corridors', fewer(windingOf('way:leap'))],
  'cover-ground': ['places', fewer(count('region', { role: 'ground', biome: undefined }))],
  'raise-barrier': ['barriers', count('region', { role: 'barrier' })],
  'form-from-boundary': ['barriers', obeying],
  'form-by-chance': ['barriers', fewer(count('region', { role: 'barrier', form: undefined }))],
  'fold-mountains': ['terrain', count('region', { terrain: 'mountain' })],
  'raise-highlands': ['terrain', count('region', { terrain: 'mountain', theme: 'alpine' })],
  'flood-rift': [
    'terrain',
    (world) => count('region', { terrain: 'sea' })(world) + count('region', { terrain: 'lake' })(world),
  ],
  'tilt-scarp': ['terrain', count('region', { terrain: 'mesa' })],
  'wear-shore': ['terrain', count('region', { terrain: 'lowland' })],
  'level-plain': ['terrain', count('region', { terrain: 'lowland' })],
  'enclose-lake': ['terrain', count('region', { terrain: 'lake' })],
  'grow-forest': ['terrain', count('region', { biome: 'forest' })],
  'lay-beach': ['grounds', (world) => world.layer(GROUNDS).filter(({ dips }) => dips.some((dip) => dip > 0)).length],
  'split-peak': ['features', spots(['peak'])],
  'raise-islet': ['features', spots(['hills', 'mesa', 'mountain'])],
  'sink-pool': ['features', spots(['lake'])],
  'open-spring': ['rivers', (world) => world.layer(RIVERS).length],
  'head-canyon': ['rivers', (world) => world.layer(RIVERS).filter(({ channel }) => channel[0].isSheer).length],
  'cut-canyon': ['features', count('region', { canyon: 2 })],
  'join-regions': ['features', fewer(count('region'))],
  'open-overlook': ['edges', edges('parapet', 'overlook')],
  'face-the-mountain': ['edges', count('stretch', { edge: 'cliff', beyond: 'mountain' })],
  'fence-the-yard': ['edges', edges('fence')],
  'wall-the-precinct': ['edges', edges('wall')],
  'soak-the-edge': ['edges', edges('marsh')],
  'grow-thicket': ['edges', edges('thicket')],
  'bank-the-edge': ['edges', edges('slope')],
  'fray-forest': ['cover', tiles('forest')],
  'bare-rock': ['cover', tiles('rock')],
  'shed-scree': ['cover', tiles('scree')],
  'cap-snow': ['cover', tiles('snow')],
  'wash-beach': ['cover', tiles('sand')],
  'grow-reeds': ['cover', tiles('marsh')],
};

describe('switching a rule off takes away what its name promises', () => {
  const withAll = new Map<string, World>();
  const built = (stage: string, project: Project) => {
    const key = stage + JSON.stringify(project);
    return withAll.get(key) ?? withAll.set(key, buildUpTo(stage, project)).get(key)!;
  };

  // The rules of settlements need a village or a stroke, and those of built spaces need rooms. They and the quotas have their own tests.
  const others = [CLEAR_SQUARE, ...VILLAGE_RULES, ...PIECE_RULES, ...QUOTA_RULES, ...assemble(PLANNING_STAGES).rules];
  test.each(FLAT_RECIPE.rules.filter((rule) => !others.includes(rule)).map(({ id }) => id))('%s', (id) => {
    const [stage, measure] = PROMISES[id];
    // Many rules act by chance, so one seed may show no difference.
    const gainAt = (seed: number) =>
      measure(built(stage, showcase(seed, id))) - measure(buildUpTo(stage, { ...showcase(seed, id), rulesOff: [id] }));
    const gains: number[] = [];
    const isSettled = () => gains.length >= (stage === 'cover' ? 1 : 3) && gains.some((gain) => gain > 0);
    while (!isSettled() && gains.length < 20) gains.push(gainAt(gains.length));
    expect(Math.max(...gains)).toBeGreaterThan(0);
    expect(Math.min(...gains)).toBeGreaterThanOrEqual(0);
  });
});

test('the timeline replays to the same graph forward and back, and each level has its own picture', () => {
  const world = buildUpTo('mesh', example());
  const { steps } = world.report;
  const lastOf = (level: string) => world.frameAt(steps.findLastIndex((step) => step.tier === level)).picture;
  const drawn = (level: string) =>
    Object.entries(lastOf(level))
      .flatMap(([name, value]) =>
        value && ['cells', 'courses', 'floors', 'parts', 'tiles'].includes(name) ? [name] : [],
      )
      .sort();
  expect(['flow', 'plates', 'regions', 'tiles', 'mesh'].map(drawn)).toEqual([
    ['courses'],
    ['cells', 'courses'],
    ['cells', 'courses', 'floors'],
    ['cells', 'courses', 'floors', 'tiles'],
    ['cells', 'courses', 'floors', 'parts', 'tiles'],
  ]);
  const idsAt = (step: number) =>
    new Set(Object.values(world.frameAt(step).graph).flatMap((list) => list.map(({ id }: GraphElement) => id)));
  for (const [at, { added, removed }] of [...steps.entries()].filter(
    ([at, step]) => at > 0 && step.tier !== 'tiles' && at % 7 === 0,
  )) {
    const [before, after] = [idsAt(at - 1), idsAt(at)];
    expect([...after].filter((id) => !before.has(id)).sort()).toEqual(added.toSorted());
    expect([...before].filter((id) => !after.has(id)).sort()).toEqual(removed.toSorted());
  }
});
