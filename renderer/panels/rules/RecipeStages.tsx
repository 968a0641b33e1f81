import { Cog, ListTree, Wand } from 'lucide-react';
import type { ReactElement } from 'react';
import { useShallow } from 'zustand/shallow';
import { recipeFor } from '../../../shared/grammar';
import { switchRule, type Stage } from '../../../shared/project';
import { rulesOf, TIERS, type Rule } from '../../../shared/rewrite';
import { counted } from '../../../shared/text';
import { levelProgramsOf } from '../../elements/levels';
import { titleCase } from '../../elements/names';
import { scrubTo } from '../../store/playback';
import { commit, useProjectStore } from '../../store/projectStore';
import { highlight } from '../../store/selectionStore';
import { openInWorkbench, useWorkbenchStore } from '../../store/workbenchStore';
import { currentStepOf, useWorldStore } from '../../store/worldStore';
import { CommandButton } from '../../ui/CommandButton';
import { Switch } from '../../ui/controls';
import { Section } from '../../ui/Section';
import { RulePicture } from './RulePicture';

function RuleSwitch({ rule }: { rule: Rule }): ReactElement {
  const isOn = useProjectStore(({ project }) => !project.rulesOff.includes(rule.id));
  const steps = useWorldStore(({ report }) => report?.steps)?.filter((step) => step.rule === rule.id) ?? [];
  return (
    <div
      className="recipe-rule"
      data-on={isOn}
      title={rule.description}
      onPointerEnter={() => highlight(steps.flatMap(({ added, changed }) => [...added, ...changed]))}
      onPointerLeave={() => highlight([])}
    >
      <button onClick={() => openInWorkbench({ kind: 'rule', id: rule.id })}>{rule.name}</button>
      <Switch
        label={rule.name}
        value={isOn}
        onChange={(on) => commit(`Switch ${on ? 'on' : 'off'} “${rule.name}”`, switchRule(rule.id, on))}
      />
      <RulePicture rule={rule} />
      <span className="note">{isOn ? counted(steps.length, 'step') : 'Off'}</span>
    </div>
  );
}

function StageRows({ stage }: { stage: Stage }): ReactElement {
  const summary = useWorldStore(({ report }) => report?.stages.find(({ id }) => id === stage.id));
  const isCurrent = useWorldStore((world) => world.scrubbed && currentStepOf(world)?.stage === stage.id);
  const rules = useProjectStore(useShallow(({ project }) => recipeFor(project).rules));
  const ruleIds = [...new Set(stage.program ? rulesOf(stage.program) : [])];
  return (
    <>
      <button
        className="row"
        aria-current={isCurrent}
        title={`Show the world after “${stage.name}”`}
        disabled={!summary}
        onClick={() => summary && scrubTo(summary.firstStep + summary.stepCount - 1)}
      >
        {stage.program ? <Wand className="note" /> : <Cog className="note" />}
        <span className="ellipsis">{stage.name}</span>
      </button>
      {ruleIds
        .flatMap((id) => rules.filter((rule) => rule.id === id))
        .map((rule) => (
          <RuleSwitch key={rule.id} rule={rule} />
        ))}
    </>
  );
}

function Programs(): ReactElement {
  const programs = useProjectStore(useShallow(({ project }) => levelProgramsOf(project)));
  const open = useWorkbenchStore(({ subject }) => (subject?.kind === 'program' ? subject.id : undefined));
  return (
    <Section title="Programs" aside={<CommandButton id="program.new" />}>
      {programs.map(({ id, name, description }) => (
        <button
          key={id}
          className="row"
          title={description}
          aria-current={id === open}
          onClick={() => openInWorkbench({ kind: 'program', id })}
        >
          <ListTree className="note" />
          <span className="ellipsis">{name || id}</span>
        </button>
      ))}
    </Section>
  );
}

export function RecipeStages(): ReactElement {
  const all = useProjectStore(({ project }) => recipeFor(project).stages);
  return (
    <>
      <Programs />
      <Section title="Stages" aside={<CommandButton id="recipe.edit" text="Edit" />} />
      {TIERS.map((level) => {
        const stages = all.filter((stage) => stage.level === level && !stage.off);
        return (
          stages.length > 0 && (
            <Section key={level} title={titleCase(level)}>
              {stages.map((stage) => (
                <StageRows key={stage.id} stage={stage} />
              ))}
            </Section>
          )
        );
      })}
    </>
  );
}
