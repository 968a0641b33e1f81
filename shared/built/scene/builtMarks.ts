import { fingerprint } from '../../cache/fingerprint';
import { isGated, passageOf } from '../../flow/ways';
import { lerp } from '../../geometry/maths';
import { between, boxAround, cornersOf, direction, distance, moved, offsetOf } from '../../geometry/plane';
import { linearOf, type Rgb } from '../../geometry/rgb';
import { postOn, withObstacle } from '../../obstacles/sideView';
import { colorOfItem } from '../../project/colors';
import { itemsNamedIn } from '../../project/requirement';
import type { Project } from '../../project/schema';
import type { Floor, Walk } from '../../scene/floors';
import { InstanceList, type Use } from '../../scene/instances';
import { markersOf, type Marker, type Position, type ThresholdMarker } from '../../scene/markers';
import type { ModelName } from '../../scene/models/catalogue';
import { DOOR_LEAF_M } from '../../scene/models/indoors/fittings';
import { postAt, standingAt, type Post } from '../../scene/post';
import type { ScenePart } from '../../scene/scene';
import { gateNameOf } from '../../scene/things';
import { turnToward } from '../furniture/FloorSpace';
import type { Furnishings } from '../furniture/furnishRooms';
import type { BuiltSketch } from '../plan/builtSketch';
import { jambsOf, lowestOf, postAtCell, type FloorPlan } from '../plan/floorPlan';
import { blockOf, boxOnMap, floorOf, HALF_WALL_M, mapPointOf, SLAB_M, STEP_X, STEP_Y } from '../plan/grid';

/** Where the diagram is in what was built: its markers, floors, walks and doors. */

/** A threshold stands just off the middle of its wall, where two meshes meet. */
const THRESHOLD_OUT_M = -0.05;
/** The check takes a walk's heights by the share of its points, so they must be evenly spaced. */
const WALK_PITCH_M = 0.5;

export function builtMarkersOf(
  plan: FloorPlan,
  { places }: BuiltSketch,
  { linkEnds }: Furnishings,
  ofLand: readonly Marker[],
): Marker[] {
  const { grid } = plan;
  const territories = new Map(places.map(({ id, territory }) => [id, territory]));
  const passages = plan.passages.flatMap(({ way, legs, threshold, landing, obstacle }): Marker[] => {
    if (way.link) {
      const onLand = markersOf({ markers: ofLand }, 'link').find((link) => link.way === way.id);
      const ends = [legs[0]?.at(-1), legs[1]?.at(0)].map(
        (post, at) => post ?? linkEnds.get(`${way.id} ${(at === 0 ? way.from : way.to).id}`),
      );
      const [a, b] = ends.map((post, at): Position =>
        post ? standingAt(post) : (onLand?.[at === 0 ? 'a' : 'b'] ?? [0, 0, 0]),
      );
      return [{ role: 'link', ...passageOf(way, postAt(way.from, 0), postAt(way.to, 0)), a, b, kind: way.link }];
    }
    if (obstacle && !threshold) {
      const [a, b] = [1, -1].map((side) => postOn(obstacle, obstacle.lengthM / 2, side * obstacle.halfWidthM));
      return [withObstacle({ role: 'threshold', ...passageOf(way, a, b) }, obstacle)];
    }
    if (!threshold) return [];
    const jambs = jambsOf(grid, { ...threshold, widthM: threshold.widthM + 2 * HALF_WALL_M }, THRESHOLD_OUT_M);
    // As on land, the way runs square to the line from the first to the second.
    const [a, b] = STEP_Y[threshold.side] - STEP_X[threshold.side] > 0 ? jambs : jambs.toReversed();
    const marker: ThresholdMarker = {
      role: 'threshold',
      ...passageOf(way, a, b),
      landing: landing && standingAt(landing),
    };
    return [obstacle ? withObstacle(marker, obstacle) : marker];
  });
  const isOurs = new Set(plan.passages.map(({ way }) => way.id));
  return [
    ...ofLand.filter((marker) => !('way' in marker && isOurs.has(marker.way))),
    ...plan.rooms.map((room): Marker => ({
      role: 'bubble',
      id: room.bubble,
      territory: territories.get(room.bubble) ?? room.bubble,
      position: standingAt(postAtCell(grid, room, room.box.low)),
    })),
    ...passages,
    ...plan.views.map(({ sightline: id, from, to, eye, target, isHidden }): Marker => ({
      role: 'sightline',
      id,
      from,
      to,
      a: standingAt(eye),
      b: standingAt(target),
      isHidden,
      screened: [],
    })),
  ];
}

export function builtFloorsOf({ grid, rooms, compartments, passages }: FloorPlan): Floor[] {
  const byId = new Map(rooms.map((room) => [room.id, room]));
  // An obstacle that is the threshold has a half on each side.
  const farHalves = passages.flatMap(({ way, obstacle }) =>
    compartments.flatMap((each) =>
      obstacle && each.holds === obstacle && !way.oneWay ? { ...each, territory: way.to.territory } : [],
    ),
  );
  return [...compartments, ...farHalves].flatMap((compartment) => {
    const { id, kind, territory, blocks } = compartment;
    if (territory === undefined) return [];
    const [room, low] = [byId.get(id), lowestOf(compartment)];
    return (kind === 'room' ? [blockOf(boxAround(blocks), low)] : blocks).map((block) => {
      const box = boxOnMap(grid, block);
      return {
        territory,
        box,
        heightM: floorOf(grid, block.high),
        own: room && {
          bubble: room.bubble,
          outline: room.drawn?.edge.map((corner) => mapPointOf(grid, corner)) ?? cornersOf(box),
        },
      };
    });
  });
}

function evenlySpaced(line: readonly Post[]): Post[] {
  const spaced = [line[0]];
  let dueM = WALK_PITCH_M;
  for (let at = 1; at < line.length; at++) {
    const from = line[at - 1];
    const to = line[at];
    const lengthM = distance(from, to);
    for (; dueM < lengthM; dueM += WALK_PITCH_M)
      spaced.push(postAt(between(from, to, dueM / lengthM), lerp(from.heightM, to.heightM, dueM / lengthM)));
    dueM -= lengthM;
  }
  return [...spaced, line[line.length - 1]];
}

/** A way to the land goes on by the land's own walk, from its forecourt. */
export function builtWalksOf({ passages }: FloorPlan, ofLand: readonly Walk[]): Walk[] {
  const onLand = new Map(ofLand.map((walk) => [walk.way, walk]));
  const own = passages.map(({ way, legs }): Walk => {
    const outside = way.link ? [] : (onLand.get(way.id)?.legs ?? []);
    const inside = legs.map((leg) => [...leg]);
    onLand.delete(way.id);
    const isFromLand = outside.length > 0 && !way.from.plate;
    if (isFromLand) inside[0].unshift(...outside[outside.length - 1].slice(-1));
    else if (outside.length > 0) inside[inside.length - 1].push(outside[0][0]);
    const [spaced, { id, route, from, to, oneWay, link }] = [inside.map(evenlySpaced), way];
    return {
      way: id,
      route,
      from: from.id,
      to: to.id,
      oneWay,
      isLink: link !== undefined,
      legs: isFromLand ? [...outside, ...spaced] : [...spaced, ...outside],
    };
  });
  return [...onLand.values(), ...own];
}

/** The door of a locked or one-way route, marked in the colour of its key, and the cage at each end of a lift's shaft. */
export function doorsOf({ grid, passages }: FloorPlan, project: Pick<Project, 'items'>): ScenePart[] {
  return passages.flatMap(({ way, legs, threshold, landing }) => {
    const instances = new InstanceList();
    const use: Use = { role: 'gate', id: way.route, name: gateNameOf(way) };
    const stand = (
      model: ModelName,
      { x, y, heightM }: Post,
      turn: number,
      scale: number,
      tint?: Rgb,
      own?: Use,
    ): void => instances.add(model, { x, y: heightM, z: y }, turn, scale, tint, own);
    if (way.link === 'lift' && legs.length > 1)
      for (const [end, before] of [legs[0].toReversed(), legs[1]])
        stand('lift', end, turnToward(offsetOf(end, before)), 0.55, undefined, { role: 'decoration' });
    if (threshold && threshold.form !== 'secret' && (isGated(way) || (way.oneWay && !landing))) {
      const [a, b] = jambsOf(grid, threshold);
      const turn = turnToward({ x: -STEP_X[threshold.side], y: -STEP_Y[threshold.side] });
      const key = isGated(way) ? itemsNamedIn(way.requires || way.requiresBack).at(0) : undefined;
      const scale = Math.max(threshold.widthM / DOOR_LEAF_M.width, threshold.topM / DOOR_LEAF_M.height);
      const isWide = scale * DOOR_LEAF_M.height > grid.storeyM - SLAB_M;
      const leafScale = isWide ? threshold.topM / DOOR_LEAF_M.height : scale;
      const count = isWide ? Math.ceil(threshold.widthM / (leafScale * DOOR_LEAF_M.width)) : 1;
      for (let leaf = 0; leaf < count; leaf++) {
        const place = moved(
          between(a, b, 0.5),
          direction(a, b),
          (leaf + 0.5 - count / 2) * leafScale * DOOR_LEAF_M.width,
        );
        stand('doorLeaf', postAt(place, a.heightM), turn, leafScale, linearOf(colorOfItem(project, key)), use);
      }
    }
    const all = instances.finish();
    const storey = threshold?.storey ?? way.from.storey;
    return all.length > 0
      ? [
          {
            id: `doors_${way.id.replace(':', '_')}`,
            key: fingerprint(way.id, all),
            storey,
            element: way.route,
            meshes: [],
            instances: all,
          },
        ]
      : [];
  });
}
