import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { PRESET_KINDS, PRESET_LISTS, presetsOf, type PresetList } from '../../shared/project';
import { duplicatePreset } from '../elements/duplicatePreset';
import { titleCase } from '../elements/names';
import { useProjectStore } from '../store/projectStore';
import { openInWorkbench, useWorkbenchStore } from '../store/workbenchStore';
import { IconButton } from '../ui/controls';
import { FoldedSection } from '../ui/Section';

function PresetRows({ list }: { list: PresetList }): ReactElement {
  const saved = useProjectStore(({ project }) => project[list]);
  const presets = useProjectStore(({ project }) => presetsOf(project, list));
  const open = useWorkbenchStore(({ subject }) => (subject?.kind === list ? subject.id : undefined));
  const { noun } = PRESET_KINDS[list];
  const add = (
    <IconButton icon={Plus} label={`New ${noun}`} onClick={() => duplicatePreset(list, presets.get(open).id)} />
  );
  return (
    <FoldedSection
      title={`${titleCase(noun)}s`}
      name={list}
      isInUse={open !== undefined || saved.length > 0}
      aside={add}
    >
      {presets.ids.map((id) => (
        <button key={id} className="row" aria-current={id === open} onClick={() => openInWorkbench({ kind: list, id })}>
          <span className="ellipsis">{titleCase(id)}</span>
          {saved.some((each) => each.id === id) && (
            <span className="note">{presets.isBuiltIn(id) ? 'changed' : 'yours'}</span>
          )}
        </button>
      ))}
    </FoldedSection>
  );
}

export function PresetLibrary(): ReactElement {
  return (
    <>
      {PRESET_LISTS.map((list) => (
        <PresetRows key={list} list={list} />
      ))}
    </>
  );
}
