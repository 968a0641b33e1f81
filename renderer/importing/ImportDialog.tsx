import { Dialog } from 'radix-ui';
import { useState, type ReactElement } from 'react';
import { EMPTY_LEGEND, readLegend, writeLegend, type ImportOptions, type Legend } from '../../shared/formats';
import { zoneSchema, type Project } from '../../shared/project';
import { counted } from '../../shared/text';
import { SPACES } from '../../shared/vocabulary';
import { Thumbnail } from '../canvas/Thumbnail';
import { exportText } from '../document/exporting';
import { openCopy } from '../document/files';
import { placeSketch } from '../document/pasting';
import { stemOf } from '../document/saving';
import { titleCase } from '../elements/names';
import { randomId } from '../elements/randomId';
import { currentHost, type PickedFile } from '../host/host';
import { closeDialog, dismissTopmost } from '../store/dialogStore';
import { attempt } from '../store/noticeStore';
import { currentProject } from '../store/projectStore';
import { Select, Switch } from '../ui/controls';
import { LegendFields } from './LegendFields';
import { usePreview } from './usePreview';
import './import.css';

const LEGENDS = { name: 'Legends', extensions: ['json'] };

const NOUNS = {
  bubbles: 'bubble',
  routes: 'route',
  zones: 'zone',
  sightlines: 'sightline',
  items: 'item',
  stickyNotes: 'sticky note',
};

const summaryOf = (project: Project): string =>
  (Object.keys(NOUNS) as (keyof typeof NOUNS)[])
    .filter((list) => list === 'bubbles' || project[list].length > 0)
    .map((list) => counted(project[list].length, NOUNS[list]))
    .join(', ');

/** In a sketch of another space, what is added keeps its own by a zone around it. */
function inOwnSpace(added: Project, label: string): Project {
  const { space, style } = added;
  if (space === currentProject().space) return added;
  const id = randomId();
  return {
    ...added,
    zones: [
      zoneSchema.parse({ id, label, space, ...(style && { style }) }),
      ...added.zones.map((zone) => ({ ...zone, parent: zone.parent ?? id })),
    ],
    bubbles: added.bubbles.map((bubble) => ({ ...bubble, zone: bubble.zone ?? id })),
  };
}

const saveLegend = (legend: Legend): Promise<unknown> =>
  attempt('The legend was not saved.', () => exportText('legend.json', LEGENDS, writeLegend(legend)));

const loadLegend = (): Promise<Legend | null | undefined> =>
  attempt('The legend could not be read.', async () => {
    const picked = await currentHost().importFile(LEGENDS);
    return picked && readLegend(picked.bytes, picked.name);
  });

/** Its first control, while the diagram is being read, is the list of warnings, which would get a ring. */
function focusItself(opening: Event): void {
  opening.preventDefault();
  if (opening.target instanceof HTMLElement) opening.target.focus();
}

export default function ImportDialog({ file }: { file: PickedFile }): ReactElement {
  const [options, setOptions] = useState<ImportOptions>({});
  const { diagram, imported, fault, options: previewed } = usePreview(file, options);
  const change = (changes: ImportOptions): void => setOptions({ ...options, ...changes });
  const { page = 1, joinLoose = false, arrows, legend = EMPTY_LEGEND } = options;
  const project = previewed === options && imported?.project.bubbles.length ? imported.project : undefined;
  /** The dialog stays, with its settings, if `use` is called off. */
  const finish = async (use: (made: Project) => unknown): Promise<void> => {
    if (project && (await attempt('The diagram could not be imported.', () => use(project))) !== false) closeDialog();
  };
  return (
    <Dialog.Root open onOpenChange={dismissTopmost}>
      <Dialog.Portal>
        <Dialog.Overlay className="scrim" />
        <Dialog.Content
          className="dialog question import"
          data-unread={fault !== undefined && !diagram}
          onOpenAutoFocus={focusItself}
        >
          <Dialog.Title>Import “{file.name}”</Dialog.Title>
          <Dialog.Description role="status">
            {imported ? summaryOf(imported.project) : fault ? 'It cannot be read.' : 'Reading…'}
          </Dialog.Description>
          <div className="import-body">
            <div>
              {imported && <Thumbnail project={imported.project} isNamed />}
              <ul aria-label="What was left out" tabIndex={0}>
                {(fault ? [fault] : imported?.warnings)?.map((message) => (
                  <li key={message}>{message}</li>
                ))}
              </ul>
            </div>
            {diagram && (
              <div>
                {diagram.pages && diagram.pages.length > 1 && (
                  <label className="row">
                    Page
                    <Select
                      label="Page"
                      value={page}
                      options={diagram.pages.map((label, at) => ({ value: at + 1, label }))}
                      onChange={(chosen) => change({ page: chosen })}
                    />
                  </label>
                )}
                <label className="row">
                  Space
                  <Select
                    label="Space"
                    value={options.space ?? imported?.project.space}
                    options={SPACES.map((value) => ({ value, label: titleCase(value) }))}
                    onChange={(space) => change({ space })}
                  />
                </label>
                {Boolean(diagram.looseArrows) && (
                  <label className="row">
                    <span className="ellipsis">Join {counted(diagram.looseArrows ?? 0, 'loose arrow')} to shapes</span>
                    <Switch label="Join loose arrows" value={joinLoose} onChange={(on) => change({ joinLoose: on })} />
                  </label>
                )}
                <label className="row">
                  <span className="ellipsis">Treat arrows as two-way</span>
                  <Switch
                    label="Treat arrows as two-way"
                    value={arrows === 'two-way'}
                    onChange={(on) => change({ arrows: on ? 'two-way' : 'as-drawn' })}
                  />
                </label>
                <div className="row">
                  <h3 className="ellipsis">What the labels mean</h3>
                  <button
                    className="button"
                    onClick={() => void loadLegend().then((loaded) => loaded && change({ legend: loaded }))}
                  >
                    Load…
                  </button>
                  <button className="button" disabled={legend === EMPTY_LEGEND} onClick={() => void saveLegend(legend)}>
                    Save…
                  </button>
                </div>
                <div className="scroll">
                  <LegendFields diagram={diagram} legend={legend} onChange={(changed) => change({ legend: changed })} />
                </div>
              </div>
            )}
          </div>
          <footer>
            <Dialog.Close className="button">Cancel</Dialog.Close>
            <button
              className="button"
              disabled={!project}
              onClick={() => void finish((made) => placeSketch('Import', inOwnSpace(made, stemOf(file.name))))}
            >
              Add to the sketch
            </button>
            <button
              className="button primary"
              disabled={!project}
              onClick={() => void finish((made) => openCopy(made, stemOf(file.name)))}
            >
              Open as a project
            </button>
          </footer>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
