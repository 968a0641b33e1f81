import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { flowOf } from '../../../../shared/flow/flowOf';
import { readLegend } from '../../../../shared/formats/diagram/legend';
import { writeDot } from '../../../../shared/formats/dot/writeDot';
import { importDiagram, readSource } from '../../../../shared/formats/importDiagram';
import { writeMermaid } from '../../../../shared/formats/mermaid/writeMermaid';
import { checkLogic } from '../../../../shared/logic/checkLogic';
import { createProject, type Project } from '../../../../shared/project/schema';
import { hasReferenceData, referenceFile, referenceJson } from '../../../referenceData';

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

test('a DOT node keeps its kind, and attributes that are not understood are warned of', async () => {
  const { project, warnings } = await read(`digraph {
    a [kind=start]; b [kind=function]; c [kind=Goal]; d
    a -> b -> c [requires=key]
  }`);
  expect(project.bubbles.map(({ kind }) => kind)).toEqual(['start', 'place', 'goal', 'place']);
  expect(warnings).toEqual([expect.stringMatching(/unknown kinds "function"/), expect.stringMatching(/"requires"/)]);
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

const anyText = fc
  .string({ unit: fc.constantFrom(...'ab é日"\\&<>#;|[]()`%*-{}='), minLength: 1 })
  .map((text) => text.replace(/ +/g, ' ').trim() || 'x');
const anySketch = fc
  .record({
    labels: fc.array(anyText, { minLength: 6, maxLength: 6 }),
    zones: fc.array(fc.constantFrom(undefined, 'isle', 'bay'), { minLength: 4, maxLength: 4 }),
    routes: fc.uniqueArray(
      fc.record({
        ends: fc.shuffledSubarray(['a', 'node', 'x1', '7'], { minLength: 2, maxLength: 2 }),
        oneWay: fc.boolean(),
        label: anyText,
        labelBack: fc.constantFrom('', 'out'),
      }),
      { selector: ({ ends }) => ends.toSorted().join(), maxLength: 5 },
    ),
  })
  .map(({ labels, zones, routes }) =>
    createProject({
      zones: [
        { id: 'bay', label: labels[4], parent: 'isle' },
        { id: 'isle', label: labels[5] },
      ],
      bubbles: ['7', 'a', 'node', 'x1'].map((id, at) => ({ id, label: labels[at], zone: zones[at] })),
      routes: routes.map(({ ends: [from, to], ...route }, at) => ({ id: `r${at}`, from, to, ...route })),
    }),
  );

test.each([
  ['DOT', writeDot],
  ['Mermaid', writeMermaid],
])('a diagram written as %s reads back with its zones, labels and directions', async (_, write) => {
  const byId = (list) => list.toSorted((one, other) => (one.id < other.id ? -1 : 1));
  const property = fc.asyncProperty(anySketch, async (project) => {
    const { project: back } = await read(write(project));
    expect(byId(back.zones)).toEqual(project.zones);
    expect(byId(back.bubbles)).toEqual(project.bubbles);
    expect(waysOf(back)).toEqual(waysOf(project));
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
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

  const expected = hasReferenceData ? referenceJson<Record<string, object>>('diagrams/expected.json') : {};
  const readings = Object.entries(expected).flatMap(([name, first]) =>
    [first, ...(first.laterFences ?? [])].map((reading, at) => [name, at + 1, reading]),
  );

  test.each(readings)(
    '%s, page %i',
    async (name, page, { nodeLabels, edgeList, arrows, zones = {}, pairs, pages, leftOut }) => {
      const bytes = referenceFile(`diagrams/${name}`);
      const diagram = await readSource(bytes, name, { page });
      const lines = (edges) => edges.map((edge) => JSON.stringify(edge)).sort();
      expect(lines(diagram.edges.map(({ from, to, label, heads }) => [from, to, label, heads]))).toEqual(
        lines(edgeList.map((edge, at) => [...edge, arrows[at]])),
      );
      if (pages) expect(diagram).toMatchObject({ pages, looseArrows: leftOut?.danglingEdges ?? 0 });
      const { project } = await importDiagram(bytes, name, { page });
      expect(labelsById(project)).toEqual(nodeLabels);
      expect(project.routes).toHaveLength(pairs);
      const members = (zoneId) => project.bubbles.filter(({ zone }) => zone === zoneId).map(({ id }) => id);
      expect(new Map(project.zones.map(({ id, parent }) => [id, { parent, nodes: members(id).sort() }]))).toEqual(
        new Map(Object.entries(zones).map(([id, { parent, nodes }]) => [id, { parent, nodes: nodes.toSorted() }])),
      );
    },
  );

  test('of the zoo’s nine loose arrows, the three that end on a shape are joined to it', async () => {
    const name = 'diagrams/drawio/zoo-adventure.drawio';
    const [glued, joined] = await Promise.all(
      [false, true].map((joinLoose) => readSource(referenceFile(name), name, { joinLoose })),
    );
    expect([glued.edges.length, joined.edges.length]).toEqual([11, 14]);
    expect(joined.warnings.join()).toContain('6 of 20 arrows');
  });

  test('a legend turns the first Zelda dungeon into a level with keys, that can be won', async () => {
    const legend = readLegend(readFileSync('examples/legends/zelda.json'), 'zelda.json');
    const { project } = await importDiagram(referenceFile('zelda/LoZ_1.dot'), 'LoZ_1.dot', { legend });
    expect(project.bubbles.filter(({ grants }) => grants.includes('key'))).toHaveLength(6);
    expect(project.routes.filter(({ requires }) => requires === 'key')).toHaveLength(6);
    expect(project.bubbles.filter(({ kind }) => kind === 'start' || kind === 'goal').map(({ id }) => id)).toEqual([
      '7',
      '11',
    ]);
    expect(checkLogic(flowOf(project)).map(({ kind }) => kind)).not.toContain('unwinnable');
  });
});

test('a list of edges may name an item in plain words, and say in Gephi’s way that an edge is directed', async () => {
  const { project, warnings } = await read(
    'Source,Target,Type,Requires\na,b,Directed,Red Key\nb,c,Undirected,rope or wings',
    'map.csv',
  );
  expect(warnings).toEqual([]);
  expect(project.routes).toMatchObject([
    { oneWay: true, requires: 'Red-Key' },
    { oneWay: false, requires: 'rope or wings' },
  ]);
});

test.each([
  ['map.dot', `digraph {${'a -> b;'.repeat(60_000)}`],
  ['map.csv', `from,to\n${'a,b\n'.repeat(60_000)}"`],
  ['map.graphml', `<graphml><graph>${'<node id="a"/>'.repeat(60_000)}`],
])('a %s far past the limits is refused before its damaged end is reached', async (name, text) => {
  await expect(read(text, name)).rejects.toThrow('there are over 50000 nodes and edges');
});
