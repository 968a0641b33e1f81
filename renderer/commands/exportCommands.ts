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

const PLACE = { menu: 'File', section: 'export' } as const;
const TO_EDIT = { submenu: 'Export built spaces' };
const FOR_ENGINE = { submenu: 'Export for an engine' };
const AS_MAP = { submenu: 'Export a map' };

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
  exporting('Playable', 'Export playable level…', ofWorld('the playable level', 'play.html')),
  exporting('Document', 'Export design document…', ofWorld('the design document', 'doc.html')),
  exporting('Blockout', 'Blockout GLB…', ofWorld('the blockout', 'glb', { blockout: true }), FOR_ENGINE),
  exporting('Markers', 'Markers…', ofWorld('the markers', 'markers.json'), FOR_ENGINE),
  exporting('Terrain', 'Heightmaps and masks…', ofWorld('the heightmaps and masks', 'zip'), FOR_ENGINE),
  exporting('Map', 'Plain…', ofWorld('the map', 'map.png'), AS_MAP),
  exporting('NamedMap', 'With names…', ofWorld('the map with names', 'map.svg'), AS_MAP),
  exporting('NamedPicture', 'With names, as PNG…', NAMED_MAP_AS_PNG, AS_MAP),
  exporting('Vox', 'Voxels…', ofWorld('the world as MagicaVoxel', 'vox'), FOR_ENGINE),
  exporting('Json', 'World JSON…', ofWorld('the world as JSON', 'json'), FOR_ENGINE),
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
