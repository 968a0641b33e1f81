import { Memo } from '../../cache/memo';
import { findFaults } from '../../check/findFaults';
import type { Fault } from '../../check/inspection';
import { nameOf } from '../../graph/read';
import { PLAN } from '../../land/layout/plan';
import { CORRIDORS, GROUNDS } from '../../land/shapes/features';
import { SCENE } from '../../layers/scene';
import type { Marker } from '../../scene/markers';
import { sceneryOf } from '../../scene/partScenery';
import type { ScenePart } from '../../scene/scene';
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

function faultsOf(world: World, { parts, grainM }: Rendition): Fault[] {
  const memo = new Memo();
  const scenery = sceneryOf(parts, memo);
  const markers = world.layer(SCENE).markers.flatMap((marker): Marker[] => {
    if (marker.role !== 'bubble') return marker.role === 'sightline' ? [] : [marker];
    const [x, y, z] = marker.position;
    return [{ ...marker, position: [x, scenery.footingUnder({ x, y: y + grainM, z })?.y ?? y, z] }];
  });
  const floors = { grounds: world.layer(GROUNDS), corridors: world.layer(CORRIDORS) };
  const land = { scene: { parts, markers }, player: world.project.player, ...floors };
  for (const search = findFaults(land, memo); ;) {
    const next = search.next();
    if (next.done) return next.value;
  }
}

/** Sends the check's two players over a rendition, and says which routes and barriers it has lost. */
export function lossesIn(world: World, rendition: Rendition): string[] {
  const [graph, { ways }] = [world.finalGraph(), world.layer(PLAN)];
  const bubbleName = (id = ''): string => {
    const bubble = graph.node(id);
    return `"${bubble ? nameOf(bubble) : id}"`;
  };
  const wayName = (id: string): string => {
    const way = ways.find((each) => each.id === id);
    return `${bubbleName(way?.from.id)} to ${bubbleName(way?.to.id)}`;
  };
  const lists = { routes: new Set<string>(), barriers: new Set<string>(), traps: new Set<string>() };
  for (const fault of faultsOf(world, rendition)) {
    const near = `near x ${Math.round(fault.at.x)}, y ${Math.round(fault.at.z)}`;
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
  return losses.length > 0 ? [rendition.remedy, ...losses] : [];
}
