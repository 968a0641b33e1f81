#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { description, version } from '../package.json';
import {
  FLOW_PROGRAMS,
  InputError,
  LIMITS,
  ProgramError,
  SPACES,
  SURFACES,
  SURROUNDINGS,
  TILINGS,
  type Problem,
} from '../shared';
import { build, keepBuilding, type BuildOptions } from './build';
import { check, type CheckOptions } from './check';
import { collapse, type CollapseOptions } from './collapse';
import { easeCompiler } from './compiler';
import { convert } from './convert';
import { edit } from './edit';
import { expand, type ExpandOptions } from './expand';
import { refuseOverlaps, type Paths } from './files';

const EXIT = { success: 0, designErrors: 1, unusableInput: 2, ownFault: 3 } as const;

const INPUT =
  'a .craton project or its .zip, or a draw.io, Excalidraw, JSON Canvas, Mermaid, GraphML, DOT or CSV diagram';
const PROGRAM_NAMES = FLOW_PROGRAMS.map(({ id }) => id).join(', ');
const EXAMPLES = `
Examples:
  craton edit temple.craton
  craton build temple.craton -o temple.glb
  craton build dungeon.dot --seed 12 -o dungeon.glb -o dungeon.json
  craton build temple.craton -o terrain.zip -o temple.map.png
  craton check temple.craton --json
  craton build --surface planet --tiles 40000 -o world.json
  craton convert story.drawio --join-loose --arrows two-way -o story.craton`;

const another = (path: string, paths: string[] = []): string[] => [...paths, path];

function parseSeed(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= LIMITS.seed) return Number(text);
  throw new InvalidArgumentError(`A seed is a whole number from 0 to ${LIMITS.seed}.`);
}

function exitWith(problems: readonly Problem[]): void {
  process.exitCode = problems.some(({ severity }) => severity === 'error') ? EXIT.designErrors : EXIT.success;
}

function parseTiles(text: string): number {
  const { least, most } = LIMITS.tiles;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InvalidArgumentError(`A planet has from ${least} to ${most} tiles.`);
}

const MOST_THREADS = 64;

function parseThreads(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MOST_THREADS) return Number(text);
  throw new InvalidArgumentError(`A build has from 1 to ${MOST_THREADS} threads.`);
}

const craton = new Command('craton').description(description).version(version).exitOverride();
craton.addHelpText('after', EXAMPLES);
craton.hook('preAction', (_, command) =>
  refuseOverlaps({ ...command.opts<Paths>(), input: command.args.at(0) }, command.name() === 'convert'),
);

function parsePage(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Pages are numbered from 1.');
}

/** A command that takes a diagram, and so the options for reading one. */
const readingCommand = (name: string): Command =>
  craton
    .command(name)
    .optionsGroup('Reading a diagram:')
    .option('--page <number>', 'read this page, or this Mermaid chart, and not the first', parsePage)
    .option('--join-loose', 'join the loose ends of arrows to the shapes that they lie on')
    .addOption(new Option('--arrows <meaning>', 'what a lone arrow is').choices(['as-drawn', 'two-way']))
    .addOption(new Option('--space <space>', "take it for this space, and not the project's or land").choices(SPACES))
    .option('--legend <file>', 'give labels the meanings in this file, which the import dialog saves')
    .optionsGroup('Options:');

readingCommand('build')
  .description('grow a diagram into land, and export it')
  .argument('[input]', `${INPUT}; without one, --surface planet makes a free planet`)
  .requiredOption(
    '-o, --output <file>',
    'a .glb and its .markers.json, a .json or .vox file, a .png, .raw or .r16 heightmap, a .zip of those with masks, a .map.png or .map.svg, a TrenchBroom .map or Tiled .tmj, a .play.html to play, or a .doc.html to read; may be repeated',
    another,
  )
  .option('--level <id>', "build this level instead of the project's first")
  .addOption(
    new Option('--all-levels', 'build every level, each to files of its own; an output may be a folder').conflicts(
      'level',
    ),
  )
  .option('--seed <number>', "use this seed instead of the project's", parseSeed)
  .addOption(new Option('--surface <surface>', "build on this surface instead of the project's").choices(SURFACES))
  .addOption(new Option('--tiling <tiling>', "use this tiling instead of the project's").choices(TILINGS))
  .addOption(new Option('--surroundings <kind>', "use these instead of the project's").choices(SURROUNDINGS))
  .option('--tiles <number>', 'give a planet about this many tiles', parseTiles)
  .option('--blockout', 'give a .glb grey ground with a metre grid, and figures in place of decoration')
  .option('--navmesh', 'add a navigation mesh to the .glb of a flat level')
  .option('--notes', "put the designer's notes into a .glb")
  .option('--spoilers', 'show secret routes and places, keys and gates on a map')
  .option('--watch', 'build again each time that the input is saved, until Ctrl+C')
  .option('--threads <number>', 'share the work among so many threads; the result is the same', parseThreads)
  .option('--timings', "print each stage's CPU time to standard error")
  .action(async (input: string | undefined, options: BuildOptions, command: Command) => {
    if (input === undefined && options.surface !== 'planet') command.error("error: missing required argument 'input'");
    if (!options.watch) return exitWith(await build(input, options));
    if (input === undefined) return command.error('error: --watch needs an input to watch');
    await keepBuilding(input, options, explainFailure);
  });

readingCommand('check')
  .description("check a diagram's logic: whether it can be won, and whether the player can get stuck")
  .argument('<input>', INPUT)
  .option('--json', 'print the findings to standard output, as JSON')
  .option('--seed <number>', "grow placeholders and programs by this seed instead of the project's", parseSeed)
  .action(async (input: string, options: CheckOptions) => exitWith(await check(input, options)));

readingCommand('convert')
  .description('write a diagram in another format')
  .argument('<input>', INPUT)
  .requiredOption('-o, --output <file>', 'a .craton, .dot, .gv, .mmd or .svg file to write; may be repeated', another)
  .action(convert);

readingCommand('expand')
  .description('grow a sketch by a flow program, and write the grown diagram')
  .argument('<input>', INPUT)
  .requiredOption('--program <name>', `one of the project's own, or of ${PROGRAM_NAMES}`)
  .requiredOption('-o, --output <file>', 'a .craton, .dot, .gv, .mmd or .svg file to write; may be repeated', another)
  .option('--seed <number>', "use this seed instead of the project's", parseSeed)
  .action((input: string, options: ExpandOptions) => expand(input, options));

function parseSize(text: string): CollapseOptions['size'] {
  const [width, height] = /^(\d+)[x×](\d+)$/i.exec(text)?.slice(1).map(Number) ?? [0, 0];
  if (Math.min(width, height) >= 1 && Math.max(width, height) <= LIMITS.gridSide) return { width, height };
  throw new InvalidArgumentError(`A size is like 64x48, with from 1 to ${LIMITS.gridSide} cells each way.`);
}

craton
  .command('collapse')
  .description('fill a square grid with tiles, so that every pair of neighbours fits')
  .argument('<set>', 'a kit, as a .glb, a .gltf or a folder of them, or a .json tile set')
  .requiredOption('--size <WxH>', 'the columns and rows of the grid', parseSize)
  .requiredOption('-o, --output <file>', 'a .json file or, from a kit, a .glb to write; may be repeated', another)
  .option('--seed <number>', 'what chance is keyed by', parseSeed, 1)
  .option('--timings', 'print the CPU time to standard error')
  .action(async (input: string, options: CollapseOptions) => exitWith(await collapse(input, options)));

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 0xffff) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

craton
  .command('edit')
  .description('open the editor in a browser')
  .argument('[file]', 'a project to edit in place, or a diagram to start from')
  .option('--port <number>', 'serve on this port', parsePort)
  .option('--no-open', 'only print the address')
  .action(edit);

function explainFailure(error: unknown): number {
  // Commander has already printed its message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.unusableInput;
  if (error instanceof InputError) {
    console.error(`error: ${error.message}`);
    return EXIT.unusableInput;
  }
  if (error instanceof ProgramError) {
    const [input] = craton.commands.flatMap(({ args }) => args);
    return explainFailure(new InputError(input, '', error.message));
  }
  console.error('error: Craton failed through a fault of its own.', error);
  return EXIT.ownFault;
}

easeCompiler();
craton.parseAsync().catch((error: unknown) => {
  process.exitCode = explainFailure(error);
});
