import {
  Playthrough,
  Voyage,
  type OfferedStart,
  type PlayLevel,
  type PlayState,
  type VoyageState,
} from '../../../shared/play';
import { Walk } from './Walk';

/** On a planet: where the player is, and what they can do there. */
export interface Stopover {
  voyage: Voyage;
  state: VoyageState;
}

/** With none, the next level is on its way. */
export interface TripPart {
  starts?: OfferedStart[];
  walk?: Walk;
  stopover?: Stopover;
}

interface TripHost {
  /** Resolves to nothing for a planet. */
  load(level: string): Promise<PlayLevel | undefined>;
  show(part: TripPart): void;
  onStep?(state: PlayState): void;
}

/** A play under way, in the editor or in a page, which passes from level to level. */
export class Trip {
  private isOver = false;
  /** The level that waits while the player chooses a start. */
  private waiting: PlayLevel | undefined;

  constructor(
    readonly playthrough: Playthrough,
    private readonly host: TripHost,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  /** Brings the level that the player is in, and plays it, or asks where to start. */
  async arrive(): Promise<void> {
    const { host, playthrough } = this;
    try {
      const level = await host.load(playthrough.level);
      if (this.isOver) return;
      const starts = playthrough.startsToChoose();
      if (starts.length === 0) return this.play(level);
      this.waiting = level;
      host.show({ starts });
    } catch (error) {
      if (!this.isOver) this.onFailure(error);
    }
  }

  startAt(bubble: string): void {
    try {
      this.playthrough.startAt(bubble);
      this.play(this.waiting);
    } catch (error) {
      this.onFailure(error);
    }
    this.waiting = undefined;
  }

  choose({ voyage }: Stopover, state: VoyageState): void {
    if (state.crossing) this.cross(state);
    else this.host.show({ stopover: { voyage, state } });
  }

  end(): void {
    this.isOver = true;
  }

  private play(level: PlayLevel | undefined): void {
    const { host, playthrough } = this;
    const voyage = level ? undefined : playthrough.sail();
    host.show({
      walk:
        level &&
        new Walk(playthrough.walk(level), (state) => (state.crossing ? this.cross(state) : host.onStep?.(state))),
      stopover: voyage && { voyage, state: voyage.start },
    });
  }

  private cross(state: PlayState | VoyageState): void {
    this.playthrough.cross(state);
    this.host.show({});
    void this.arrive();
  }
}
