import { nameOf } from '../../graph/read';
import type { ComputedAttributes } from '../../rewrite/computed';
import { runProgram, type Application } from '../../rewrite/program';
import { rulesOf } from '../../rewrite/programTree';
import { RuleError } from '../../rewrite/errors';
import type { Program, Rule } from '../../rewrite/rule';
import { applyTileRule } from '../../rewrite/tileRule';
import type { Layers } from './layers';
import { counted, type Pass, type StageContext, type TileLayer } from './stage';

/** The applications of a program to the graph, each with the names of the nodes that it matched. */
export function* rewriteGraph(
  { graph, project, seedOf }: StageContext,
  program: Program,
  rules: readonly Rule[],
): Generator<Application & { detail: string }, void> {
  const computed: ComputedAttributes = { seed: { reach: 'local', read: ({ id }) => seedOf(id) } };
  for (const application of runProgram(graph, program, { rules, off: new Set(project.rulesOff), seedOf, computed })) {
    const { rule, match, patch } = application;
    const names = Object.keys(rule.match.nodes ?? {})
      .map((name) => match.bound[name])
      .flatMap((id) => graph.element(id) ?? patch.find(({ before }) => before?.id === id)?.before ?? [])
      .map(nameOf);
    yield { ...application, detail: names.join(' + ') };
  }
}

/** A tile rule applies to all its matches at once, so a program of them is a list of passes, known beforehand. */
function passesOf(program: Program): string[] {
  if (program.kind === 'once') return program.rules;
  if (program.kind === 'sequence') return program.steps.flatMap(passesOf);
  if (program.kind === 'times') return Array.from({ length: program.count }, () => passesOf(program.body)).flat();
  throw new RuleError(
    rulesOf(program)[0] ?? '',
    'in the program',
    `tile rules cannot run under "${program.kind}". Use "times".`,
  );
}

export function* rewriteTiles(
  { project }: StageContext,
  program: Program,
  rules: readonly Rule[],
  layer: TileLayer,
  layers: Layers,
): Generator<Pass, void> {
  let tiles = layers[layer];
  for (const id of passesOf(program)) {
    const rule = rules.find((each) => each.id === id);
    if (!rule) throw new RuleError(id, 'in the program', 'no rule has this id.');
    if (project.rulesOff.includes(id)) continue;
    const { columns, changed } = applyTileRule(rule, tiles);
    if (changed.length === 0) continue;
    tiles = Object.assign({}, tiles, { columns: { ...tiles.columns, ...columns } });
    yield { name: rule.name, rule: id, detail: counted(changed.length, 'tile'), layers: { [layer]: tiles } };
  }
}
