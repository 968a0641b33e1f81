import { localIdOf } from '../../graph/elementId';
import { grouped } from '../../graph/grouped';
import { tallyOf } from '../../graph/lists';
import { capitalised, spaced } from '../../rewrite/authoring/wording';
import { FIT_STRIDE } from '../../scene/fitted';
import { markersOf } from '../../scene/markers';
import { INSTANCE_STRIDE, type Scene } from '../../scene/scene';
import { markup, type Content } from './markup';
import { dotOf, listOf, tableOf, timesOf, withCommas, type Names } from './phrases';

/** How many copies there are of each model, the commonest first. */
export function assetsIn({ parts }: Scene): [name: string, count: number][] {
  const counts = new Map<string, number>();
  const add = (name: string, count: number): void => void counts.set(name, (counts.get(name) ?? 0) + count);
  for (const { instances, made, kits = [] } of parts) {
    for (const { model, art, placements } of instances)
      add(art?.name ?? capitalised(spaced(model)), placements.length / INSTANCE_STRIDE);
    for (const { name, fits } of kits.flatMap(({ pieces }) => pieces)) add(name, fits.length / FIT_STRIDE);
    if (made) add(capitalised(spaced(made.model)), 1);
  }
  return [...counts].sort((one, other) => other[1] - one[1]);
}

export function countsOf(scene: Scene, assets: readonly [string, number][], names: Names): Content {
  const rows = [...grouped(markersOf(scene, 'entity').map((entity) => [entity.type, entity] as const))].map(
    ([type, all]) => {
      const [typeName, called] = [capitalised(spaced(type)), tallyOf(all.map(({ name }) => name))];
      const places = tallyOf(all.flatMap(({ bubble }) => bubble ?? []));
      return [
        markup`${dotOf(all[0].color)}<b>${typeName}</b>`,
        all.length,
        called.some(([name]) => name !== typeName) && listOf(called.map(([name, count]) => name + timesOf(count))),
        listOf(places.map(([bubble, count]) => [names.place(localIdOf(bubble)), timesOf(count)])),
      ];
    },
  );
  const entries = assets.map(([name, count]) => markup`<li><span>${name}</span> <b>${withCommas(count)}</b></li>`);
  return [
    tableOf(['Entity', 'Count', 'Called', 'In'], rows),
    entries.length > 0 && markup`<h3>Models, and how many there are of each</h3><ul class="assets">${entries}</ul>`,
  ];
}
