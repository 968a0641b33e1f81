import { produce } from 'immer';
import { growFlow, withBareEnds } from '../../../shared/flow/growFlow';
import { renameItem } from '../../../shared/project/edits/items';
import { createProject } from '../../../shared/project/schema';

const BUBBLES = 40;

/** A grown dungeon, filled up with side rooms, with keys of its own and a teleporter from its goal to its start. */
function dungeonOf(at: number) {
  const grown = growFlow(withBareEnds(createProject({ seed: at % 6 })), { kind: 'call', program: 'dungeon' });
  return produce(grown, (draft) => {
    for (const { id } of grown.items) renameItem(id, `${id}.${at}`)(draft);
    const [plain, { id: _, ...route }] = [
      { ...grown.bubbles[0], kind: 'place', grants: [] },
      { ...grown.routes[0], requires: '', requiresBack: undefined, oneWay: false },
    ];
    for (let more = grown.bubbles.length; more < BUBBLES; more++) {
      draft.routes.push({
        ...route,
        id: `side${more}`,
        from: draft.bubbles[(more * 7) % grown.bubbles.length].id,
        to: `side${more}`,
      });
      draft.bubbles.push({ ...plain, id: `side${more}` });
    }
    draft.routes.push({ ...route, id: 'out', from: 'goal', to: 'start', oneWay: true });
  });
}

/** Dungeons of 40 bubbles, in threes that are open at once. Each needs the relic of one before it, and the goal needs the last three. */
export function dungeonCampaign(count: number) {
  const dungeons = Array.from({ length: count }, (_, at) => dungeonOf(at));
  const places = dungeons.map((_, at) => ({
    id: `place${at}`,
    level: `level${at}`,
    grants: [`relic${at}`],
    requires: at >= 3 ? `relic${at - 3}` : '',
  }));
  return createProject({
    items: dungeons.flatMap(({ items }) => items),
    bubbles: [{ id: 'home', kind: 'start' }, ...places, { id: 'end', kind: 'goal' }],
    routes: [
      ...places.map(({ id }, at) => ({ id, from: at < 3 ? 'home' : `place${at - 3}`, to: id })),
      {
        id: 'last',
        from: 'home',
        to: 'end',
        requires: places
          .slice(-3)
          .flatMap(({ grants }) => grants)
          .join(' and '),
      },
    ],
    levels: dungeons.map(({ bubbles, routes }, at) => ({ id: `level${at}`, bubbles, routes })),
  });
}
