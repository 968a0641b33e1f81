import { describe, expect, test } from 'vitest';
import { importDiagram } from '../../../shared/formats/importDiagram';
import { keyedUnit } from '../../../shared/geometry/hash';
import { facesOf } from '../../../shared/project/layout/faces';
import { placeBubbles } from '../../../shared/project/layout/placeBubbles';
import { createProject, type Project } from '../../../shared/project/schema';
import { hasReferenceData, referenceFile, referenceJson } from '../../referenceData';
import { diagramOf, measureLayout, planarDiagram } from './measureLayout';

const pairsOf = (text: string) => text.split(' ').map((pair) => [...pair].map(Number));
const K5 = diagramOf(5, pairsOf('01 02 03 04 12 13 14 23 24 34'));
const K33 = diagramOf(6, pairsOf('03 04 05 13 14 15 23 24 25'));
const PETERSEN = diagramOf(10, pairsOf('01 12 23 34 40 05 16 27 38 49 57 79 96 68 85'));

const measured = async (project: Project) => measureLayout(await placeBubbles(project));

function expectRoomy(layout: ReturnType<typeof measureLayout>, { fanDeg = 35, clearanceM = 22, meanRouteM = 60 } = {}) {
  expect(layout.fanDeg).toBeGreaterThanOrEqual(fanDeg);
  expect(layout.clearanceM).toBeGreaterThanOrEqual(clearanceM);
  expect(layout.bubbleGapM).toBeGreaterThan(30);
  expect(layout.shortestRouteM).toBeGreaterThan(38);
  expect(layout.meanRouteM).toBeLessThan(meanRouteM);
}

test.each([1, 2, 3, 4, 5])('planar graph %i, of 100 bubbles, is roomy and has no crossing', async (seed) => {
  const layout = await measured(planarDiagram(100, seed));
  expect(layout.crossings).toBe(0);
  expectRoomy(layout);
});

test.each([8, 19])('planar graph %i, which a stress layout leaves tangled, has no crossing', async (seed) => {
  expect((await measured(planarDiagram(100, seed))).crossings).toBe(0);
});

test.each([
  ['K5', K5, 1],
  ['K3,3', K33, 1],
  ["Petersen's graph", PETERSEN, 2],
])('%s has the fewest crossings that it can, and steep ones', async (_, project, crossings) => {
  const layout = await measured(project);
  expect(layout.crossings).toBe(crossings);
  expect(layout.crossingDeg).toBeGreaterThan(45);
});

test('neither the order of the file nor the seed has an effect', async () => {
  const project = planarDiagram(30, 7);
  const turned = { ...project, seed: 9, bubbles: project.bubbles.toReversed(), routes: project.routes.toReversed() };
  expect((await placeBubbles(turned)).bubbles.toReversed()).toEqual((await placeBubbles(project)).bubbles);
});

test('bubbles that have a position keep it, and the rest find room among them, whatever their size', async () => {
  const { bubbles, routes } = diagramOf(9, pairsOf('01 12 23 30 34 56'));
  Object.assign(bubbles[0], { x: 500.5, y: -300 });
  Object.assign(bubbles[2], { x: 640, y: -300 });
  Object.assign(bubbles[4], { radius: 70 });
  Object.assign(bubbles[8], { x: 570, y: -100 });
  const placed = await placeBubbles(createProject({ bubbles, routes }));
  expect(placed.bubbles).toMatchObject(bubbles);
  expectRoomy(measureLayout(placed));
  expect(await placeBubbles(placed)).toBe(placed);
});

test('bubbles that no route joins to their zone are laid beside it, and not among another', async () => {
  const members = { caves: 'a b lone', town: 'c d e f', crypt: 'tomb', isles: 'i j k' };
  const project = await placeBubbles(
    createProject({
      zones: [{ id: 'caves' }, { id: 'town' }, { id: 'crypt', parent: 'town' }, { id: 'isles' }],
      bubbles: Object.entries(members).flatMap(([zone, ids]) => ids.split(' ').map((id) => ({ id, zone }))),
      routes: ['ab', 'bc', 'cd', 'de', 'ef'].map((id) => ({ id, from: id[0], to: id[1] })),
    }),
  );
  const at = (id: string) => project.bubbles.find((bubble) => bubble.id === id)!;
  const gapM = (id: string, others: string) =>
    Math.min(...others.split(' ').map((other) => Math.hypot(at(id).x! - at(other).x!, at(id).y! - at(other).y!)));
  for (const gap of [gapM('lone', 'a b'), gapM('tomb', members.town), gapM('i', 'j k'), gapM('k', 'i j')])
    expect(gap).toBeLessThan(100);
  expect(gapM('lone', 'a b')).toBeLessThan(gapM('lone', members.town));
  expectRoomy(measureLayout(project));
});

describe('the search for faces', () => {
  const adjacencyOf = ({ bubbles, routes }: Project) =>
    bubbles.map(({ id }) =>
      routes
        .flatMap(({ from, to }) => (from === id ? [to] : to === id ? [from] : []))
        .map((end) => Number(end.slice(1))),
    );

  test("gives a planar graph faces that close up into a sphere, by Euler's formula", () => {
    for (let seed = 0; seed < 100; seed++) {
      const adjacency = adjacencyOf(planarDiagram(3 + Math.floor(40 * keyedUnit(seed)), seed));
      const faces = facesOf(adjacency)!;
      const sides = faces.flatMap((face) => face.map((from, at) => `${from} ${face[(at + 1) % face.length]}`));
      expect(new Set(sides).size).toBe(sides.length);
      expect(sides).toEqual(
        expect.arrayContaining(adjacency.flatMap((ends, from) => ends.map((to) => `${from} ${to}`))),
      );
      expect(adjacency.length - sides.length / 2 + faces.length).toBe(2);
    }
  });

  test('gives none to a graph that is not planar', () => {
    expect([K5, K33, PETERSEN].map(adjacencyOf).map(facesOf)).toEqual([undefined, undefined, undefined]);
  });
});

describe.skipIf(!hasReferenceData)('real dungeons', () => {
  /** These have cycles that lie within cycles, which need longer routes or narrower angles. */
  const NESTED = ['LA_5.dot', 'LA_8.dot', 'LoZ_9.dot', 'LttP_1.dot', 'LttP_6.dot'];
  const NOT_PLANAR = 'LA_7.dot';

  test.each(hasReferenceData ? Object.keys(referenceJson<object>('zelda/expected.json')) : [''])('%s', async (name) => {
    const layout = await measured((await importDiagram(referenceFile(`zelda/${name}`), name)).project);
    expect(layout.crossings).toBe(name === NOT_PLANAR ? 1 : 0);
    expect(layout.crossingDeg).toBeGreaterThan(60);
    expectRoomy(layout, NESTED.includes(name) ? { fanDeg: 15, clearanceM: 18, meanRouteM: 90 } : {});
  });
});

test('a lone new bubble is placed beside its neighbour, among others that are not joined', async () => {
  const bubbles = [
    { id: 'camp', radius: 14 },
    { id: 'well', x: -160, y: 90 },
    { id: 'yard', x: -140, y: -40 },
    { id: 'vault', x: 0, y: 0 },
  ];
  const placed = await placeBubbles(createProject({ bubbles, routes: [{ id: 'lane', from: 'camp', to: 'yard' }] }));
  expect(Math.hypot(placed.bubbles[0].x! + 140, placed.bubbles[0].y! + 40)).toBeLessThan(120);
});
