import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readProject } from '../../../shared/formats/craton';
import { readPack } from '../../../shared/formats/pack';
import { builtInRules } from '../../../shared/grammar/library';
import { roleOrTypeOf } from '../../../shared/vocabulary/commonAttributes';
import { GROUND, WILDLAND } from '../../../shared/vocabulary/landKinds';
import { buildWorld } from '../world/buildWorld';

// Version 0.1 saved the project, and built the list of its pieces.
const SAVED = readFileSync('tests/fixtures/pieces-as-regions.craton', 'utf8');
const PIECES = readFileSync('tests/fixtures/pieces-as-regions.txt', 'utf8').trim().split('\n');

test('rules, pins and choices from when pieces were regions make the same pieces', () => {
  const world = buildWorld(readProject(SAVED, 'old.craton'));
  const pieces = world
    .finalGraph()
    .snapshot()
    .nodes.filter((node) => node.id.startsWith('region:') && !WILDLAND.is(node) && !GROUND.is(node));
  const lines = pieces.map(({ id, type, attributes: { role, x, y, theme, use, walls } }) =>
    [id, type === 'region' ? role : type, x.toFixed(2), y.toFixed(2), theme, use, walls].join(' ').trim(),
  );
  expect(lines).toEqual(PIECES);
  expect(pieces.filter(({ type }) => type === 'region').map(roleOrTypeOf)).toSatisfy((roles) =>
    roles.every((role) => role === 'ghost'),
  );
  expect(world.report.problems.filter(({ kind }) => kind !== 'unknown-name')).toEqual([]);
});

test('a pack’s rules are migrated as a project’s, and a plain one reads as if it were written today', () => {
  const { rules } = readPack(JSON.stringify({ ...JSON.parse(SAVED), format: 'craton-pack' }), 'old.craton-pack');
  expect(rules).toEqual(readProject(SAVED, 'old.craton').rules);
  const [old, today] = [rules, builtInRules('flat')].map((list) => list.find(({ id }) => id === 'raise-tower')!);
  expect([old.match, old.replace]).toEqual([today.match, today.replace]);
});
