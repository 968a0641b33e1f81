import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readProject, warnOfUnknownFields, writeProject } from '../../../shared/formats/craton';
import { createProject } from '../../../shared/project/schema';
import { InputError } from '../../../shared/text/inputError';

const file = (fields: object) => JSON.stringify({ format: 'craton', version: 1, ...fields });
const bubbles = [{ id: 'camp' }, { id: 'vault' }];
const anyText = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('__proto__', '<script>', '"\\\n'));

const anyProject = fc
  .uniqueArray(
    fc.record({
      id: anyText.filter(Boolean),
      label: anyText,
      x: fc.integer({ min: -9000, max: 9000 }).map((tenths) => tenths / 10),
      y: fc.constant(0),
      radius: fc.constantFrom(20, 6.5),
      grants: fc.subarray(['key', 'rope']),
    }),
    { selector: ({ id }) => id },
  )
  .map((list) =>
    createProject({
      player: { wadeM: list.length % 3 },
      bubbles: list,
      routes: list.slice(1).map(({ id }, at) => ({ id, from: list[at].id, to: id, requiresBack: '', oneWay: at > 2 })),
    }),
  );

test('a saved project loads as it was, and saves to the same bytes', () => {
  fc.assert(
    fc.property(anyProject, (project) => {
      const text = writeProject(project);
      expect(readProject(text, 'a.craton')).toEqual(project);
      expect(writeProject(readProject(text, 'a.craton'))).toBe(text);
    }),
    { seed: 1 },
  );
});

test('a file has one element a line, fields in a fixed order, and no defaults', () => {
  const text = file({ bubbles: [{ y: 2, x: 1, radius: 20, id: 'camp' }, bubbles[1]], player: { wadeM: 2 }, seed: 7 });
  expect(writeProject(readProject(text, 'a.craton'))).toBe(`{
  "format": "craton",
  "version": 2,
  "seed": 7,
  "player": { "wadeM": 2 },
  "bubbles": [
    { "id": "camp", "x": 1, "y": 2 },
    { "id": "vault" }
  ]
}
`);
});

test('unknown fields survive a save, and are pointed out', () => {
  const fields = { studio: { ticket: [4] }, bubbles: [{ id: 'camp', lable: 'Camp' }] };
  const project = readProject(file(fields), 'a.craton');
  expect(JSON.parse(writeProject(project))).toMatchObject(fields);
  expect(warnOfUnknownFields(project)).toContainEqual(expect.stringMatching(/^bubbles\[0\].lable .*mean "label"\?$/));
});

test.each([
  ['', 'a.craton: the file is empty.'],
  ['{\n  "format": "craton"\n  "version": 1 }', 'a.craton, line 3, column 3: expected a comma.'],
  ['{\n<<<<<<< HEAD\n', 'line 2, column 1: a merge conflict'],
  ['{ "seed": 1, "seed": 2 }', 'line 1, column 14: the field "seed" appears twice.'],
  ['['.repeat(100_000), 'nested more than 64 deep'],
  ['[]', 'not a Craton project'],
  [file({ version: 3 }), 'Open it in a newer Craton.'],
  [file({ bubbles: [{}] }), 'bubbles[0].id: this field is missing.'],
  [file({ bubbles: [{ id: 7 }] }), 'bubbles[0].id: expected text in double quotes, but found 7.'],
  [file({ bubbles: [{ id: 'a', x: 1 }] }), 'bubbles[0].y: give both x and y'],
  [file({ bubbles: [{ id: 'a', radius: 900 }] }), 'bubbles[0].radius: 900 is above the limit of 120.'],
  [file({ bubbles: [{ id: 'a', zone: 'z' }] }), 'bubbles[0].zone: no zone is called "z".'],
  [file({ bubbles: [...bubbles, bubbles[0]] }), 'bubbles[2].id: bubbles[0] is also called "camp".'],
  [file({ bubbles: Array.from({ length: 2001 }, (_, id) => ({ id: `${id}` })) }), 'bubbles: there are 2001 entries'],
  [file({ tiling: 'hexx' }), 'Did you mean "hex"?'],
  [
    file({ bubbles, routes: [{ id: 'r', from: 'camp', to: 'valut' }] }),
    'a.craton, routes[0].to: no bubble is called "valut". Did you mean "vault"?',
  ],
  [file({ bubbles, routes: [{ id: 'r', from: 'camp', to: 'camp' }] }), 'routes[0]: this leads from "camp" to itself.'],
  [
    file({
      zones: [
        { id: 'a', parent: 'b' },
        { id: 'b', parent: 'c' },
        { id: 'c', parent: 'b' },
      ],
    }),
    'zones[1].parent',
  ],
])('a fault is named with its place (%#)', (text, message) => {
  expect(() => readProject(text, 'a.craton')).toThrow(message);
});

test('a damaged file is read or refused with an InputError, and nothing else is thrown', () => {
  const whole = file({ bubbles, routes: [{ id: 'r', from: 'camp', to: 'vault', waypoints: [[1, 2]] }] });
  fc.assert(
    fc.property(fc.nat(whole.length), fc.nat(4), fc.string({ unit: 'binary-ascii', maxLength: 2 }), (at, cut, put) => {
      try {
        readProject(whole.slice(0, at) + put + whole.slice(at + cut), 'a.craton');
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }),
    { seed: 1, numRuns: 3000 },
  );
});
