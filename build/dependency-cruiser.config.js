// Holds the imports to the shape that docs/architecture.md describes.
import { readdirSync } from 'node:fs';
import { fromRoot } from './project.js';

/**
 * A folder may import only the siblings that are listed before it.
 * @type {Record<string, string>}
 */
const ORDERS = {
  shared: `geometry text graph cache host node rewrite collapse scene vocabulary project art logic pipeline layers kits
    tiles flow obstacles placed drawing built land planet check surfaces grammar world rulePreview play analysis formats`,
  'shared/built': 'plan rules rooms cells corridors views mass furniture mesh dressing scene',
  'shared/flow': 'rules growth',
  'shared/formats':
    'diagram losses worldJson raster floorPlans figures dot graphml mermaid drawio excalidraw art glb namedMap editable html',
  'shared/formats/glb': 'file nodes looks meshes',
  'shared/land':
    'layout plates shapes features voxels tiles mesh hexes settlements regions terrain districts edges sites',
  'shared/land/layout': 'ways room heights',
  'shared/logic': 'network campaign',
  'shared/placed': 'gates objects links entities',
  'shared/planet': 'paint plates relief tiles scene',
  'shared/project': 'records layout migrations presets edits',
  'shared/project/edits': 'sketch things library symmetry',
  'shared/scene': 'meshes models',
  'shared/rewrite': 'expression tiles authoring',
  renderer: `host store surfaces worker elements commandRegistry analysis ui outlines canvas viewport player document importing
    commands panels workbench shell`,
  'renderer/canvas': 'derived layout overlays gestures board sketch',
  'renderer/panels': 'analysis inspector rules timeline',
  'renderer/panels/inspector': 'planet derived things sketch',
  'renderer/viewport': 'atlas storeys look walk meshes voxels brush diagram planet camera things level',
  'renderer/viewport/planet': 'look overlays',
  'renderer/workbench': 'kit presets program seeds types rule',
  'renderer/workbench/rule': 'canvas fields',
};

/** @typedef {import('dependency-cruiser').IForbiddenRuleType} Rule */

/** @type {(parent: string) => Rule[]} */
const orderWithin = (parent) =>
  readdirSync(fromRoot(parent), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name }) => {
      const order = ORDERS[parent]?.split(/\s+/) ?? [];
      const allowed = [name, ...order.slice(0, Math.max(0, order.indexOf(name)))];
      /** @type {Rule} */
      const rule = {
        name: 'folder-order',
        severity: 'error',
        from: { path: `^${parent}/${name}/` },
        to: { path: `^${parent}/[^/]+/`, pathNot: `^${parent}/(${allowed.join('|')})/` },
      };
      return [rule, ...orderWithin(`${parent}/${name}`)];
    });

/** @type {import('dependency-cruiser').IConfiguration} */
export default {
  forbidden: [
    ...['shared', 'renderer'].flatMap(orderWithin),
    {
      name: 'engine-knows-no-shell',
      severity: 'error',
      from: { path: '^shared/' },
      to: { path: '^(renderer|cli|electron)/' },
    },
    {
      name: 'shells-see-only-indexes',
      severity: 'error',
      from: { path: '^(renderer|cli|electron)/' },
      to: { path: '^shared/', pathNot: '^shared/.*index\\.ts$' },
    },
  ],
  options: { tsPreCompilationDeps: true, includeOnly: '^(shared|renderer|cli|electron)/', exclude: '\\.css$' },
};
