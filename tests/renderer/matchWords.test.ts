import { expect, test } from 'vitest';
import { matchWords } from '../../renderer/ui/matchWords';

test('the finder puts a name that begins with the word first, and then the shorter of two that have it', () => {
  const names = ['Templates', 'New rule for: Plates', 'Canvas: Plates', 'Plates overlay', 'Regions'];
  const scoreOf = (name: string) => matchWords('', 'plates', [name]);
  const found = names.filter(scoreOf).sort((one, other) => scoreOf(other) - scoreOf(one));
  expect(found).toEqual(['Plates overlay', 'Canvas: Plates', 'New rule for: Plates', 'Templates']);
});
