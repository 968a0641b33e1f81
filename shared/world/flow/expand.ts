import { produce } from 'immer';
import { PROGRAM_RULES } from '../../library/flow/programs';
import { placeBubbles } from '../../project/placeBubbles';
import type { Project } from '../../project/schema';
import { runProgram } from '../../rewrite/program';
import type { Program } from '../../rewrite/rule';
import { editOfPatch } from './editOfPatch';
import { FLOW_ATTRIBUTES } from './flowAttributes';
import { flowOf } from './flowOf';
import { LEVEL_ATTRIBUTES } from './levelAttributes';

/** Runs a flow program on a sketch, by its routes alone. The result has no positions. */
export function growFlow(project: Project, program: Program): Project {
  const unplaced: Project = {
    ...project,
    bubbles: project.bubbles.map(({ x: _x, y: _y, ...bubble }) => bubble),
    routes: project.routes.map((route) => ({ ...route, waypoints: [] })),
  };
  const options = {
    rules: PROGRAM_RULES,
    seedOf: () => project.seed,
    computed: FLOW_ATTRIBUTES,
    goals: LEVEL_ATTRIBUTES,
  };
  const patch = [...runProgram(flowOf(unplaced), program, options)].flatMap((application) => application.patch);
  return produce(unplaced, editOfPatch(unplaced, patch));
}

/** Grows a sketch and lays it out afresh, since its old places would leave no room for what grew between them. */
export const expand = (project: Project, program: Program): Promise<Project> =>
  placeBubbles(growFlow(project, program));
