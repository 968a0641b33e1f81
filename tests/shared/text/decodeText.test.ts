import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeText } from '../../../shared/text/decodeText';

const WESTERN = { '€': 0x80, '’': 0x92, œ: 0x9c, '–': 0x96 };
const NAMES = ['Hall', 'Café', 'Mühle', 'Straße', 'King’s way', 'Cœur', '5 €', 'A – B', 'Peñón', 'É'];
const anyList = (names: string[]) =>
  fc
    .tuple(fc.array(fc.constantFrom(...names), { minLength: 1 }), fc.constantFrom('', '\n'))
    .map(([rows, end]) => `from,to\n${rows.map((name) => `Gate,${name}`).join('\n')}${end}`);

test('text comes back from UTF-8 and UTF-16, with a mark or without', () => {
  const texts = anyList([...NAMES, 'Пещера', '日本の城', '😀', 'Boss\vroom']);
  const property = fc.property(texts, fc.constantFrom('', '\uFEFF'), (text, mark) => {
    const wide = () => Buffer.from(mark + text, 'utf16le');
    for (const bytes of [Buffer.from(mark + text), wide(), wide().swap16()]) expect(decodeText(bytes, 'a')).toBe(text);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('text comes back from Windows-1252', () => {
  const property = fc.property(anyList(NAMES), (text) => {
    expect(
      decodeText(
        Uint8Array.from([...text], (letter) => WESTERN[letter] ?? letter.charCodeAt(0)),
        'a',
      ),
    ).toBe(text);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('one accent at the end of a long file decides its encoding', () => {
  const text = `${'a,b\n'.repeat(100_000)}é,c`;
  for (const encoding of ['utf8', 'latin1'] as const)
    expect(decodeText(Buffer.from(text, encoding), 'a') === text).toBe(true);
});
