/**
 * A capsule walks every route of an exported level, and takes running jumps from every edge and low prop. Only the GLB
 * decides what it meets. The world's floors say where to set off, and name the place where a jump ends.
 */
import RAPIER from '@dimforge/rapier3d-compat';
import { signedDistance } from '../../shared/geometry/plane';
import { CORRIDORS, GROUNDS, MARKS } from '../../shared/land/shapes/features';
import type { Player } from '../../shared/project/schema';
import type { World } from '../../shared/world/world';
import { CAPSULE, extrasOf, hitting, MIDDLE_M, placeOf, type Physics, type Place } from './physics';

const STRIDE_M = 0.25;
const FLIGHT_STEP_M = 0.5;
const RUN_UP_M = 4;
const HEADINGS = [0, 0.45, -0.45, 0.9, -0.9, 1.3, -1.3];
const ALL_ROUND = Array.from({ length: 12 }, (_, at) => (at * Math.PI) / 6);
const PACES = [0.25, 0.55, 1];
/** In spots a metre apart. Ground beyond the floors is a harmless nook up to the first, and with no way out up to the second. */
const MOST_SPOTS = { nook: 60, pit: 3 };

const near = ({ x, y, z }: Place) => `(${[x, y, z].map((metres) => metres.toFixed(1)).join(', ')})`;
const moved = (from: Place, by: Place, share = 1) => ({
  x: from.x + by.x * share,
  y: from.y + by.y * share,
  z: from.z + by.z * share,
});

/** Follows a road with Rapier's own character controller, which climbs kerbs and never jumps. Returns where it sticks. */
function walk({ world, capsule }: Physics, road: readonly { x: number; y: number; heightM: number }[], start: Place) {
  const controller = world.createCharacterController(0.02);
  controller.enableAutostep(0.25, 0.1, false);
  controller.setMaxSlopeClimbAngle(Math.PI / 4);
  controller.setMinSlopeSlideAngle(Math.PI / 4);
  const body = world.createCollider(new RAPIER.ColliderDesc(capsule).setCollisionGroups(0));
  let at = { ...start, y: start.y + MIDDLE_M + 0.1 };
  try {
    for (const { x, y: z, heightM } of road) {
      for (let strides = 0; Math.hypot(x - at.x, z - at.z) > 0.9; strides++) {
        if (strides > 200 || at.y < heightM - 5) return at;
        // After a while against something, it tries to one side and then the other.
        const turn = Math.atan2(z - at.z, x - at.x) + (strides < 24 ? 0 : strides % 24 < 12 ? 0.9 : -0.9);
        body.setTranslation(at);
        const wanted = {
          x: STRIDE_M * Math.cos(turn),
          y: controller.computedGrounded() ? -0.05 : -0.3,
          z: STRIDE_M * Math.sin(turn),
        };
        controller.computeColliderMovement(body, wanted, undefined, hitting('land'));
        at = moved(at, controller.computedMovement());
      }
    }
    return undefined;
  } finally {
    world.removeCharacterController(controller);
    world.removeCollider(body, false);
  }
}

/**
 * A jump at a `pace` from 0 to a full run of 1, which slides along whatever is too steep to stand on. Returns where it comes to
 * stand, unless it drowns or is wedged.
 */
function jump(physics: Physics, player: Player, start: Place, turn: number, pace = 1) {
  // In steps of a flight, in which the player runs FLIGHT_STEP_M.
  const stepsUp = player.jumpAcrossM / 2 / FLIGHT_STEP_M;
  const gravity = (2 * player.jumpUpM) / stepsUp ** 2;
  const leastUpness = Math.cos((player.slopeDeg * Math.PI) / 180);
  const runM = pace * FLIGHT_STEP_M;
  let feet = { ...start, y: start.y + 0.1 };
  let speed = { x: runM * Math.cos(turn), y: gravity * (stepsUp - 0.5), z: runM * Math.sin(turn) };
  for (let step = 0; step < 200; step++) {
    const hit = physics.sweep(feet, speed);
    feet = moved(feet, speed, hit?.share ?? 1);
    if (speed.y < 0 && feet.y < start.y - 0.5 && physics.depthAt(feet) > player.wadeM) return undefined;
    if (hit) {
      const { normal } = hit;
      if (normal.y >= leastUpness && speed.y <= 0) return feet;
      const into = Math.min(0, speed.x * normal.x + speed.y * normal.y + speed.z * normal.z);
      // A wall takes the run out of a jump, and is no ramp to fly higher by.
      const sliding = moved(speed, normal, -into);
      speed = { x: sliding.x, y: Math.min(speed.y, sliding.y), z: sliding.z };
      feet = moved(feet, normal, 0.02);
    }
    speed = { ...speed, y: speed.y - gravity };
  }
  return undefined;
}

/** Which side of the thresholds each place on the floors is on. */
class Sides {
  private readonly territories: Map<string, string>;

  constructor(private readonly world: World) {
    this.territories = new Map(world.layer(MARKS).bubbles.map(({ id, territory }) => [id, territory]));
  }

  ofStation({ ends, threshold = Infinity }: { ends: string[]; threshold?: number }, station: number) {
    return this.territories.get(ends[Number(station > threshold)])!;
  }

  ofGround({ bubble }: { bubble: string }) {
    return this.territories.get(bubble)!;
  }

  /**
   * Those of every floor that a place is on, or on something that stands on. There are none in the wilderness. The tiles of a
   * floor reach `besideM` past its outline, and hexes the furthest.
   */
  at({ x, y, z }: Place, insideM = 0, besideM = this.world.project.tiling === 'hex' ? 3.5 : 3): string[] {
    const isOn = (outsideM: number, overM: number) => outsideM < -insideM || (outsideM < besideM && overM < 1.6);
    const isNear = ({ box }) => x > box.minX - 4 && x < box.maxX + 4 && z > box.minY - 4 && z < box.maxY + 4;
    const grounds = this.world
      .layer(GROUNDS)
      .filter(isNear)
      .filter((ground) => isOn(signedDistance(ground.outline, x, z), y - ground.heightM));
    const corridors = this.world
      .layer(CORRIDORS)
      .filter(isNear)
      .flatMap((corridor) => {
        const { stations, threshold = -1 } = corridor;
        const aways = stations.map((station) =>
          y > station.heightM - 3.5 ? Math.hypot(station.x - x, station.y - z) : Infinity,
        );
        const at = aways.indexOf(Math.min(...aways));
        // The roof of a tunnel is wilderness.
        const isOnIt = ({ leftM, rightM, heightM }, each) =>
          y < heightM + 3 && isOn(aways[each] - Math.max(leftM, rightM), y - heightM);
        if (!stations.some(isOnIt)) return [];
        if (Math.abs(at - threshold) > 1) return [this.ofStation(corridor, at)];
        const [before, here, after] = [stations[threshold - 1], stations[threshold], stations[threshold + 1]];
        const isPast = (x - here.x) * (after.x - before.x) + (z - here.y) * (after.y - before.y) > 0;
        return [this.ofStation(corridor, threshold + Number(isPast))];
      });
    return [...grounds.map((ground) => this.ofGround(ground)), ...corridors];
  }
}

interface TakeOff {
  /** Over the floor, a little way in from its edge. */
  place: Place;
  turns: number[];
  side: string;
}

function takeOffsOf(world: World, physics: Physics, sides: Sides, player: Player): TakeOff[] {
  const edgeOf = (
    inside: { x: number; y: number },
    edge: { x: number; y: number },
    heightM: number,
    side: string,
  ): TakeOff[] => {
    const turn = Math.atan2(edge.y - inside.y, edge.x - inside.x);
    const inward = { x: -Math.cos(turn), y: 0, z: -Math.sin(turn) };
    const brink = { x: edge.x, y: heightM + 1.2, z: edge.y };
    // A screen follows the tiles, so it may stand inside the outline.
    const runM = Math.min(RUN_UP_M, Math.hypot(edge.x - inside.x, edge.y - inside.y));
    const screenM = runM * (1 - physics.clearShare(moved(brink, inward, runM), brink));
    const close = { place: moved(brink, inward, screenM + 0.5), turns: HEADINGS.map((aside) => turn + aside), side };
    // From close by, even a low screen stops a jump as it rises. From here, that is at its highest over the screen.
    const backM = Math.min(screenM + player.jumpAcrossM / 2, Math.hypot(edge.x - inside.x, edge.y - inside.y));
    return [close, { place: moved(brink, inward, backM), turns: [turn], side }];
  };
  const rims = world
    .layer(GROUNDS)
    .flatMap((ground) =>
      ground.outline.flatMap((edge) => edgeOf(ground, edge, ground.heightM, sides.ofGround(ground))),
    );
  const flanks = world.layer(CORRIDORS).flatMap((corridor) =>
    corridor.posts.slice(0, 2 * corridor.stations.length).flatMap((edge, at) => {
      const [station, { threshold = -1 }] = [corridor.stations[at >> 1], corridor];
      return at >> 1 === threshold ? [] : edgeOf(station, edge, station.heightM, sides.ofStation(corridor, at >> 1));
    }),
  );
  const edges = [...rims, ...flanks];
  const isBehindScreen = (place: Place) => {
    const aways = edges.map(({ place: { x, z } }) => Math.hypot(x - place.x, z - place.z));
    const leastM = Math.min(...aways);
    return leastM < 2 * RUN_UP_M && physics.clearShare(place, edges[aways.indexOf(leastM)].place) < 1;
  };
  const props = physics.nodes.flatMap((node) => {
    const foot = placeOf(node.getWorldTranslation());
    // Just inside an outline, a prop may stand on a hex of the rim.
    const [side] = extrasOf(node).role === 'prop' ? sides.at(foot, 2) : [];
    const place = { ...foot, y: foot.y + player.jumpUpM };
    return side && !isBehindScreen(place) ? [{ place, turns: ALL_ROUND, side }] : [];
  });
  return [...edges, ...props];
}

/**
 * Goes on from a landing beyond the floors, in jumps of every length and heading. A bay of a thicket or a shelf of a cliff
 * is no fault, unless it leads to another floor, opens into the wilderness or cannot be left.
 */
function faultBeyond(physics: Physics, player: Player, sides: Sides, landing: Place, side: string) {
  const keyOf = ({ x, y, z }: Place) => [x, y, z].map(Math.round).join();
  const spots = new Map([[keyOf(landing), landing]]);
  let canLeave = false;
  for (const spot of spots.values()) {
    for (const end of ALL_ROUND.flatMap((turn) => PACES.map((pace) => jump(physics, player, spot, turn, pace)))) {
      const found = end && sides.at(end);
      if (!found || found.includes(side)) canLeave = true;
      else if (found.length > 0) return `to ${found[0]} at ${near(end)}`;
      else if (!spots.has(keyOf(end))) spots.set(keyOf(end), end);
    }
    if (spots.size > MOST_SPOTS.nook) return `to the wilderness at ${near([...spots.values()].at(-1)!)}`;
  }
  return canLeave || spots.size <= MOST_SPOTS.pit ? undefined : 'into a pit';
}

/** What the capsule found that the diagram does not allow. */
export function faultsFoundBy(physics: Physics, world: World): string[] {
  const [{ player }, sides, faults] = [world.project, new Sides(world), [] as string[]];
  for (const { way, stations, roadHalfWidthM, drop } of world.layer(CORRIDORS)) {
    for (const road of roadHalfWidthM === 0
      ? []
      : drop === undefined
        ? [stations, stations.toReversed()]
        : [stations]) {
      // A ray right down the edge between two triangles may miss both.
      const start = { x: road[0].x + 0.013, y: road[0].heightM + 1.5, z: road[0].y + 0.007 };
      const stuck = walk(physics, road, { ...start, y: physics.under(start, 'land')?.y ?? 0 });
      if (stuck) faults.push(`blocked: ${way} at ${near(stuck)}`);
    }
  }
  const leastUpness = Math.cos((player.slopeDeg * Math.PI) / 180);
  for (const { place, turns, side } of takeOffsOf(world, physics, sides, player)) {
    const ground = physics.under(place, 'land');
    const start = { ...place, y: ground?.y ?? 0 };
    if (!ground || ground.upness < leastUpness || physics.depthAt(start) > player.wadeM) continue;
    if (!sides.at(start).includes(side) || physics.overlaps({ ...start, y: start.y + CAPSULE.radiusM })) continue;
    for (const turn of turns) {
      const first = jump(physics, player, start, turn);
      // Just past the outline may be the floor's last tile, or the far side of a screen. Another jump tells which.
      const isInDoubt = first && sides.at(first).includes(side) && sides.at(first, 0, 0).length === 0;
      const landing = isInDoubt ? jump(physics, player, first, turn) : first;
      const found = landing && sides.at(landing);
      if (!found || found.includes(side)) continue;
      const end = found.length > 0 ? `to ${found[0]}` : faultBeyond(physics, player, sides, landing, side);
      if (!end) continue;
      faults.push(`leak: from ${side} at ${near(start)} over ${near(landing)} ${end}`);
      break;
    }
  }
  return faults;
}
