import { keyedUnit } from '../../../shared/geometry/hash';
import { createProject } from '../../../shared/project/schema';

const [BUBBLES, SMALL_KEYS, LOOPS] = [60, 10, 8];
const TOOLS = ['hook', 'bombs'];

/**
 * A branching dungeon with small keys, two tools and some loops, of which a number are one-way. Each key lies in a room
 * older than its door, so it can be won, but nothing stops a player from spending a key badly.
 */
export function keyDungeon(seed: number) {
  let rolls = 0;
  const roll = (sides: number) => Math.floor(keyedUnit(seed, rolls++) * sides);
  const bubbles = Array.from({ length: BUBBLES }, (_, at) => ({
    id: `b${at}`,
    kind: at === 0 ? 'start' : at === BUBBLES - 1 ? 'goal' : 'place',
    grants: new Array<string>(),
  }));
  // From corridors, where a room hangs on one of the last few, to halls, where it may hang on any.
  const reach = [4, 10, BUBBLES][seed % 3];
  const routes = bubbles.slice(1).map(({ id }, at) => ({
    id: `r${at}`,
    from: `b${at - roll(Math.min(reach, at + 1))}`,
    to: id,
    oneWay: false,
    requires: '',
  }));
  for (const item of [...TOOLS, ...Array<string>(SMALL_KEYS).fill('key')]) {
    let at = roll(routes.length);
    while (routes[at].requires) at = roll(routes.length);
    routes[at].requires = item;
    bubbles[roll(at + 1)].grants.push(item);
  }
  const drops = seed % 4;
  for (let loop = 0; loop < LOOPS; loop++) {
    const from = roll(BUBBLES - 2);
    const to = Math.min(BUBBLES - 2, from + 1 + roll(reach));
    routes.push({ id: `loop${loop}`, from: `b${from}`, to: `b${to}`, oneWay: loop < drops, requires: '' });
  }
  return createProject({ items: [{ id: 'key', consumable: true }, ...TOOLS.map((id) => ({ id }))], bubbles, routes });
}
