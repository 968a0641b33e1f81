/** A copy of a rule has its original's id and a number, as has a pack's rule that meets a namesake. */
import { freeId } from '../../project/names';
import type { Stage } from '../../project/records/grammarSchema';
import type { Edit, Project } from '../../project/schema';
import { editedRule } from '../../rewrite/authoring/editRule';
import { rulesOf } from '../../rewrite/programTree';
import { withReferences } from '../../rewrite/references';
import type { Program, Rule } from '../../rewrite/rule';
import { recipeFor, rulesFor } from '../library';
import { changeStage, changeStages } from './programs';
import { asList, partsIn, withParts } from './programTree';

const stemOf = (id: string): string => id.replace(/-\d{1,3}$/, '');

export const namesRule = ({ program }: Stage, id: string): boolean =>
  program !== undefined && rulesOf(program).includes(id);

export const duplicateOf = (project: Project, rule: Rule): Rule =>
  editedRule({
    ...rule,
    id: freeId(stemOf(rule.id), [{ id: stemOf(rule.id) }, ...rulesFor(project), ...project.rules]),
    name: `${rule.name} (copy)`,
  });

/** The rule that this is a copy of, or another copy of that, if a stage of the recipe names one. */
export function originalOf(project: Project, { id, level }: Rule): Rule | undefined {
  const { rules, stages } = recipeFor(project);
  const kin = rules.filter((rule) => rule.id !== id && rule.level === level && stemOf(rule.id) === stemOf(id));
  return kin.find((rule) => stages.some((stage) => namesRule(stage, rule.id)));
}

const swapped = (program: Program, original: string, copy: string): Program =>
  withReferences(program, { rule: (id) => (id === original ? copy : id) });

/** The largest part that runs only the original, such as its loop, gets a twin just before it. */
function doubled(program: Program, original: string, copy: string): Program {
  if (!rulesOf(program).includes(original)) return program;
  if (program.kind === 'once') return { ...program, rules: [copy, ...program.rules] };
  const parts = (partsIn(program) ?? []).flatMap((part) => {
    const [only, ...others] = new Set(rulesOf(part.body));
    return only === original && others.length === 0
      ? [{ ...part, body: swapped(part.body, original, copy) }, part]
      : [{ ...part, body: doubled(part.body, original, copy) }];
  });
  return withParts(program, parts);
}

const wherever = (original: string, change: (program: Program) => Program): Edit =>
  changeStages((stages) =>
    stages.map((stage) =>
      stage.program && namesRule(stage, original) ? { ...stage, program: change(stage.program) } : stage,
    ),
  );

export const runInPlaceOf = (original: string, copy: string): Edit =>
  wherever(original, (program) => swapped(program, original, copy));

/** The copy goes first, or the original would leave it little to match. */
export const runBeside = (original: string, copy: string): Edit =>
  wherever(original, (program) => doubled(asList(program), original, copy));

/** A tile rule makes one pass, and any other runs for as long as it matches. */
export function runLastIn({ id: stage, program }: Stage, { id, level }: Rule): Edit {
  const once: Program = { kind: 'once', rules: [id] };
  const earlier = program ? (partsIn(asList(program)) ?? []).map(({ body }) => body) : [];
  const steps: Program[] = [...earlier, level === 'tiles' ? once : { kind: 'while', body: once }];
  return changeStage(stage, { program: { kind: 'sequence', steps } });
}
