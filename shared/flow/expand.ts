import { produce } from 'immer';
import { changeFields, together } from '../project/edits/change';
import { placeBubbles } from '../project/layout/placeBubbles';
import { keyedSeed } from '../project/levels';
import type { Project } from '../project/schema';
import { GoalError, ProgramError } from '../rewrite/errors';
import { growFlow } from './growFlow';
import { openIntoGrownLevel } from './newLevels';
import { programsFor } from './rules/library';

/** Grows a whole sketch by a program that it has, and makes levels of the placeholders that ask to be. It has no positions yet. */
export function growWhole(project: Project, id: string): Project {
  const { surface = project.surface } = programsFor(project).find((each) => each.id === id) ?? {};
  let grown = growFlow({ ...project, surface, grownBy: id }, { kind: 'call', program: id });
  for (const { id: bubble, program, levelSpace: space, requires } of grown.bubbles) {
    if (!program || !space) continue;
    const plan = { program, space, seed: keyedSeed(project.seed, bubble), requires };
    const ended = changeFields('bubbles', [bubble], { program: undefined, rooms: undefined, levelSpace: undefined });
    grown = produce(grown, together(ended, openIntoGrownLevel(grown, bubble, plan)));
  }
  return grown;
}

/** Grows a sketch by a program's id, and lays it out afresh, since its old places would leave no room for what grew. */
export async function growProject(project: Project, id: string): Promise<Project> {
  const programs = programsFor(project);
  if (!programs.some((each) => each.id === id))
    throw new ProgramError(`no program is called "${id}". There are ${programs.map((each) => each.id).join(', ')}.`);
  try {
    return await placeBubbles(growWhole(project, id));
  } catch (error) {
    if (!(error instanceof GoalError)) throw error;
    throw new ProgramError(`"${id}" cannot grow this sketch. ${error.message} It is meant for a start and a goal.`);
  }
}
