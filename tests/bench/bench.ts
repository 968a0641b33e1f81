// `npm run bench [-- CASE...]`: CPU times as ratios within one run. docs/performance.md has the method.
import { easeCompiler } from '../../cli/compiler';
import { collapse } from './cases/collapse';
import { editor, editorMemory, posting } from './cases/editor';
import { glb, largeLevel, level, rebuild, rooms } from './cases/level';
import { campaign, logic } from './cases/logic';
import { opening } from './cases/opening';
import { largePlanet, planet } from './cases/planet';
import { rewriteStep, sierpinskiGasket } from './cases/rewrite';
import { threads } from './cases/threads';
import { floorMs, inFreshProcess, type Case, type Figure } from './measure';

const CASES: Record<string, Case> = {
  level,
  threads,
  rebuild,
  largeLevel,
  glb,
  rooms,
  planet,
  largePlanet,
  collapse,
  rewriteStep,
  sierpinskiGasket,
  posting,
  opening,
  // The other cases are spared loading the pane.
  firstResponse: async () => (await import('./cases/firstResponse')).firstResponse(),
  editor,
  editorMemory,
  logic,
  campaign,
};

function print({ work, value, unit, target, note }: Figure, floor: number) {
  if (value === undefined) return console.log(`${work.padEnd(56)}skipped: ${note}`);
  const shown = unit === 'ms' ? value / floor : value;
  const measured = `${shown < 100 ? shown.toPrecision(3) : Math.round(shown)} ${unit === 'ms' ? 'floors' : unit}`;
  console.log(`${work.padEnd(56)}${measured.padEnd(16)}${target ? `target ${target}` : ''}`);
  if (note) console.log(`    ${note}`);
}

const asked = process.argv.slice(2, process.send ? 3 : undefined);
const unknown = asked.find((name) => !Object.hasOwn(CASES, name));
if (unknown) throw new Error(`There is no case "${unknown}". The cases are ${Object.keys(CASES).join(', ')}.`);

if (process.send) {
  // As `craton` does. The floor is measured in the other process, without.
  if (!process.env.CRATON_BENCH_PLAIN) easeCompiler();
  process.send(await CASES[asked[0]](), () => process.disconnect());
} else {
  for (const name of asked.length > 0 ? asked : Object.keys(CASES)) {
    // The floor drifts on a shared machine, so it is taken on both sides of each case.
    const before = floorMs();
    const figures = await inFreshProcess(name);
    const floor = (before + floorMs()) / 2;
    console.log(`\n${name} (the floor is ${floor.toFixed(0)} ms)`);
    for (const figure of figures) print(figure, floor);
  }
}
