import { flowOf } from '../flow/flowOf';
import { lengthOf } from '../geometry/polyline';
import { elementId, kindOf, localIdOf } from '../graph/elementId';
import { networkOf, reachedFrom } from '../logic/network/passages';
import type { Play } from '../logic/plays';
import { changeFields } from '../project/edits/change';
import { centreOfBubble } from '../project/outlines';
import { presetsOf } from '../project/presets/presetKinds';
import { LIMITS } from '../project/records/limits';
import type { Bubble, Edit, Project, Route } from '../project/schema';
import type { BubbleKind, RouteStyle } from '../vocabulary/words';
import { LINK_S, secondsOn, type Leg } from './travel/legs';

export interface Pace {
  intensity: number;
  durationS: number;
}

/** A stay in a bubble, or a walk along a route. A walk across an open zone has no element. */
export interface Beat extends Pace {
  element?: string;
  isBack: boolean;
  /** The route has been taken before. */
  isRepeat: boolean;
  startS: number;
  /** The bubble in which it ends. */
  bubble: string;
}

const BUBBLE_PACES: Record<BubbleKind, Pace> = {
  place: { intensity: 2, durationS: 20 },
  start: { intensity: 1, durationS: 15 },
  goal: { intensity: 3, durationS: 20 },
  arena: { intensity: 7, durationS: 90 },
  boss: { intensity: 10, durationS: 180 },
  hub: { intensity: 1, durationS: 40 },
  task: { intensity: 4, durationS: 60 },
  puzzle: { intensity: 4, durationS: 120 },
  treasure: { intensity: 3, durationS: 20 },
  npc: { intensity: 1, durationS: 45 },
  camp: { intensity: 0, durationS: 45 },
  shrine: { intensity: 2, durationS: 30 },
  landmark: { intensity: 2, durationS: 25 },
  junction: { intensity: 1, durationS: 5 },
};
const ROUTE_INTENSITIES: Record<RouteStyle, number> = { plain: 2, challenge: 6, shortcut: 1 };
const BARE_CHALLENGE = 3;

export const usualPaceOf = (kind: string): Pace =>
  BUBBLE_PACES[Object.hasOwn(BUBBLE_PACES, kind) ? (kind as BubbleKind) : 'place'];

/** A challenge that was built on the land is as intense as a bare one and its set pieces. */
export function usualIntensityOf(project: Project, route: Route, isBack: boolean, legs: readonly Leg[] = []): number {
  const style = (isBack && route.styleBack) || route.style;
  const start = elementId('bubble', isBack ? route.to : route.from);
  const built = legs.find((leg) => leg.route === elementId('route', route.id) && leg.from === start)?.setPieces;
  if (!built) return ROUTE_INTENSITIES[style];
  const added = built.reduce((sum, id) => sum + presetsOf(project, 'setPieces').get(id).intensity, 0);
  return Math.min(LIMITS.intensity.most, (style === 'challenge' ? BARE_CHALLENGE : ROUTE_INTENSITIES[style]) + added);
}

/**
 * The beats of a play. A bubble counts on its first visit. A walk is measured on the legs, or else on the sketch. `met` has the
 * elements of earlier plays, and gains this one's.
 */
export function beatsOf(
  project: Project,
  play: Play,
  legs: readonly Leg[] = [],
  met = new Set<string | undefined>(),
): Beat[] {
  const bubbles = new Map(project.bubbles.map((bubble) => [elementId('bubble', bubble.id), bubble]));
  const routes = new Map(project.routes.map((route) => [elementId('route', route.id), route]));
  const beats: Beat[] = [];
  let startS = 0;
  function add(element: string | undefined, bubble: string, isBack: boolean, pace: Pace): void {
    beats.push({ element, bubble, isBack, isRepeat: element !== undefined && met.has(element), startS, ...pace });
    met.add(element);
    startS += pace.durationS;
  }

  function walkS(from: Bubble, to: Bubble, route: Route | undefined, isBack: boolean): number {
    const [id, start, end] = [
      route && elementId('route', route.id),
      elementId('bubble', from.id),
      elementId('bubble', to.id),
    ];
    const built = legs.filter((leg) => leg.route === id && leg.from === start && leg.to === end);
    if (built.length > 0) return Math.min(...built.map((leg) => secondsOn(leg, project.player)));
    if (route?.link) return LINK_S;
    const [first, last] = (isBack ? [to, from] : [from, to]).map(centreOfBubble);
    return lengthOf([first, ...(route?.waypoints ?? []).map(([x, y]) => ({ x, y })), last]) / project.player.walkMPerS;
  }

  play.forEach((step, at) => {
    const [from, to, route] = [
      bubbles.get(play[at - 1]?.bubble),
      bubbles.get(step.bubble),
      routes.get(step.route ?? ''),
    ];
    if (!to) return;
    const { isBack } = step;
    if (from) {
      add(route && step.route, step.bubble, isBack, {
        intensity: route
          ? ((isBack ? route.intensityBack : route.intensity) ?? usualIntensityOf(project, route, isBack, legs))
          : ROUTE_INTENSITIES.plain,
        durationS: (isBack ? route?.durationBack : route?.duration) ?? walkS(from, to, route, isBack),
      });
    }
    if (met.has(step.bubble)) return;
    const usual = usualPaceOf(to.kind);
    add(step.bubble, step.bubble, false, {
      intensity: to.intensity ?? usual.intensity,
      durationS: to.duration ?? usual.durationS,
    });
  });
  return beats;
}

/** Sets what is given of the pace of a bubble, or of one direction of a route. */
export function setPace(element: string, isBack: boolean, { intensity, durationS }: Partial<Pace>): Edit {
  const side = isBack ? 'Back' : '';
  return changeFields(kindOf(element) === 'bubble' ? 'bubbles' : 'routes', [localIdOf(element)], {
    ...(intensity !== undefined && { [`intensity${side}`]: intensity }),
    ...(durationS !== undefined && { [`duration${side}`]: durationS }),
  });
}

/** The fewest moves through some bubbles in order, were every lock open. It ends early where no way leads on. */
export function playThrough(project: Project, stops: readonly string[]): Play {
  const { passagesFrom } = networkOf(flowOf(project));
  const play: Play = stops.slice(0, 1).map((bubble) => ({ bubble, isBack: false, held: [] }));
  for (const [at, stop] of stops.slice(1).entries()) {
    const plays = new Map<string, Play>([[stops[at], []]]);
    reachedFrom(passagesFrom, [stops[at]], ({ to, walkable, route, isBack }, from) => {
      const earlier = plays.get(from) ?? [];
      // The network joins an open zone through one of its bubbles, which a player need not pass.
      const isCrossing = !route && earlier.length > 0 && !earlier[earlier.length - 1].route;
      const step = { bubble: to, route: route?.id, isBack: route !== undefined && isBack, held: [] };
      if (walkable) plays.set(to, [...(isCrossing ? earlier.slice(0, -1) : earlier), step]);
      return walkable;
    });
    const onward = plays.get(stop);
    if (!onward) break;
    play.push(...onward);
  }
  return play;
}

export const secondsIn = (beats: readonly Beat[]): number => beats.reduce((sum, { durationS }) => sum + durationS, 0);
