// `npm run build` bundles every part into dist/; `npm run build -- cli` only the parts that it names.
import { buildParts, PARTS } from './parts.js';
import { installMissing } from './project.js';

const asked = process.argv.slice(2);
installMissing();
await buildParts(asked.length > 0 ? asked : PARTS);
