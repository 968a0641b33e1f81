import { localIdOf } from '../graph/elementId';
import { leastBy } from '../graph/lists';
import type { EntityMarker } from '../scene/markers';
import { vectorFrom, type Vector } from '../scene/meshes/triangles';
import { apartM } from './level';
import { Rules, type LevelChange } from './rules';

const REACH_M = 3;

/** The way to another level that the player could take where they stand. A bubble with no room for a gateway serves as one itself. */
export function gatewayAt(
  { bubble, body }: { bubble: string; body: Vector },
  gateways: readonly EntityMarker[],
  rules: Rules,
): { crossing: LevelChange; prompt: string } | undefined {
  const offers = rules.crossingsAt(bubble).flatMap((crossing) => {
    const { leads, to } = crossing;
    const own = gateways.filter(
      ({ fields, bubble: home }) =>
        home === bubble && fields.leads === leads && (!fields.bubble || fields.bubble === localIdOf(to)),
    );
    if (own.length === 0) return { crossing, label: leads === 'in' ? 'Go in' : 'Leave', awayM: REACH_M };
    return own.map(({ name, position }) => ({ crossing, label: name, awayM: apartM(vectorFrom(position), body) }));
  });
  const offer = leastBy(offers, ({ awayM }) => awayM);
  return offer && offer.awayM <= REACH_M ? { crossing: offer.crossing, prompt: `Press E: ${offer.label}` } : undefined;
}
