import { Memo } from '../../cache/memo';
import type { Fault } from '../../check/fault';
import { findFaults } from '../../check/findFaults';
import { nearPlace } from '../../flow/drawnFloor';
import { runToEnd } from '../../graph/lists';
import { nameOf } from '../../graph/read';
import { SCENE } from '../../layers/scene';
import { powersIn } from '../../obstacles/powers';
import type { Walk } from '../../scene/floors';
import { markersOf, type Marker } from '../../scene/markers';
import { vectorFrom } from '../../scene/meshes/triangles';
import { sceneryOf } from '../../scene/partScenery';
import type { Scene, ScenePart } from '../../scene/scene';
import { blockAt } from '../../scene/storeys';
import type { World } from '../../world/world';

/** A level's land in another form. */
export interface Rendition {
  /** Such as "the heightmap". */
  name: string;
  parts: ScenePart[];
  /** How far its ground may lie from the mesh's. */
  grainM: number;
  /** Why it differs from the mesh, and what to do about that. */
  remedy: string;
}

/** What a scene says of its land alone, since no rendition has an inside. */
function outdoorsOf({
  markers,
  floors = [],
  walks = [],
  storeys,
}: Scene): Required<Pick<Scene, 'markers' | 'floors' | 'walks'>> {
  const bubbles = markersOf({ markers }, 'bubble').filter(({ position }) => !blockAt(storeys, vectorFrom(position)));
  const [ids, territories] = [new Set(bubbles.map(({ id }) => id)), new Set(bubbles.map(({ territory }) => territory))];
  const isOutdoors = ({ from, to }: Pick<Walk, 'from' | 'to'>): boolean => ids.has(from) && ids.has(to);
  return {
    markers: [
      ...bubbles,
      ...[...markersOf({ markers }, 'threshold'), ...markersOf({ markers }, 'link')].filter(isOutdoors),
    ],
    floors: floors.filter(({ territory }) => territories.has(territory)),
    walks: walks.filter(isOutdoors),
  };
}

function faultsOf(world: World, { parts, grainM }: Rendition): Fault[] {
  const memo = new Memo();
  const [scenery, outdoors] = [sceneryOf(parts, memo), outdoorsOf(world.layer(SCENE))];
  const markers = outdoors.markers.map((marker): Marker => {
    if (marker.role !== 'bubble') return marker;
    const [x, y, z] = marker.position;
    return { ...marker, position: [x, scenery.footingUnder({ x, y: y + grainM, z })?.y ?? y, z] };
  });
  const land = { scene: { ...outdoors, parts, markers }, player: world.project.player };
  return runToEnd(findFaults(land, memo, powersIn(world.finalGraph())));
}

/** Sends the check's two players over a rendition, and says which routes and barriers it has lost. */
export function lossesIn(world: World, rendition: Rendition): string[] {
  const [graph, { walks = [], storeys }] = [world.finalGraph(), world.layer(SCENE)];
  const bubbleName = (id = ''): string => {
    const bubble = graph.node(id);
    return `"${bubble ? nameOf(bubble) : id}"`;
  };
  const wayName = (id: string): string => {
    const way = walks.find((each) => each.way === id);
    return `${bubbleName(way?.from)} to ${bubbleName(way?.to)}`;
  };
  const lists = { routes: new Set<string>(), barriers: new Set<string>(), traps: new Set<string>() };
  for (const fault of faultsOf(world, rendition)) {
    const near = nearPlace({ x: fault.at.x, y: fault.at.z });
    if (fault.kind === 'blocked') lists.routes.add(wayName(fault.way));
    else if (fault.kind === 'leak' || fault.kind === 'wrong-way')
      lists.barriers.add(
        `from ${bubbleName(fault.bubble)}${fault.into ? ` to ${bubbleName(fault.into)}` : ''} ${near}`,
      );
    else if ('bubble' in fault) lists.traps.add(`${bubbleName(fault.bubble)} ${near}`);
  }
  const losses = (
    [
      ['these routes cannot be walked', lists.routes],
      ['these barriers can be passed', lists.barriers],
      ['the player can get stuck, or has no ground, at', lists.traps],
    ] as const
  ).flatMap(([loss, list]) => (list.size > 0 ? `In ${rendition.name}, ${loss}: ${[...list].join('; ')}.` : []));
  const indoors = storeys ? ['Rooms, caves and streets have no inside in this format. Take them from the GLB.'] : [];
  return losses.length > 0 ? [rendition.remedy, ...losses, ...indoors] : indoors;
}
