import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { presetsOf, type PresetList } from '../../../shared/project';
import { titleCase } from '../../elements/names';
import { commit, useProjectStore } from '../../store/projectStore';
import { openInWorkbench } from '../../store/workbenchStore';
import { IconButton, MIXED, Select } from '../../ui/controls';
import { Field } from '../../ui/Section';
import { actionOn, optionsOf, orNone, type FieldProps } from './fields';

interface PresetFieldProps extends FieldProps<string | undefined> {
  list: PresetList;
  /** What it is called to choose none, where that is allowed, and the preset that is then in force. */
  unchosen?: { label: string; id: string | undefined };
}

/** Chooses a preset, and leads to its editor. */
export function PresetField({ name, hint, list, unchosen, value, editFor }: PresetFieldProps): ReactElement {
  const presets = useProjectStore(({ project }) => presetsOf(project, list));
  const options = optionsOf(presets.ids);
  const { id } = presets.get(value === MIXED ? undefined : value, unchosen?.id);
  return (
    <Field name={name} hint={hint}>
      <Select
        label={name}
        value={value}
        options={unchosen ? orNone(unchosen.label, options) : options}
        placeholder={value === MIXED ? undefined : `${value} (unknown)`}
        onChange={(chosen) => commit(actionOn(name), editFor(chosen))}
      />
      <IconButton icon={Pencil} label={`Edit “${titleCase(id)}”`} onClick={() => openInWorkbench({ kind: list, id })} />
    </Field>
  );
}
