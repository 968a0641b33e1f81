// `npm run pictures` makes the manual's pictures of the examples again; `npm run pictures -- NAME` only those of one example, or one picture.
// `npm run pictures -- start` makes those of the start screen, and `-- blender` the one that needs Blender.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from './project.js';

const START = '../../renderer/shell/start/pictures';

/** An example or a project's path, the window's size, and its views as build/shoot.js takes them. */
const SITTINGS = [
  ['sunken-temple', '1600x900', 'window=editor.jpg'],
  ['sunken-temple', '1440x810', 'window+start=start.jpg', 'window+workbench:theme=presets.jpg'],
  ['sunken-temple', '1300x900', 'overhead=overhead.jpg', 'close:village+bare=hub.jpg'],
  [
    'sunken-temple',
    '800x650',
    ...['flow', 'plates', 'regions', 'tiles'].map((level) => `level:${level}+bare=level-${level}.jpg`),
  ],
  ...['desert-bazaar', 'twin-forts', 'lighthouse-island'].map((name) => [name, '1600x900', `window=${name}.jpg`]),
  ['barrow-halls', '1400x950', 'cut:0+orbit:-8,-2+zoom:2,52,75=barrow-halls.jpg', 'eye:throne+bare=throne-hall.jpg'],
  [
    'gull-castle',
    '1400x950',
    'outside+bare+zoom:10,53,27=gull-castle.jpg',
    'eye:taproom+bare=timber-room.jpg',
    'eye:grotto+bare=grotto.jpg',
  ],
  ['river-keeps', '1400x950', 'outside+bare=river-keeps.jpg'],
  [
    'night-courier',
    '1400x950',
    'outside+bare+orbit:22,-2+zoom:2,45,10=night-courier.jpg',
    'eye:market+bare=square.jpg',
  ],
  ['millbrook', '1500x1000', 'close:village+bare=village.jpg', 'eye:village+bare=village-street.jpg'],
  ['aldwater', '1400x850', 'three-quarter=aldwater.jpg', 'eye:oak+bare=valley-eye.jpg', 'eye:clearing+bare=arena.jpg'],
  ['heron-vale', '1600x900', 'window=heron-vale.jpg'],
  ['heron-vale', '1300x800', 'eye:route.camp-eyrie+bare=anchor.jpg', 'eye:route.camp-weir+bare=channel.jpg'],
  ['three-realms', '1600x900', 'window=planet.jpg'],
  ['winter-bell', '1600x900', 'window+analysis:pacing=campaign.jpg', 'in:vale+window=campaign-level.jpg'],
  ['basalt-isle', '1300x900', 'three-quarter=basalt-isle.jpg'],
  ['smugglers-cove', '1300x900', 'three-quarter=smugglers-cove.jpg'],
  ['four-winds', '1300x900', 'three-quarter=themes.jpg'],
  ['desert-bazaar', '1280x720', 'window+analysis:pacing+canvas:Critical path=pacing.jpg'],
  ['twin-forts', '1280x720', 'window+analysis:travel=travel.jpg'],
  ['lighthouse-island', '1280x720', 'window+select:hamlet+analysis:views+canvas:Seen from selection=views.jpg'],
  ...['rule', 'program', 'seeds'].map((editor) => [
    'docs/pictures/placeholder',
    '1440x810',
    `window+workbench:${editor}=${editor}.jpg`,
  ]),
  ['docs/pictures/tower', '1440x810', 'window+exploded=tower.jpg'],
  ['docs/pictures/painted', '1300x800', 'close:glen+bare=brushes.jpg'],
  ['docs/pictures/outlined', '1500x850', 'window+close:glade+select:glade+nearer=shapes.jpg'],
  ['docs/pictures/by-hand', '1500x850', 'window+close:yard+zoom:5,52,36+select:object.watch=objects.jpg'],
  ['walled-gardens', '1300x800', 'close:market+bare=kit.jpg', 'three-quarter+bare+zoom:4,55,38=walled-gardens.jpg'],
  ['walled-gardens', '1280x720', 'window+workbench:kit=kit-panel.jpg'],
  ['docs/pictures/wrong-door', '1280x720', 'window+stuck=softlock.jpg'],
  ...Object.entries({
    'sunken-temple': 'three-quarter+zoom:3,50,50',
    aldwater: 'three-quarter+zoom:3,50,50',
    'barrow-halls': 'cut:0+zoom:3,50,55',
    'night-courier': 'outside+orbit:22,0+zoom:4,45,25',
    'river-keeps': 'outside+zoom:2,50,50',
    'winter-bell': 'three-quarter',
  }).map(([name, view]) => [name, '440x482', `${view}+bare=${START}/${name}.jpg`]),
];

const asked = process.argv.slice(2);
const folder = fromRoot('docs/pictures');
mkdirSync(folder, { recursive: true });
for (const [example, size, ...views] of SITTINGS) {
  const isAsked = asked.some(
    (name) => name === example || views.some((view) => view.endsWith(`=${name}.jpg`) || view.includes(`/${name}/`)),
  );
  if (asked.length > 0 && !isAsked) continue;
  const project = fromRoot(`${example.includes('/') ? '' : 'examples/'}${example}.craton`);
  const shoot = [fromRoot('build/shoot.js'), project, folder, ...views, '--size', size];
  execFileSync(process.execPath, shoot, { stdio: 'inherit' });
}

if (asked.includes('blender')) {
  const trial = [fromRoot('node_modules/vitest/vitest.mjs'), 'run', '-c', 'build/programs.config.ts', 'blender'];
  execFileSync(process.execPath, trial, { cwd: fromRoot(''), stdio: 'inherit' });
  copyFileSync(fromRoot('test-results/blender.jpg'), join(folder, 'blender.jpg'));
}
