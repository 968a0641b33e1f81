import type { Memo } from '../cache/memo';
import { moverWithout, type Power } from '../obstacles/powers';
import { moverOf, type Mover } from '../project/abilities';
import type { Player } from '../project/schema';
import { markersOf, type ThresholdMarker } from '../scene/markers';
import { vectorFrom } from '../scene/meshes/triangles';
import type { Fault } from './fault';
import { Inspection, type CheckedLand, type Floors } from './inspection';

/**
 * Who must be set loose on the whole level, the ablest first. To swim or to grapple only adds moves, so all of them may. A
 * lower jump can be trapped where a higher is not, and carries further from a height, so each jump needs a roam of its own.
 */
export function roamersFor(player: Player, powers: readonly Power[]): Mover[] {
  const ablest = moverOf(player, powers);
  const all = [ablest, ...powers.map((power) => moverWithout(player, powers, power)), player].map(
    ({ jumpUpM, jumpAcrossM }) => [`${jumpUpM} ${jumpAcrossM}`, { ...ablest, jumpUpM, jumpAcrossM }] as const,
  );
  return [...new Map(all).values()];
}

/** The part of the promise that is about abilities: each passes its own obstacles, which nothing else does, and opens no more. */
export class AbilityTrial {
  private readonly inspections = new Map<string, Inspection>();
  private readonly territories: Map<string, string>;

  constructor(
    private readonly land: CheckedLand,
    private readonly floors: Floors,
    private readonly powers: readonly Power[],
    private readonly memo: Memo,
  ) {
    this.territories = new Map(markersOf(land.scene, 'bubble').map(({ id, territory }) => [id, territory]));
  }

  inspectionFor(player: Mover): Inspection {
    const key = JSON.stringify(player);
    const inspection = this.inspections.get(key) ?? new Inspection({ scene: this.land.scene, player }, this.memo);
    this.inspections.set(key, inspection);
    return inspection;
  }

  /** A leak that the player cannot use until they have an ability is a sequence break. */
  explained(fault: Fault): Fault {
    const { land, powers } = this;
    if (fault.kind !== 'leak' || powers.length === 0) return fault;
    const territory = this.territoryOf(fault.bubble);
    const leaksWith = (held: readonly Power[]): boolean =>
      this.inspectionFor(moverOf(land.player, held))
        .faultsIn(territory, this.floors.get(territory) ?? [])
        .some(({ kind }) => kind === 'leak');
    if (leaksWith([])) return fault;
    const enough = powers.find((power) => leaksWith([power]));
    const needed = enough ? [enough] : powers.filter((power) => !leaksWith(powers.filter((other) => other !== power)));
    return { ...fault, breaks: { with: (needed.length > 0 ? needed : powers).map(({ name }) => name) } };
  }

  /** Tries each obstacle in each direction that its route leads, where no `known` fault would answer in its place. */
  faultsOfObstacles(known: readonly Fault[]): Fault[] {
    const leaking = new Set(known.flatMap((fault) => (fault.kind === 'leak' ? this.territoryOf(fault.bubble) : [])));
    const blocked = new Set(known.flatMap((fault) => (fault.kind === 'blocked' ? fault.way : [])));
    return markersOf(this.land.scene, 'threshold').flatMap((threshold) => {
      const { way, from, to, oneWay } = threshold;
      if (!threshold.obstacle || blocked.has(way) || [from, to].some((end) => leaking.has(this.territoryOf(end))))
        return [];
      return this.faultOf(threshold, 'out') ?? (oneWay ? undefined : this.faultOf(threshold, 'back')) ?? [];
    });
  }

  private faultOf(threshold: ThresholdMarker, heading: 'out' | 'back'): Fault | undefined {
    const [{ player }, { powers }, { way, obstacle }] = [this.land, this, threshold];
    const power = powers.find(({ item }) => item === obstacle?.item);
    if (!obstacle || !power) return undefined;
    const stands = heading === 'out' ? obstacle.stands : obstacle.stands.toReversed();
    const [bubble, into] = heading === 'out' ? [threshold.from, threshold.to] : [threshold.to, threshold.from];
    const isBarred = obstacle.bars === 'both' || obstacle.bars === heading;
    const entitled = isBarred ? [[power], powers] : [[]];
    if (!entitled.every((held) => this.inspectionFor(moverOf(player, held)).pass(threshold, stands, [])))
      return { kind: 'blocked', way, at: vectorFrom(stands[0]) };
    if (!isBarred) return undefined;
    const floors = this.floors.get(this.territoryOf(bubble)) ?? [];
    const breach = this.inspectionFor(moverWithout(player, powers, power)).pass(threshold, stands, floors);
    return breach && { kind: 'leak', bubble, into, breaks: { without: power.name, way }, ...breach };
  }

  private territoryOf(bubble: string): string {
    return this.territories.get(bubble) ?? bubble;
  }
}
