import { expect, test } from 'vitest';
import { widthOfText } from '../../renderer/canvas/labels';
import { createSketchElements } from '../../renderer/canvas/sketch/sketchElements';
import { labelSpotsOf } from '../../renderer/canvas/sketch/sketchLabels';
import { startHistory, withEdit } from '../../shared/project/edits/history';
import { moveBubbles } from '../../shared/project/edits/move';
import { createProject, type Project } from '../../shared/project/schema';

test('when one of 500 bubbles moves, React Flow is handed only it and its routes anew', () => {
  const ids = Array.from({ length: 500 }, (_, at) => `b${at}`);
  const project = createProject({
    bubbles: ids.map((id, at) => ({ id, x: (at % 25) * 100, y: Math.floor(at / 25) * 100 })),
    routes: ids.slice(1).flatMap((to, at) => ((at + 1) % 25 ? [{ id: to, from: ids[at], to }] : [])),
  });
  const elementsOf = createSketchElements();
  const drawn = (sketch: Project) => Object.values(elementsOf(sketch, new Set(), labelSpotsOf(sketch, 1, 400))).flat();

  const before = new Set(drawn(project));
  const moved = withEdit(startHistory(project), 'Move', moveBubbles(new Map([['b260', { x: 1010, y: 1005 }]]))).project;
  const anew = drawn(moved).filter((element) => !before.has(element));
  expect(anew.map(({ id }) => id)).toEqual(['bubble:b260', 'route:b260', 'route:b261']);
});

test('long names at the ends of a sketch that fills its pane stay inside it', () => {
  const label = 'The hall of the mountain king';
  const bubbles = [-166, 166].map((x, at) => ({ id: `b${at}`, label, x, y: 0, radius: 20 }));
  const spots = [...labelSpotsOf(createProject({ bubbles }), 1, 400).values()];
  expect(spots).toHaveLength(2);
  for (const { x } of spots) expect(Math.abs(x) + widthOfText(label) / 2).toBeLessThanOrEqual(200);
});
