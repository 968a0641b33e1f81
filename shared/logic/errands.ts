import type { Area, AreaMove } from './areas';
import type { BoardRoom } from './board';
import type { Game, PlayProgress } from './game';
import type { Roamer } from './roamer';
import { sortsOf } from './skipping';

/**
 * An errand is a step out to a harmless room and back. Two that bring the same items are alike in every later play, so
 * it matters how many have been run and not which.
 */
export class Errands {
  /** The rooms are among the hazards, so each is an area of its own. */
  private readonly sorts: Area[][];
  /** By area. */
  private readonly isNearby: Uint8Array;
  private readonly isRepeated: Uint8Array;

  constructor(
    private readonly game: Game,
    private readonly roamer: Roamer,
    harmless: Iterable<BoardRoom>,
    areaOf: readonly Area[],
  ) {
    const unlocked = [...harmless].filter(({ lock }) => !lock);
    this.sorts = Array.from(sortsOf(unlocked), (alike) => Array.from(alike, ({ index }) => areaOf[index]));
    this.isNearby = new Uint8Array(areaOf.length);
    this.isRepeated = new Uint8Array(areaOf.length);
  }

  /** Looks at the errands that can be run from the last roam. */
  survey(progress: PlayProgress): void {
    const { sorts, isNearby, isRepeated } = this;
    for (const alike of sorts) {
      for (const area of alike) isNearby[area.index] = Number(this.isOneStepOut(progress, area));
    }
    for (const alike of sorts) {
      let errands = 0;
      for (const area of alike) {
        const isErrand = alike.length > 1 && isNearby[area.index] === 1 && this.leadsNowhere(progress, area);
        isRepeated[area.index] = Number(isErrand && ++errands > 1);
      }
    }
  }

  /** Whether the last survey found this to be an errand, and not the first of its sort. */
  repeats({ index }: Area): boolean {
    return this.isRepeated[index] === 1;
  }

  private isOneStepOut(progress: PlayProgress, area: Area): boolean {
    return !this.roamer.has(area) && this.touchesRoam(progress, area.entries) && this.touchesRoam(progress, area.exits);
  }

  /** For ways that have one end outside the roam. */
  private touchesRoam(progress: PlayProgress, ways: readonly AreaMove[]): boolean {
    const { roamer } = this;
    for (const way of ways) {
      if ((roamer.has(way.from) || roamer.has(way.to)) && roamer.isFree(progress, way)) return true;
    }
    return false;
  }

  /** Whether nothing but empty rooms hangs on an area, so that its grants are the only reason to enter it. */
  private leadsNowhere(progress: PlayProgress, first: Area): boolean {
    const pocket = [first];
    for (const { exits, entries } of pocket) {
      if (!this.widen(pocket, progress, exits) || !this.widen(pocket, progress, entries)) return false;
    }
    return true;
  }

  /** Adds what these ways join to a pocket, and says whether it is still empty and unlocked. */
  private widen(pocket: Area[], progress: PlayProgress, ways: readonly AreaMove[]): boolean {
    const { game, roamer } = this;
    for (const way of ways) {
      if (!roamer.isFree(progress, way)) return false;
      const other = pocket.includes(way.to) ? way.from : way.to;
      if (roamer.has(other) || this.isNearby[other.index] || pocket.includes(other)) continue;
      for (const { isGoal, flag } of other.rooms) {
        if (isGoal || game.isPending(progress, flag)) return false;
      }
      pocket.push(other);
    }
    return true;
  }
}
