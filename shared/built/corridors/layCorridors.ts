import { remembered } from '../../cache/remembered';
import { titleOf } from '../../flow/ways';
import { hashText } from '../../geometry/hash';
import { boxAround } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import { GRAPH, SEEDS } from '../../pipeline/inputs';
import { defineOperator } from '../../pipeline/operator';
import type { Problem } from '../../project/problem';
import { counted } from '../../text/wording';
import { PASSAGE } from '../../vocabulary/builtKinds';
import { BUILT_SKETCH, isWalked, type BuiltPlace, type BuiltWay } from '../plan/builtSketch';
import { ownersOf } from '../plan/cellOwners';
import { FLOOR_PLAN, withMore, type Opening } from '../plan/floorPlan';
import { imageOfBlock } from '../plan/mirror';
import { fitted } from '../plan/roomWalls';
import { CONFINES, confinesAround, roomRepairs, type RoomRepair } from '../repairs';
import { builtPassageOf, type Laying } from './builtPassage';
import { negotiate } from './negotiate';
import { backward, imageOfPieces } from './pieces';
import { requestOf, wholeOf, widthOf, type WayToLay } from './requests';
import { passageOfWay } from './thresholds';
import { unheededIn } from './unheeded';

/** How often the rooms around a way that found no room are confined, before it is given up. */
const MOST_CONFINES = 3;

function unlaid(way: BuiltWay): Problem {
  const storeys = Math.abs(way.to.storey - way.from.storey);
  const ends = `"${way.from.name}" and "${way.to.name}"`;
  const message =
    storeys > 0
      ? `${titleOf(way)} has no room to climb ${counted(storeys, 'storey')}. Leave free ground beside ${ends}${way.link ? '' : ', bring their storeys nearer, or make it a ladder or a lift'}.`
      : `${titleOf(way)} has no room. Enlarge ${ends}, or move the bubbles around them away${way.waypoints.length > 0 ? ', or take out its waypoints' : ''}.`;
  return { kind: 'blocked', severity: 'error', message, elements: [way.route ?? way.from.id] };
}

/** Lays every way that is more than a door: corridors, streets and tunnels, with their stairs. */
export const layCorridors = defineOperator({
  id: 'lay-corridors',
  reads: {
    graph: GRAPH,
    seedOf: SEEDS,
    sketch: BUILT_SKETCH,
    plan: FLOOR_PLAN,
    confined: CONFINES,
    givenUp: roomRepairs('give-up'),
    moved: roomRepairs('move-door'),
  },
  writes: { plan: FLOOR_PLAN },
  effort: 4,
  *run({ graph, seedOf, sketch, plan, confined, givenUp, moved, memo, mayRepair, askFor, report }) {
    const [{ grid }, { twins }] = [plan, sketch];
    const rooms = new Map(plan.rooms.map((room) => [room.bubble, room]));
    const isDone = new Set(plan.passages.map(({ way }) => way.id));
    const isThere = ({ id, space }: BuiltPlace): boolean => space === 'land' || rooms.has(id);
    const due = sketch.ways.filter((way) => !isDone.has(way.id) && isThere(way.from) && isThere(way.to));
    const orders = due.filter(isWalked).flatMap((way): WayToLay[] => {
      const [twin, passage] = [twins.of(way.id), passageOfWay(graph, sketch, way)];
      const [from, to] = [rooms.get(way.from.id), rooms.get(way.to.id)];
      const [start, isOwnTwin] = [from ?? to, twin?.id === way.id];
      if (!start || !passage || (twin && !twin.leads)) return [];
      const isHalf = isOwnTwin && twin?.isReversed === true && !way.link;
      const [width, runM] = [widthOf(grid, passage, isOwnTwin), PASSAGE.tread(passage) ?? grid.runM];
      const seed = hashText(passage.id, seedOf(passage.id));
      return [
        {
          way,
          passage,
          start,
          end: from && !isHalf ? to : undefined,
          isBackward: !from,
          isHalf,
          hasTwin: twin !== undefined && !isOwnTwin,
          width,
          runM,
          seed,
          shunned: moved
            .filter((move) => twins.leaderOf(move.way) === way.id)
            .map(({ way: id, from, clearM }) => ({ from: id === way.id ? from : twins.image(from), clearM })),
        },
      ];
    });
    const joined = sketch.ways.filter(isWalked).flatMap(({ from, to }) => {
      const [one, other] = [rooms.get(from.id), rooms.get(to.id)];
      return one && other ? [[one, other] as const] : [];
    });
    const index = new SpatialIndex(plan.compartments, ({ blocks }) => boxAround(blocks));
    const paths = yield* negotiate(
      orders.map((order) => requestOf(plan, twins.flip, index, joined, order)),
      memo,
    );

    const built = orders.flatMap((order, at) => {
      const [{ way, passage, runM, seed, isHalf }, path] = [order, paths[at]];
      if (!path) return [];
      const found = wholeOf(twins.flip, order, path);
      const pieces = order.isBackward ? backward(found) : found;
      const own: Laying = {
        graph,
        plan,
        way,
        passage,
        pieces,
        forecourt: path.claim,
        runM,
        seed,
        isHalved: isHalf,
        isReversed: false,
      };
      const twin = twins.of(way.id);
      const other = order.hasTwin ? due.find(({ id }) => id === twin?.id) : undefined;
      if (!twin || !other) return [builtPassageOf(own)];
      const image = imageOfPieces(twins.flip, pieces);
      const forecourt = path.claim && imageOfBlock(twins.flip, path.claim);
      return [
        own,
        {
          ...own,
          way: other,
          pieces: twin.isReversed ? backward(image) : image,
          forecourt,
          isReversed: twin.isReversed,
        },
      ].map(builtPassageOf);
    });

    const failed = orders.filter((_, at) => !paths[at]);
    const cramped = failed
      .map(({ way: { id }, start, end = start }) => ({ id, ends: [start, end] }))
      .filter(({ id }) => givenUp.every(({ way }) => way !== id));
    const confines = confinesAround(plan, cramped, confined, MOST_CONFINES);
    const surrenders = cramped.map(({ id }): RoomRepair => ({ kind: 'give-up', way: id }));
    if (mayRepair) (confines.length > 0 ? confines : surrenders).forEach(askFor);
    for (const { way } of failed) report(unlaid(way));

    const laid = withMore(plan, { compartments: built.flatMap(({ compartments }) => compartments) });
    const fit = remembered((opening: Opening) => fitted(grid, ownersOf(laid), opening));
    const passages = [
      ...built.map(({ passage }) => ({ ...passage, threshold: passage.threshold && fit(passage.threshold) })),
      ...due.filter((way) => !isWalked(way)).map((way) => ({ way, legs: [] })),
    ];
    const whole = withMore(laid, { openings: built.flatMap(({ openings }) => openings.map(fit)), passages });
    unheededIn(whole).forEach(report);
    yield { name: 'Lay the corridors', detail: counted(built.length, 'corridor'), layers: { plan: whole } };
  },
});
