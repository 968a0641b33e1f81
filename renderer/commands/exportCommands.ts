import { Download } from 'lucide-react';
import { refusalOf } from '../../shared/formats';
import type { Command } from '../commandRegistry/command';
import {
  mayExport,
  NAMED_MAP_AS_PNG,
  ofDiagram,
  ofWorld,
  runExport,
  TILED_MAP,
  TILESET_OF_TILED,
  useExportStore,
  type Export,
  type Extra,
} from '../document/exporting';
import { currentProject } from '../store/projectStore';

const PLACE = { menu: 'File', section: 'exchange' } as const;
const TO_EDIT = { submenu: 'Export built spaces' };

const exporting = (id: string, label: string, chosen: Export, more: Partial<Command> = {}): Command => ({
  ...PLACE,
  id: `file.export${id}`,
  label,
  enabled: () => mayExport(chosen),
  whyNot: () => chosen.needs && refusalOf(currentProject(), chosen.needs)?.need,
  run: () => runExport(chosen),
  ...more,
});

const including = (id: string, label: string, what: Extra): Command => ({
  ...PLACE,
  id: `file.include${id}`,
  submenu: 'Include in exports',
  label,
  checked: () => useExportStore.getState().included[what] === true,
  run: () => useExportStore.setState(({ included }) => ({ included: { ...included, [what]: !included[what] } })),
});

export const EXPORT_COMMANDS: Command[] = [
  exporting('Glb', 'Export GLB…', ofWorld('the world as GLB', 'glb'), { shortcut: 'Mod+E', icon: Download }),
  exporting('Blockout', 'Export blockout GLB…', ofWorld('the blockout', 'glb', { blockout: true })),
  exporting('Playable', 'Export playable level…', ofWorld('the playable level', 'play.html')),
  exporting('Document', 'Export design document…', ofWorld('the design document', 'doc.html')),
  exporting('Markers', 'Export markers…', ofWorld('the markers', 'markers.json')),
  exporting('Terrain', 'Export heightmaps and masks…', ofWorld('the heightmaps and masks', 'zip')),
  exporting('Map', 'Export map…', ofWorld('the map', 'map.png')),
  exporting('NamedMap', 'Export map with names…', ofWorld('the map with names', 'map.svg')),
  exporting('NamedPicture', 'Export map with names as PNG…', NAMED_MAP_AS_PNG),
  exporting('Vox', 'Export voxels…', ofWorld('the world as MagicaVoxel', 'vox')),
  exporting('Json', 'Export world JSON…', ofWorld('the world as JSON', 'json')),
  exporting('Brushes', 'TrenchBroom map…', ofWorld('the brushes', 'map'), TO_EDIT),
  exporting('Tiled', 'Tiled map…', TILED_MAP, TO_EDIT),
  exporting('Tileset', 'Tiled tileset…', TILESET_OF_TILED, TO_EDIT),
  ...(
    [
      ['SVG', 'svg'],
      ['PNG', 'png'],
      ['DOT', 'dot'],
      ['Mermaid', 'mmd'],
    ] as const
  ).map(([name, ending]) =>
    exporting(`Diagram.${ending}`, `${name}…`, ofDiagram(name, ending), { submenu: 'Export diagram' }),
  ),
  including('Navmesh', 'A navigation mesh, in a GLB', 'navmesh'),
  including('Notes', 'Notes, in a GLB', 'notes'),
  including('Spoilers', 'Secrets, keys and gates, on a map', 'spoilers'),
  {
    ...PLACE,
    id: 'file.exportAgain',
    label: 'Export again',
    shortcut: 'E',
    enabled() {
      const { last } = useExportStore.getState();
      return last !== undefined && mayExport(last.chosen);
    },
    run() {
      const { last } = useExportStore.getState();
      return last && runExport(last.chosen, last.target);
    },
  },
];
