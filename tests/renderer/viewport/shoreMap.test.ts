import { expect, test } from 'vitest';
import { mapMiddleM } from '../../../renderer/viewport/look/ShoreMap';

const FOCUSES_M = Array.from({ length: 2001 }, (_, at) => at - 1000);

test('the map of shores stays put on a level that it covers', () => {
  expect(new Set(FOCUSES_M.map((focusM) => mapMiddleM(focusM, -100, 140, 128)))).toEqual(new Set([20]));
});

test('on a larger level it holds what is looked at, and seldom moves', () => {
  const middlesM = FOCUSES_M.map((focusM) => mapMiddleM(focusM, -1000, 1000, 128));
  expect(middlesM.filter((middleM, at) => Math.abs(middleM - FOCUSES_M[at]) > 128)).toEqual([]);
  expect(new Set(middlesM).size).toBeLessThan(50);
});
