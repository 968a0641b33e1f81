import type { ReactElement } from 'react';
import { changeSettings, LIMITS } from '../../shared/project';
import { useEditorState } from '../commandRegistry/registry';
import { currentHost } from '../host/host';
import logo from '../logo.svg';
import { openDialog } from '../store/dialogStore';
import { hasUnsavedChanges } from '../store/documentStore';
import { useProjectStore } from '../store/projectStore';
import { CommandButton } from '../ui/CommandButton';
import { Tip } from '../ui/controls';
import { NumberInput } from '../ui/NumberInput';
import { Breadcrumb } from './Breadcrumb';
import { ExportButton } from './ExportButton';
import { MenuBar } from './MenuBar';

export function TopBar(): ReactElement {
  const isUnsaved = useEditorState(hasUnsavedChanges);
  const seed = useProjectStore(({ project }) => project.seed);
  return (
    <header className="top-bar">
      <div>
        <Tip label="Start screen">
          <button className="icon-button" aria-label="Start screen" onClick={() => openDialog({ kind: 'start' })}>
            <img src={logo} alt="" />
          </button>
        </Tip>
        {!currentHost().hasNativeMenu && <MenuBar />}
        <hr />
        <CommandButton id="edit.undo" />
        <CommandButton id="edit.redo" />
      </div>
      <h1>
        <Breadcrumb />
        {isUnsaved && <span className="unsaved" role="img" aria-label="Unsaved changes" title="Unsaved changes" />}
      </h1>
      <div>
        <label className="seed">
          Seed
          <NumberInput
            label="Seed"
            action="Change seed"
            value={seed}
            range={{ least: 0, most: LIMITS.seed }}
            whole
            editFor={(value) => changeSettings({ seed: value })}
          />
        </label>
        <CommandButton id="world.rerollAll" />
        <hr />
        <div className="panel-toggles">
          <CommandButton id="panel.library" />
          <CommandButton id="panel.canvas" />
          <CommandButton id="panel.land" />
          <CommandButton id="panel.inspector" />
        </div>
        <hr />
        <CommandButton id="view.palette" />
        <CommandButton id="walk.toggle" text="Walk" />
        <ExportButton />
      </div>
    </header>
  );
}
