import type { Twins } from '../../flow/twins';
import { keyedUnit } from '../../geometry/hash';
import { atan2, clamp, cos, sin, TAU } from '../../geometry/maths';
import {
  angleOf,
  boxOf,
  direction,
  distance,
  distanceToSegment,
  grown,
  heading,
  moved,
  perpendicular,
  signedDistance,
  type Point,
} from '../../geometry/plane';
import { localIdOf } from '../../graph/elementId';
import { tintIn, type ThemeTints } from '../../placed/objectShapes';
import type { Furnishing } from '../../project/presets/dressings';
import { isHard } from '../../scene/models/catalogue';
import { footOf, PERCH_SHARE, perchOn } from '../../scene/models/perch';
import { postAt, type Post } from '../../scene/post';
import { namerFor } from '../../scene/things';
import { LINK_KINDS } from '../../vocabulary/words';
import { standBackM, type Clearances } from '../layout/clearances';
import { keyed, leftAt, type Corridor, type Fixture, type Ground, type View } from '../shapes/features';
import { FloorField } from '../shapes/floorField';
import { backOf, flipped, RAYS } from './groundOutline';

const TRIES = 40;
/** What the clumsiest player needs, to pass something solid and to stand at the centre. */
const ROAD_CLEAR_M = { bulky: 2.2, slight: 1.5 };
/** Between two things, and from the edge, so that no gap is one to get wedged in. */
const APART_M = { buildings: 2, bulky: 1.3, slight: 0.3 };
const EDGE_CLEAR_M = { building: 2, bulky: 1.3, slight: 0.6 };
/** Something that can be climbed is set back from the edge, but no nearer to the centre than this share of the way. */
const LEAST_OUT = 0.45;
const CENTRE_CLEAR_M = 2.2;
const VIEW_CLEAR_M = 2;
/** How far a model's base reaches under its foot. */
const FOUNDATION_M = 0.5;
const USUAL_RADIUS_M = 20;
const ASTRIDE_TRIES = 5;
const ROW_GAP_M = 1.5;
const SHRINKING = [1, 0.8, 0.62, 0.45];

/** The turn about the vertical that points a model's front along a direction of the map. */
export const facing = ({ x, y }: Point): number => atan2(x, y);

/** Large and solid enough to be cover. */
const isBulky = ({ model, footM }: Pick<Fixture, 'model' | 'footM'>): boolean => footM >= 0.85 && isHard(model);

type Bulk = Pick<Fixture, 'model' | 'footM' | 'isBuilding'>;
type Standing = Pick<Fixture, 'model' | 'footM'> & Partial<Pick<Fixture, 'scale' | 'isBuilding' | 'label'>>;

const bulkOf = ({ model, footM, scale = 1, isBuilding = false }: Standing): Bulk => ({
  model,
  footM: footM * scale,
  isBuilding,
});

/** A way out of a ground. */
export interface Exit {
  toward: Point;
  /** From the centre to the ground's edge. */
  road: Point[];
}

/** A ground while things are put on it, each clear of its roads, its views and the things before. */
export class GroundPlot {
  readonly fixtures: Fixture[] = [];
  private readonly floors: FloorField;
  private readonly roads: Point[];
  private readonly nameOfNext: (model: string) => string;

  constructor(
    private readonly ground: Ground,
    private readonly theme: ThemeTints,
    private readonly exits: readonly Exit[],
    grounds: readonly Ground[],
    corridors: readonly Corridor[],
    private readonly views: readonly View[],
    private readonly clearances: Clearances,
    /** Given for a ground that is its own twin, on which all that is solid stands in pairs. */
    private readonly ownTwins?: Twins,
  ) {
    this.nameOfNext = namerFor(ground.isAnnex ? ground.cover.region : localIdOf(ground.bubble));
    this.floors = new FloorField(grown(ground.box, 4), grounds, corridors);
    this.roads = corridors.filter(({ roadHalfWidthM }) => roadHalfWidthM > 0).flatMap(({ stations }) => stations);
  }

  heightAt({ x, y }: Point): number {
    return this.floors.at(x, y).heightM;
  }

  isOffRoad(place: Point, clearM = CENTRE_CLEAR_M): boolean {
    return distance(place, this.ground) >= CENTRE_CLEAR_M && this.roads.every((road) => distance(place, road) > clearM);
  }

  /** Where one stands to use a fixture. */
  placeBefore(fixture: Fixture): Post {
    const place = moved(fixture, direction(fixture, this.ground), fixture.footM + 0.2);
    return postAt(place, this.heightAt(place));
  }

  furnish({ layout, footM, grows, ...rest }: Furnishing, key: string): void {
    const { ground, exits } = this;
    const size = grows
      ? clamp(ground.radiiM.reduce((sum, radiusM) => sum + radiusM) / RAYS.length / USUAL_RADIUS_M, 0.5, 2.5)
      : 1;
    const isAlone = rest.count === 1;
    const count = isAlone ? 1 : Math.round(rest.count * (layout === 'ring' ? size : size * size));
    const scale = rest.scale * (isAlone ? Math.sqrt(size) : 1);
    const thing = { footM: footM ?? footOf(rest.model), mayShrink: isAlone && layout !== 'exits', ...rest, scale };
    const draw = (...keys: (string | number)[]): number => keyedUnit(ground.cover.seed, ground.bubble, key, ...keys);
    if (layout === 'rows') return this.inRows(thing, count);
    for (let at = 0; at < count; at++) {
      if (layout === 'exits') for (const { toward } of exits) this.put(thing, angleOf(toward), 0.7);
      else if (layout === 'astride') for (const exit of exits) this.astride(thing, exit, thing.out);
      else if (layout === 'ring') this.put(thing, TAU * (draw() + at / count), 0.35 * (TAU / count));
      else this.put(thing, layout === 'back' ? angleOf(this.back()) : TAU * draw(at), Math.PI);
    }
  }

  /** A pair that face each other across a road, as near to a share of the way out as there is room for both. */
  astride(thing: Standing, { road }: Exit, out: number): void {
    const bulk = bulkOf(thing);
    const asideM = bulk.footM + ROAD_CLEAR_M[isBulky(bulk) ? 'bulky' : 'slight'] + 0.6;
    const missOf = (at: number): number => Math.abs(at - out * (road.length - 1));
    for (const at of [...road.keys()].sort((one, other) => missOf(one) - missOf(other)).slice(0, ASTRIDE_TRIES)) {
      const places = [1, -1].map((side) => moved(road[at], leftAt(road, at), side * asideM));
      if (!places.every((place) => this.isFree(place, bulk) && this.isEven(place, bulk))) continue;
      for (const place of places) this.standEvenly(thing, place, direction(place, road[at]));
      return;
    }
  }

  /** Side on to the first road, in staggered rows, the nearest to the centre first. */
  private inRows(thing: Standing & { out: number }, count: number): void {
    const [{ ground }, bulk] = [this, bulkOf(thing)];
    const along = this.exits[0]?.toward ?? heading(0);
    const [stepM, reachM] = [2 * bulk.footM + ROW_GAP_M, thing.out * Math.max(...ground.radiiM)];
    const steps = Array.from(
      { length: 2 * Math.ceil(reachM / stepM) },
      (_, at) => at + 0.5 - Math.ceil(reachM / stepM),
    );
    const places = steps
      .flatMap((row, at) =>
        steps.map((column) =>
          moved(
            moved(ground, along, (column + (at % 2) / 2) * stepM),
            perpendicular(along),
            (row + 0.25 * Math.sign(row)) * stepM,
          ),
        ),
      )
      .filter((place) => distance(place, ground) < reachM)
      .sort((one, other) => distance(one, ground) - distance(other, ground));
    const mostCount = this.fixtures.length + count;
    for (const place of places)
      if (this.fixtures.length < mostCount && this.isFree(place, bulk) && this.isEven(place, bulk))
        this.standEvenly(thing, place, perpendicular(along));
  }

  private isPaired(bulk: Bulk): boolean {
    return this.ownTwins !== undefined && isBulky(bulk) && !LINK_KINDS.some((kind) => kind === bulk.model);
  }

  /** Whether there is room for its image, where it needs one. */
  private isEven(place: Point, bulk: Bulk): boolean {
    const image = this.isPaired(bulk) ? this.ownTwins?.image(place) : undefined;
    return !image || (distance(image, place) >= 2 * bulk.footM + 2.1 && this.isFree(image, bulk));
  }

  private standEvenly(thing: Standing, place: Point, front?: Point, part?: Fixture['part']): Fixture {
    const fixture = this.stand(thing, place, front, part);
    if (this.ownTwins && this.isPaired(fixture)) this.copy(fixture, this.ownTwins);
    return fixture;
  }

  /** Stands the image of a twin's fixture, if there is room for it. */
  copy({ model, x, y, turn, scale, footM, isBuilding }: Fixture, twins: Twins): void {
    const place = twins.image({ x, y });
    const front = flipped({ x: sin(turn), y: cos(turn) }, twins.flip);
    if (this.isFree(place, { model, footM, isBuilding }))
      this.stand({ model, footM: footM / scale, scale, isBuilding }, place, front);
  }

  /** Tries further and further from the wanted bearing and, for one thing alone, smaller and smaller. */
  put(
    furnishing: Standing & { out: number; mayShrink?: boolean },
    bearing: number,
    swing: number,
    front?: Point,
    part?: Fixture['part'],
  ): Fixture | undefined {
    const { ground } = this;
    const { model, isBuilding = false, out, mayShrink = true } = furnishing;
    const { jump, slopeDeg } = this.clearances;
    for (const shrink of mayShrink ? SHRINKING : [1]) {
      const scale = (furnishing.scale ?? 1) * shrink;
      const footM = furnishing.footM * scale;
      const bulk = { model, footM, isBuilding };
      const backM =
        standBackM(this.clearances, perchOn(model, scale, { slopeDeg, upM: jump.upM })) + PERCH_SHARE * footM;
      for (let attempt = 0; attempt < TRIES; attempt++) {
        const angle = bearing + ((attempt % 2 ? -1 : 1) * swing * Math.ceil(attempt / 2)) / (TRIES / 2);
        const ray = ((Math.round((angle / TAU) * RAYS.length) % RAYS.length) + RAYS.length) % RAYS.length;
        const edgeM = ground.radiiM[ray];
        const wantedM = Math.min(out * edgeM, Math.max(LEAST_OUT * edgeM, edgeM - backM));
        const outM = Math.max(footM + CENTRE_CLEAR_M, wantedM * [1, 1, 1, 0.8, 1.15][attempt % 5]);
        const place = moved(ground, heading(angle), outM);
        if (this.isFree(place, bulk) && this.isEven(place, bulk))
          return this.standEvenly({ ...furnishing, scale }, place, front, part);
      }
    }
    return undefined;
  }

  /** Stands a model at a place, whatever is there. Unless it is given a front, it faces the centre. */
  stand(
    { model, footM, scale = 1, isBuilding, label }: Standing,
    { x, y }: Point,
    front?: Point,
    part?: Fixture['part'],
  ): Fixture {
    const place = { x, y };
    const turn = facing(front ?? direction(place, this.ground));
    const fixture = keyed({
      x,
      y,
      box: boxOf([place], footM * scale),
      heightM: this.heightAt(place),
      footM: footM * scale,
      model,
      name: this.nameOfNext(part?.role === 'item' ? `${model}-${localIdOf(part.id)}` : model),
      label,
      turn,
      scale,
      isBuilding: isBuilding ?? false,
      tint: tintIn(this.theme, model),
      part,
    });
    this.fixtures.push(fixture);
    return fixture;
  }

  /** Where a sightline ends here, the back is straight on along it, so that there is something to see. */
  private back(): Point {
    const view = this.views.find(({ to, screen }) => to === this.ground.bubble && !screen);
    return view
      ? direction({ x: view.eye[0], y: view.eye[2] }, this.ground)
      : backOf(this.exits.map(({ toward }) => toward));
  }

  /** A building on a beach would stand clear of the sand, with a hollow under it. */
  private isLevel(place: Point, footM: number): boolean {
    const heightM = this.heightAt(place);
    return RAYS.every(
      (ray, at) => at % 8 !== 0 || heightM - this.heightAt(moved(place, ray, 0.8 * footM)) < FOUNDATION_M,
    );
  }

  private isFree(place: Point, bulk: Bulk): boolean {
    const { footM, isBuilding } = bulk;
    const size = isBulky(bulk) ? 'bulky' : 'slight';
    const apartM = (other: Fixture): number =>
      APART_M[isBuilding && other.isBuilding ? 'buildings' : isBulky(other) ? size : 'slight'];
    const { ground, fixtures, views } = this;
    const roadM = footM + ROAD_CLEAR_M[size];
    const inView = ({ eye, target, screen }: View): boolean =>
      !screen &&
      distanceToSegment({ x: eye[0], y: eye[2] }, { x: target[0], y: target[2] }, place.x, place.y) <
        footM + VIEW_CLEAR_M;
    return (
      fixtures.every((other) => distance(other, place) > other.footM + footM + apartM(other)) &&
      this.isOffRoad(place, roadM) &&
      !(size === 'bulky' && ground.mound && distance(ground.mound, place) < 0.8 * ground.mound.radiusM + footM) &&
      !views.some(inView) &&
      signedDistance(ground.outline, place.x, place.y) < -(footM + EDGE_CLEAR_M[isBuilding ? 'building' : size]) &&
      this.heightAt(place) > ground.heightM - 1.4 &&
      (footM < 2 || this.isLevel(place, footM))
    );
  }
}
