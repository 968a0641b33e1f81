// `npm run pictures` makes the manual's pictures of the examples again; `npm run pictures -- NAME` only those of one example.
import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { fromRoot } from './project.js';

/** An example, the window's size, and its views as build/shoot.js takes them. */
const SITTINGS = [
  ['sunken-temple', '1600x900', 'window=editor.jpg'],
  ['sunken-temple', '1300x900', 'overhead=overhead.jpg', 'close:village+bare=hub.jpg', 'close:den+bare=arena.jpg'],
  [
    'sunken-temple',
    '800x650',
    ...['flow', 'plates', 'regions', 'tiles'].map((level) => `level:${level}+bare=level-${level}.jpg`),
  ],
  ...['desert-bazaar', 'twin-forts', 'lighthouse-island'].map((name) => [name, '1600x900', `window=${name}.jpg`]),
  ['three-realms', '1600x900', 'window=planet.jpg'],
  ['four-winds', '1300x900', 'three-quarter=themes.jpg'],
];

const asked = process.argv.slice(2);
const folder = fromRoot('docs/pictures');
mkdirSync(folder, { recursive: true });
for (const [example, size, ...views] of SITTINGS) {
  if (asked.length > 0 && !asked.includes(example)) continue;
  const shoot = [fromRoot('build/shoot.js'), fromRoot(`examples/${example}.craton`), folder, ...views, '--size', size];
  execFileSync(process.execPath, shoot, { stdio: 'inherit' });
}
