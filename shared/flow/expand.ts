import { produce } from 'immer';
import { placeBubbles } from '../project/placeBubbles';
import { bubbleSchema, type Project } from '../project/schema';
import { usualRadiusIn } from '../project/spaces';
import { GoalError, ProgramError } from '../rewrite/errors';
import type { Program } from '../rewrite/rule';
import { checkedResult, editOfPatch } from './editOfPatch';
import { flowOf } from './flowOf';
import { flowSteps } from './growth/steps';
import { programsFor } from './rules/library';

/** The project with the least sketch that a program can grow from, in place of its own. */
export function withBareEnds(project: Project): Project {
  const radius = usualRadiusIn(project, undefined);
  const bubbles = [
    bubbleSchema.parse({ id: 'start', kind: 'start', label: 'Start', radius }),
    bubbleSchema.parse({ id: 'goal', kind: 'goal', label: 'Goal', radius }),
  ];
  return { ...project, zones: [], items: [], bubbles, routes: [], sightlines: [] };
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

/** Grows a sketch by a program's id, and lays it out afresh, since its old places would leave no room for what grew. */
export async function growProject(project: Project, id: string): Promise<Project> {
  const programs = programsFor(project);
  const { program } = programs.find((each) => each.id === id) ?? {};
  if (!program)
    throw new ProgramError(`no program is called "${id}". There are ${programs.map((each) => each.id).join(', ')}.`);
  try {
    return await placeBubbles(growFlow({ ...project, grownBy: id }, program));
  } catch (error) {
    if (!(error instanceof GoalError)) throw error;
    throw new ProgramError(`"${id}" cannot grow this sketch. ${error.message} It is meant for a start and a goal.`);
  }
}
