import { fingerprint } from '../../cache/fingerprint';
import { Memo } from '../../cache/memo';
import { keyedUnit } from '../../geometry/hash';
import { lerp, radians, TAU } from '../../geometry/maths';
import { between, boxOf, distance, dot, heading, headingDeg, moved, offsetOf, type Point } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';
import { localIdOf } from '../../graph/elementId';
import type { GraphNode } from '../../graph/elements';
import { Graph } from '../../graph/graph';
import { grouped } from '../../graph/grouped';
import { labelOf } from '../../graph/read';
import { isList } from '../../graph/values';
import type { SeedOf } from '../../pipeline/inputs';
import { toCentimetres } from '../../project/edits/sketch/move';
import { tidyTurn } from '../../project/edits/things/placed';
import type { FieldValues } from '../../project/presets/entityFields';
import type { EntityType } from '../../project/presets/entityTypes';
import { Presets } from '../../project/presets/presets';
import type { Entity } from '../../project/records/placedSchema';
import type { Symmetry } from '../../project/schema';
import { imageOf, twinsOf, type SymmetricSketch } from '../../project/symmetry';
import { extentOf } from '../../scene/partScenery';
import type { Scene } from '../../scene/scene';
import { NAME_JOINT } from '../../scene/things';
import { nodesOf } from '../../vocabulary/kind';
import { QUOTA } from '../../vocabulary/quotaKind';
import { Footholds } from '../Footholds';
import { FreeFloor, sitesIn, type BuiltSite } from './FreeFloor';

/** Finds a place for each entity that rules have called for. */

const TRIES = 80;
/** What is left between two of them, at the first try and the last. */
const APART_M = { first: 5, last: 1.2 };
/** Each try for a central one may lie this much further out. */
const OUTWARD_M = 0.15;
const MOST_ASIDE_DEG = 45;

/** One entity of a quota. */
interface Call extends Pick<Entity, 'type' | 'label' | 'fields'> {
  /** Such as `enemy-2`. It keys the chance, and twins have the same. */
  name: string;
  isCentral: boolean;
  bearingDeg?: number;
}

/** A bubble that has quotas, with its twin if it has one. That may be itself. */
interface Order {
  sites: BuiltSite[];
  /** For each site. */
  calls: Call[][];
  seed: number;
  symmetry?: Symmetry;
}

function valuesOf({ attributes: { fields } }: GraphNode): FieldValues {
  const pairs = isList(fields) ? fields.filter(isList) : [];
  return Object.fromEntries(
    pairs.flatMap(([name, value = null]) =>
      typeof name === 'string' && typeof value !== 'object' ? [[name, value]] : [],
    ),
  );
}

function callsOf(quotas: readonly GraphNode[] = []): Call[] {
  const counts = new Map<string, number>();
  return quotas.flatMap((quota) =>
    Array.from({ length: Math.round(QUOTA.count(quota)) }, () => {
      const type = QUOTA.entityType(quota);
      counts.set(type, (counts.get(type) ?? 0) + 1);
      const name = `${type}-${counts.get(type)}`;
      return {
        name,
        type,
        label: labelOf(quota),
        fields: valuesOf(quota),
        isCentral: QUOTA.central(quota),
        bearingDeg: QUOTA.bearing(quota),
      };
    }),
  );
}

const middleOfSite = ({ middle }: BuiltSite): Point => ({ x: middle.x, y: middle.z });

function drawnPlace(site: BuiltSite, seed: number, { name, isCentral, bearingDeg }: Call, turn: number): Point {
  const [one, other] = [0, 1].map((draw) => keyedUnit(seed, site.bubble, name, turn, draw));
  if (isCentral) return moved(middleOfSite(site), heading(TAU * one), turn * OUTWARD_M);
  if (bearingDeg !== undefined) {
    // Each try is further in from the edge, and may be further round.
    const [middle, share] = [middleOfSite(site), turn / TRIES];
    const way = heading(radians(bearingDeg - 90 + (one - 0.5) * lerp(0, MOST_ASIDE_DEG, share) * 2));
    const reachM = Math.max(...site.outline.map((corner) => dot(offsetOf(middle, corner), way)));
    return moved(middle, way, reachM * lerp(0.9, 0.3, (share + other * share) / 2));
  }
  const { minX, minY, maxX, maxY } = boxOf(site.outline);
  return { x: lerp(minX, maxX, one), y: lerp(minY, maxY, other) };
}

/** Entities that stand as each other's images, or one that is its own. Each is the index of a site, and a call of that. */
type Troop = (readonly [site: number, call: Call])[];

function troopsOf({ sites, calls, symmetry }: Order): Troop[] {
  const all = calls.flatMap((own, site) => own.map((call) => [site, call] as const));
  if (!symmetry || sites.length > 1) return [...grouped(all.map((each) => [each[1].name, each] as const)).values()];
  // Those placed by hand come in pairs too, and take the place of the last. So the odd one comes first.
  return [...grouped(all.map((each) => [each[1].type, each] as const)).values()].flatMap((alike) =>
    alike.flatMap((_, at) => ((alike.length - at) % 2 === 1 ? [alike.slice(Math.max(0, at - 1), at + 1)] : [])),
  );
}

function fill(order: Order, floors: readonly FreeFloor[], types: Presets<EntityType>): Entity[] {
  const { sites, seed, symmetry } = order;
  const image = (point: Point): Point => (symmetry ? imageOf(symmetry, point) : point);
  const tidy = ({ x, y }: Point): Point => ({ x: toCentimetres(x), y: toCentimetres(y) });
  const placed: Entity[] = [];
  const isCentral = ([[, call]]: Troop): number => Number(call.isCentral);
  for (const troop of troopsOf(order).sort((one, other) => isCentral(other) - isCentral(one))) {
    const [[first, lead]] = troop;
    const isOnMirror = symmetry !== undefined && sites.length === 1 && troop.length === 1;
    const placesFrom = (place: Point): Point[] =>
      (isOnMirror ? [between(place, image(place), 0.5)] : [place, image(place)].slice(0, troop.length)).map(tidy);
    const fits = (places: Point[], turn: number): boolean =>
      places.every(
        (place, at) =>
          [...placed, ...places.slice(0, at)].every(
            (other) => distance(other, place) >= lerp(APART_M.first, APART_M.last, turn / TRIES),
          ) && floors[troop[at][0]].has(place),
      );
    const { playsAs, shape } = types.get(lead.type);
    // The middle of a bubble can always be stood on, and a gateway must stand somewhere.
    let places =
      (lead.isCentral && placed.length === 0) || playsAs === 'gateway' ? placesFrom(middleOfSite(sites[first])) : [];
    for (let turn = 0; turn < TRIES; turn++) {
      const tried = placesFrom(drawnPlace(sites[first], seed, lead, turn));
      if (!fits(tried, turn)) continue;
      places = tried;
      break;
    }
    const facesWay = lead.bearingDeg === undefined;
    const sight = facesWay ? sites[first][playsAs === 'spawn' ? 'wayOut' : 'wayIn'] : middleOfSite(sites[first]);
    places.forEach((place, at) => {
      const [site, { name, type, label, fields }] = troop[at];
      const [bubble, seen] = [localIdOf(sites[site].bubble), sight && (at > 0 ? image(sight) : sight)];
      const { x, y } = tidy(offsetOf(place, middleOfSite(sites[site])));
      const turn = seen ? tidyTurn(90 - headingDeg(place, seen)) : 0;
      const points: Entity['points'] = shape === 'path' ? [[x, y]] : [];
      placed.push({ id: bubble + NAME_JOINT + name, type, label, bubble, turn, lift: 0, points, fields, ...place });
    });
  }
  return placed;
}

interface QuotaContext {
  graph: Graph;
  scene: Scene;
  sketch: SymmetricSketch;
  seedOf: SeedOf;
  types: Presets<EntityType>;
  footholds: Footholds;
  memo: Memo;
}

/** All that the quotas ask for and there is room for, as records that are in no project. Entities placed by hand move none of them. */
export function fillQuotas({ graph, scene, sketch, seedOf, types, footholds, memo }: QuotaContext): {
  generated: Entity[];
  calledFor: number;
} {
  const quotas = grouped(nodesOf(graph, QUOTA).map((quota) => [QUOTA.parent(quota) ?? '', quota] as const));
  const [siteOf, twins] = [sitesIn(scene), twinsOf(sketch)];
  const parts = new SpatialIndex(scene.parts, (part) => extentOf(part, memo));
  const orders = [...quotas.keys()].flatMap((bubble): Order[] => {
    const twin = twins.get(bubble);
    const isTwinned = twin !== undefined && quotas.has(twin);
    if (isTwinned && twin < bubble) return [];
    const sites = [...new Set([bubble, isTwinned ? twin : bubble])].flatMap((each) => siteOf(each) ?? []);
    const calls = sites.map((site) => callsOf(quotas.get(site.bubble)));
    return [{ sites, calls, seed: seedOf(bubble), symmetry: isTwinned ? sketch.symmetry : undefined }];
  });
  const generated = orders.flatMap((order) => {
    const near = order.sites.map(({ outline }) => parts.within(boxOf(outline)));
    const habits = order.calls.flat().map(({ type }) => [types.get(type).playsAs, types.get(type).shape]);
    const key = fingerprint(
      JSON.stringify(order),
      habits,
      near.flat().map((part) => part.key),
    );
    return memo.recall('quota', key, () => {
      const floors = order.sites.map((site, at) => new FreeFloor(site, near[at], footholds, memo));
      return fill(order, floors, types);
    });
  });
  return { generated, calledFor: orders.flatMap(({ calls }) => calls.flat()).length };
}
