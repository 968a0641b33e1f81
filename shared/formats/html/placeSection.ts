import { nameOfStorey } from '../../drawing/storeys';
import { clamp } from '../../geometry/maths';
import { areaWithin } from '../../geometry/polygon';
import { elementId } from '../../graph/elementId';
import { grouped } from '../../graph/grouped';
import { tallyOf } from '../../graph/lists';
import { SCENE } from '../../layers/scene';
import { colorOfBubble } from '../../project/colors';
import { nameOfRecord } from '../../project/names';
import type { Bubble } from '../../project/schema';
import { capitalised } from '../../rewrite/authoring/wording';
import { markersOf } from '../../scene/markers';
import { World } from '../../world/world';
import type { Viewer } from '../raster/views';
import { Markup, markup, type Content } from './markup';
import { dotOf, imageMarkup, listOf, Names, notesOf, timesOf } from './phrases';
/** An entry for each place, with a picture of it. */

/** The more places there are, the smaller their pictures, so that the file can still be sent. */
const widthForAll = (count: number): number => 8 * Math.round(clamp(3200 / Math.sqrt(count), 160, 560) / 8);

function entryOf(
  bubble: Bubble,
  picture: Markup,
  facts: [string, Content][],
  subtitle: readonly Content[],
  names: Names,
): Markup {
  const said = facts.filter(([, fact]) => markup`${fact}`.source !== '');
  return markup`<article class="place" id="${names.anchor(bubble.id)}">${picture}<div>
<h4>${dotOf(colorOfBubble(bubble))}${nameOfRecord(bubble)}</h4><small>${subtitle.filter(Boolean).map((part, at) => [at > 0 && ' · ', part])}</small>
${notesOf(bubble)}<dl>${said.map(([name, fact]) => markup`<dt>${name}</dt><dd>${fact}</dd>`)}</dl></div></article>\n`;
}

/** By zone, and within a zone in the `order` in which a player meets them. */
export function placesInOrder(world: World, view: Viewer, order: readonly string[], names: Names): Content {
  const [{ project }, scene] = [world, world.layer(SCENE)];
  const width = widthForAll(project.bubbles.length);
  const ends = grouped(project.routes.flatMap((route) => [route.from, route.to].map((end) => [end, route] as const)));
  const entities = grouped(markersOf(scene, 'entity').map((entity) => [entity.bubble, entity.name] as const));
  const rankOf = ({ id }: Bubble): number => (order.includes(id) ? order.indexOf(id) : order.length);

  function entry(bubble: Bubble): Markup {
    const { id, kind, grants, requires, team, tags = [], properties = {} } = bubble;
    const element = elementId('bubble', id);
    const storey = scene.storeys?.blocks.find((block) => block.bubble === element)?.floor;
    const outline = scene.floors?.find(({ own }) => own?.bubble === element)?.own?.outline;
    const routes = ends.get(id) ?? [];
    const exits = routes
      .filter(({ from, oneWay }) => from === id || !oneWay)
      .map((route) => {
        const words = names.passing(route, route.from !== id);
        return [names.place(route.from === id ? route.to : route.from), words && markup` <small>(${words})</small>`];
      });
    const sights = project.sightlines.filter(({ from, hidden }) => from === id && !hidden);
    const facts: [string, Content][] = [
      ['Opens into', world.project.nesting?.inner.find((level) => level.id === bubble.level)?.label],
      ['Gives', names.items(grants)],
      ['Needs', names.needs(requires)],
      ['Leads to', listOf(exits)],
      ['Sees', listOf(sights.map(({ to }) => names.place(to)))],
      ['Holds', listOf(tallyOf(entities.get(element) ?? []).map(([name, count]) => name + timesOf(count)))],
      ['Tags', listOf(tags)],
      ...Object.entries(properties).map(([name, value]): [string, Content] => [name, String(value)]),
      ...routes
        .filter(({ from }) => from === id)
        .map((route): [string, Content] => [
          `Way to ${nameOfRecord(names.bubble(route.to) ?? bubble)}`,
          notesOf(route),
        ]),
    ];
    const subtitle = [
      capitalised(kind),
      team && `team ${team}`,
      storey !== undefined && nameOfStorey(storey),
      outline && `${Math.round(areaWithin(outline))} m²`,
      order.length > 0 && !order.includes(id) && 'off the critical path',
    ];
    return entryOf(
      bubble,
      imageMarkup(view({ width, height: (width * 5) / 8 }, element), nameOfRecord(bubble)),
      facts,
      subtitle,
      names,
    );
  }

  const byZone = grouped(
    project.bubbles
      .toSorted((one, other) => rankOf(one) - rankOf(other))
      .map((bubble) => [bubble.zone, bubble] as const),
  );
  const onlyNoted = project.zones.filter(({ id, notes }) => notes && !byZone.has(id)).map(({ id }) => id);
  return [...byZone.keys(), ...onlyNoted].map((id) => {
    const zone = project.zones.find((each) => each.id === id);
    const heading = zone
      ? markup`<h3>${nameOfRecord(zone)}</h3>${zone.open && markup`<p class="lead">The player roams freely among its places.</p>`}${notesOf(zone)}`
      : project.zones.length > 0 && markup`<h3>In no zone</h3>`;
    return [heading, byZone.get(id)?.map(entry)];
  });
}
