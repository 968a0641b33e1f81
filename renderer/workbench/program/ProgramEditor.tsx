import { Copy, Dices, ListPlus, RotateCcw, Trash2 } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { programsFor } from '../../../shared/flow';
import {
  addStage,
  asList,
  builtInProgram,
  callOf,
  changeStages,
  keptFor,
  lossesOfProgram,
  partsIn,
  recipeFor,
  removeProgram,
  saveProgram,
  updateBuiltIns,
} from '../../../shared/grammar';
import type { Edit, FlowProgram, Stage } from '../../../shared/project';
import { addProgram } from '../../commands/programCommands';
import { commitDeletion } from '../../elements/commitDeletion';
import { showView } from '../../store/canvasStore';
import { commit, useProjectStore } from '../../store/projectStore';
import { closeWorkbench, openInWorkbench } from '../../store/workbenchStore';
import { IconButton } from '../../ui/controls';
import { TextInput } from '../../ui/TextInput';
import { Gone } from '../Gone';
import { Offer } from '../Offer';
import { WorkbenchBar } from '../WorkbenchBar';
import { BuildFailure } from './BuildFailure';
import { ProgramTree } from './ProgramTree';
import { tryEdit } from './tryEdit';

export default function ProgramEditor({ id }: { id: string }): ReactElement {
  const project = useProjectStore((state) => state.project);
  const program = programsFor(project).find((each) => each.id === id);
  // A program grows the flow, and the last thing edited may have left the canvas on plates or regions.
  useEffect(() => showView('flow'), []);
  if (!program) return <Gone kind="program" tab="Recipe" />;
  const change = (changes: Partial<FlowProgram>): Edit => saveProgram({ ...program, ...changes });
  const isBuiltIn = builtInProgram(project, id) !== undefined;
  const isOwn = project.programs.includes(program);
  const kept = keptFor(project, id).map(({ name }) => `“${name}”`);
  const runsIt = (stage: Stage): boolean =>
    stage.program?.kind === 'call' && stage.program.program === id && !stage.off;
  const isInRecipe = recipeFor(project).stages.some(runsIt);
  const toggleInRecipe = isInRecipe
    ? changeStages((stages) => stages.filter((stage) => !runsIt(stage)))
    : addStage({ id: `grow-${id}`, name: program.name, level: 'flow', program: callOf(id) });
  return (
    <>
      <WorkbenchBar>
        <TextInput
          label="Name of the program"
          action="Rename program"
          value={program.name}
          editFor={(name) => change({ name })}
        />
        <button
          className="button"
          aria-pressed={isInRecipe}
          title="Makes it a stage of the recipe, so that it grows the sketch at every build"
          onClick={() => tryEdit('Change the recipe', toggleInRecipe)}
        >
          <ListPlus /> Run on the sketch
        </button>
        <button
          className="button"
          title="Shows what many seeds make of it"
          onClick={() => openInWorkbench({ kind: 'seeds', id: isInRecipe ? '' : id })}
        >
          <Dices /> Seeds
        </button>
        <IconButton icon={Copy} label="Duplicate the program" onClick={() => addProgram(program)} />
        {isOwn && (
          <IconButton
            icon={isBuiltIn ? RotateCcw : Trash2}
            label={isBuiltIn ? 'Reset to built-in' : 'Delete the program'}
            onClick={() => {
              if (isBuiltIn) return commit('Reset program', removeProgram(id));
              commitDeletion(program.name || id, removeProgram(id), lossesOfProgram(project, id));
              closeWorkbench();
            }}
          />
        )}
      </WorkbenchBar>
      <BuildFailure />
      {kept.length > 0 && (
        <Offer
          text={`So that its flow stays as it was saved, this project keeps an earlier version of ${kept.join(', ')}.`}
        >
          <button className="button" onClick={() => commit('Update built-ins', updateBuiltIns(id))}>
            Update
          </button>
        </Offer>
      )}
      <div className="scroll program">
        <div className="part-row">
          <TextInput
            label="Description"
            action="Describe program"
            placeholder="What it grows"
            value={program.description}
            editFor={(description) => change({ description })}
          />
        </div>
        <ProgramTree
          program={program.program}
          level="flow"
          own={id}
          editFor={(changed) => change({ program: changed })}
        />
        {partsIn(asList(program.program))?.length === 0 && (
          <p className="empty">
            A program applies rules from top to bottom. Add a rule, or a group that repeats its rules, chooses among
            them, or retries until the level meets your goals.
          </p>
        )}
      </div>
    </>
  );
}
