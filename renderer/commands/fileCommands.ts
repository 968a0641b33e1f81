import { FileInput, FilePlus, FolderOpen, House, Save } from 'lucide-react';
import { FLOW_PROGRAMS } from '../../shared/flow';
import { SPACES } from '../../shared/vocabulary';
import type { Command } from '../commandRegistry/command';
import { EXAMPLES } from '../document/examples';
import {
  importFile,
  newFromProgram,
  newProject,
  open,
  openExample,
  openPreviousVersion,
  openRecent,
} from '../document/files';
import { save, saveAs } from '../document/saving';
import { openTrace } from '../document/traces';
import { titleCase } from '../elements/names';
import { currentHost } from '../host/host';
import { openDialog } from '../store/dialogStore';
import { useDocumentStore } from '../store/documentStore';
import { currentSurface } from '../surfaces/currentSurface';
import { EXPORT_COMMANDS } from './exportCommands';

const OPENING = { menu: 'File', section: 'open', worksInFields: true } as const;
const SAVING = { menu: 'File', section: 'save', worksInFields: true } as const;
const EXCHANGING = { menu: 'File', section: 'exchange' } as const;

/** A browser keeps Control+N for a new window. In a field on macOS, Option+N types a tilde. */
const keysOfNew = (): Partial<Command> =>
  currentHost().hasNativeMenu ? { shortcut: 'Mod+N' } : { shortcut: 'Alt+N', worksInFields: false };

/** A function, since the recent files change. */
export const fileCommands = (): Command[] => [
  { ...OPENING, id: 'file.start', label: 'Start screen', icon: House, run: () => openDialog({ kind: 'start' }) },
  { ...OPENING, ...keysOfNew(), id: 'file.new', label: 'New', icon: FilePlus, run: () => newProject() },
  ...SPACES.map((space) => ({
    ...OPENING,
    id: `file.newOf.${space}`,
    label: titleCase(space),
    submenu: 'New level of',
    run: () => newProject(space),
  })),
  ...FLOW_PROGRAMS.map((program) => ({
    ...OPENING,
    id: `file.new.${program.id}`,
    label: program.name,
    submenu: 'Grow a new level',
    run: () => newFromProgram(program),
  })),
  { ...OPENING, id: 'file.open', label: 'Open…', shortcut: 'Mod+O', icon: FolderOpen, run: open },
  ...useDocumentStore.getState().recentFiles.map((file) => ({
    ...OPENING,
    id: `file.recent.${file.id}`,
    label: file.name,
    submenu: 'Open recent',
    run: () => openRecent(file),
  })),
  ...EXAMPLES.map((example) => ({
    ...OPENING,
    id: `file.example.${example.fileName}`,
    label: example.name,
    submenu: 'Open example',
    run: () => openExample(example),
  })),
  {
    ...OPENING,
    id: 'file.previous',
    label: 'Open the version before the last save',
    enabled: () => useDocumentStore.getState().file !== undefined,
    run: openPreviousVersion,
  },
  { ...SAVING, id: 'file.save', label: 'Save', shortcut: 'Mod+S', icon: Save, run: save },
  { ...SAVING, id: 'file.saveAs', label: 'Save as…', shortcut: 'Mod+Shift+S', run: saveAs },
  { ...EXCHANGING, id: 'file.import', label: 'Import diagram…', shortcut: 'Mod+I', icon: FileInput, run: importFile },
  {
    ...EXCHANGING,
    id: 'file.openTrace',
    label: 'Open the trace of a run…',
    enabled: () => currentSurface().isWalked,
    run: openTrace,
  },
  ...EXPORT_COMMANDS,
];
