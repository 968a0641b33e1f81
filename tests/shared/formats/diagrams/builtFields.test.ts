import { expect, test } from 'vitest';
import { exportDiagram } from '../../../../shared/formats/exportDiagram';
import { importDiagram } from '../../../../shared/formats/importDiagram';
import { createProject } from '../../../../shared/project/schema';

const HOUSE = createProject({
  space: 'streets',
  style: 'modern',
  zones: [
    { id: 'house', label: 'House', space: 'rooms', style: 'timber' },
    { id: 'upper', label: 'Upper', parent: 'house' },
  ],
  bubbles: [
    { id: 'square', label: 'Square', x: -40, y: 0, radius: 12 },
    { id: 'hall', label: 'Hall', zone: 'house', x: 0, y: 0, radius: 6, storey: 0, ceiling: 3.5, shape: 'ell' },
    { id: 'roof top', label: 'Roof', zone: 'upper', x: 0, y: 0, radius: 6, storey: 1, roofed: false },
    { id: 'cellar', label: 'Cellar', zone: 'house', x: 16, y: 0, radius: 6, storey: -1 },
  ],
  routes: [
    { id: 'in', from: 'square', to: 'hall', form: 'door', oneWay: true },
    { id: 'up', from: 'hall', to: 'roof top', form: 'spiral', label: 'Up', labelBack: 'Down' },
    { id: 'down', from: 'hall', to: 'cellar', link: 'ladder' },
  ],
});

const read = (text, name) => importDiagram(new TextEncoder().encode(text), name);

const builtPartOf = ({ space, style, zones, bubbles, routes }) => ({
  space,
  style,
  zones: Object.fromEntries(zones.map((zone) => [zone.label, [zone.space, zone.style]])),
  bubbles: Object.fromEntries(
    bubbles.map(({ label, storey, roofed, ceiling, shape, radius }) => [
      label,
      [storey, roofed, ceiling, shape, radius],
    ]),
  ),
  routes: routes.map(({ form, link, oneWay }) => [form, link, oneWay].join()).sort(),
});

test.each(['dot', 'mmd'] as const)('spaces, storeys and forms come back from a .%s', async (format) => {
  const { project, warnings } = await read(await exportDiagram(HOUSE, format), `house.${format}`);
  expect(builtPartOf(project)).toEqual(builtPartOf(HOUSE));
  expect(warnings).toEqual([]);
});

test('a value that another tool meant is left out, with a warning', async () => {
  const { project, warnings } = await read('graph { a [storey=top]; a -- b [form=wavy] }', 'other.dot');
  expect([project.bubbles[0].storey, project.routes[0].form]).toEqual([undefined, undefined]);
  expect(warnings.join()).toMatch(/storey=.top.*form=.wavy/);
});

test('the SVG of stacked rooms has a plan of each storey, with its stairs', async () => {
  const words = [...(await exportDiagram(HOUSE, 'svg')).matchAll(/<text[^>]*>([^<]+)/g)].map(([, text]) => text);
  const [upper, ground, lower] = ['Storey 1', 'Ground floor', 'Storey −1'].map((heading) => words.indexOf(heading));
  expect(words.slice(upper, ground)).toEqual(expect.arrayContaining(['Roof', 'Spiral stairs']));
  expect(words.slice(upper, ground)).not.toContain('Hall');
  expect(words.slice(ground, lower)).toEqual(expect.arrayContaining(['Hall', 'Door', 'Spiral stairs', 'Ladder']));
  expect(words.slice(lower)).toContain('Cellar');
});
