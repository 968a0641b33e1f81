import { levelsOf, nameOfLevel } from '../../project/levels';
import { itemsNamedIn } from '../../project/requirement';
import type { Project } from '../../project/schema';
import { markup, type Content } from './markup';
import { listOf, tableOf, type Names } from './phrases';

/** `campaign` is the project with all its levels, in any of which a key may lie. */
export function locksOf(project: Project, names: Names, campaign: Project): Content {
  const { items, bubbles, routes } = project;
  const locks = [
    ...routes.flatMap((route) => {
      const back = route.oneWay ? route.requires : (route.requiresBack ?? route.requires);
      return route.requires || back ? { what: names.route(route), forth: route.requires, back } : [];
    }),
    ...bubbles.flatMap(({ id, requires }) =>
      requires ? { what: names.place(id), forth: requires, back: requires } : [],
    ),
  ];
  const named = ({ forth, back }: (typeof locks)[number]): string[] => [forth, back].flatMap(itemsNamedIn);
  const ids = new Set([
    ...(campaign.levels.length > 0 ? [] : items.map(({ id }) => id)),
    ...bubbles.flatMap(({ grants }) => grants),
    ...locks.flatMap(named),
  ]);
  const keyRows = [...ids].map((id) => {
    const { ability, consumable } = items.find((item) => item.id === id) ?? {};
    const sources = bubbles.filter(({ grants }) => grants.includes(id));
    const levels = levelsOf(campaign).filter((level) => level.bubbles.some(({ grants }) => grants.includes(id)));
    const elsewhere = listOf(levels.map((level) => nameOfLevel(level, 'the first level')));
    return [
      markup`<b>${names.items([id])}</b>`,
      ability ? 'An ability' : consumable ? 'Spent' : 'Kept',
      sources.length > 0
        ? listOf(sources.map((bubble) => names.place(bubble.id)))
        : levels.length > 0
          ? elsewhere
          : 'Nowhere',
      listOf(locks.filter((lock) => named(lock).includes(id)).map(({ what }) => what)),
    ];
  });
  const lockRows = locks.map(({ what, forth, back }) => [
    what,
    names.needs(forth) || 'Nothing',
    back !== forth && (names.needs(back) || 'Nothing'),
  ]);
  return (
    ids.size > 0 && [
      tableOf(['Key', 'Use', 'Found in', 'Opens'], keyRows),
      tableOf(['Lock', 'Needs', 'Going back, if different'], lockRows),
    ]
  );
}
