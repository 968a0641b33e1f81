import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { Memo } from '../../../shared/cache/memo';
import { bake } from '../../../shared/flow/growth/bake';
import { growSketch } from '../../../shared/flow/growth/grownSketch';
import { moveBubbles } from '../../../shared/project/edits/sketch/move';
import { buildWorld } from '../world/buildWorld';
import { recipeOf, stagesUpTo } from '../world/recipes';
import { layoutFaults, placesOf } from './layoutFaults';
import { CRAMPED, ROOMY } from './placeholderSketches';

const SEEDS = [1, 2, 3];
const CLEAR = { overlaps: 0, onRoutes: 0, crossings: 0 };
const memo = new Memo();
const grown = (sketch) => growSketch(sketch, memo).project;
const apartM = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const withPlaces = (sketch, places) => produce(sketch, moveBubbles(places));
const dragged = (sketch, dx, dy) => {
  const { id, x, y } = sketch.bubbles.find(({ program }) => program);
  return withPlaces(sketch, new Map([[id, { x: x + dx, y: y + dy }]]));
};
const longestMoveM = (before, after) =>
  Math.max(...after.bubbles.map((bubble) => apartM(bubble, placesOf(before).get(bubble.id))));

describe('a placeholder’s rooms', () => {
  test.each(Object.keys(ROOMY))('grow into free ground, and move nothing that was drawn (%s)', (name) => {
    for (const sketch of SEEDS.map(ROOMY[name])) {
      expect(layoutFaults(sketch, grown(sketch))).toMatchObject({ ...CLEAR, movedM: 0, stretch: 1 });
    }
  });

  test.each(Object.keys(CRAMPED))('push a cramped sketch apart, and ask no more once it is (%s)', (name) => {
    for (const sketch of SEEDS.map(CRAMPED[name])) {
      const built = grown(sketch);
      const faults = layoutFaults(sketch, built);
      expect(faults).toMatchObject(CLEAR);
      expect(faults.movedM).toBeLessThan(400);
      expect(placesOf(grown(withPlaces(sketch, placesOf(built))))).toEqual(placesOf(built));
    }
  });

  test('keep clear of a route’s bends', () => {
    for (const seed of SEEDS) {
      const sketch = produce(ROOMY.chain(seed), ({ routes }) => {
        const waypoints = [-170, 200].map((y) => [160, y]);
        routes.push({ ...routes[0], id: 'round', from: 'camp', to: 'gate', waypoints });
      });
      expect(layoutFaults(sketch, grown(sketch))).toMatchObject({ ...CLEAR, movedM: 0 });
    }
  });

  test('do not depend on the order of the file, or on what was cached', () => {
    for (const sketch of [ROOMY.pair(1), CRAMPED.abreast(1)]) {
      const reversed = { ...sketch, bubbles: sketch.bubbles.toReversed(), routes: sketch.routes.toReversed() };
      expect(placesOf(growSketch(reversed).project)).toEqual(placesOf(grown(sketch)));
    }
  });

  test('follow a small drag, and keep their shape through a long one', () => {
    for (const sketch of [ROOMY.corner(1), ROOMY.chain(1), ROOMY.leaf(1), CRAMPED.enclosedLeaf(1)]) {
      const built = grown(sketch);
      for (const dx of [-2, 2]) expect(longestMoveM(built, grown(dragged(sketch, dx, dx)))).toBeLessThan(50);
      const rooms = built.bubbles.filter(({ id }) => !placesOf(sketch).has(id));
      const far = placesOf(grown(dragged(sketch, -300, 240)));
      for (const [a, b] of rooms.flatMap((one) => rooms.map((other) => [one, other]))) {
        expect(Math.abs(apartM(far.get(a.id), far.get(b.id)) - apartM(a, b))).toBeLessThan(3);
      }
    }
  });

  test('bake where they were shown, though a neighbour had a say in that', () => {
    const sketch = ROOMY.pair(1);
    for (const id of ['bubble:crypt', 'bubble:mine']) {
      expect(longestMoveM(grown(sketch), produce(sketch, bake(sketch, [id])))).toBe(0);
    }
  });
});

describe('the warning that something was moved', () => {
  const flatRecipe = recipeOf(stagesUpTo('room'));
  const warningsOf = (sketch) => buildWorld({ ...sketch, flatRecipe }).report.problems;

  test('names the placeholder that pushed the sketch apart, until the room is made', () => {
    const sketch = CRAMPED.enclosed(1);
    const message = expect.stringMatching(/^To make room for "keep", the land moves \d bubbles by up to \d+ m/);
    expect(warningsOf(sketch)).toMatchObject([{ kind: 'moved', elements: ['bubble:keep'], message }]);
    expect(warningsOf(withPlaces(sketch, placesOf(grown(sketch))))).toEqual([]);
    expect(warningsOf(ROOMY.corner(1))).toEqual([]);
  });

  test('does not ask for a grown room to be drawn elsewhere', () => {
    // The climb from so high an entrance needs longer routes than a layout leaves.
    const sketch = produce(ROOMY.leaf(1), ({ bubbles }) => {
      bubbles.find(({ program }) => program).height = 120;
    });
    const isDrawn = ({ elements: [id] }) => placesOf(sketch).has(id.slice('bubble:'.length));
    const ofRooms = warningsOf(sketch).filter((warning) => !isDrawn(warning));
    expect(ofRooms).not.toEqual([]);
    for (const { message } of ofRooms) expect(message).toMatch(/a room of "mine", was moved \d+ m.* Reroll "mine"/);
  });
});
