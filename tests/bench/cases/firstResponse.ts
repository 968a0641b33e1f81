import { Atlas } from '../../../renderer/viewport/atlas/Atlas';
import { Slabs } from '../../../renderer/viewport/diagram/Slabs';
import { movedFloorsOf, movesSince } from '../../../renderer/viewport/level/moves';
import { buildWorld } from '../../../shared/world/buildWorld';
import { finish } from '../../renderer/viewport/finish';
import { lattice } from '../../shared/world/diagrams';
import { timeMs, type Case } from '../measure';

/** What the page does between the first move of a drag and drawing the floors in their new place. */
export const firstResponse: Case = async () => {
  const project = lattice(10, 10);
  const world = await buildWorld(project);
  const frame = world.frameAt(world.report.steps.length - 1);
  const [atlas, slabs] = [finish(Atlas.of(frame)), new Slabs()];
  const bubbles = project.bubbles.map((each) => (each.id === 'b45' ? { ...each, x: each.x! + 10 } : each));
  const value = timeMs(() => finish(slabs.show(movedFloorsOf(atlas, movesSince(frame, bubbles), undefined))));
  return [{ work: '100 bubbles, one moved, until its floors are shown', value, unit: 'ms', target: '0.5' }];
};
