import { Copy, RotateCcw, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { lossesOfPreset } from '../../../shared/grammar';
import {
  canonicalJson,
  changePreset,
  changeSettings,
  PRESET_KINDS,
  presetsOf,
  removePreset,
  renamePreset,
  savePreset,
  type Preset,
  type PresetList,
  type Presets,
  type SavedPreset,
} from '../../../shared/project';
import { commitDeletion } from '../../elements/commitDeletion';
import { duplicatePreset } from '../../elements/duplicatePreset';
import { titleCase } from '../../elements/names';
import { ChoiceField, optionsOf } from '../../panels/inspector/fields';
import { commit, useProjectStore } from '../../store/projectStore';
import { openInWorkbench, type Subject } from '../../store/workbenchStore';
import { IconButton } from '../../ui/controls';
import { Field } from '../../ui/Section';
import { TextInput, type EditFor } from '../../ui/TextInput';
import { Gone } from '../Gone';
import { WorkbenchBar } from '../WorkbenchBar';
import { EntityTypeFields } from './EntityTypeFields';
import { SchemaFields } from './SchemaFields';
import { ShapeSamples } from './ShapeSamples';
import './presets.css';

export default function PresetEditor({ kind, id: opened }: Subject): ReactElement {
  const list = kind as PresetList;
  const { noun, attribute, schema } = PRESET_KINDS[list];
  const project = useProjectStore((state) => state.project);
  const presets: Presets = presetsOf(project, list);
  // While its name is typed, it is known by its place.
  const [place] = useState(presets.ids.indexOf(opened));
  const preset = presets.find(opened) ?? presets.all.find((_, at) => at === place);
  if (!preset) return <Gone kind={noun} tab="Presets" />;
  const { id } = preset;
  const record: SavedPreset = project[list].find((each) => each.id === id) ?? { id };
  const isBuiltIn = presets.isBuiltIn(id);
  const unchanged = isBuiltIn ? { id } : { id, base: record.base };
  const bases = presets.ids.filter((each) => !presets.lineOf(each).includes(id));

  const renameTo: EditFor = (text) => {
    const name = text.trim();
    if (name === '' || /["\\]/.test(name)) return { fault: 'Give it a name without quotes or backslashes.' };
    return name !== id && presets.find(name)
      ? { fault: `Another ${noun} has this name.` }
      : renamePreset(list, id, name);
  };

  function remove(): void {
    commitDeletion(titleCase(id), removePreset(list, id), lossesOfPreset(project, list, id));
    openInWorkbench({ kind, id: presets.get(record.base).id });
  }

  return (
    <>
      <WorkbenchBar>
        <h2 className="ellipsis preset-name">
          {titleCase(id)} <span className="note">{isBuiltIn ? `Built-in ${noun}` : titleCase(noun)}</span>
        </h2>
        {(attribute === 'theme' || attribute === 'style') && (
          <button
            className="button"
            disabled={project[attribute] === id}
            onClick={() => commit(`Change ${noun}`, changeSettings({ [attribute]: id }))}
          >
            Use for the world
          </button>
        )}
        <IconButton icon={Copy} label={`Duplicate the ${noun}`} onClick={() => duplicatePreset(list, id)} />
        <IconButton
          icon={RotateCcw}
          label={isBuiltIn ? 'Reset to built-in' : 'Reset to its base'}
          disabled={canonicalJson(record) === canonicalJson(unchanged)}
          onClick={() => commit(`Reset ${noun}`, savePreset(list, unchanged))}
        />
        {!isBuiltIn && <IconButton icon={Trash2} label={`Delete the ${noun}`} onClick={remove} />}
      </WorkbenchBar>
      <div className="scroll preset-editor">
        {!isBuiltIn && (
          <div className="preset-fields">
            <Field name="Name">
              <TextInput
                label="Name"
                action={`Rename ${noun}`}
                value={id}
                editFor={renameTo}
                onDone={() => openInWorkbench({ kind, id })}
              />
            </Field>
            <ChoiceField
              name="Based on"
              hint="It follows this one in all that you have not changed"
              value={presets.get(record.base).id}
              options={optionsOf(bases)}
              editFor={(base) => savePreset(list, { ...record, base })}
            />
          </div>
        )}
        {list === 'groundShapes' && <ShapeSamples shape={presetsOf(project, list).get(id)} />}
        {list === 'entityTypes' ? (
          <EntityTypeFields type={presetsOf(project, list).get(id)} />
        ) : (
          <SchemaFields
            schema={schema}
            label=""
            value={preset}
            editFor={(changed) => changePreset(list, changed as Preset)}
          />
        )}
      </div>
    </>
  );
}
