import { fingerprint } from '../cache/fingerprint';
import { localIdOf } from '../graph/elementId';
import { bubbleAt } from '../scene/floors';
import type { Marker, Position } from '../scene/markers';
import { storeyOfSpot } from '../scene/storeys';
import { apartM } from './level';
import { Playtest, type PlayState } from './playtest';

export const TRACE_FORMAT = 'craton-trace';

/** The player has `found` a place, an item or the way through a lock, was `sentBack`, or was `carried` by a link. */
export const TRACE_EVENTS = ['found', 'sentBack', 'carried'] as const;

export interface TraceSample {
  timeS: number;
  at: Position;
  /** The local id of the bubble whose floor it is on. */
  bubble?: string;
  storey?: number;
  event?: (typeof TRACE_EVENTS)[number];
}

/** Where one player went. */
export interface PlayTrace {
  format: typeof TRACE_FORMAT;
  version: 1;
  /** Tells whether a level is still the one that was played. */
  layout: string;
  wonS?: number;
  samples: TraceSample[];
}

const EVERY_S = 0.5;
/** Nobody runs or falls this far in one step of the clock. */
const LEAP_M = 2.5;

const toHundredths = (value: number): number => Math.round(100 * value) / 100;

/** It changes when a place, a door or a link is added, removed or moved by a metre or so. */
export const layoutOf = (markers: readonly Marker[]): string =>
  fingerprint(
    markers.flatMap((marker) =>
      marker.role === 'bubble' || 'way' in marker
        ? `${marker.id} ${('way' in marker ? marker.a : marker.position).map(Math.round).join()}`
        : [],
    ),
  );

export class TraceRecorder {
  private readonly samples: TraceSample[] = [];
  private readonly visited: Set<string>;
  private last: PlayState;

  constructor(private readonly playtest: Playtest) {
    this.last = playtest.start;
    this.visited = new Set([this.last.bubble]);
    this.samples.push(this.sampleOf(this.last));
  }

  get trace(): PlayTrace {
    const { last, playtest } = this;
    const samples = [...this.samples, this.sampleOf(last)];
    return {
      format: TRACE_FORMAT,
      version: 1,
      layout: layoutOf(playtest.level.markers),
      wonS: last.won && toHundredths(Math.max(0, last.won.timeS - playtest.start.timeS)),
      samples,
    };
  }

  /** Is given every state in turn. */
  note(state: PlayState): void {
    const [before, event] = [this.last, this.eventUpTo(state)];
    if (event && event !== 'found' && !state.ride) this.samples.push(this.sampleOf(before));
    if (event || state.timeS - this.playtest.start.timeS >= this.samples[this.samples.length - 1].timeS + EVERY_S)
      this.samples.push(this.sampleOf(state, event));
    this.visited.add(state.bubble);
    this.last = state;
  }

  private eventUpTo({ body, bubble, progress, used, ride }: PlayState): TraceSample['event'] {
    const { last } = this;
    if (last.ride) return ride ? undefined : 'carried';
    if (apartM(last.body, body) > LEAP_M) return 'sentBack';
    return !this.visited.has(bubble) || progress !== last.progress || used.size > last.used.size ? 'found' : undefined;
  }

  private sampleOf({ timeS, body }: PlayState, event?: TraceSample['event']): TraceSample {
    const { level } = this.playtest;
    const bubble = bubbleAt(level, body);
    const at: Position = [toHundredths(body.x), toHundredths(body.y), toHundredths(body.z)];
    return {
      timeS: toHundredths(timeS - this.playtest.start.timeS),
      at,
      bubble: bubble && localIdOf(bubble),
      storey: storeyOfSpot(level.storeys, body),
      event,
    };
  }
}

/** One sample to a line. */
export const writeTrace = ({ samples, ...rest }: PlayTrace): string =>
  `${JSON.stringify(rest).slice(0, -1)},"samples":[\n${samples.map((sample) => JSON.stringify(sample)).join(',\n')}\n]}\n`;
