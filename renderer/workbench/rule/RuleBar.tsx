import { ListTree } from 'lucide-react';
import type { ReactElement } from 'react';
import { originOf, usersOf } from '../../../shared/grammar';
import { setRuleOn } from '../../commands/ruleCommands';
import { titleCase } from '../../elements/names';
import { useProjectStore } from '../../store/projectStore';
import { openInWorkbench, type Subject } from '../../store/workbenchStore';
import { CommandButton } from '../../ui/CommandButton';
import { Switch } from '../../ui/controls';
import { Picker, type PickerOption } from '../../ui/Picker';
import { TextInput } from '../../ui/TextInput';
import { WorkbenchBar } from '../WorkbenchBar';
import { useBench } from './bench';
import { setFields } from './fields/ReplacementFields';

const ORIGINS = { 'built-in': 'built in', changed: 'changed from the built-in', own: 'this project’s' };

export function RuleBar(): ReactElement {
  const { rule, editOf } = useBench();
  const project = useProjectStore((state) => state.project);
  const origin = originOf(project, rule.id);
  const isOn = !project.rulesOff.includes(rule.id);
  const users = usersOf(project, rule.id).map(({ kind, id, name }): PickerOption<Subject> => ({
    value: { kind, id },
    label: name,
  }));
  const recipe: PickerOption<Subject> = {
    value: { kind: 'recipe', id: project.surface },
    label: 'Open the recipe',
    note: 'It shapes the world only once a stage names it',
  };
  return (
    <WorkbenchBar>
      <TextInput
        className="rule-name"
        label="Name of the rule"
        action="Rename rule"
        value={rule.name}
        placeholder={rule.id}
        editFor={(name) => editOf(setFields({ name }))}
      />
      <span className="note ellipsis origin">
        {titleCase(rule.surface ? `${rule.surface} ${rule.level}` : rule.level)}, {ORIGINS[origin]}
      </span>
      <Picker
        label="Programs and stages that use it"
        icon={ListTree}
        text={users.length > 0 ? `Used by ${users.length}` : 'In no program'}
        choices={users.length > 0 ? users : [recipe]}
        onChoose={openInWorkbench}
      />
      <hr />
      <span className="note" aria-hidden>
        {isOn ? 'On' : 'Off'}
      </span>
      <Switch label="Use the rule" value={isOn} onChange={(on) => setRuleOn(rule, on)} />
      <hr />
      <CommandButton id="grammar.duplicate" />
      <CommandButton id={origin === 'own' ? 'grammar.delete' : 'grammar.reset'} />
    </WorkbenchBar>
  );
}
