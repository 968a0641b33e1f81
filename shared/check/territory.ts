import type { Box } from '../geometry/plane';
import type { KeyedInput } from '../pipeline/jobs';
import { TriangleGrid, type Footing } from '../scene/meshes/triangleGrid';
import { Scenery } from '../scene/scenery';
import type { Expedition, Findings } from './explore';
import type { Fault } from './fault';

/** An expedition, before it is made. */
export interface PlannedExpedition extends KeyedInput<Expedition> {
  id: string;
  box: Box;
  scenery: Scenery;
}

/** What a search found, in terms of this thread's own triangles. */
export class Territory {
  readonly id: string;
  readonly box: Box;
  readonly bubble: string;
  readonly faults: readonly Fault[];
  private readonly solids: readonly TriangleGrid[];

  constructor(
    { id, box, scenery }: PlannedExpedition,
    private readonly findings: Findings,
  ) {
    [this.id, this.box, this.solids] = [id, box, scenery.solids];
    [this.bubble, this.faults] = [findings.bubble, findings.faults];
  }

  has({ grid, triangle }: Footing): boolean {
    return this.findings.reached[this.solids.indexOf(grid)]?.[triangle] === 1;
  }

  beyondDoor(way: string): Footing[] {
    return (this.findings.beyondDoors.get(way) ?? []).map(({ solid, triangle }) =>
      this.solids[solid].footingOn(triangle),
    );
  }
}
