#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { description, version } from '../package.json';
import { InputError } from '../shared/formats/inputError';
import { LIMITS } from '../shared/project/schema';
import { build, type BuildOptions } from './build';
import { convert } from './convert';

const EXIT = { success: 0, designErrors: 1, unusableInput: 2, ownFault: 3 } as const;

const INPUT = 'a .craton project or a Graphviz DOT diagram';
const EXAMPLES = `
Examples:
  craton build temple.craton -o temple.glb
  craton build dungeon.dot --seed 12 -o dungeon.glb -o dungeon.json
  craton convert dungeon.dot -o dungeon.craton`;

const another = (path: string, paths: string[] = []): string[] => [...paths, path];

function parseSeed(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= LIMITS.seed) return Number(text);
  throw new InvalidArgumentError(`A seed is a whole number from 0 to ${LIMITS.seed}.`);
}

const craton = new Command('craton').description(description).version(version).exitOverride();
craton.addHelpText('after', EXAMPLES);

craton
  .command('build')
  .description('grow a diagram into land, and export it')
  .argument('<input>', INPUT)
  .requiredOption('-o, --output <file>', 'a .glb or .json file to write; may be repeated', another)
  .option('--seed <number>', "use this seed instead of the project's", parseSeed)
  .option('--timings', "print each stage's CPU time to standard error")
  .action(async (input: string, options: BuildOptions) => {
    const problems = await build(input, options);
    process.exitCode = problems.some(({ severity }) => severity === 'error') ? EXIT.designErrors : EXIT.success;
  });

craton
  .command('convert')
  .description('write a diagram in another format')
  .argument('<input>', INPUT)
  .requiredOption('-o, --output <file>', 'a .craton, .dot or .gv file to write; may be repeated', another)
  .action((input: string, { output }: { output: string[] }) => convert(input, output));

function explainFailure(error: unknown): number {
  // Commander has already printed its message, or the help that was asked for.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.unusableInput;
  if (error instanceof InputError) {
    console.error(`error: ${error.message}`);
    return EXIT.unusableInput;
  }
  console.error('error: Craton failed through a fault of its own.', error);
  return EXIT.ownFault;
}

craton.parseAsync().catch((error: unknown) => {
  process.exitCode = explainFailure(error);
});
