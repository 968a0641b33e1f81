import { BUILT_SKETCH } from '../built/plan/builtSketch';
import { FLOOR_PLAN } from '../built/plan/floorPlan';
import { roomRepairs } from '../built/repairs';
import { COURSES } from '../land/layout/course';
import { PLAN } from '../land/layout/plan';
import { ALL_REPAIRS } from '../land/repairs';
import { CORRIDORS, FIXTURES, GROUNDS } from '../land/shapes/features';
import { SCENE } from '../layers/scene';
import { VERDICT, type Verdict } from '../layers/verdict';
import { powersIn } from '../obstacles/powers';
import { GRAPH, optional, projectFields, REPORTED, type RepairRequest } from '../pipeline/inputs';
import { defineOperator } from '../pipeline/operator';
import { butForChanges } from '../project/changes';
import { counted } from '../text/wording';
import { BRUSH_FIELDS, isSculpted } from '../tiles/dabs';
import { isBuiltByHand } from './blame';
import { describeFault } from './describeFault';
import { EXPLORE } from './explore';
import type { Fault } from './fault';
import { findFaults } from './findFaults';
import { objectAtFault } from './objectAtFault';
import { repairsFor, roomRepairsFor } from './repairsFor';

/** Checks the triangles against the diagram. What it finds is repaired if it can be, and reported if not. */
export const checkLand = defineOperator({
  id: 'check-land',
  reads: {
    graph: GRAPH,
    project: projectFields('player', ...BRUSH_FIELDS),
    repairs: ALL_REPAIRS,
    reported: REPORTED,
    land: optional({ plan: PLAN, courses: COURSES, grounds: GROUNDS, corridors: CORRIDORS, fixtures: FIXTURES }),
    built: optional({ plan: FLOOR_PLAN, sketch: BUILT_SKETCH }),
    bare: roomRepairs('unfurnish'),
    scene: SCENE,
  },
  writes: { verdict: VERDICT },
  jobs: [EXPLORE],
  effort: 10,
  *run({ graph, project, memo, repairs, mayRepair, askFor, report, reported, scene, land, built, bare }) {
    const faults = yield* findFaults({ scene, player: project.player }, memo, powersIn(graph));
    // The land is what the designer made it there, so it is not mended behind their back.
    const isBrushed = (fault: Fault): boolean =>
      land !== undefined &&
      (isSculpted(project, { x: fault.at.x, y: fault.at.z }) || isBuiltByHand(fault, graph, { ...land, scene }));
    const handiwork = faults.map((fault) => objectAtFault(fault, scene) ?? (isBrushed(fault) ? 'stroke' : undefined));
    const repairsOf = (fault: Fault): RepairRequest[] => {
      const indoors = built ? roomRepairsFor(fault, built.plan, bare) : [];
      return indoors.length > 0 || !land ? indoors : repairsFor(fault, { ...land, scene }, repairs);
    };
    const wanted = mayRepair ? faults.filter((_, at) => !handiwork[at]).flatMap(repairsOf) : [];
    for (const repair of new Map(wanted.map((each) => [JSON.stringify(each), each])).values()) askFor(repair);
    for (const [at, fault] of faults.entries())
      report(describeFault(fault, graph, [...(built?.sketch.ways ?? []), ...(land?.plan.ways ?? [])], handiwork[at]));
    // Earlier stages have reported what they could not build.
    const faultCount = faults.length + reported.filter(({ severity }) => severity === 'error').length;
    const verdict: Verdict = faultCount === 0 ? 'kept' : 'broken';
    const mended = repairs.length + bare.length > 0 ? `, after ${counted(repairs.length + bare.length, 'repair')}` : '';
    yield {
      name: 'Check the level',
      detail: `${faultCount === 0 ? `it matches the sketch${butForChanges(reported)}` : counted(faultCount, 'fault')}${mended}`,
      layers: { verdict },
    };
  },
});
