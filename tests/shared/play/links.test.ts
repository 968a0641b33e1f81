import { expect, test } from 'vitest';
import { distance } from '../../../shared/geometry/plane';
import { SCENE } from '../../../shared/layers/scene';
import { EYE_M, onMap } from '../../../shared/play/body';
import { apartM, playLevelOf } from '../../../shared/play/level';
import { markersOf } from '../../../shared/scene/markers';
import { raised, vectorFrom } from '../../../shared/scene/meshes/triangles';
import { isSolid } from '../../../shared/scene/scene';
import { Scenery } from '../../../shared/scene/scenery';
import { buildWorld } from '../world/buildWorld';
import { sketch } from '../world/diagrams';
import { tester } from './tester';

/** A roof and a yard on one storey, where no shaft can be, with a taller building between them. */
const across = (link: string, roofed = false) =>
  buildWorld(
    sketch(
      {
        roof: [0, 0, { kind: 'start', radius: 7, storey: 1, roofed: false }],
        tower: [22, 0, { radius: 6, storey: 3 }],
        yard: [48, 0, { kind: 'goal', radius: 8, storey: 1, roofed }],
      },
      [
        ['roof-yard', { link }],
        ['yard-tower', { link: 'teleporter' }],
      ],
      { space: 'rooms' },
    ),
  );

test.each(['zipline', 'lift', 'ladder'])('a %s is seen, and ridden over what lies between its ends', (kind) => {
  const world = across(kind);
  const level = playLevelOf(world);
  const [me, solids] = [tester(level), Scenery.of(level)];
  const { a, line } = markersOf(level, 'link').find((link) => link.kind === kind)!;
  const rig = world.layer(SCENE).parts.flatMap(({ meshes }) => meshes.filter(({ role }) => role === 'rig'));
  expect(rig.map(isSolid)).toEqual([false]);
  expect(Math.max(...rig[0].positions.filter((_, at) => at % 3 === 1))).toBeGreaterThan(16);

  me.goTo(onMap(vectorFrom(a)), 1);
  me.do({ takesLink: true });
  const ends = [line![0], line!.at(-1)!].map((end) => onMap(vectorFrom(end)));
  while (me.state.ride) {
    const before = me.state.body;
    me.do({});
    expect(apartM(before, me.state.body)).toBeLessThan(0.35);
    if (ends.every((end) => distance(end, onMap(before)) > 2))
      for (const upM of [0.1, EYE_M])
        expect(solids.clearShare(raised(before, upM), raised(me.state.body, upM))).toBe(1);
  }
  me.do({});
  expect(me.state.won).toBeDefined();
});

test.each(['zipline', 'lift', 'ladder'])('a %s that ends under a roof, with no shaft, is reported', (kind) => {
  expect(across(kind, true).report.problems).toMatchObject([
    { kind: 'no-cable', elements: [expect.any(String), 'bubble:yard'] },
  ]);
});
