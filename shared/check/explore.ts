import type { Box } from '../geometry/plane';
import type { JobKind } from '../pipeline/jobs';
import type { Mover } from '../project/abilities';
import type { BubbleMarker, ThresholdMarker } from '../scene/markers';
import type { Footing } from '../scene/meshes/triangleGrid';
import { areaVector, raised, vectorFrom, type Vector } from '../scene/meshes/triangles';
import { Scenery, type BareScenery } from '../scene/scenery';
import { AgilePlayer, footingAt } from './agile';
import { breachBefore } from './breach';
import type { Fault } from './fault';
import { pocketM2 } from './pockets';
import { isOutside, Roam, type Visit } from './roam';

/** One bubble, or all the bubbles of an open zone, and all that a search from there can meet. */
export interface Expedition {
  id: string;
  player: Mover;
  scenery: BareScenery;
  /** A player who leaves these has got out. */
  bounds: Box[];
  bubbles: BubbleMarker[];
  doors: ThresholdMarker[];
}

/** What a search found. It names each solid by its place in the scenery. */
export interface Findings {
  bubble: string;
  faults: Fault[];
  /** For each solid that the player came to: 1 for each triangle that they did. */
  reached: (Uint8Array | undefined)[];
  /** By way: the triangles where the player would come down, if its door were open. */
  beyondDoors: Map<string, { solid: number; triangle: number }[]>;
}

const LEAST_GROUND_M2 = { open: 50, roofed: 6 };
const LARGEST_HARMLESS_TRAP_M2 = 3;

function coversOver(visits: readonly Visit[], areaM2: number): boolean {
  let sumM2 = 0;
  return visits.some(({ grid, triangle }) => {
    sumM2 += areaVector(grid.cornerOf(triangle, 0), grid.cornerOf(triangle, 1), grid.cornerOf(triangle, 2)).y / 2;
    return sumM2 > areaM2;
  });
}

function isRoomy({ visits }: Roam, scenery: Scenery, home: Vector): boolean {
  if (coversOver(visits, LEAST_GROUND_M2.open)) return true;
  return scenery.clearShare(raised(home, 0.3), raised(home, 200)) < 1 && coversOver(visits, LEAST_GROUND_M2.roofed);
}

/** The first of a roam's dead ends that is one in short strides too, and has room to be stuck in. */
function trapAmong(roam: Roam, deadEnds: readonly Visit[], agile: AgilePlayer): Visit | undefined {
  const doubtful = new Set(deadEnds);
  const isFree = (footing: Footing): boolean => {
    const visit = roam.visitOf(footing);
    return visit !== undefined && !doubtful.has(visit) && agile.isWithMiddle(footing) && agile.hasRoom(visit);
  };
  return deadEnds.find((visit) => {
    if (!agile.canStand(visit) || !agile.hasRoom(visit)) return false;
    const areaM2 = pocketM2(visit, agile, isFree);
    if (areaM2 === 0) doubtful.delete(visit);
    return areaM2 > LARGEST_HARMLESS_TRAP_M2;
  });
}

function reachedOf(visits: readonly Visit[], { solids }: Scenery): Findings['reached'] {
  const reached = solids.map((): Uint8Array | undefined => undefined);
  for (const { grid, triangle } of visits) (reached[solids.indexOf(grid)] ??= new Uint8Array(grid.count))[triangle] = 1;
  return reached;
}

function explore({ id, player, bounds, bubbles, doors, ...expedition }: Expedition): Findings {
  const scenery = Scenery.of(expedition.scenery);
  const agile = new AgilePlayer(scenery, player, doors);
  const homes = bubbles.map((bubble) => {
    const footing = footingAt(scenery, bubble.position);
    const isSound = footing && footing.y > bubble.position[1] - 1 && agile.canStand(footing);
    return { footing: isSound ? footing : undefined, ...bubble };
  });
  const own = homes.filter(({ territory }) => territory === id);
  const starts = own.flatMap(({ footing }) => footing ?? []);
  const hasStrayed = (visit: Visit): boolean => isOutside(bounds, visit);
  const roam = new Roam(agile, starts.slice(0, 1), doors, hasStrayed);
  const bubble = own[0].id;
  const faults: Fault[] = own
    .filter(({ footing }) => !footing || !roam.visitOf(footing) || !isRoomy(roam, scenery, footing))
    .map((home) => ({ kind: 'no-ground', bubble: home.id, at: vectorFrom(home.position) }));
  const [met] = homes.flatMap(({ id: into, territory, footing }) => {
    const visit = territory === id || !footing ? undefined : roam.visitOf(footing);
    return visit ? [{ into, visit }] : [];
  });
  const out = met?.visit ?? roam.visits.find((visit) => hasStrayed(visit) && !agile.isWedgedAt(visit));
  const trap = out ? undefined : trapAmong(roam, roam.deadEnds(starts), agile);
  if (out) faults.push({ kind: 'leak', bubble, into: met?.into, ...breachBefore(out) });
  else if (trap)
    faults.push({ kind: 'trap', bubble, at: { x: trap.x, y: trap.y, z: trap.z }, takeOff: breachBefore(trap).takeOff });
  const beyondDoors = new Map(
    [...roam.beyondDoors].map(([way, ends]) => [
      way,
      ends.map(({ grid, triangle }) => ({ solid: scenery.solids.indexOf(grid), triangle })),
    ]),
  );
  return { bubble, faults, reached: reachedOf(roam.visits, scenery), beyondDoors };
}

/** Sets the agile player loose while all doors are shut. */
export const EXPLORE: JobKind<Expedition, Findings> = { name: 'roam', run: explore };
