import fc from 'fast-check';
import { produce } from 'immer';
import { expect, test } from 'vitest';
import { readProject, writeProject } from '../../../../shared/formats/craton';
import { DIAGRAM_WRITERS } from '../../../../shared/formats/exportDiagram';
import { signedDistance } from '../../../../shared/geometry/plane';
import { moveDoor, setOutline } from '../../../../shared/project/edits/sketch/outlines';
import { reverseRoutes } from '../../../../shared/project/edits/sketch/routes';
import { scaleSketch } from '../../../../shared/project/edits/sketch/scale';
import { chooseSymmetry, keepingSymmetry } from '../../../../shared/project/edits/symmetry/keepSymmetry';
import { cornersOfFigure, FIGURE_KINDS, figureOf } from '../../../../shared/project/figures';
import type { Edit, Project } from '../../../../shared/project/schema';
import { sketch } from '../../world/diagrams';

const edited = (project: Project, ...edits: Edit[]) =>
  edits.reduce((before, edit) => produce(before, keepingSymmetry(edit)), project);

const pointsOf = (text: string) =>
  text.split(', ').map((corner) => ({ x: Number(corner.split(' ')[0]), y: Number(corner.split(' ')[1]) }));

const cornersOn = ({ bubbles }: Project, at: number) =>
  bubbles[at].outline?.map(([x, y]) => `${bubbles[at].x! + x} ${bubbles[at].y! + y}`).join(', ');

const ELL = '-90 10, -50 10, -50 -4, -76 -4, -76 -30, -90 -30';
const DRAWN = edited(
  sketch({ camp: [-80, 0], hub: [0, 0] }, [['camp-hub', { gate: 30 }]]),
  setOutline('camp', pointsOf(ELL)),
  moveDoor('r0', 'from', { x: -50, y: 2 }),
);

test('a twin has the image of an outline and its doors, and one on the mirror stays even', () => {
  const square = pointsOf('-10 -10, 10 -10, 10 10, -10 10');
  const project = edited(
    DRAWN,
    chooseSymmetry('left-right', { x: 0, y: 0 }),
    setOutline('hub', square),
    setOutline('hub', square.with(1, { x: 16, y: -12 })),
  );
  expect(cornersOn(project, 2)).toBe('90 10, 50 10, 50 -4, 76 -4, 76 -30, 90 -30');
  expect(project.routes[1]).toMatchObject({ fromDoor: [-30, 2], gate: 30 });
  expect(cornersOn(project, 1)).toBe('-16 -12, 16 -12, 10 10, -10 10');
});

test('outlines, doors and gates are scaled, reversed and saved', () => {
  const project = edited(DRAWN, scaleSketch(0.5), reverseRoutes(['r0']));
  expect(project.bubbles[0].outline?.slice(0, 2)).toEqual([
    [-5, 5],
    [15, 5],
  ]);
  expect(project.routes[0]).toMatchObject({ toDoor: [15, 1], gate: 70 });
  expect(project.routes[0].fromDoor).toBeUndefined();
  expect(readProject(writeProject(project), '')).toEqual(project);
});

test('a centre that an outline leaves outside is brought in, and nothing else moves', () => {
  const beside = '-70 20, -30 20, -30 40, -70 40';
  const project = edited(DRAWN, setOutline('camp', pointsOf(beside)));
  const [{ x, y }, [across, down]] = [project.bubbles[0], project.routes[0].fromDoor!];
  expect([cornersOn(project, 0), x! + across, y! + down]).toEqual([beside, -50, 2]);
  expect(signedDistance(pointsOf(beside), x!, y!)).toBeLessThan(-3);
});

test('the SVG draws an outline in place of a disc', async () => {
  const svg = JSON.stringify(await DIAGRAM_WRITERS.svg.write(DRAWN));
  expect(svg).toContain('M-180.00 20.00L-100.00 20.00L-100.00 -8.00');
});

test('the sizes of a rectangle, an L or a cross are read back from its corners', () => {
  const pair = (min: number, max: number) => fc.record({ x: fc.integer({ min, max }), y: fc.integer({ min, max }) });
  const sign = fc.constantFrom(-1, 1);
  const anyFigure = fc.record({
    kind: fc.constantFrom(...FIGURE_KINDS),
    middle: pair(-99, 99),
    sizeM: pair(21, 80),
    armM: pair(2, 20),
    notch: fc.record({ x: sign, y: sign }),
  });
  fc.assert(
    fc.property(anyFigure, ({ kind, middle, sizeM, armM, notch }) => {
      const read = figureOf(cornersOfFigure({ kind, middle, sizeM, armM, notch }).reverse());
      expect(read).toMatchObject({
        kind,
        sizeM: { ...sizeM },
        ...(kind !== 'rectangle' && { armM: { ...armM } }),
        ...(kind === 'ell' && { notch: { ...notch } }),
      });
    }),
    { seed: 19 },
  );
});
