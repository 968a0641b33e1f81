import { produce } from 'immer';
import { bubbleSchema } from '../project/records/sketchSchema';
import type { Project } from '../project/schema';
import { usualRadiusIn } from '../project/spaces';
import type { Program } from '../rewrite/rule';
import { checkedResult, editOfPatch } from './editOfPatch';
import { flowOf } from './flowOf';
import { flowSteps } from './growth/steps';

/** The project with the least sketch that a program can grow from, in place of its own. */
export function withBareEnds(project: Project): Project {
  const radius = usualRadiusIn(project, undefined);
  const bubbles = [
    bubbleSchema.parse({ id: 'start', kind: 'start', label: 'Start', radius }),
    bubbleSchema.parse({ id: 'goal', kind: 'goal', label: 'Goal', radius }),
  ];
  return {
    ...project,
    zones: [],
    items: project.levels.length > 0 ? project.items : [],
    bubbles,
    routes: [],
    sightlines: [],
  };
}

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
