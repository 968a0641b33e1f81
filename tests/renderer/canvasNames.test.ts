import fc from 'fast-check';
import { expect, test } from 'vitest';
import { labelViewOf, viewportFitting } from '../../renderer/canvas/framing';
import { marksOf } from '../../renderer/canvas/layout/editorMarks';
import { PILL_PX } from '../../renderer/canvas/layout/pills';
import { foldIdOf } from '../../renderer/canvas/layout/sketchElements';
import { extentsOf } from '../../renderer/canvas/layout/sketchExtents';
import { FOLD_PX, layOutSketch } from '../../renderer/canvas/layout/sketchLayout';
import { discOf, idOfBubble } from '../../shared/drawing/bubbles';
import { boxAtSpot } from '../../shared/drawing/labels';
import { widthOfLine, widthOfLines, wrapsOf } from '../../shared/drawing/lettering';
import { nameWrapsOf } from '../../shared/drawing/nameWraps';
import { gapBetween } from '../../shared/geometry/discs';
import { boxesMeet, type Box } from '../../shared/geometry/plane';
import { createProject } from '../../shared/project/schema';

const LONG_NAME = "Smugglers' <cache> & co";

/** A baked dungeon, whose names have little room in a small pane. */
const CROWDED = createProject({
  items: [{ id: 'key' }],
  bubbles: [
    { id: 'camp', label: 'Camp', x: -112, y: -20 },
    { id: 'tower', label: 'Bell tower', x: -112, y: -112, grants: ['key'] },
    { id: 'ruins', label: 'Ruins', x: -20, y: -20 },
    { id: 'cache', label: LONG_NAME, x: -20, y: -112 },
    { id: 'pit', label: 'Flooded pit', x: 6, y: 105 },
    { id: 'vault', label: 'Vault', x: 65, y: -20 },
    { id: 'depths', label: 'Flooded pit depths', x: 76, y: 58 },
    { id: 'boss', label: 'Broodmother', x: 162, y: 36, radius: 24 },
    { id: 'lookout', label: 'Broken lookout', x: 155, y: 118, radius: 14 },
    { id: 'gate', label: 'Gatehouse', x: 82, y: 134, radius: 16 },
    { id: 'terrace', label: 'Terrace', x: 30, y: 183, radius: 16 },
    { id: 'copper', label: 'Copper key', x: -41, y: 201, radius: 12, grants: ['key'] },
  ],
  routes: [
    ...['camp ruins', 'camp tower', 'tower cache', 'cache ruins', 'ruins vault key', 'ruins pit', 'pit camp'],
    ...['pit gate', 'gate lookout key', 'lookout boss', 'boss depths', 'depths pit', 'pit terrace', 'terrace copper'],
  ].map((words) => {
    const [from, to, requires = ''] = words.split(' ');
    return { id: `${from}-${to}`, from, to, requires };
  }),
});

const overlapsAmong = (boxes: readonly Box[]): number =>
  boxes.flatMap((box, at) => boxes.slice(0, at).filter((other) => boxesMeet(box, other))).length;

test.each([
  { zoom: 0.66, pill: undefined },
  { zoom: 0.71, pill: PILL_PX.time },
  { zoom: 0.9, pill: PILL_PX.time },
  { zoom: 1.4, pill: undefined },
])('at a zoom of $zoom, each name in a crowd is plainly its bubble’s, and nothing covers a mark', ({ zoom, pill }) => {
  const { spots } = layOutSketch(CROWDED, { zoom }, undefined, { onBubbles: pill });
  const names = CROWDED.bubbles.map((bubble) => {
    const spot = spots.get(idOfBubble(bubble))!;
    expect(spot, bubble.label).toBeDefined();
    const box = boxAtSpot(spot, 0, zoom);
    const [nearest] = [...CROWDED.bubbles].sort((a, b) => gapBetween(box, discOf(a)) - gapBetween(box, discOf(b)));
    if (!spot.leaderPx) expect(nearest.label).toBe(bubble.label);
    return box;
  });
  const { marks } = marksOf(CROWDED, zoom, { onBubbles: pill });
  expect(marks, 'Two locks, two keys and the pills').toHaveLength(4 + (pill ? CROWDED.bubbles.length : 0));
  expect(overlapsAmong([...names, ...marks])).toBe(0);
});

test('a pill on a locked route stands beside the lock, and names keep off it', () => {
  const pills = { onRoutes: new Set(['route:ruins-vault', 'route:camp-tower']) };
  const { marks } = marksOf(CROWDED, 0.7, pills);
  const names = [...layOutSketch(CROWDED, { zoom: 0.7 }, undefined, pills).spots.values()];
  expect(marks).toHaveLength(6);
  expect(overlapsAmong([...marks, ...names.map((spot) => boxAtSpot(spot, 0, 0.7))])).toBe(0);
});

test.each([350, 420, 900])('a fit to %d pixels holds the names and the fold button at the ends', (width) => {
  const project = createProject({
    bubbles: [
      { id: 'west', label: 'Bell tower', x: -300, y: 0 },
      { id: 'north', label: 'Ford', x: -300, y: -45 },
      { id: 'south', label: 'Camp', x: -300, y: 45 },
      { id: 'east', label: 'The hall of the mountain king', x: 300, y: 0 },
    ],
  });
  const [placeholders, pane] = [new Set(['bubble:west']), { width, height: 400 }];
  const viewport = viewportFitting(extentsOf(project, placeholders), pane, 2);
  const { spots } = layOutSketch(project, labelViewOf(viewport, pane), placeholders);
  for (const id of [foldIdOf('bubble:west'), 'bubble:north', 'bubble:south', 'bubble:east']) {
    const { minX, maxX } = boxAtSpot(spots.get(id)!, FOLD_PX.widthPx, viewport.zoom, FOLD_PX.heightPx);
    expect(viewport.x + minX * viewport.zoom, id).toBeGreaterThan(0);
    expect(viewport.x + maxX * viewport.zoom, id).toBeLessThan(width);
  }
});

test('a long name stays outside its bubble until it can be wrapped inside', () => {
  const project = createProject({ bubbles: [{ id: 'cache', label: LONG_NAME, x: 0, y: 0, radius: 20 }] });
  const linesAt = (zoom: number) => layOutSketch(project, { zoom }).inside.get('bubble:cache');
  expect([2, 3, 5].map(linesAt)).toEqual([undefined, 2, 1]);
  expect(nameWrapsOf(project.bubbles[0])[1].lines).toEqual(["Smugglers' ", '<cache> & co']);
});

test('wrapped text keeps to its width and lines, and loses no letter without an ellipsis', () => {
  const anyText = fc.string({ unit: fc.constantFrom(...'aiW 城😀'), maxLength: 90, size: 'max' });
  fc.assert(
    fc.property(anyText, (text) => {
      for (const lines of wrapsOf(text, 100, 3)) {
        expect(lines.length).toBeLessThanOrEqual(3);
        expect(widthOfLines(lines)).toBeLessThanOrEqual(100);
        if (lines.at(-1)?.endsWith('…')) expect(widthOfLine(text)).toBeGreaterThan(150);
        else expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
      }
    }),
    { seed: 1 },
  );
});

test('a room that lies wholly under a larger one is listed under it', () => {
  const bubbles = [
    { id: 'lobby', x: 0, y: 0, radius: 9, storey: 0 },
    { id: 'roof', x: 0, y: 0, radius: 10, storey: 12 },
  ];
  const { rows } = layOutSketch(createProject({ space: 'rooms', bubbles }), { zoom: 2 }).lists;
  expect([...rows].map(([id, { isCrowded }]) => [id, isCrowded])).toEqual([
    ['bubble:roof', false],
    ['bubble:lobby', false],
  ]);
});
