import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { swatchOf } from '../../../../shared/formats/diagram/swatch';
import { importDiagram } from '../../../../shared/formats/importDiagram';
import { SWATCH_COLORS } from '../../../../shared/project/colors';
import { InputError } from '../../../../shared/text/inputError';

const read = (text, name, options?) => importDiagram(Buffer.from(text), name, options);

const shape = (id, x, style = '', parent = '1') =>
  `<mxCell id="${id}" value="&lt;b&gt;${id}&lt;/b&gt;" style="html=1;${style}" vertex="1" parent="${parent}"><mxGeometry x="${x}" width="40" height="40"/></mxCell>`;
const MODEL = `<mxGraphModel><root><mxCell id="0"/><mxCell id="1" parent="0"/>
  ${shape('a', 0, 'fillColor=#f8cecc')}${shape('box', 300)}${shape('__proto__', 0, '', 'box')}
  <mxCell id="e" edge="1" parent="1" source="a"><mxGeometry><mxPoint x="295" y="20" as="targetPoint"/></mxGeometry></mxCell>
</root></mxGraphModel>`;
const packed = (xml) =>
  `<mxfile><diagram name="One">${Buffer.from(deflateSync(Buffer.from(xml))).toString('base64')}</diagram></mxfile>`;

const SAMPLES = {
  'a.drawio': MODEL,
  'b.drawio': packed(encodeURIComponent(MODEL)),
  'a.graphml':
    '<graphml><graph edgedefault="directed"><node id="a"/><node id="g"><graph><node id="b"/></graph></node><edge source="a" target="b"/></graph></graphml>',
  'a.md': '# Map\n```mermaid\nflowchart LR\n  subgraph g\n  a[A] -->|up| b\n  end\n```\n',
  'a.csv': 'from,to,one way,requires\na,b,yes,key\nb,c,,\n',
};

test('draw.io keeps its arrangement and colours, and joins a loose end only when asked', async () => {
  const { project, warnings } = await read(SAMPLES['b.drawio'], 'b.drawio');
  expect(project.bubbles).toMatchObject([
    { id: 'a', label: 'a', x: -40, y: 0, color: 'red' },
    { id: '__proto__', x: 40, y: 0, zone: 'box' },
  ]);
  expect([project.routes, warnings]).toEqual([[], [expect.stringContaining('1 of 1 arrows')]]);
  const joined = await read(MODEL, 'a.xml', { joinLoose: true, arrows: 'two-way' });
  expect(joined.project.routes).toMatchObject([{ from: 'a', to: '__proto__', oneWay: false }]);
});

test('each swatch is read as itself', () => {
  for (const [swatch, color] of Object.entries(SWATCH_COLORS))
    if (swatch !== 'grey') expect(swatchOf(color)).toBe(swatch);
  expect(['light-dark(#dae8fc,#400)', 'rgb(255, 160, 0)', 'default'].map(swatchOf)).toEqual([
    'blue',
    'orange',
    undefined,
  ]);
  expect(['#fff', 'none', 'forestgreen'].map(swatchOf)).toEqual([undefined, undefined, 'green']);
});

test.each([
  [
    'semicolons, a title and blank rows',
    'My level;;;\r\n\r\nFROM;To;One-Way;Requires\r\na;b;TRUE;key\r\n;;;\r\nb;c;;\r\n',
  ],
  ['tabs and other names', 'Requires\tSource\tTarget\tone_way\nkey\t a\tb \tx\n\tb\tc\tno\n'],
])('a list of edges with %s is read as the clean one is', async (_, text) => {
  const clean = await read(SAMPLES['a.csv'], 'a.csv');
  expect(clean.project).toMatchObject({
    items: [{ id: 'key' }],
    routes: [{ oneWay: true, requires: 'key' }, { oneWay: false }],
  });
  expect(await read(text, 'LEVEL.TXT')).toEqual(clean);
});

test.each([
  ['from,to,one way\na,b,maybe', 'a.csv', 'a.csv, row 2: "one way" is "maybe". Write yes or no.'],
  ['from,to\nHall, east,b', 'a.csv', 'row 2: it has more cells than the header'],
  ['from,source,to\n', 'a.csv', 'row 1: "from" and "source" are the same column'],
  ['a,b\n', 'a.csv', 'no row names the columns'],
  ['Text\n\n```mermaid\ngraph TD\n a --> b[\n```', 'a.md', 'a.md, line 5, column 9: Unclosed'],
  ['```mermaid\npie\n```', 'a.md', 'no Mermaid flowchart'],
  ['<graphml>\n<graph></graphml>', 'a.graphml', 'a.graphml, line 2'],
  ['<svg/>', 'a.svg', 'holds no diagram'],
  ['<mxfile><diagram name="One">AAAA!</diagram></mxfile>', 'a.drawio', 'page "One": the packed diagram is damaged'],
  [`<graphml>${'<a>'.repeat(50_000)}${'</a>'.repeat(50_000)}</graphml>`, 'a.graphml', 'more than 100 deep'],
  [packed(' '.repeat(33 * 2 ** 20)), 'a.drawio', 'unpacks to more than the limit of 32 MB'],
  [
    `from,to\n${Array.from({ length: 2001 }, (_, at) => `${at},${at + 1}`).join('\n')}`,
    'a.csv',
    'the limit is 2000 bubbles',
  ],
])('bad input is refused with its place and its cause (%#)', async (text, name, message) => {
  await expect(read(text, name)).rejects.toThrow(message);
});

test.each(Object.entries(SAMPLES))('a damaged %s is read or refused with an InputError', async (name, text) => {
  const cut = fc.tuple(
    fc.nat(text.length),
    fc.nat(12),
    fc.constantFrom('', '"', '<', '\n', ',', '1', 'box', '%', ' end '),
  );
  const property = fc.asyncProperty(fc.array(fc.noBias(cut), { minLength: 1, maxLength: 3 }), async (cuts) => {
    const damaged = cuts.reduce(
      (whole, [at, length, put]) => whole.slice(0, at) + put + whole.slice(at + length),
      text,
    );
    const outcome = await read(damaged, name, { joinLoose: true }).catch((error) => error);
    expect(outcome instanceof InputError || 'project' in outcome).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
