import { ArrowDown, ArrowUp, ChevronDown, ChevronRight, Cog, Plus, RotateCcw, Trash2, Wand } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import {
  addStage,
  changeStage,
  idleStagesOf,
  moveStage,
  recipeFor,
  removeStage,
  resetRecipe,
} from '../../../shared/grammar';
import { isBlank, operatorOf, recipeFaults, type Operator, type Recipe } from '../../../shared/pipeline';
import { recipeFieldOf, type Project, type Stage } from '../../../shared/project';
import { counted } from '../../../shared/text';
import { titleCase } from '../../elements/names';
import { commit, useProjectStore } from '../../store/projectStore';
import { useWorldStore } from '../../store/worldStore';
import { SURFACE_TRAITS } from '../../surfaces/surfaceTraits';
import { IconButton, Switch, type Option } from '../../ui/controls';
import { NumberInput } from '../../ui/NumberInput';
import { Picker } from '../../ui/Picker';
import { TextInput } from '../../ui/TextInput';
import { WorkbenchBar } from '../WorkbenchBar';
import { BuildFailure } from './BuildFailure';
import { ProgramTree } from './ProgramTree';
import { RowMenu } from './RowMenu';
import { tryEdit } from './tryEdit';
import { useDragging, type Dragging } from './useDragging';

function newStagesFor(project: Project): Option<Stage>[] {
  const ofRules = (['flow', 'plates', 'regions', 'tiles'] as const).map((level): Stage => ({
    id: `${level}-rules`,
    name: `${titleCase(level.replace(/s$/, ''))} rules`,
    level,
    program: { kind: 'sequence', steps: [] },
  }));
  const builtIn = recipeFor({ ...project, [recipeFieldOf(project.surface)]: undefined }).stages;
  return [...ofRules, ...builtIn].map((stage) => ({ value: stage, label: stage.name }));
}

function Parameters({ stage, operator }: { stage: Stage; operator?: Operator }): ReactElement[] {
  return Object.entries(operator?.parameters ?? {}).map(([name, { label, unit, usual, least, most }]) => {
    const { [name]: value, ...others } = stage.parameters ?? {};
    return (
      <div key={name} className="part-row parameter">
        <span>{label}</span>
        <NumberInput
          label={label}
          action={`Change ${label.toLowerCase()}`}
          unit={unit}
          range={{ least, most }}
          value={value}
          placeholder={String(usual)}
          editFor={(changed) => changeStage(stage.id, { parameters: { ...others, [name]: changed } })}
          editForNone={changeStage(stage.id, { parameters: Object.keys(others).length > 0 ? others : undefined })}
        />
        <span className="note">
          {least} to {most}
        </span>
      </div>
    );
  });
}

interface StageRowsProps {
  recipe: Recipe;
  at: number;
  fault: string | undefined;
  dragging: Dragging<number>;
}

function StageRows({ recipe, at, fault, dragging }: StageRowsProps): ReactElement {
  const { stages } = recipe;
  const stage = stages[at];
  const operator = operatorOf(recipe, stage);
  const { id, name, level, program, off } = stage;
  const [above, below] = [at > 0 ? stages[at - 1] : undefined, stages.at(at + 1)];
  const [isOpen, setOpen] = useState(program !== undefined && (level === 'flow' || isBlank(stage)));
  const stepCount = useWorldStore(({ report }) => report?.stages.find((each) => each.id === id)?.stepCount);
  const isBaked = useProjectStore(({ project }) => project.bakedStages?.includes(id));
  const hasDetails = program !== undefined || operator?.parameters !== undefined;
  return (
    <li className="stage" data-off={off} aria-label={name}>
      <div className="part-row" {...dragging.target(at)}>
        {hasDetails ? (
          <IconButton
            icon={isOpen ? ChevronDown : ChevronRight}
            label={`Open ${name}`}
            aria-expanded={isOpen}
            onClick={() => setOpen(!isOpen)}
          />
        ) : (
          <span className="icon-button" />
        )}
        <span className="part-kind" title="Drag to move the stage" {...dragging.grip(at)}>
          {program ? <Wand /> : <Cog />}
          {titleCase(level)}
        </span>
        <TextInput
          label="Name of the stage"
          action="Rename stage"
          value={name}
          editFor={(changed) => changeStage(id, { name: changed })}
        />
        {isBaked && <span className="note">baked in this level</span>}
        {program && stepCount !== undefined && <span className="note">{counted(stepCount, 'step')}</span>}
        <Switch
          label={`${name} is on`}
          value={!off}
          onChange={(on) => commit(on ? 'Switch on' : 'Switch off', changeStage(id, { off: on ? undefined : true }))}
        />
        <RowMenu
          name={name}
          actions={[
            { label: 'Move up', icon: ArrowUp, edit: above && moveStage(id, 'before', above.id) },
            { label: 'Move down', icon: ArrowDown, edit: below && moveStage(id, 'after', below.id) },
            { label: 'Delete', icon: Trash2, edit: removeStage(id) },
          ]}
        />
      </div>
      {fault && <p className="part-fault">{fault}</p>}
      {isOpen && <Parameters stage={stage} operator={operator} />}
      {isOpen && program && (
        <ProgramTree program={program} level={level} editFor={(changed) => changeStage(id, { program: changed })} />
      )}
    </li>
  );
}

export default function RecipeEditor(): ReactElement {
  const project = useProjectStore((state) => state.project);
  const recipe = recipeFor(project);
  const { stages } = recipe;
  const faults = recipeFaults(recipe);
  const dragging = useDragging<number>((from, to) =>
    commit(
      'Move a stage',
      to > from
        ? moveStage(stages[from].id, 'after', stages[to - 1].id)
        : moveStage(stages[from].id, 'before', stages[to].id),
    ),
  );
  const idleCount = idleStagesOf(project).length;
  return (
    <>
      <WorkbenchBar>
        <h2>Recipe for {SURFACE_TRAITS[project.surface].name}</h2>
        <Picker
          label="Add a stage"
          text="Add a stage"
          icon={Plus}
          choices={newStagesFor(project)}
          onChoose={(stage) => tryEdit('Add a stage', addStage(stage))}
        />
        {project[recipeFieldOf(project.surface)] && (
          <IconButton
            icon={RotateCcw}
            label="Reset to built-in"
            onClick={() => commit('Reset the recipe', resetRecipe)}
          />
        )}
      </WorkbenchBar>
      <BuildFailure />
      <ul className="scroll program">
        {stages.map(({ id }, at) => (
          <StageRows
            key={id}
            recipe={recipe}
            at={at}
            fault={faults.find(({ stage }) => stage === id)?.problem}
            dragging={dragging}
          />
        ))}
        <li className="part-row" {...dragging.target(stages.length)} />
        {idleCount > 0 && (
          <li className="explanation">
            Not shown: {counted(idleCount, 'stage')} for spaces that this level does not have.
          </li>
        )}
      </ul>
    </>
  );
}
