import { levelsWithin } from '../../project/levels';
import { World } from '../../world/world';
import type { ExportOptions } from '../exportWorld';

/** A world, and then those of the levels inside it. Each is built when it is asked for, so that only one need be in memory. */
export async function* worldsIn(world: World, { campaign, onProgress }: ExportOptions): AsyncGenerator<World> {
  yield world;
  const inner = campaign ? levelsWithin(campaign.project, world.report.level).slice(1) : [];
  for (const [at, { id }] of inner.entries()) {
    onProgress?.((at + 1) / (inner.length + 1));
    if (campaign) yield await campaign.worldOf(id);
  }
}
