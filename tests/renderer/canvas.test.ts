import { expect, test } from 'vitest';
import { labelSpotsOf as regionSpotsOf } from '../../renderer/canvas/derived/derivedElements';
import type { LabelView } from '../../renderer/canvas/framing';
import { createSketchElements, foldIdOf } from '../../renderer/canvas/layout/sketchElements';
import { layOutSketch } from '../../renderer/canvas/layout/sketchLayout';
import { LABEL_SIDES } from '../../shared/drawing/labels';
import { widthOfText } from '../../shared/drawing/lettering';
import { startHistory, withEdit } from '../../shared/project/edits/history';
import { moveBubbles } from '../../shared/project/edits/sketch/move';
import { createProject, type Project } from '../../shared/project/schema';

const PANE_OF_400: LabelView = { zoom: 1, pane: { minX: -200, maxX: 200, minY: -500, maxY: 500 } };

test('when one of 500 bubbles moves, React Flow is handed only it and its routes anew', () => {
  const ids = Array.from({ length: 500 }, (_, at) => `b${at}`);
  const project = createProject({
    bubbles: ids.map((id, at) => ({ id, x: (at % 25) * 100, y: Math.floor(at / 25) * 100 })),
    routes: ids.slice(1).flatMap((to, at) => ((at + 1) % 25 ? [{ id: to, from: ids[at], to }] : [])),
  });
  const elementsOf = createSketchElements();
  const drawn = (sketch: Project) => {
    const now = layOutSketch(sketch, { zoom: 1 });
    return Object.values(elementsOf(sketch, new Set(), { now, before: now, share: 1 })).flat();
  };

  const before = new Set(drawn(project));
  const moved = withEdit(startHistory(project), 'Move', moveBubbles(new Map([['b260', { x: 1010, y: 1005 }]]))).project;
  const anew = drawn(moved).filter((element) => !before.has(element));
  expect(anew.map(({ id }) => id)).toEqual(['bubble:b260', 'route:b260', 'route:b261']);
});

test('a placeholder’s fold button keeps off a neighbour and off its own name', () => {
  const bubbles = [0, -45].map((y, at) => ({ id: `b${at}`, x: 0, y, radius: 20 }));
  const { spots } = layOutSketch(createProject({ bubbles }), PANE_OF_400, new Set(['bubble:b0']));
  const [fold, name] = [spots.get(foldIdOf('bubble:b0'))!, spots.get('bubble:b0')!];
  expect(['above', name.side]).not.toContain(fold.side);
  expect(spots.has(foldIdOf('bubble:b1'))).toBe(false);
});

test.each([0.15, 0.4, 1])('at a zoom of %d, no zone’s name stands in the zone that it touches', (zoom) => {
  const zones = ['north', 'middle', 'south'].map((id) => ({ id, label: id }));
  const bubbles = Array.from({ length: 9 * 20 }, (_, at) => {
    const row = Math.floor(at / 20);
    return { id: `b${at}`, x: (at % 20) * 80, y: row * 80, radius: 20, zone: zones[Math.floor(row / 3)].id };
  });
  const { zoneNames } = layOutSketch(createProject({ zones, bubbles }), { zoom });
  zones.forEach(({ id }, band) => {
    const { side, ...offset } = zoneNames.get(id)!;
    const [x, y] = [760 + offset.x, 80 + 240 * band + offset.y];
    const middleY = y + (10 * LABEL_SIDES[side].y) / zoom;
    const isOverSketch = x > -30 && x < 1550 && middleY > -40 && middleY < 680;
    if (isOverSketch) expect(Math.floor((middleY + 40) / 240), id).toBe(band);
  });
});

test('no region’s name is cut by the edge of the pane, and those beyond it keep theirs', () => {
  const label = 'Branholm Scarp';
  const xs = [-400, -215, -180, 0, 184, 196, 230];
  const nodes = xs.map((x, at) => ({
    id: `${x}`,
    type: 'region',
    attributes: { role: 'terrane', label, x, y: 60 * at },
  }));
  const spots = regionSpotsOf({ nodes, edges: [] }, PANE_OF_400);
  expect([...spots.keys()]).toEqual(expect.arrayContaining(['-400', '-180', '0', '184']));
  const halfPx = widthOfText(label) / 2;
  for (const { x, side } of spots.values()) {
    const middle = x + halfPx * LABEL_SIDES[side].x;
    expect(Math.abs(Math.abs(middle) - 200)).toBeGreaterThanOrEqual(halfPx);
  }
});
