import { clamp, length2 } from '../geometry/maths';
import { angleOf, direction, distance, heading, moved, offsetOf, perpendicular } from '../geometry/plane';
import { Graph } from '../graph/graph';
import type { Progress } from '../logic/game';
import { networkOf, spread } from '../logic/network/passages';
import { RUN_FACTOR } from '../project/jump';
import { markersOf, type LinkMarker } from '../scene/markers';
import { Scenery, spotBetween } from '../scene/scenery';
import { TriangleGrid, type Spot } from '../scene/triangleGrid';
import { BUBBLE } from '../vocabulary/flowKinds';
import { onMap, Physics, spotOver, STEP_S, type Body } from './body';
import { approachOf, Door } from './doors';
import { bubbleAt, nearest, spotAt, type PlayLevel } from './level';
import { Rules } from './rules';

const GATE = { stopsM: 0.9, triedM: 1.8, noticesM: 7, swingS: 0.5 };
const LINK = { reachM: 4, stepOffM: 3, speedMPerS: 25, instant: ['teleporter', 'cave'] };

/** What the player does during one step. */
export interface Intent {
  /** Each from -1 to 1. */
  ahead?: number;
  right?: number;
  /** Radians to the right. */
  turn?: number;
  runs?: boolean;
  jumps?: boolean;
  takesLink?: boolean;
  respawns?: boolean;
  /** Which of several ways to pay, from 0. */
  choice?: number;
}

export interface PlayState {
  timeS: number;
  walkedM: number;
  body: Body;
  /** An angle on the map. */
  facing: number;
  /** The last one that the player stood in, and where they respawn. */
  bubble: string;
  progress: Progress;
  /** When each bubble gave up its items. */
  collectedS: ReadonlyMap<string, number>;
  /** For each door, from 0 when it is shut to 1. */
  openness: readonly number[];
  ride?: { from: Spot; to: Body; share: number };
  /** What could be done here, or why it cannot. */
  prompt?: string;
  news?: { text: string; timeS: number };
  won?: { timeS: number; walkedM: number };
}

const told = (state: PlayState, text: string): PlayState => ({ ...state, news: { text, timeS: state.timeS } });

/** A level, played from one bubble. `step` is a pure function, and always moves time on by `STEP_S`. */
export class Playtest {
  readonly rules: Rules;
  readonly doors: readonly Door[];
  readonly start: PlayState;
  private readonly links: readonly LinkMarker[];
  private readonly scenery: Scenery;
  private readonly physics: Physics;

  /** `from` may name a bubble or a route. Anything else means the start. */
  constructor(
    readonly level: PlayLevel,
    from = '',
  ) {
    const graph = new Graph(level.graph);
    const { starts, passagesFrom } = networkOf(graph);
    const bubble = passagesFrom.has(from) ? from : (graph.edge(from)?.from ?? starts.at(0));
    if (bubble === undefined) throw new Error('There is nowhere to walk yet. Draw a bubble first.');
    const hops = spread(passagesFrom, [bubble], () => true);
    const home = nearest(starts, (start) => hops.get(start) ?? hops.size);
    this.rules = new Rules(graph, BUBBLE.team(graph.node(home ?? '')));

    const [solids, waters] = [level.solids, level.waters].map((all) => all.map((mesh) => new TriangleGrid(mesh)));
    this.scenery = new Scenery(solids, waters);
    this.physics = new Physics(this.scenery, level.player);
    this.doors = markersOf(level, 'threshold').map((passage) => new Door(passage, passage.gateM !== undefined));
    this.links = markersOf(level, 'link');
    this.start = {
      ...this.spawnIn(bubble),
      timeS: 0,
      walkedM: 0,
      bubble,
      progress: this.rules.game.fresh,
      collectedS: new Map(),
      openness: this.doors.map(() => 0),
    };
  }

  step(before: PlayState, intent: Intent): PlayState {
    const facing = before.facing + (intent.turn ?? 0);
    const state = { ...before, timeS: before.timeS + STEP_S, facing, prompt: undefined };
    if (before.ride) return this.carry(state, before.ride);
    if (intent.respawns) return { ...state, ...this.spawnIn(state.bubble) };
    if (this.physics.isOutOfDepth(state.body))
      return told({ ...state, ...this.spawnIn(state.bubble) }, `Too deep. Back to ${this.rules.nameOf(state.bubble)}`);
    const walked = this.visit(this.walk(state, intent), intent);
    return this.swingGates(this.tryLink(this.tryDoor(walked, intent), intent));
  }

  private centreOf(bubble: string): Spot {
    return spotAt(markersOf(this.level, 'bubble').find(({ id }) => id === bubble)?.position ?? [0, 0, 0]);
  }

  /** In the middle, looking along a road that leads out. */
  private spawnIn(bubble: string): Pick<PlayState, 'body' | 'facing'> {
    const body = this.physics.standing(this.centreOf(bubble));
    const roads = [0, 1].flatMap((end) =>
      this.level.corridors
        .filter(({ ends }) => ends[end] === bubble)
        .map(({ stations }) => (end === 0 ? stations : stations.toReversed())),
    );
    const sight = roads.at(0)?.find((station) => distance(station, onMap(body)) > 10);
    return { body, facing: sight ? angleOf(offsetOf(onMap(body), sight)) : 0 };
  }

  private walk(state: PlayState, { ahead = 0, right = 0, runs, jumps = false }: Intent): PlayState {
    const speed = (this.level.player.walkMPerS * (runs ? RUN_FACTOR : 1)) / Math.max(1, length2(ahead, right));
    const front = heading(state.facing);
    const velocity = moved(moved({ x: 0, y: 0 }, front, ahead * speed), perpendicular(front), right * speed);
    const body = this.physics.step(state.body, velocity, jumps, (from, to) =>
      this.doors.some((door, at) => {
        const distanceM = door.distanceM(to);
        if (distanceM > GATE.stopsM) return false;
        const isNearing = distanceM < door.distanceM(from) || door.isAheadOf(from) !== door.isAheadOf(to);
        const isStillSwinging = door.hasGate && state.openness[at] < 1;
        return isNearing && (isStillSwinging || !this.letsThrough(door, state.progress, from));
      }),
    );
    return { ...state, body, walkedM: state.walkedM + distance(onMap(state.body), onMap(body)) };
  }

  /** It is the drop that makes a route one-way, so a player who has not taken it yet may turn back. */
  private letsThrough(door: Door, progress: Progress, from: Spot): boolean {
    return (door.passage.oneWay && !door.isAheadOf(from)) || this.rules.isOpen(progress, door.approachFrom(from));
  }

  /** Takes the only outcome or the chosen one, and otherwise asks. */
  private pay(state: PlayState, outcomes: readonly Progress[], { choice }: Intent): PlayState {
    const costOf = (outcome: Progress): string => this.rules.spentBetween(state.progress, outcome) || 'nothing';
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
    const bubble = before.body.isStanding ? bubbleAt(this.level, onMap(before.body)) : undefined;
    if (bubble === undefined) return before;
    const state = { ...before, bubble };
    if (state.collectedS.has(bubble)) return state;
    const outcomes = rules.visit(state.progress, bubble);
    if ('needs' in outcomes) return { ...state, prompt: `${rules.nameOf(bubble)} needs ${outcomes.needs}` };
    const { timeS, walkedM } = state;
    if (outcomes[0] === rules.game.won) return { ...state, won: state.won ?? { timeS, walkedM } };
    const paid = this.pay(state, outcomes, intent);
    if (paid.prompt) return paid;
    const collected = { ...paid, collectedS: new Map(state.collectedS).set(bubble, timeS) };
    const names = rules.grantsOf(bubble).map((item) => rules.itemName(item));
    return names.length > 0 ? told(collected, `Picked up ${names.join(', ')}`) : collected;
  }

  private tryDoor(state: PlayState, intent: Intent): PlayState {
    const { body, progress, facing } = state;
    const door = this.doors.find((each) => each.distanceM(body) < GATE.triedM);
    if (!door?.isFacedFrom(body, heading(facing)) || this.letsThrough(door, progress, body)) return state;
    const approach = door.approachFrom(body);
    const outcomes = this.rules.unlock(progress, approach);
    return outcomes.length > 0 ? this.pay(state, outcomes, intent) : { ...state, prompt: this.rules.whyShut(approach) };
  }

  private swingGates(state: PlayState): PlayState {
    const { body, progress } = state;
    const openness = this.doors.map((door, at) => {
      if (!door.hasGate) return 0;
      const isOpening =
        this.rules.isPaidFor(progress, approachOf(door.passage, true)) ||
        (door.distanceM(body) < GATE.noticesM && this.letsThrough(door, progress, body));
      return clamp(state.openness[at] + (isOpening ? STEP_S : -STEP_S) / GATE.swingS, 0, 1);
    });
    return { ...state, openness };
  }

  private tryLink(state: PlayState, intent: Intent): PlayState {
    const here = onMap(state.body);
    const ends = this.links.flatMap((link) =>
      [link.a, link.b]
        .map((end, at) => ({ link, isForward: at === 0, distanceM: distance(here, onMap(spotAt(end))) }))
        .filter(({ distanceM }) => distanceM < LINK.reachM),
    );
    const end = nearest(ends, ({ distanceM }) => distanceM);
    if (!end) return state;
    const { link, isForward } = end;
    const approach = approachOf(link, isForward);
    const outcomes = this.rules.unlock(state.progress, approach);
    if (outcomes.length === 0) return { ...state, prompt: this.rules.whyShut(approach) };
    if (outcomes.length > 1) return this.pay(state, outcomes, intent);
    if (!intent.takesLink)
      return { ...state, prompt: `Press E to take the ${link.kind} to ${this.rules.nameOf(approach.to)}` };

    const far = spotAt(isForward ? link.b : link.a);
    const inward = direction(onMap(far), onMap(this.centreOf(approach.to)));
    const to = this.physics.standing(spotOver(moved(onMap(far), inward, LINK.stepOffM), far.y));
    const ride = { from: state.body, to, share: LINK.instant.includes(link.kind) ? 1 : 0 };
    return { ...this.pay(state, outcomes, intent), ride, facing: angleOf(inward) };
  }

  /** A link has no shape between its ends, so the ride skims whatever land lies there. */
  private carry(state: PlayState, ride: NonNullable<PlayState['ride']>): PlayState {
    const share = ride.share + (LINK.speedMPerS * STEP_S) / distance(onMap(ride.from), onMap(ride.to));
    if (share >= 1) return { ...state, body: ride.to, ride: undefined };
    const spot = spotBetween(ride.from, ride.to, share);
    const y = Math.max(spot.y, this.scenery.footingUnder({ ...spot, y: Infinity })?.y ?? 0);
    return { ...state, body: { ...state.body, ...spot, y }, ride: { ...ride, share } };
  }
}
