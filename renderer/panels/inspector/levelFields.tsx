import { DoorOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  changeFields,
  levelsThatFitIn,
  nameOfRecord,
  renameLevel,
  type Bubble,
  type FlowProgram,
} from '../../../shared/project';
import { levelProgramsOf, openIntoNewLevel } from '../../elements/levels';
import { commit, useProjectStore } from '../../store/projectStore';
import { CommandButton } from '../../ui/CommandButton';
import { Select, type Option } from '../../ui/controls';
import { Field, Section } from '../../ui/Section';
import { TextField } from './fields';

type Inside = { level: string | undefined } | { program: FlowProgram | undefined };

/** What one bubble opens into. */
export function OpeningFields({ bubble }: { bubble: Bubble }): ReactElement {
  const { campaign, level: host, project } = useProjectStore();
  const options: Option<Inside>[] = [
    { value: { level: undefined }, label: 'Nothing' },
    { value: { program: undefined }, label: 'Empty…', group: 'A new level' },
    ...levelProgramsOf(project).map((program) => ({
      value: { program },
      label: `${program.name || program.id}…`,
      group: 'A new level',
    })),
    ...levelsThatFitIn(campaign, host).map((level) => ({
      value: { level: level.id },
      label: nameOfRecord(level),
      group: 'A level of the project',
    })),
  ];
  const chosen = options.find(({ value }) => 'level' in value && value.level === bubble.level) ?? options[0];
  function choose(opening: Inside): void {
    if ('program' in opening) void openIntoNewLevel(bubble, opening.program);
    else commit('Change level', changeFields('bubbles', [bubble.id], opening));
  }
  return (
    <Field
      name="Opens into"
      hint="A level inside this bubble. What the bubble grants, and its win, then come at that level’s goal"
    >
      <Select label="Opens into" value={chosen.value} options={options} onChange={choose} />
      {bubble.level !== undefined && <CommandButton id="level.enter" icon={DoorOpen} />}
    </Field>
  );
}

export function LevelFields(): ReactElement | null {
  const level = useProjectStore((state) => state.campaign.levels.find(({ id }) => id === state.level));
  if (!level) return null;
  return (
    <Section title="Level" aside={<CommandButton id="level.delete" />}>
      <TextField
        name="Name"
        label="Name of the level"
        hint={`Its id, for the command line and the exports, is “${level.id}”`}
        value={level.label}
        placeholder={level.id}
        editFor={renameLevel}
      />
    </Section>
  );
}
