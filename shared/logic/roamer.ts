import type { Area, AreaMove } from './areas';
import type { Game, PlayProgress } from './game';

/** Finds where a player can go without taking a risk. It is the search's hot loop, so it makes no garbage. */
export class Roamer {
  /** After a roam: its areas, in the first `count` places. */
  readonly found: Area[];
  count = 0;
  /** After a roam: how many rooms it could reach, whether or not it could return. */
  roomsReached = 0;
  /** By area: `mark` if it is in the last roam, and one less if that only reached it. */
  private readonly marks: Int32Array;
  private mark = 0;

  constructor(
    private readonly game: Game,
    areas: readonly Area[],
  ) {
    this.found = areas.slice();
    this.marks = new Int32Array(areas.length);
  }

  /** Whether the way's lock is open for good. */
  isFree(progress: PlayProgress, { move, mayComeFree }: AreaMove): boolean {
    const { lock, flag } = move;
    return (
      lock === undefined || this.game.isSet(progress, flag) || (mayComeFree && this.game.isMetFreely(progress, lock))
    );
  }

  isSafe(progress: PlayProgress, way: AreaMove): boolean {
    return !way.move.to.isGoal && !this.game.isPending(progress, way.riskFlag) && this.isFree(progress, way);
  }

  /** Whether an area is in the last roam. */
  has({ index }: Area): boolean {
    return this.marks[index] === this.mark;
  }

  /** Finds the areas that can be reached and returned from safely. */
  roam(progress: PlayProgress, start: Area): void {
    if (!this.markReached(progress, start)) this.markReturning(progress, start);
  }

  /** Says whether each area can be left by the way that it was reached, as most often it can. */
  private markReached(progress: PlayProgress, start: Area): boolean {
    let isRetraceable = true;
    this.restartAt(start);
    this.roomsReached = 0;
    for (let at = 0; at < this.count; at++) {
      const { rooms, exits } = this.found[at];
      this.roomsReached += rooms.length;
      for (let each = 0; each < exits.length; each++) {
        const way = exits[each];
        if (this.has(way.to) || !this.isSafe(progress, way)) continue;
        this.add(way.to);
        isRetraceable &&= way.back !== undefined && this.isSafe(progress, way.back);
      }
    }
    return isRetraceable;
  }

  private markReturning(progress: PlayProgress, start: Area): void {
    const reached = this.mark;
    this.restartAt(start);
    for (let at = 0; at < this.count; at++) {
      const { entries } = this.found[at];
      for (let each = 0; each < entries.length; each++) {
        const way = entries[each];
        if (this.marks[way.from.index] === reached && this.isSafe(progress, way)) this.add(way.from);
      }
    }
  }

  private restartAt(start: Area): void {
    this.mark++;
    this.count = 0;
    this.add(start);
  }

  private add(area: Area): void {
    this.marks[area.index] = this.mark;
    this.found[this.count++] = area;
  }
}
