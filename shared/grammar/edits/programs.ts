import { current, type Draft } from 'immer';
import { programsFor } from '../../flow/rules/library';
import { removeWhere } from '../../project/edits/remove';
import { everyLevelOf } from '../../project/levels';
import { freeId } from '../../project/names';
import { forgetBakesOfLostStages, recipeFieldOf } from '../../project/recipeChanges';
import { GRAMMAR_LIMITS, growsFlow, isAmong, type FlowProgram, type Stage } from '../../project/records/grammarSchema';
import type { Edit, Project } from '../../project/schema';
import { callsIn } from '../../rewrite/programTree';
import { withReferences } from '../../rewrite/references';
import type { Program, Rule } from '../../rewrite/rule';
import { SURFACES } from '../../rewrite/scope';
import { MAX_DEPTH } from '../../text/parseJson';
import { reachOf } from '../grammarUse';
import { changesFor, recipeFor, rulesFor, stagesOn } from '../library';

export function requireRoom(list: 'rules' | 'programs' | 'stages', count: number): void {
  if (count > GRAMMAR_LIMITS[list])
    throw new Error(`That would make ${count} ${list}, and a project can hold ${GRAMMAR_LIMITS[list]}.`);
}

/** In a file, a program lies within the project, a list and a record. One more is spare, for a call that becomes a list. */
const DEEPEST_PROGRAM = MAX_DEPTH - 4;

const depthOf = (value: unknown): number =>
  typeof value === 'object' && value
    ? 1 + Object.values(value).reduce((most: number, each) => Math.max(most, depthOf(each)), 0)
    : 0;

/** A deeper program would be saved, and the file would then not open. */
function requireShallow(program: Program | undefined): void {
  if (depthOf(program) <= DEEPEST_PROGRAM) return;
  throw new Error(
    'That would nest groups deeper than a project file can hold. Make the inner ones a program, and run that.',
  );
}

export const builtInProgram = (project: Project, id: string): FlowProgram | undefined =>
  programsFor({ ...project, programs: [] }).find((program) => program.id === id);

/** Under a built-in program's id, it takes that one's place, unless it is just the same. */
export const saveProgram =
  (program: FlowProgram): Edit =>
  (draft) => {
    requireShallow(program.program);
    if (isAmong(programsFor({ ...current(draft), programs: [] }), program)) return removeProgram(program.id)(draft);
    const at = draft.programs.findIndex(({ id }) => id === program.id);
    if (at < 0) requireRoom('programs', draft.programs.length + 1);
    draft.programs[at < 0 ? draft.programs.length : at] = program;
  };

/** Unless a built-in program takes its place again, what ran it stops doing so, so that the rest still runs. */
export const removeProgram =
  (id: string): Edit =>
  (draft) => {
    removeWhere(draft.programs, (program) => program.id === id);
    if (builtInProgram(current(draft), id)) return;
    for (const level of everyLevelOf(draft)) if (level.grownBy === id) delete level.grownBy;
    const onlyCallsIt = ({ program }: Stage): boolean => program?.kind === 'call' && program.program === id;
    for (const surface of SURFACES) {
      const stages = stagesOn(surface, current(draft));
      if (stages.some(onlyCallsIt))
        draft[recipeFieldOf(surface)] = changesFor(
          surface,
          stages.filter((stage) => !onlyCallsIt(stage)),
        );
    }
    for (const user of [...draft.programs, ...(draft.flatRecipe ?? []), ...(draft.planetRecipe ?? [])]) {
      if (!user.program || !callsIn(user.program).includes(id)) continue;
      user.program = withReferences(current(user.program), {
        rule: (each) => each,
        program: (each) => (each === id ? undefined : each),
      });
    }
    for (const bubble of everyLevelOf(draft).flatMap(({ bubbles }) => bubbles))
      if (bubble.program === id) bubble.program = bubble.rooms = undefined;
  };

/** The earlier versions of built-ins that a program runs in this project, itself included. */
export function keptFor(project: Project, id: string): (FlowProgram | Rule)[] {
  const { programs, rules } = reachOf(project, [callOf(id)]);
  const [inForce, rulesInForce] = [programsFor(project), rulesFor(project)];
  return [
    ...project.keptPrograms.filter((kept) => programs.has(kept.id) && inForce.includes(kept)),
    ...project.keptRules.filter((kept) => rules.has(kept.id) && rulesInForce.includes(kept)),
  ];
}

/** Lets today's built-ins take the place of those that the project has kept for a program. */
export const updateBuiltIns =
  (id: string): Edit =>
  (draft) => {
    const project = current(draft);
    const outdated = keptFor(project, id);
    draft.keptPrograms = project.keptPrograms.filter((kept) => !outdated.includes(kept));
    draft.keptRules = project.keptRules.filter((kept) => !outdated.includes(kept));
  };

export const newProgram = (project: Project, like?: FlowProgram): FlowProgram => ({
  id: freeId(like?.id ?? 'my-program', programsFor(project)),
  name: like ? `${like.name} copy` : 'My program',
  description: like?.description ?? '',
  program: like?.program ?? { kind: 'sequence', steps: [] },
});

export const changeStages =
  (change: (stages: readonly Stage[]) => Stage[]): Edit =>
  (draft: Draft<Project>) => {
    const { surface } = draft;
    draft[recipeFieldOf(surface)] = changesFor(surface, change(stagesOn(surface, current(draft))));
    forgetBakesOfLostStages(draft);
  };

export const changeStage = (id: string, changes: Partial<Stage>): Edit =>
  changeStages((stages) => {
    requireShallow(changes.program);
    return stages.map((stage) => (stage.id === id ? { ...stage, ...changes } : stage));
  });

export const resetRecipe: Edit = (draft) => {
  draft[recipeFieldOf(draft.surface)] = undefined;
  forgetBakesOfLostStages(draft);
};

/**
 * A flow stage goes after those that there are. Another goes after the last stage of rules on its level, or its level's
 * last, among those that this level runs.
 */
export const addStage =
  (stage: Stage): Edit =>
  (draft) => {
    const peers = recipeFor(current(draft)).stages.filter((each) =>
      growsFlow(stage) ? growsFlow(each) : each.level === stage.level,
    );
    const after = (stage.program && peers.findLast(({ program }) => program)) ?? peers.at(-1);
    changeStages((stages) => {
      requireRoom('stages', stages.length + 1);
      const at = after ? stages.findIndex(({ id }) => id === after.id) + 1 : growsFlow(stage) ? 0 : stages.length;
      return stages.toSpliced(at, 0, { ...stage, id: freeId(stage.id, stages) });
    })(draft);
  };

/** To just before or after another. Stages go by id, since the recipe holds some that a level does not run or show. */
export const moveStage = (id: string, side: 'before' | 'after', other: string): Edit =>
  changeStages((stages) => {
    const moving = stages.filter((stage) => stage.id === id);
    return stages.flatMap((stage) => {
      if (stage.id === id) return id === other ? stage : [];
      return stage.id !== other ? stage : side === 'before' ? [...moving, stage] : [stage, ...moving];
    });
  });

export const removeStage = (id: string): Edit => changeStages((stages) => stages.filter((stage) => stage.id !== id));

export const callOf = (program: string): Program => ({ kind: 'call', program });
