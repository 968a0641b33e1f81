import { expect, test, vi } from 'vitest';
import { extended } from '../../../renderer/viewport/brush/strokes';
import { arcKm, KM_PER_DEG, placeAt } from '../../../shared/geometry/sphere/sphere';
import { strokeSchema } from '../../../shared/project/records/strokeSchema';

vi.mock('../../../renderer/viewport/brush/commands', () => ({}));

test('a quick drag on a planet leaves no gaps, and crosses the date line the short way', () => {
  const begun = strokeSchema.parse({ id: 's', brush: 'raise', surface: 'planet', radius: 5, points: [[170, 10]] });
  const places = extended(begun, [-170, 12]).points.map((point) => placeAt(...point));
  expect(places.length).toBeLessThan(20);
  for (let at = 1; at < places.length; at++) expect(arcKm(places[at - 1], places[at]) / KM_PER_DEG).toBeLessThan(2);
});
