/** A program as the tree that its editor shows, in which every loop holds a list of parts, and pure edits of that tree. */
import type { Program } from '../../rewrite/rule';

export interface Part {
  /** It counts only within a choice. */
  weight: number;
  body: Program;
}

/** Indices of parts, from the root down. */
export type PartPath = readonly number[];

const isPlainList = (program: Program): program is Extract<Program, { kind: 'sequence' }> =>
  program.kind === 'sequence' && !program.off;

/** The root of the tree, which is always a list. */
export const asList = (program: Program): Program =>
  isPlainList(program) ? program : { kind: 'sequence', steps: [program] };

/** Nothing for a program that cannot hold others. */
export function partsIn(program: Program): Part[] | undefined {
  if (program.kind === 'choice') return program.options;
  if (program.kind === 'sequence') return program.steps.map((body) => ({ weight: 1, body }));
  return 'body' in program ? partsIn(asList(program.body)) : undefined;
}

export function withParts(program: Program, parts: readonly Part[]): Program {
  const steps = parts.map(({ body }) => body);
  if (program.kind === 'choice') return { ...program, options: [...parts] };
  if (program.kind === 'sequence') return { ...program, steps };
  const body: Program = steps.length === 1 && !isPlainList(steps[0]) ? steps[0] : { kind: 'sequence', steps };
  return 'body' in program ? { ...program, body } : program;
}

const partAt = (root: Program, [first, ...rest]: PartPath): Part | undefined => {
  const part = partsIn(root)?.[first];
  return part && rest.length > 0 ? partAt(part.body, rest) : part;
};

/** Puts what `change` returns in place of the part at a path, which may be one past the last. */
export function replacePart(root: Program, [first, ...rest]: PartPath, change: (old: Part[]) => Part[]): Program {
  const parts = partsIn(root) ?? [];
  const old = parts.slice(first, first + 1);
  const changed =
    rest.length === 0 ? change(old) : old.map((part) => ({ ...part, body: replacePart(part.body, rest, change) }));
  return withParts(root, parts.toSpliced(first, old.length, ...changed));
}

const isWithin = (inner: PartPath, outer: PartPath): boolean => outer.every((index, depth) => inner[depth] === index);

/** Moves a part to just before the place that `to` names now. A part cannot move into itself. */
export function movePart(root: Program, from: PartPath, to: PartPath): Program {
  const part = partAt(root, from);
  if (!part || isWithin(to, from)) return root;
  const depth = from.length - 1;
  const isShifted = isWithin(to, from.slice(0, depth)) && to[depth] > from[depth];
  const target = isShifted ? to.with(depth, to[depth] - 1) : to;
  return replacePart(
    replacePart(root, from, () => []),
    target,
    (old) => [part, ...old],
  );
}
