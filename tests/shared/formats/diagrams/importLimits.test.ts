import { deflateSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { drawio, element, many, pngWith, read, scene, vertex } from './diagramFiles';

const names = (letter: string, count = 1000) => many(count, (at) => letter + at);
const [AS, BS] = [names('a'), names('b')];

test.each([
  ['a.dot', `digraph { {${AS.join(' ')}} -> {${BS.join(' ')}} }`],
  ['b.dot', `digraph { ${AS.join()} -> ${BS.join()} }`],
  ['c.dot', `graph { subgraph s { {${AS.join(' ')}} } subgraph s {} -- subgraph "s" {} }`],
  ['a.mmd', `graph LR\n${AS.join(' & ')} --> ${BS.join(' & ')}`],
  ['a.csv', `from,to\n${many(7000, (at) => `a${at % 100},b${Math.floor(at / 100)}`).join('\n')}`],
  ['a.drawio', drawio(...many(9000, (at) => vertex(`v${at}`, '', [at, 0])))],
  ['a.excalidraw', scene(...many(9000, (at) => element(`v${at}`, 'ellipse', [at, 0])))],
])('%s, which asks for too much, is refused by the limits', async (name, text) => {
  await expect(read(text, name)).rejects.toThrow(/the limit is (2000 bubbles and )?6000 routes/);
});

test('a DOT graph at the limits is read, however its edges are written', async () => {
  const text = `digraph { node [shape=box] {${names('a', 60).join(' ')}} -> {${names('b', 100).join(' ')}} [label=door] }`;
  expect((await read(text, 'a.dot')).project.routes).toHaveLength(6000);
});

const nested = (depth: number) => ({
  'a.dot': `graph { ${many(depth, (at) => `subgraph cluster${at} {`).join('')} a ${'}'.repeat(depth)} }`,
  'a.mmd': `graph LR\n${many(depth, (at) => `subgraph s${at}\n`).join('')}a\n${'end\n'.repeat(depth)}`,
  'a.graphml': `<graphml><graph>${many(depth, (at) => `<node id="g${at}"><graph>`).join('')}<node id="a"/>${'</graph></node>'.repeat(depth)}</graph></graphml>`,
  'a.drawio': drawio(...many(depth + 1, (at) => vertex(at + 2, 'x', [1, 1], '', `${at + 1}`))),
  'a.canvas': JSON.stringify({
    nodes: many(depth + 1, (at) =>
      element(`g${at}`, at > 0 ? 'group' : 'text', [-9 * at, -9 * at, 18 * at + 9, 18 * at + 9]),
    ),
  }),
  'a.excalidraw': scene(
    ...many(depth + 1, (at) =>
      element(`g${at}`, 'ellipse', [-9 * at, -9 * at, 18 * at + 9, 18 * at + 9], { label: { text: 'x' } }),
    ),
  ),
});

test.each(Object.keys(nested(0)))('%s is read with groups 40 deep, and refused with 5,000', async (name) => {
  expect((await read(nested(40)[name], name)).project.zones).toHaveLength(40);
  await expect(read(nested(5000)[name], name)).rejects.toThrow('more than 100 deep');
});

test('a draw.io shape that lies in itself is refused', async () => {
  await expect(read(drawio(vertex('a', '', [0, 0], '', 'a')), 'a.drawio')).rejects.toThrow('more than 100 deep');
});

const LONG = 'x'.repeat(100_000);
test.each([
  ['a.dot', `graph { node [label="${LONG}"] ${AS.join(' ')} }`],
  ['b.dot', `graph { a -- {${BS.join(' ')}} [label="${LONG}"] }`],
  ['c.dot', `graph ${LONG} { a [label="${'\\G'.repeat(10_000)}"] }`],
  ['a.mmd', `graph LR\na -->|${LONG}| ${BS.join(' & ')}`],
  [
    'a.graphml',
    `<graphml><key id="label"><default>${LONG}</default></key><graph>${AS.map((id) => `<node id="${id}"/>`).join('')}</graph></graphml>`,
  ],
  [
    'a.drawio',
    drawio(
      `<object id="a" placeholders="1" n="${LONG}" label="${'%n% '.repeat(10_000)}"><mxCell vertex="1" parent="1"/></object>`,
    ),
  ],
])('%s, whose labels multiply, is refused', async (name, text) => {
  await expect(read(text, name)).rejects.toThrow('come to over 4000000 letters');
});

test.each([
  ['a.csv', `from,to\n${','.repeat(5e6)}`, 'over 4 MB, which is the limit for lists of edges'],
  ['a.dot', `graph { ${'a;'.repeat(3e6)} }`, 'over 4 MB'],
  ['a.md', `\`\`\`mermaid\ngraph LR\n${'a\n'.repeat(1e6)}\`\`\``, 'over 1 MB'],
  ['c.dot', `graph { a [label="${LONG.repeat(3)}"] }`, 'line 1, column 18: this text runs on'],
  ['b.md', '```mermaid\ngraph LR\n```\n'.repeat(2000), 'over 1000 charts'],
  ['a.canvas', `{"nodes": [${'{},'.repeat(3e5)}{}]}`, 'over 200000 objects'],
  ['b.dot', `graph { ${many(3000, (at) => `n${at % 7}`).join(' -- ')} }`, 'a chain has over 2000 links'],
])('%s, which its parser could not bear, is refused first', async (name, text, message) => {
  await expect(read(text, name)).rejects.toThrow(message);
});

const SPACES = Buffer.alloc(33 * 2 ** 20, ' ');
const BOMB = deflateSync(SPACES, { level: 1 });
const envelope = Buffer.from(JSON.stringify({ compressed: true, encoded: BOMB.toString('latin1') }), 'latin1');
test.each([
  ['a.graphmlz', gzipSync(SPACES, { level: 1 })],
  ['a.drawio.png', pngWith('zTXt', 'mxfile', BOMB)],
  ['a.excalidraw.png', pngWith('tEXt', 'application/vnd.excalidraw+json', envelope)],
])('%s, which unpacks past the limit, is refused', async (name, bytes) => {
  await expect(read(bytes, name)).rejects.toThrow('unpacks to more than the limit of 32 MB');
});
