import { z } from 'zod';
import { digest } from '../../geometry/hash';
import type { Program, Rule } from '../../rewrite/rule';
import { SURFACES, TIERS, type Tier } from '../../rewrite/scope';
import { openObject } from './fields';
import { withoutDefaults } from './schemaWalk';

export const GRAMMAR_LIMITS = { rules: 500, programs: 100, stages: 100, count: 10_000, tries: 200 } as const;

const id = z.string().min(1);
const text = z.string().default('');
/** Expressions are checked when a rule is compiled, so that a project with a half-written rule still opens. */
const expressions = z.array(z.string());
const assignments = z.record(z.string(), z.string());
const byName = <Entry extends z.ZodType>(entry: Entry): z.ZodOptional<z.ZodRecord<z.ZodString, Entry>> =>
  z.record(z.string(), entry).optional();

const ends = { from: z.string(), to: z.string() };
const patternSchema = openObject({
  nodes: byName(openObject({ type: z.string().optional() })),
  edges: byName(openObject({ type: z.string().optional(), ...ends, directed: z.boolean().optional() })),
  where: expressions.optional(),
});

const made = { prefix: z.string().optional(), copy: z.string().optional(), set: assignments.optional() };

export const ruleSchema = openObject({
  id,
  name: text,
  description: text,
  level: z.enum(TIERS).default('flow'),
  surface: z.enum(SURFACES).optional(),
  match: patternSchema,
  forbid: z.array(patternSchema).optional(),
  replace: openObject({
    nodes: byName(openObject({ type: z.string(), ...made })),
    edges: byName(openObject({ type: z.string(), ...ends, ...made })),
    set: byName(assignments),
    reconnect: byName(openObject({ at: z.string(), to: z.string() })),
    merge: byName(z.string()),
    remove: z.array(z.string()).optional(),
  }),
  guard: expressions.optional(),
  weight: z.string().optional(),
  chance: z.string().optional(),
  limit: z.int().min(0).max(GRAMMAR_LIMITS.count).optional(),
}) satisfies z.ZodType<Rule>;

const off = z.boolean().optional();

const programSchema: z.ZodType<Program, Program> = z.lazy(() =>
  z.discriminatedUnion('kind', [
    openObject({ kind: z.literal('once'), rules: z.array(id), off }),
    openObject({ kind: z.literal('call'), program: id, off }),
    openObject({ kind: z.literal('sequence'), steps: z.array(programSchema), off }),
    openObject({ kind: z.literal('times'), count: z.int().min(0).max(GRAMMAR_LIMITS.count), body: programSchema, off }),
    openObject({ kind: z.literal('while'), body: programSchema, off }),
    openObject({
      kind: z.literal('retry'),
      tries: z.int().min(1).max(GRAMMAR_LIMITS.tries),
      until: expressions,
      body: programSchema,
      off,
    }),
    openObject({
      kind: z.literal('choice'),
      options: z.array(openObject({ weight: z.number().min(0), body: programSchema })),
      off,
    }),
  ]),
);

export const flowProgramSchema = openObject({
  id,
  name: text,
  description: text,
  /** A sketch that it grows whole is put on this surface. */
  surface: z.enum(SURFACES).optional(),
  program: programSchema,
});

/** A stage runs either a named operator or a program of rules. */
const stageSchema = openObject({
  id,
  name: z.string(),
  level: z.enum(TIERS),
  operator: id.optional(),
  /** The operator's parameters, where they differ from its defaults. */
  parameters: z.record(z.string(), z.number()).optional(),
  program: programSchema.optional(),
  off,
});

/** With a built-in stage's id, it holds what differs from that. With any other, it is a stage of the project's own. */
const stageChangeSchema = stageSchema.partial().extend({
  id,
  /** The id of the stage that it comes straight after, or the empty text for the very start. */
  after: z.string().optional(),
  removed: z.boolean().optional(),
});

const recipeChanges = z
  .array(stageChangeSchema)
  .max(2 * GRAMMAR_LIMITS.stages)
  .optional();

/** What a project or a pack adds to the library. A rule or a program with a built-in's id takes its place. */
export const grammarFields = {
  rules: z.array(ruleSchema).max(GRAMMAR_LIMITS.rules).default([]),
  programs: z.array(flowProgramSchema).max(GRAMMAR_LIMITS.programs).default([]),
  /** How each surface's recipe differs from the built-in one. */
  flatRecipe: recipeChanges,
  planetRecipe: recipeChanges,
};

/** Built-ins as they were when the project came to run them, so that its flow outlasts changes to the library. */
export const keptFields = { keptPrograms: grammarFields.programs, keptRules: grammarFields.rules };

export type FlowProgram = z.infer<typeof flowProgramSchema>;
export type Stage = z.infer<typeof stageSchema>;
export type StageChange = z.infer<typeof stageChangeSchema>;

/** Whether the stage adds to the flow itself, so that the logic and the promise are about its result. */
export const growsFlow = ({ level, operator }: Pick<StageChange, 'level' | 'operator'>): boolean =>
  level === 'flow' && operator === undefined;

/** The level of the rules that a stage can run. The pieces that are fitted to the mesh are regions. */
export const ruleTierOf = (level: Tier): Tier => (level === 'mesh' ? 'regions' : level);

/** Alike for two rules, or two programs, that a file would hold as the same line. */
export const fingerprintOf = (entry: Rule | FlowProgram): string =>
  digest(JSON.stringify(withoutDefaults(entry, 'match' in entry ? ruleSchema : flowProgramSchema)));

export const isAmong = <Entry extends Rule | FlowProgram>(entries: readonly Entry[], entry: Entry): boolean =>
  entries.some((each) => each.id === entry.id && fingerprintOf(each) === fingerprintOf(entry));
