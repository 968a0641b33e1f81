import { counted } from '../../text/wording';
import { isSculpted } from '../detail/dabs';
import { defineOperator } from '../recipe/stage';
import { isBuiltByHand } from '../settlements/blame';
import { butForChanges } from '../verdict';
import { describeFault } from './describeFault';
import { findFaults, type Fault } from './findFaults';
import { repairsFor } from './repairsFor';

/** Checks the triangles against the diagram. What it finds is repaired if it can be, and reported if not. */
export const checkLand = defineOperator({
  reads: ['plan', 'courses', 'grounds', 'corridors', 'views', 'marks', 'parts'],
  writes: ['promise'],
  effort: 10,
  *run({ graph, project, memo, repairs, mayRepair, askFor, report, reported }, layers) {
    const faults = yield* findFaults({ ...layers, player: project.player }, memo);
    // The land is what the designer made it there, so it is not mended behind their back.
    const isByHand = (fault: Fault): boolean =>
      isSculpted(project, { x: fault.at.x, y: fault.at.z }) || isBuiltByHand(fault, graph, layers);
    const wanted = mayRepair
      ? faults.filter((fault) => !isByHand(fault)).flatMap((fault) => repairsFor(fault, layers, repairs))
      : [];
    for (const repair of new Map(wanted.map((each) => [JSON.stringify(each), each])).values()) askFor(repair);
    for (const fault of faults) report(describeFault(fault, graph, layers.plan.ways, isByHand(fault)));
    // Earlier stages have reported what they could not build.
    const faultCount = reported.filter(({ severity }) => severity === 'error').length;
    const mended = repairs.length > 0 ? `, after ${counted(repairs.length, 'repair')}` : '';
    yield {
      name: 'Check the land',
      detail: `${faultCount === 0 ? `it matches the sketch${butForChanges(reported)}` : counted(faultCount, 'fault')}${mended}`,
      layers: { promise: faultCount === 0 ? 'kept' : 'broken' },
    };
  },
});
