import { describe, expect, test } from 'vitest';
import { DIAGRAM_WRITERS } from '../../../../shared/formats/exportDiagram';
import { createProject } from '../../../../shared/project/schema';
import { outline, pngWith, read } from './diagramFiles';

describe('DOT', () => {
  test.each([
    ['digraph { a -> b [arrowhead=none] }', 'a - b'],
    ['digraph { edge [arrowhead=nonenone] a -> b }', 'a - b'],
    ['digraph { a -> b [arrowtail=normal] }', 'a > b'],
    ['digraph { a -> b [dir=both, arrowhead=none] }', 'b > a'],
    ['digraph { a -> b [dir=both, arrowtail=none] }', 'a > b'],
    ['digraph { a -> b [dir=back, arrowtail=none] }', 'a - b'],
    ['graph { a -- b [arrowhead=vee] }', 'a - b'],
    ['graph { a -- b [dir=forward, label=door, headlabel=key] }', 'a > b: door, key'],
    ['graph { a [shape=point, xlabel=Ford] a -- b # a } remark\n }', 'Ford - b'],
  ])('%s', async (text, route) => {
    expect(outline((await read(text, 'a.dot')).project).routes).toEqual([route]);
  });

  test('a control character in a label is read', async () => {
    expect(outline((await read('graph { a [label="Boss\vroom\x01"] }', 'a.dot')).project).bubbles).toEqual([
      'Boss room\x01',
    ]);
  });

  test('what only steers the layout is left out, and colours and bends are kept', async () => {
    const { project, warnings } = await read(
      `graph { subgraph cluster_0 { bgcolor=gold2; a [pos="0,0", color="#0000ff80:red"] } b [pos="200,0", fillcolor=navy]
        spacer [style=invis]; a -- spacer [style=invis]
        a -- b [pos="10,0 20,50 80,100 100,100 120,100 180,50 190,0"] }`,
      'a.dot',
    );
    expect(project).toMatchObject({
      zones: [{ color: 'yellow' }],
      bubbles: [{ color: 'blue' }, { color: 'blue' }],
      routes: [{ waypoints: [[0, -40]] }],
    });
    expect(warnings.join()).toMatch(/invisible edges.*invisible nodes: "spacer"/);
  });

  test.each(['dot', 'mmd'] as const)('a label with any control character comes back from %s', async (format) => {
    const bubbles = Array.from({ length: 32 }, (_, code) => ({
      id: `b${code}`,
      label: `x${String.fromCharCode(code)}y`,
    }));
    const { project } = await read(DIAGRAM_WRITERS[format].write(createProject({ bubbles })), `a.${format}`);
    expect(project.bubbles.map(({ label }) => label)).toEqual(bubbles.map(() => 'x y'));
  });

  test.each(['dot', 'mmd'] as const)('two routes that %s would give back as one are warned of', (format) => {
    const bubbles = [{ id: 'a', label: 'Top' }, { id: 'b' }];
    const routes = [
      { id: 'down', from: 'a', to: 'b', oneWay: true },
      { id: 'up', from: 'b', to: 'a', oneWay: true },
    ];
    const warningsFor = (some) => DIAGRAM_WRITERS[format].warningsOf!(createProject({ bubbles, routes: some }));
    expect(warningsFor(routes)).toEqual([expect.stringMatching(/merge into one.*"Top" and "b"/)]);
    expect(warningsFor(routes.slice(1))).toEqual([]);
  });
});

describe('Mermaid', () => {
  test.each([
    '%%{\n  init: {\n "theme": "dark"\n }\n}%%\nflowchart LR\n a --> b',
    '\n---\ntitle: Map\n---\n%% remark\n%%{init: {"theme": "dark"}}%%\ngraph TD; a --> b',
    '> [!note]\n> ```mermaid\n> flowchart LR\n>  a --> b\n> ```',
    'graph LR \n subgraph z [Zone] \t\n a --> b \n end ',
    '::: mermaid\ngraph LR\n a --> b\n:::',
    '# Map\n~~~mermaid\ngraph LR\n a --> b\n',
  ])('%j is found', async (text) => {
    expect(outline((await read(text, 'map.txt')).project).routes).toEqual(['a > b']);
  });

  test('labels read as Mermaid draws them, and styles give colours', async () => {
    const { project } = await read(
      [
        'flowchart LR',
        'subgraph z [Zone]',
        'a["`**boss_room_2** is _dark_, 2 * 3 * 4`"] --> b[snake_case_name *raw*]',
        'end',
        'c["fa:fa-key Vault"]:::loot',
        'classDef default fill:#f00',
        'classDef loot fill : gold',
        'style z fill:#0f0',
      ].join('\n'),
      'a.mmd',
    );
    expect(outline(project).bubbles).toEqual([
      'Zone/boss_room_2 is dark, 2 * 3 * 4',
      'Zone/snake_case_name *raw*',
      'Vault',
    ]);
    expect([project.zones[0].color, project.bubbles[2].color]).toEqual(['green', 'yellow']);
  });
});

describe('GraphML', () => {
  test('yFiles’ labels, places, colours, heads and bends are read, inline or shared', async () => {
    const keys = ['NodeLabels', 'NodeGeometry', 'NodeStyle', 'EdgeLabels', 'EdgeGeometry'];
    const node = (id, label, y, more = '') =>
      `<node id="${id}"><data key="NodeLabels"><x:List>${label}</x:List></data><data key="NodeGeometry"><y:RectD X="0" Y="${y}" Width="80" Height="40"/></data>${more}</node>`;
    const link = (from, to, style, more = '') =>
      `<edge source="${from}" target="${to}">${style && `<data key="s">${style}</data>`}${more}</edge>`;
    const { project } = await read(
      `<graphml xmlns:y="y" xmlns:x="x" xmlns:yjs="j">${keys.map((key) => `<key id="${key}" attr.name="${key}"/>`).join('')}
      <key id="s" for="edge" attr.name="EdgeStyle"><default><yjs:PolylineEdgeStyle/></default></key>
      <data key="shared"><y:SharedData>
        <yjs:PolylineEdgeStyle x:Key="1" sourceArrow="{y:GraphMLReference 2}" targetArrow="NONE"/>
        <yjs:Arrow x:Key="2" type="TRIANGLE"/><yjs:SolidColorFill x:Key="3" color="#FF0000FF"/>
      </y:SharedData></data>
      <graph edgedefault="directed">
        ${node('n0', '<y:Label Text="Quay"/>', 0, '<data key="NodeStyle"><yjs:ShapeNodeStyle fill="{y:GraphMLReference 3}"/></data>')}
        ${node('n1', '<y:Label><y:Label.Text><![CDATA[Old\nMill]]></y:Label.Text></y:Label>', 200)}
        ${node('n2', '<y:Label Text="{}{Crypt}"/>', 400)}
        ${link('n0', 'n1', '', '<data key="EdgeLabels"><x:List><y:Label Text="lane"/></x:List></data>')}
        ${link('n1', 'n2', '<y:GraphMLReference ResourceKey="1"/>')}
        ${link('n0', 'n2', '<yjs:PolylineEdgeStyle><yjs:PolylineEdgeStyle.targetArrow><yjs:Arrow/></yjs:PolylineEdgeStyle.targetArrow></yjs:PolylineEdgeStyle>', '<data key="EdgeGeometry"><x:List><y:Bend Location="240,220"/></x:List></data>')}
      </graph></graphml>`,
      'a.graphml',
    );
    expect(outline(project).routes).toEqual(['Quay - Old Mill: lane', '{Crypt} > Old Mill', 'Quay > {Crypt}']);
    expect(project.bubbles).toMatchObject([{ y: -80, color: 'blue' }, { y: 0 }, { y: 80 }]);
    expect(project.routes[2].waypoints).toEqual([[80, 0]]);
  });

  test('yEd’s bends, the defaults of keys, and Gephi’s colours are read', async () => {
    const at = (x) => `<data key="x">${x}</data>`;
    const { project } = await read(
      `<graphml xmlns:y="y"><key id="x" for="node"/><key id="y" for="node"><default>0</default></key>
      <key id="l" for="edge" attr.name="label"><default>path</default></key>
      <graph edgedefault="undirected">
        <node id="a">${at(0)}<desc>Damp</desc><data key="r">0</data><data key="g">200</data><data key="b">0</data></node>
        <node id="b">${at(100)}</node>
        <edge source="a" target="b" directed="1"><data key="g"><y:PolyLineEdge><y:Path><y:Point x="50" y="50"/></y:Path></y:PolyLineEdge></data></edge>
      </graph></graphml>`,
      'a.graphml',
    );
    expect(project).toMatchObject({
      bubbles: [{ label: 'a', x: -40, color: 'green', notes: 'Damp' }, { label: 'b' }],
      routes: [{ label: 'path', oneWay: true, waypoints: [[0, 40]] }],
    });
  });
});

test('in a list of edges, names that differ only in capitals are one, with a warning', async () => {
  const { project, warnings } = await read(
    'from,to,requires\nQuay,Old Mill,Red Key\nold  mill,Pit,red key OR (2 Iron Bar AND rope)',
    'a.csv',
  );
  expect(outline(project).routes).toEqual(['Quay - Old Mill', 'Old Mill - Pit']);
  expect(project.routes[1].requires).toBe('Red-Key or (2 Iron-Bar and rope)');
  expect(warnings).toEqual([expect.stringContaining('"old mill" as "Old Mill"')]);
});

test.each([
  ['a.tldr', '{"tldrawFileFormatVersion": 1, "records": []}'],
  ['a.json', '{"nodes": [{"id": "a"}], "links": []}'],
  ['a.xml', '<gexf/>'],
  ['a.md', '# Notes'],
  ['a.svg', '<svg/>'],
  ['a.png', pngWith('tEXt', 'Title', Buffer.from('Map'))],
  ['a.xlsx', 'PK\x03\x04\0\0'],
])('%s, which is of no known kind, gets the list of formats', async (name, bytes) => {
  await expect(read(bytes, name)).rejects.toThrow(/draw\.io.*Excalidraw.*JSON Canvas.*GraphML.*DOT.*Mermaid.*\.csv/);
});

test('where two formats would do, the ending decides', async () => {
  expect((await read('graph of the keep\nfrom,to\na,b', 'a.csv')).project.routes).toHaveLength(1);
});
