import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { drawio, edge, element, outline, pngWith, read, scene, vertex } from './diagramFiles';

describe('draw.io', () => {
  const ROW = [vertex('a', 'Hall', [0, 0]), vertex('b', 'Well', [200, 0]), vertex('c', 'Yard', [400, 0])];
  const readCells = (...cells: string[]) => read(drawio(...cells), 'a.drawio');

  test.each([
    ['', 'Hall > Well'],
    ['shape=link', 'Hall - Well'],
    ['shape=flexArrow;endArrow=classic;startArrow=classic', 'Hall - Well'],
    ['shape=arrow;endArrow=none', 'Hall > Well'],
    ['endArrow=;startArrow=block', 'Well > Hall'],
  ])('an arrow of style %j leads as it is drawn', async (style, route) => {
    expect(outline((await readCells(...ROW, edge('a', 'b', style))).project).routes).toEqual([route]);
  });

  test('bends become waypoints in the direction of travel, and small jogs do not', async () => {
    const { project } = await readCells(
      ...ROW,
      edge('a', 'c', 'startArrow=classic;endArrow=none', [
        [50, 225],
        [250, 230],
        [450, 225],
      ]),
      edge('a', 'b', '', [
        [150, 30],
        [150, 20],
      ]),
    );
    expect(project.routes).toMatchObject([
      {
        from: 'c',
        waypoints: [
          [80, 80],
          [-80, 80],
        ],
      },
      { waypoints: [] },
    ]);
  });

  test('bends that share a trunk or graze a bubble are left to the land, with a warning', async () => {
    const { project, warnings } = await readCells(
      ...ROW,
      vertex('d', 'Pit', [200, -200]),
      edge('a', 'c', '', [
        [50, 225],
        [450, 225],
      ]),
      edge('b', 'c', '', [
        [250, 225],
        [450, 225],
      ]),
      edge('a', 'b', '', [[200, -150]]),
    );
    expect(project.routes.flatMap(({ waypoints }) => waypoints)).toEqual([]);
    expect(warnings).toEqual([expect.stringContaining('"Hall" to "Yard", "Well" to "Yard", "Hall" to "Well"')]);
  });

  test('a floor plan’s frames are zones, its rooms stay near, and its lack of routes is warned of', async () => {
    const { project, warnings } = await readCells(
      vertex('house', 'House', [-20, -40, 500, 300]),
      vertex('floor', '', [0, 0, 300, 150]),
      vertex('title', 'Cellar', [0, 0, 80, 20], 'text'),
      vertex('a', 'Vat', [0, 60]),
      vertex('b', 'Store', [100, 60]),
    );
    expect(outline(project).bubbles).toEqual(['House/Cellar/Vat', 'House/Cellar/Store']);
    expect(project.bubbles.map(({ x }) => x)).toEqual([-40, 40]);
    expect(warnings).toEqual([expect.stringContaining('No routes were found')]);
  });

  test('an outline among arrows stays a bubble, is warned of, and does not fling the rest apart', async () => {
    const { project, warnings } = await readCells(vertex('o', 'Wing', [-10, -100, 530, 260]), ...ROW, edge('a', 'b'));
    expect(project.bubbles[3].x! - project.bubbles[2].x!).toBeLessThan(120);
    expect(warnings).toEqual([expect.stringMatching(/drawn around others.*"Wing"/)]);
  });

  test('a hidden layer is left out with all that is on it or ends on it', async () => {
    const { project, warnings } = await readCells(
      ...ROW.slice(0, 2),
      '<mxCell id="old" value="Draft" parent="0" visible="0"/>',
      vertex('g', 'Crypt', [0, 300, 300, 200], 'swimlane', 'old'),
      vertex('h', 'Tomb', [10, 40], '', 'g'),
      edge('a', 'h'),
      edge('a', 'b', '', [], 'old'),
      edge('b', 'a'),
    );
    expect(outline(project)).toEqual({ bubbles: ['Hall', 'Well'], routes: ['Well > Hall'] });
    expect([project.zones, warnings]).toEqual([[], ['Left out the hidden layers: "Draft".']]);
  });

  test('a shape is one bubble with its grouped text, its ports and its rows', async () => {
    const { project, warnings } = await readCells(
      vertex('g', '', [0, 0, 100, 90], 'group'),
      vertex('icon', '', [0, 0], 'ellipse', 'g'),
      vertex('name', 'Forge', [0, 60, 100, 30], 'text;html=1', 'g'),
      vertex('b', '', [200, 0]),
      vertex('over', 'Gate', [210, 10, 60, 30], 'text'),
      vertex('port', '', [1, 0.5, 8, 8], '', 'b').replace('<mxGeometry', '<mxGeometry relative="1"'),
      vertex('list', 'Shop', [400, 0], 'swimlane;childLayout=stackLayout'),
      vertex('row', 'Rope', [0, 26], 'text', 'list'),
      vertex('remark', 'Too long?', [200, 200], 'text'),
      edge('g', 'over'),
      edge('port', 'row'),
    );
    expect(outline(project)).toEqual({ bubbles: ['Forge', 'Gate', 'Shop'], routes: ['Forge > Gate', 'Gate > Shop'] });
    expect(project).toMatchObject({
      zones: [],
      bubbles: [{ id: 'icon' }, { id: 'b' }, { notes: 'Rope' }],
      stickyNotes: [{ text: 'Too long?', x: 0, y: 80 }],
    });
    expect(warnings).toEqual([]);
  });

  test('placeholders are filled from the shape, its container, the page and the file', async () => {
    const withData = (id, data, parent, x) =>
      `<object id="${id}" ${data}><mxCell vertex="1" parent="${parent}"><mxGeometry x="${x}" width="9" height="9"/></mxCell></object>`;
    const { project } = await readCells(
      withData('z', 'label="%page% of %game%" placeholders="1" floor="2"', '1', 0),
      withData('a', 'label="%room% %floor% %%room% %unset%" placeholders="1" room="Hall"', 'z', 0),
      withData('b', 'label="%room%" room="Off"', 'z', 50),
    );
    expect(outline(project).bubbles).toEqual(['Keep of Ember/Hall 2 %room% %unset%', 'Keep of Ember/%room%']);
  });

  test('warnings name shapes by their labels, and never by the ids that draw.io made up', async () => {
    const { warnings } = await readCells(
      vertex('xK9-1', 'Hall', [0, 0]),
      vertex('xK9-2', '', [200, 0, 300, 300], 'swimlane'),
      vertex('xK9-3', '', [0, 30], '', 'xK9-2'),
      edge('xK9-1', 'xK9-1'),
      edge('xK9-1', 'xK9-2'),
      edge('xK9-3', 'xK9-1', 'opacity=0'),
    );
    expect(warnings.join('\n')).toMatch(
      /an unnamed shape to "Hall".*\n.*"Hall" to an unnamed group.*\n.*itself, at "Hall"/,
    );
  });
});

describe('JSON Canvas', () => {
  const canvas = (nodes, edges = []) => JSON.stringify({ nodes, edges });

  test('cards, groups, ends and colours are read, whatever the file is called', async () => {
    const { project, warnings } = await read(
      canvas(
        [
          element('a', 'text', [0, 0], { text: '# The **old_mill**\nIt turns.\n\n- flour', color: '4' }),
          element('b', 'file', [200, 0], { file: 'Places/St. Anne.md', color: '#2060ff' }),
          element('c', 'file', [400, 0], { file: 'Keep.md', subpath: '#Roof' }),
          element('d', 'link', [600, 0], { url: 'https://example.org/cave' }),
          element('e', 'text', [800, 0], { text: '[[Places/Ford|The ford]] by\n[[Places/Weir]]' }),
          element('inner', 'group', [-10, -10, 130, 80], { label: 'Mill' }),
          element('outer', 'group', [-30, -30, 350, 150], { label: 'Vale', color: '1' }),
        ],
        [
          { fromNode: 'a', toNode: 'b', label: 'lane' },
          { fromNode: 'b', toNode: 'c', toEnd: 'none' },
          { fromNode: 'c', toNode: 'd', fromEnd: 'arrow', toEnd: 'none' },
          { fromNode: 'e', toNode: 'outer' },
        ],
      ),
      'map.json',
    );
    expect(outline(project)).toEqual({
      bubbles: [
        'Vale/Mill/The old_mill',
        'Vale/St. Anne',
        'Keep: Roof',
        'https://example.org/cave',
        'The ford by Weir',
      ],
      routes: ['The old_mill > St. Anne: lane', 'St. Anne - Keep: Roof', 'https://example.org/cave > Keep: Roof'],
    });
    expect(project.bubbles.slice(0, 2)).toMatchObject([
      { x: -160, color: 'green', notes: 'It turns.\n\n- flour' },
      { x: -80, color: 'blue' },
    ]);
    expect(warnings).toEqual([expect.stringContaining('"The ford by Weir" to "Vale"')]);
  });

  test('an empty canvas says so, and a damaged one names the place', async () => {
    expect((await read('{}', 'a.canvas')).warnings).toEqual(['No bubbles were found.']);
    await expect(read(canvas([{ id: 'a', type: 'text' }]), 'a.canvas')).rejects.toThrow('a.canvas, nodes[0].x');
    const twin = element('a', 'text', [0, 0]);
    await expect(read(canvas([twin, twin]), 'a.canvas')).rejects.toThrow('two shapes have the id "a"');
  });
});

describe('Excalidraw', () => {
  const words = (id, text, box, more = {}) => element(id, 'text', box, { text, ...more });
  const arrow = (id, from, to, more = {}) =>
    element(id, 'arrow', [0, 0], { startBinding: { elementId: from }, endBinding: { elementId: to }, ...more });
  const SCENE = scene(
    element('f', 'frame', [-50, -50, 400, 150], { name: 'Côte' }),
    element('a', 'rectangle', [0, 0], { frameId: 'f', backgroundColor: '#ffc9c9' }),
    words('at', 'Har\nbour', [0, 0], { containerId: 'a', originalText: 'Harbour', frameId: 'f' }),
    element('b', 'ellipse', [200, 0], {
      frameId: 'f',
      groupIds: ['g'],
      backgroundColor: 'transparent',
      strokeColor: '#2f9e44',
    }),
    words('bt', 'Mill', [200, 55, 100, 20], { frameId: 'f', groupIds: ['g'] }),
    element('ring', 'rectangle', [380, -60, 360, 200], { groupIds: ['h'] }),
    words('title', 'Hills', [390, -55, 60, 20], { groupIds: ['h'] }),
    element('c', 'diamond', [400, 0], { groupIds: ['h'] }),
    words('ct', 'Cairn', [420, 10, 60, 20], { groupIds: ['h'] }),
    words('d', 'Peak', [600, 0], { groupIds: ['h'] }),
    element('gone', 'rectangle', [0, 500], { isDeleted: true }),
    words('remark', 'Add a boss\nhere', [300, 200]),
    element('doodle', 'freedraw', [0, 300]),
    arrow('ab', 'a', 'b'),
    words('abt', 'coast road', [120, 0], { containerId: 'ab' }),
    arrow('ac', 'a', 'ct', {
      x: 50,
      y: 50,
      points: [
        [0, 0],
        [200, 275],
        [400, 0],
      ],
      startArrowhead: 'dot',
      endArrowhead: null,
    }),
    arrow('cd', 'c', 'd', { startArrowhead: 'arrow', endArrowhead: 'triangle' }),
    element('line', 'line', [305, 25], {
      points: [
        [0, 0],
        [90, 0],
      ],
    }),
    arrow('loose', 'a', 'gone', {
      points: [
        [0, 0],
        [650, 20],
      ],
    }),
  );
  const OUTLINE = {
    bubbles: ['Côte/Harbour', 'Côte/Mill', 'Hills/Cairn', 'Hills/Peak'],
    routes: ['Harbour > Mill: coast road', 'Cairn > Harbour', 'Cairn - Peak', 'Mill - Cairn'],
  };

  test('shapes, their words, frames, outlines, arrows and lines are read as they look', async () => {
    const { project, warnings } = await read(SCENE, 'a.excalidraw');
    expect(outline(project)).toEqual(OUTLINE);
    expect(project.zones).toHaveLength(2);
    expect(project.bubbles.map(({ color }) => color)).toEqual(['red', 'green', undefined, undefined]);
    expect(project.routes[1].waypoints).toEqual([[-40, 120]]);
    expect(project.stickyNotes).toMatchObject([{ text: 'Add a boss\nhere', x: 0, y: 80 }]);
    expect(warnings).toEqual([expect.stringContaining('1 of 5 arrows'), expect.stringContaining('1 picture')]);
    const joined = await read(SCENE, 'a.excalidraw', { joinLoose: true });
    expect(outline(joined.project).routes).toContain('Harbour > Peak');
  });

  const envelope = Buffer.from(
    JSON.stringify({
      version: '1',
      encoding: 'bstring',
      compressed: true,
      encoded: deflateSync(SCENE).toString('latin1'),
    }),
    'latin1',
  );
  const NOTE = '---\n\nexcalidraw-plugin: parsed\n---\n## Drawing\n```';
  test.each([
    ['the clipboard', SCENE.replace('"excalidraw"', '"excalidraw/clipboard"')],
    ['a PNG', pngWith('tEXt', 'application/vnd.excalidraw+json', envelope)],
    [
      'an SVG',
      `<svg><!-- payload-type:application/vnd.excalidraw+json --><!-- payload-start -->${envelope.toString('base64')}<!-- payload-end --></svg>`,
    ],
    ['a note', `${NOTE}json\n${SCENE}\n\`\`\`\n%%`],
    ['gzip', gzipSync(SCENE)],
  ])('a scene is found in %s', async (_, bytes) => {
    expect(outline((await read(bytes, 'file')).project)).toEqual(OUTLINE);
  });

  test('a compressed note is refused with the remedy', async () => {
    await expect(read(`${NOTE}compressed-json\nN4Ig\n\`\`\``, 'a.md')).rejects.toThrow('Decompress current');
  });
});
