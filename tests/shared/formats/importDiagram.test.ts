import { describe, expect, test } from 'vitest';
import { writeDot } from '../../../shared/formats/dot/writeDot';
import { importDiagram } from '../../../shared/formats/importDiagram';
import { createProject, type Project } from '../../../shared/project/schema';
import { hasReferenceData, referenceFile, referenceJson } from '../../referenceData';

const read = (text: string, name = 'map.dot') => importDiagram(Buffer.from(text), name);
const labelsById = ({ bubbles }: Project) => Object.fromEntries(bubbles.map(({ id, label }) => [id, label]));
const waysOf = ({ routes }: Project) =>
  new Map<string, string>(
    routes.flatMap(({ from, to, oneWay, label, labelBack }) =>
      [[`${from}>${to}`, label] as const, [`${to}>${from}`, labelBack] as const].slice(0, oneWay ? 1 : 2),
    ),
  );

test('edges merge into routes, and each direction keeps its labels', async () => {
  const { project, warnings } = await read(`digraph {
    a -> b [label=up]; b -> a [label=down]; a -> b [label=climb]
    b -> c; c -> d [dir=back]; d -> e [dir=none]; e -> e; a -> e [style=invis]
  } graph { second }`);
  expect(project.routes).toMatchObject([
    { from: 'a', to: 'b', oneWay: false, label: 'up, climb', labelBack: 'down' },
    { from: 'b', to: 'c', oneWay: true },
    { from: 'd', to: 'c', oneWay: true },
    { from: 'd', to: 'e', oneWay: false },
  ]);
  expect(warnings.join('\n')).toMatch(/after the first graph.*\n.*invisible.*"a" to "e".*\n.*itself, at "e"/);
});

test('labels become plain text, and nested clusters become zones', async () => {
  const { project } = await read(`graph { label=Title
    subgraph cluster_coast { label="The coast"; a [label=<<b>S</b>alt &amp;<br/>sand>]
      { subgraph cluster_cave { __proto__ [label="<script>\\n\\N"] } } }
    c [shape=record, label="<p> left|right"] }`);
  expect(project.bubbles).toMatchObject([
    { id: 'a', label: 'Salt & sand', zone: 'cluster_coast' },
    { id: '__proto__', label: '<script> __proto__', zone: 'cluster_cave' },
    { id: 'c', label: 'left right' },
  ]);
  expect(project.zones).toMatchObject([{ label: 'The coast' }, { label: 'cave', parent: 'cluster_coast' }]);
});

const accented = 'graph {\r\n charset=latin1; a [label="Café €"] }';
test.each([
  ['UTF-8 with a mark', Buffer.from(`\uFEFF${accented}`)],
  ['UTF-16', Buffer.from(`\uFEFF${accented}`, 'utf16le')],
  ['big-endian UTF-16 without a mark', Buffer.from(accented, 'utf16le').swap16()],
  ['Windows-1252', Buffer.from(accented.replace('€', '\x80'), 'latin1')],
])('%s is decoded, whatever the ending', async (_, bytes) => {
  expect(labelsById((await importDiagram(bytes, 'MAP.TXT')).project)).toEqual({ a: 'Café €' });
});

test.each([
  ['digraph {\n a -> }', 'map.dot', "map.dot, line 2: DOT syntax error near '}'."],
  ['digraph {\n a [label="open', 'map.dot', 'map.dot, line 2: DOT syntax error'],
  ['// nothing', 'map.dot', 'map.dot: the file holds no graph.'],
  ['hello', 'map.txt', 'the format is not one that Craton reads'],
  ['PK\x03\x04\0\0', 'map.dot', 'not a text file'],
])('%j is refused, and the next file is still read', async (text, name, message) => {
  await expect(read(text, name)).rejects.toThrow(message);
  expect((await read('graph { a -- b }')).project.routes).toHaveLength(1);
});

test('a diagram written as DOT reads back with its zones, labels and directions', async () => {
  const project = createProject({
    zones: [
      { id: 'isle', label: 'Isle' },
      { id: 'bay', label: 'Bay', parent: 'isle' },
    ],
    bubbles: [
      { id: 'say "a"', label: 'C:\\new &amp; "old"', zone: 'bay' },
      { id: 'node', label: '<b>', zone: 'isle' },
      { id: 'c', label: 'é' },
    ],
    routes: [
      { id: '1', from: 'say "a"', to: 'node', label: 'in', labelBack: 'out' },
      { id: '2', from: 'node', to: 'c', oneWay: true, style: 'challenge' },
      { id: '3', from: 'c', to: 'say "a"' },
    ],
  });
  const { project: back } = await read(writeDot(project));
  expect(back.zones).toEqual(project.zones);
  expect(back.bubbles).toEqual(project.bubbles);
  expect(waysOf(back)).toEqual(waysOf(project));
});

describe.skipIf(!hasReferenceData)('real files (set CRATON_REFERENCE_DATA)', () => {
  type Edge = [from: string, to: string, label: string];
  type Labels = Record<string, string>;
  const oneLine = (label: string) => label.replace(/\s+/g, ' ').trim();

  function expectWays(project: Project, edges: Edge[]) {
    const between = edges.filter(([from, to]) => from !== to);
    const ways = waysOf(project);
    expect(new Set(ways.keys())).toEqual(new Set(between.map(([from, to]) => `${from}>${to}`)));
    for (const [from, to, label] of between) expect(ways.get(`${from}>${to}`)).toContain(oneLine(label));
  }

  test('the Zelda dungeons', async () => {
    const expected = referenceJson<Record<string, { nodeLabels: Labels; edges: Edge[] }>>('zelda/expected.json');
    for (const [name, { nodeLabels, edges }] of Object.entries(expected)) {
      const { project } = await importDiagram(referenceFile(`zelda/${name}`), name);
      const labels = Object.entries(nodeLabels).map(([id, label]) => [id, oneLine(label)]);
      expect(labelsById(project), name).toEqual(Object.fromEntries(labels));
      expectWays(project, edges);
    }
  });

  test.each(['1812.dot', 'back-in-the-darkness.gv', 'html-tables.dot', 'synacor.dot'])('%s', async (name) => {
    type Reading = {
      nodeLabels: Labels;
      edgeList: Edge[];
      arrows: string[];
      zones?: Record<string, { nodes: string[] }>;
    };
    const { nodeLabels, edgeList, arrows, zones } =
      referenceJson<Record<string, Reading>>('diagrams/expected.json')[`dot/${name}`];
    const { project } = await importDiagram(referenceFile(`diagrams/dot/${name}`), name);
    expect(labelsById(project)).toEqual(nodeLabels);
    const ways = edgeList.flatMap(([from, to, label], at): Edge[] => [
      ...(arrows[at] === 'back' ? [] : [[from, to, label] as Edge]),
      ...(arrows[at] === 'forward' ? [] : [[to, from, label] as Edge]),
    ]);
    expectWays(project, ways);
    const members = (zoneId: string) =>
      new Set(project.bubbles.filter(({ zone }) => zone === zoneId).map(({ id }) => id));
    expect(new Map(project.zones.map(({ id }) => [id, members(id)]))).toEqual(
      new Map(Object.entries(zones ?? {}).map(([id, { nodes }]) => [id, new Set(nodes)])),
    );
  });
});
