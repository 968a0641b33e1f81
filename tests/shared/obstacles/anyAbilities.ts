import fc from 'fast-check';
import { keyedUnit } from '../../../shared/geometry/hash';
import { createProject, type Project } from '../../../shared/project/schema';
import { SPACE_SIZES, type Space } from '../../../shared/vocabulary/builtWords';
import { SURROUNDINGS } from '../../../shared/vocabulary/words';
import { levelOf } from '../world/anyLevel';

/** A random level in a space, of which about half of the routes take one of some random abilities, named for its obstacle. */
export function levelWithAbilities(seed: number, space: Space): Project {
  const level = levelOf(seed, 'roomy', { least: 3, most: 6 });
  const oneOf = <Value>(key: string, values: readonly Value[]) =>
    values[Math.floor(keyedUnit(seed, key) * values.length)];
  const { jumpUpM, jumpAcrossM } = level.player;
  const all = [
    { id: 'ledge', ability: { jumpUpM: jumpUpM + oneOf('up', [0.6, 1, 1.5]) } },
    { id: 'gap', ability: { jumpAcrossM: jumpAcrossM + oneOf('across', [1.5, 3, 5]) } },
    { id: 'water', ability: { swims: true } },
    { id: 'anchor', ability: { grapples: true } },
  ];
  const items = all.filter((item) => item === oneOf('item', all) || keyedUnit(seed, item.id) < 0.5);
  const routes = level.routes.map((route, at) => {
    const requires = at === 0 || keyedUnit(seed, route.id) < 0.5 ? oneOf(`${route.id} item`, items).id : '';
    const isFreeBack = requires === 'ledge' && !route.styleBack && keyedUnit(seed, route.id, 'back') < 0.4;
    const indoors = space !== 'land' && { form: undefined, width: undefined, waypoints: [] };
    return { ...route, requires, requiresBack: isFreeBack ? '' : undefined, ...indoors };
  });
  const scale = SPACE_SIZES[space].radiusM / SPACE_SIZES.land.radiusM;
  const bubbles = level.bubbles.map(({ id, kind, x = 0, y = 0, radius, ...rest }, at) => ({
    ...(space === 'land'
      ? rest
      : { storey: oneOf(`${id} storey`, [undefined, undefined, 0, space === 'caves' ? -1 : 1]) }),
    ...{ id, kind, x: x * scale, y: y * scale, radius: radius * scale },
    grants: at === 0 ? items.map((item) => item.id) : [],
  }));
  const sightlines = space === 'land' ? level.sightlines : [];
  return createProject({
    ...level,
    space,
    surroundings: oneOf('around', SURROUNDINGS),
    items,
    bubbles,
    routes,
    sightlines,
  });
}

export const anyLevelWithAbilities = (space: Space) =>
  fc.noBias(fc.nat(999_999)).map((seed) => levelWithAbilities(seed, space));
