import { Blocks, BrickWall, FileBox, FolderSearch, Trees } from 'lucide-react';
import { artPathsOf } from '../../shared/art';
import type { PickedArt } from '../../shared/host';
import type { Command } from '../commandRegistry/command';
import { findArt } from '../document/art';
import { mayExport, runExport } from '../document/exporting';
import { importKit, importModels, importRoomKit, PROJECT_WITH_ART } from '../document/importArt';
import { titleCase } from '../elements/names';
import { currentHost } from '../host/host';
import { currentProject } from '../store/projectStore';
import { openInWorkbench } from '../store/workbenchStore';

const PLACE = { menu: 'File', section: 'packs' } as const;

/** Each from some files, and from a folder. */
const importing = (id: string, what: string, bring: (picked: PickedArt | null) => Promise<void>): Command[] => [
  {
    ...PLACE,
    id: `${id}.import`,
    submenu: 'Import art',
    label: `${titleCase(what)}…`,
    icon: FileBox,
    run: async () => bring(await currentHost().pickArt(false)),
  },
  {
    ...PLACE,
    id: `${id}.importFolder`,
    submenu: 'Import art',
    label: `${titleCase(what)} from a folder…`,
    icon: FileBox,
    run: async () => bring(await currentHost().pickArt(true)),
  },
];

export const ART_COMMANDS: readonly Command[] = [
  ...importing('models', 'models', importModels),
  ...importing('kit', 'kit', importKit),
  ...importing('roomKit', 'room kit', importRoomKit),
  {
    ...PLACE,
    id: 'art.find',
    submenu: 'Import art',
    label: 'Find missing art…',
    icon: FolderSearch,
    enabled: () => artPathsOf(currentProject()).length > 0,
    run: findArt,
  },
  {
    ...PLACE,
    id: 'art.export',
    label: 'Export project with its art…',
    enabled: () => mayExport(PROJECT_WITH_ART),
    run: () => runExport(PROJECT_WITH_ART),
  },
  {
    id: 'models.show',
    label: 'Models',
    menu: 'World',
    icon: Trees,
    run: () => openInWorkbench({ kind: 'models', id: '' }),
  },
  { id: 'kit.show', label: 'Kits', menu: 'World', icon: Blocks, run: () => openInWorkbench({ kind: 'kit', id: '' }) },
  {
    id: 'roomKit.show',
    label: 'Room kits',
    menu: 'World',
    icon: BrickWall,
    run: () => openInWorkbench({ kind: 'roomKit', id: '' }),
  },
];
