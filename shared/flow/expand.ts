import { produce } from 'immer';
import { placeBubbles } from '../project/placeBubbles';
import { bubbleSchema, type Project } from '../project/schema';
import type { Program } from '../rewrite/rule';
import { checkedResult, editOfPatch } from './editOfPatch';
import { flowOf } from './flowOf';
import { flowSteps } from './growth/steps';

/** The least sketch that a program can grow from. */
export const BARE_ENDS = {
  zones: [],
  items: [],
  bubbles: [
    bubbleSchema.parse({ id: 'start', kind: 'start', label: 'Start' }),
    bubbleSchema.parse({ id: 'goal', kind: 'goal', label: 'Goal' }),
  ],
  routes: [],
  sightlines: [],
} satisfies Partial<Project>;

/** Runs a flow program on a sketch, by its routes alone. The result has no positions. */
export function growFlow(project: Project, program: Program): Project {
  const unplaced: Project = {
    ...project,
    bubbles: project.bubbles.map(({ x: _x, y: _y, ...bubble }) => bubble),
    routes: project.routes.map((route) => ({ ...route, waypoints: [] })),
  };
  const steps = [...flowSteps(flowOf(unplaced), program, { project, seedOf: () => project.seed })];
  return checkedResult(
    produce(
      unplaced,
      editOfPatch(
        unplaced,
        steps.flatMap(({ patch }) => patch),
      ),
    ),
  );
}

/** Grows a sketch and lays it out afresh, since its old places would leave no room for what grew between them. */
export const expand = (project: Project, program: Program): Promise<Project> =>
  placeBubbles(growFlow(project, program));
