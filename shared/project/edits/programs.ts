import { current, type Draft } from 'immer';
import { builtInRecipe, programsFor, recipeFieldOf } from '../../library/grammar';
import type { Program } from '../../rewrite/rule';
import { growsFlow } from '../../world/recipe/stage';
import type { Edit } from '../edit';
import type { FlowProgram, Stage } from '../grammarSchema';
import type { Project } from '../schema';
import { removeWhere } from './remove';

/** `stem`, or the first of `stem-2`, `stem-3` and so on that is free. */
export function freeId(stem: string, taken: readonly { id: string }[]): string {
  let id = stem;
  for (let copy = 2; taken.some((each) => each.id === id); copy++) id = `${stem}-${copy}`;
  return id;
}

/** Under a built-in program's id, it takes that one's place. */
export const saveProgram =
  (program: FlowProgram): Edit =>
  (draft) => {
    const at = draft.programs.findIndex(({ id }) => id === program.id);
    draft.programs[at < 0 ? draft.programs.length : at] = program;
  };

export const removeProgram =
  (id: string): Edit =>
  (draft) =>
    removeWhere(draft.programs, (program) => program.id === id);

export const newProgram = (project: Project, like?: FlowProgram): FlowProgram => ({
  id: freeId(like?.id ?? 'my-program', programsFor(project)),
  name: like ? `${like.name} copy` : 'My program',
  description: like?.description ?? '',
  program: like?.program ?? { kind: 'sequence', steps: [] },
});

/** The first change to a built-in recipe writes it whole into the project. */
export const changeStages =
  (change: (stages: readonly Stage[]) => Stage[]): Edit =>
  (draft: Draft<Project>) => {
    const field = recipeFieldOf(draft.surface);
    draft[field] = change(current(draft)[field] ?? builtInRecipe(draft.surface).stages);
  };

export const changeStage = (id: string, changes: Partial<Stage>): Edit =>
  changeStages((stages) => stages.map((stage) => (stage.id === id ? { ...stage, ...changes } : stage)));

export const resetRecipe: Edit = (draft) => {
  draft[recipeFieldOf(draft.surface)] = undefined;
};

/** A flow stage goes after those that there are. Another goes after the last stage of rules on its level, or its level's last. */
export const addStage = (stage: Stage): Edit =>
  changeStages((stages) => {
    const peers = stages.filter((each) => (growsFlow(stage) ? growsFlow(each) : each.level === stage.level));
    const after = (stage.program && peers.findLast(({ program }) => program)) ?? peers.at(-1);
    const at = after ? stages.indexOf(after) + 1 : growsFlow(stage) ? 0 : stages.length;
    return stages.toSpliced(at, 0, { ...stage, id: freeId(stage.id, stages) });
  });

export const callOf = (program: string): Program => ({ kind: 'call', program });
