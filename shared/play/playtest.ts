import { clamp, length2, TAU } from '../geometry/maths';
import { angleOf, direction, distance, heading, moved, offsetOf, perpendicular } from '../geometry/plane';
import { Graph } from '../graph/graph';
import { leastBy } from '../graph/lists';
import type { PlayProgress } from '../logic/game';
import { networkOf, reachedFrom } from '../logic/network/passages';
import type { Power } from '../obstacles/powers';
import { rigOf } from '../placed/links/rigs';
import { moverOf } from '../project/abilities';
import { RUN_FACTOR } from '../project/jump';
import { bubbleAt, postsFrom } from '../scene/floors';
import { markersOf, type EntityMarker, type LinkMarker, type ThresholdMarker } from '../scene/markers';
import { TriangleGrid } from '../scene/meshes/triangleGrid';
import { raised, vectorFrom, type Vector } from '../scene/meshes/triangles';
import type { Post } from '../scene/post';
import { Scenery, spotBetween } from '../scene/scenery';
import { storeyNear } from '../scene/storeys';
import { BUBBLE } from '../vocabulary/flowKinds';
import { EYE_M, onMap, Physics, spotOver, STEP_S, type Body } from './body';
import { approachOf, Door } from './doors';
import { gatewayAt } from './gateways';
import { apartM, type PlayLevel } from './level';
import { hasFallen, obstacleBefore, wordsForLack } from './obstacles';
import { carried, rideThrough, swingBetween, type Ride } from './ride';
import { Rules, type LevelChange } from './rules';
import { canBeTouched, touchesFrom, type Touches } from './touches';

const SWING_S = 0.5;
const LINK = { reachM: 4, stepOffM: 3 };
const SHAFT = { reachM: 1.6, speedMPerS: 3.5 };
/** Of the speed on land. */
const SWIM_SHARE = 0.6;
/** How far along a way the player looks, on arriving. */
const GAZE_M = { outdoors: 10, indoors: 2.5 };

/** What the player does during one step. */
export interface Intent {
  /** Each from -1 to 1. */
  ahead?: number;
  right?: number;
  /** Radians to the right. */
  turn?: number;
  runs?: boolean;
  jumps?: boolean;
  /** It grapples too. */
  takesLink?: boolean;
  respawns?: boolean;
  /** Which of several ways to pay, from 0. */
  choice?: number;
}

export interface PlayState extends Touches {
  timeS: number;
  walkedM: number;
  body: Body;
  /** An angle on the map. */
  facing: number;
  /** The last one that the player stood in, and where they respawn until they reach a checkpoint. */
  bubble: string;
  progress: PlayProgress;
  /** When each bubble gave up its items. */
  collectedS: ReadonlyMap<string, number>;
  /** For each door, from 0 when it is shut to 1. */
  openness: readonly number[];
  ride?: Ride;
  /** What could be done here, or why it cannot. */
  prompt?: string;
  news?: { text: string; timeS: number };
  won?: { timeS: number; walkedM: number };
  /** The player has stepped through a gateway of their bubble. */
  crossing?: LevelChange;
}

/** For a level of a campaign: its rules for a team, and what the player brings or once left here. */
type Join = (team: string | undefined) => { rules: Rules; state: Partial<PlayState> };

const told = (state: PlayState, text: string): PlayState => ({ ...state, news: { text, timeS: state.timeS } });

const teamOf = ({ playsAs, fields }: EntityMarker): string | undefined =>
  playsAs === 'spawn' && fields.team ? String(fields.team) : undefined;

/** A level, played from one bubble. `step` is a pure function, and always moves time on by `STEP_S`. */
export class Playtest {
  readonly rules: Rules;
  readonly doors: readonly Door[];
  readonly start: PlayState;
  private readonly links: readonly LinkMarker[];
  private readonly spawns: readonly EntityMarker[];
  private readonly gateways: readonly EntityMarker[];
  private readonly touchable: readonly EntityMarker[];
  private readonly scenery: Scenery;
  private readonly thresholds: readonly ThresholdMarker[];
  /** Of the player with no abilities, and then by the items that give them some. */
  private readonly physics: Physics;
  private readonly abler = new Map<string, Physics>();

  /** `from` may name a bubble, a route or an entity. Anything else means the start. */
  constructor(
    readonly level: PlayLevel,
    from = '',
    join?: Join,
  ) {
    const graph = new Graph(level.graph);
    const { starts, passagesFrom } = networkOf(graph);
    const entities = markersOf(level, 'entity');
    const chosen = entities.find(({ id }) => id === from);
    const bubbleOf = (entity: EntityMarker): string | undefined =>
      bubbleAt(level, vectorFrom(entity.position)) ??
      leastBy(markersOf(level, 'bubble'), ({ position }) => apartM(vectorFrom(position), vectorFrom(entity.position)))
        ?.id;
    const named = chosen ? bubbleOf(chosen) : passagesFrom.has(from) ? from : graph.edge(from)?.from;
    const bubble = named ?? starts.at(0);
    if (bubble === undefined) throw new Error('There is nowhere to walk yet. Draw a bubble first.');
    const hops = reachedFrom(passagesFrom, [bubble], () => true);
    const home = leastBy(starts, (start) => hops.get(start) ?? hops.size);
    const team = (chosen && teamOf(chosen)) ?? BUBBLE.team(graph.node(home ?? ''));
    const joined = join?.(team);
    this.rules = joined?.rules ?? new Rules(graph, team);
    this.gateways = entities.filter(({ playsAs }) => playsAs === 'gateway');
    this.spawns = entities.filter((each) => each.playsAs === 'spawn' && (teamOf(each) ?? team) === team);
    this.touchable = entities.filter(canBeTouched);

    const [solids, waters] = [level.solids, level.waters].map((all) => all.map((mesh) => new TriangleGrid(mesh)));
    this.scenery = new Scenery(solids, waters);
    this.physics = new Physics(this.scenery, level.player);
    this.thresholds = markersOf(level, 'threshold');
    this.doors = this.thresholds.map((passage) => {
      const hasLeaf = level.pieces.some(({ role, id }) => role === 'gate' && id === passage.route);
      const isIndoors = this.isIndoors(spotBetween(vectorFrom(passage.a), vectorFrom(passage.b), 0.5));
      return new Door(passage, passage.gateM !== undefined || (isIndoors && hasLeaf), isIndoors);
    });
    this.links = markersOf(level, 'link');
    const middle = this.centreOf(bubble);
    const first =
      chosen ?? (named ? undefined : leastBy(this.spawns, ({ position }) => apartM(vectorFrom(position), middle)));
    this.start = {
      ...(first ? this.standAt(first) : this.spawnIn(bubble)),
      timeS: 0,
      walkedM: 0,
      bubble: (first && bubbleOf(first)) ?? bubble,
      touching: [],
      used: new Set(),
      progress: this.rules.game.fresh,
      collectedS: new Map(),
      openness: this.doors.map(() => 0),
      ...joined?.state,
    };
  }

  step(before: PlayState, intent: Intent): PlayState {
    const facing = before.facing + (intent.turn ?? 0);
    const state = { ...before, timeS: before.timeS + STEP_S, facing, prompt: undefined };
    if (before.ride) return { ...state, ...carried(state.body, before.ride) };
    if (intent.respawns) return this.respawn(state);
    const physics = this.physicsOf(state);
    const mishap = hasFallen(this.thresholds, state.body) ? 'You fell' : physics.isOutOfDepth(state.body) && 'Too deep';
    if (mishap)
      return told(
        this.respawn(state),
        `${mishap}. Back to ${state.checkpoint?.name ?? this.rules.nameOf(state.bubble)}`,
      );
    const walked = this.touch(this.visit(this.walk(state, physics, intent), intent));
    const tried = this.tryLink(this.tryObstacle(this.tryDoor(walked, intent), intent), intent);
    const gateway = tried.ride || tried.prompt ? undefined : gatewayAt(tried, this.gateways, this.rules);
    if (!gateway) return this.swingGates(tried);
    return this.swingGates({
      ...tried,
      ...(intent.takesLink ? { crossing: gateway.crossing } : { prompt: gateway.prompt }),
    });
  }

  powersOf({ progress }: PlayState): Power[] {
    return this.rules.powersHeld(progress);
  }

  isSwimming(state: PlayState): boolean {
    return this.physicsOf(state).isSwimming(state.body);
  }

  groundUnder(spot: Vector): Vector {
    return this.physics.standing(spot);
  }

  private physicsOf(state: PlayState): Physics {
    const powers = this.powersOf(state);
    if (powers.length === 0) return this.physics;
    const key = powers.map(({ item }) => item).join();
    const physics = this.abler.get(key) ?? new Physics(this.scenery, moverOf(this.level.player, powers));
    this.abler.set(key, physics);
    return physics;
  }

  private isIndoors(spot: Vector): boolean {
    return storeyNear(this.level.storeys, spot) !== undefined;
  }

  /** An angle on the map, toward the first point of a line that is far enough off to give one. */
  private facingAlong(line: readonly Post[], from: Vector): number {
    const gazeM = GAZE_M[this.isIndoors(from) ? 'indoors' : 'outdoors'];
    const sight = line.find((post) => distance(post, onMap(from)) > gazeM);
    return sight ? angleOf(offsetOf(onMap(from), sight)) : 0;
  }

  private centreOf(bubble: string): Vector {
    return vectorFrom(markersOf(this.level, 'bubble').find(({ id }) => id === bubble)?.position ?? [0, 0, 0]);
  }

  private standAt({ position, turn }: EntityMarker): Pick<PlayState, 'body' | 'facing'> {
    return { body: this.physics.standing(vectorFrom(position)), facing: TAU / 4 - turn };
  }

  private respawn(state: PlayState): PlayState {
    return { ...state, ...(state.checkpoint ? this.standAt(state.checkpoint) : this.spawnIn(state.bubble)) };
  }

  private touch(state: PlayState): PlayState {
    const { touches, words = [] } = touchesFrom(state.body, state, this.touchable, this.rules) ?? {};
    const touched = touches ? { ...state, ...touches } : state;
    return words.length > 0 ? told(touched, words.join('. ')) : touched;
  }

  /** At its spawn, or else in the middle, looking along a road that leads out. */
  private spawnIn(bubble: string): Pick<PlayState, 'body' | 'facing'> {
    const spawn = this.spawns.find(({ position }) => bubbleAt(this.level, vectorFrom(position)) === bubble);
    if (spawn) return this.standAt(spawn);
    const body = this.physics.standing(this.centreOf(bubble));
    const road = (['from', 'to'] as const)
      .flatMap((end) => this.level.walks.filter((walk) => walk[end] === bubble && walk.legs.length > 0))
      .at(0);
    return { body, facing: this.facingAlong(road ? postsFrom(road, bubble) : [], body) };
  }

  private walk(state: PlayState, physics: Physics, { ahead = 0, right = 0, runs, jumps = false }: Intent): PlayState {
    const pace = (runs ? RUN_FACTOR : 1) * (physics.isSwimming(state.body) ? SWIM_SHARE : 1);
    const speed = (this.level.player.walkMPerS * pace) / Math.max(1, length2(ahead, right));
    const front = heading(state.facing);
    const velocity = moved(moved({ x: 0, y: 0 }, front, ahead * speed), perpendicular(front), right * speed);
    const body = physics.step(state.body, velocity, jumps, (from, to) =>
      this.doors.some((door, at) => {
        const distanceM = door.distanceM(to);
        if (distanceM > door.reach.stopsM) return false;
        const isNearing = distanceM < door.distanceM(from) || door.isAheadOf(from) !== door.isAheadOf(to);
        const isStillSwinging = door.hasGate && state.openness[at] < 1;
        return isNearing && (isStillSwinging || !this.letsThrough(door, state.progress, from));
      }),
    );
    return { ...state, body, walkedM: state.walkedM + distance(onMap(state.body), onMap(body)) };
  }

  /** Where it is a drop that makes a route one-way, a player who has not taken it yet may turn back. */
  private letsThrough(door: Door, progress: PlayProgress, from: Vector): boolean {
    const isDrop = door.passage.oneWay && (!door.isIndoors || door.passage.landing !== undefined);
    if (isDrop && !door.isAheadOf(from)) return true;
    const approach = door.approachFrom(from);
    return door.passage.obstacle ? this.rules.leadsOn(approach) : this.rules.isOpen(progress, approach);
  }

  /** Takes the only outcome or the chosen one, and otherwise asks. */
  private pay(state: PlayState, outcomes: readonly PlayProgress[], { choice }: Intent): PlayState {
    const costOf = (outcome: PlayProgress): string => this.rules.spentBetween(state.progress, outcome) || 'nothing';
    const progress = outcomes.length === 1 ? outcomes[0] : choice === undefined ? undefined : outcomes.at(choice);
    if (!progress) {
      const offers = outcomes.map((outcome, at) => `${at + 1} to spend ${costOf(outcome)}`);
      return { ...state, prompt: `Press ${offers.join(', or ')}` };
    }
    const spent = this.rules.spentBetween(state.progress, progress);
    return spent ? told({ ...state, progress }, `Spent ${spent}`) : { ...state, progress };
  }

  private visit(before: PlayState, intent: Intent): PlayState {
    const { rules } = this;
    const bubble = before.body.isStanding ? bubbleAt(this.level, before.body) : undefined;
    if (bubble === undefined) return before;
    const state = { ...before, bubble };
    if (state.collectedS.has(bubble)) return state;
    const outcomes = rules.visit(state.progress, bubble);
    if (typeof outcomes === 'string') return { ...state, prompt: outcomes };
    const { timeS, walkedM } = state;
    if (outcomes[0] === rules.game.won) return { ...state, won: state.won ?? { timeS, walkedM } };
    const paid = this.pay(state, outcomes, intent);
    if (paid.prompt) return paid;
    const collectedS = rules.hasMoreToGive(paid.progress, bubble)
      ? state.collectedS
      : new Map(state.collectedS).set(bubble, timeS);
    const news = rules.newsOf(bubble, state.progress, paid.progress);
    return news ? told({ ...paid, collectedS }, news) : { ...paid, collectedS };
  }

  private tryDoor(state: PlayState, intent: Intent): PlayState {
    const { body, progress, facing } = state;
    const door = this.doors.find((each) => each.distanceM(body) < each.reach.triedM);
    if (!door?.isFacedFrom(body, heading(facing)) || this.letsThrough(door, progress, body)) return state;
    const approach = door.approachFrom(body);
    const outcomes = this.rules.unlock(progress, approach);
    return outcomes.length > 0 ? this.pay(state, outcomes, intent) : { ...state, prompt: this.rules.whyShut(approach) };
  }

  /** Says what an obstacle takes, and offers the grapple where there is an anchor in sight. */
  private tryObstacle(state: PlayState, { takesLink }: Intent): PlayState {
    const { body } = state;
    const met = obstacleBefore(this.thresholds, body, heading(state.facing));
    if (!met || !this.rules.leadsOn(met.approach)) return state;
    const [{ obstacle, near, beyond }, powers] = [met, this.powersOf(state)];
    const eyes = { ...body, y: body.y + EYE_M };
    // Indoors, it may be just through a wall.
    if (this.scenery.clearShare(eyes, { ...near, y: eyes.y }) < 1) return state;
    if (obstacle.anchor && powers.some(({ grapples }) => grapples))
      return takesLink
        ? { ...state, ride: swingBetween(body, this.physics.standing(beyond)) }
        : { ...state, prompt: 'Press E to grapple' };
    if (powers.some(({ item }) => item === obstacle.item)) return state;
    return { ...state, prompt: wordsForLack(obstacle, this.rules.itemName(obstacle.item)) };
  }

  private swingGates(state: PlayState): PlayState {
    const { body, progress } = state;
    const openness = this.doors.map((door, at) => {
      if (!door.hasGate) return 0;
      const isOpening =
        this.rules.isPaidFor(progress, approachOf(door.passage, true)) ||
        (door.distanceM(body) < door.reach.noticesM && this.letsThrough(door, progress, body));
      return clamp(state.openness[at] + (isOpening ? STEP_S : -STEP_S) / SWING_S, 0, 1);
    });
    return { ...state, openness };
  }

  private tryLink(state: PlayState, intent: Intent): PlayState {
    const { body } = state;
    const ends = this.links.flatMap((link) =>
      [link.a, link.b]
        .map(vectorFrom)
        .map((end, at) => ({ link, end, isForward: at === 0, distanceM: distance(onMap(body), onMap(end)) }))
        .filter(({ end, distanceM }) => distanceM < LINK.reachM && this.reaches(body, end, link, distanceM)),
    );
    const end = leastBy(ends, ({ distanceM }) => distanceM);
    if (!end) return state;
    const { link, isForward } = end;
    const approach = approachOf(link, isForward);
    const outcomes = this.rules.unlock(state.progress, approach);
    if (outcomes.length === 0) return { ...state, prompt: this.rules.whyShut(approach) };
    if (outcomes.length > 1) return this.pay(state, outcomes, intent);
    if (!intent.takesLink)
      return { ...state, prompt: `Press E to take the ${link.kind} to ${this.rules.nameOf(approach.to)}` };

    return { ...this.pay(state, outcomes, intent), ...this.rideOf(link, isForward, body) };
  }

  /** Indoors, the end of a link may be just through a wall or a floor. */
  private reaches(body: Body, end: Vector, { line }: LinkMarker, distanceM: number): boolean {
    if (!this.isIndoors(end) && !this.isIndoors(body)) return true;
    const [from, to] = [body, end].map(({ x, y, z }) => ({ x, y: y + EYE_M, z }));
    const isNear = line !== undefined || distanceM < SHAFT.reachM;
    return isNear && Math.abs(body.y - end.y) < EYE_M && this.scenery.clearShare(from, to) === 1;
  }

  private rideOf(link: LinkMarker, isForward: boolean, from: Body): Pick<PlayState, 'ride' | 'facing'> {
    const [bubble, far] = isForward ? [link.to, vectorFrom(link.b)] : [link.from, vectorFrom(link.a)];
    const inward = direction(onMap(far), onMap(this.centreOf(bubble)));
    const to = this.physics.standing(
      this.isIndoors(far) ? far : spotOver(moved(onMap(far), inward, LINK.stepOffM), far.y),
    );
    const legs = this.level.walks.find(({ way }) => way === link.way)?.legs ?? [];
    if (legs.length > 1)
      return {
        ride: rideThrough([from], to, SHAFT.speedMPerS),
        facing: this.facingAlong(isForward ? legs[1] : legs[0].toReversed(), far),
      };
    const rig = rigOf(link);
    if (!rig || !link.line) return { ride: rideThrough([], to, Infinity), facing: angleOf(inward) };
    const hung = (isForward ? link.line : link.line.toReversed()).map((point) => raised(vectorFrom(point), -rig.hangM));
    return {
      ride: rideThrough([from, ...hung], to, rig.speedMPerS),
      facing: angleOf(offsetOf(onMap(hung[0]), onMap(hung[1]))),
    };
  }
}
