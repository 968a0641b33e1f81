import { FLOW_PROGRAMS, PROGRAM_RULES } from '../flow/rules/programs';
import { layered } from '../graph/grouped';
import { fingerprintOf, isAmong, type FlowProgram } from '../project/records/grammarSchema';
import { everyLevelOf } from '../project/levels';
import { flowStagesOf, recipeFieldOf } from '../project/recipeChanges';
import type { Project } from '../project/schema';
import type { Program, Rule } from '../rewrite/rule';
import { SURFACES } from '../rewrite/scope';
import { reachOf } from './grammarUse';
import { changesFor, stagesOn } from './library';

/** Raised with each release that may grow other land from the same project. */
const GENERATOR_VERSION = 6;

/** Up to generator 4, a save put its copies among the project's own. These are the ones that the library has outgrown. */
const OUTGROWN_COPIES = new Set([
  '7f8mlyy575n7', // add-task
  '4s5z7qezw268', // lock-and-key
  'nh6vswk5avw4', // many-key-gate
  'arf1mm6y4w8x', // add-dungeon
  '9sbntpxayppa', // hub-and-spokes
  'cjdkw2jrv6z2', // two-paths
  '0d2ok6v3vtio', // hidden-shortcut
  'udjdy6t06cr7', // dangerous-route
  '2vrgxezfj13f', // foreshadowing
  'faws10i0cblb', // lock-and-key-cycle
  'cwjnr8ffabpi', // blocked-retreat
  '1cf85cmx6i4v', // monster-patrol
  'xegvhvnk92o3', // altered-return
  '79d77sk083tq', // false-goal
  '8rl5iac35hvw', // simple-lock-and-key
  'li7fasi5qkld', // gambit
  '25lmyasgzozt', // add-lane
  '5whaa2bcuyq6', // metroidvania
]);

/** The project as it is saved: with this generator's version, and keeping each built-in flow program and rule that it runs. */
export function stamped(project: Project): Project {
  const used = reachOf(project, [
    ...SURFACES.flatMap((surface) => flowStagesOf(project, surface)).flatMap(({ program }) => program ?? []),
    ...everyLevelOf(project)
      .flatMap(({ bubbles }) => bubbles)
      .flatMap(({ program }): Program[] => (program ? [{ kind: 'call', program }] : [])),
  ]);
  const keep = <Entry extends { id: string }>(library: readonly Entry[], kept: Entry[], ids: Set<string>): Entry[] =>
    layered(library, kept).filter((entry) => ids.has(entry.id) || kept.includes(entry));
  return {
    ...project,
    generator: GENERATOR_VERSION,
    keptPrograms: keep(FLOW_PROGRAMS, project.keptPrograms, used.programs),
    keptRules: keep(PROGRAM_RULES, project.keptRules, used.rules),
  };
}

function parted<Entry extends Rule | FlowProgram>(
  library: readonly Entry[],
  kept: Entry[],
  own: Entry[],
): [kept: Entry[], own: Entry[]] {
  const copies = own.filter((entry) => isAmong(library, entry) || OUTGROWN_COPIES.has(fingerprintOf(entry)));
  return [
    layered(kept, copies).filter((entry) => !isAmong(library, entry)),
    own.filter((entry) => !copies.includes(entry)),
  ];
}

/** A saved project as it is edited: no copy of a built-in passes for its own, and it keeps only what the library has changed. */
export function unstamped(project: Project): Project {
  const [keptPrograms, programs] = parted(FLOW_PROGRAMS, project.keptPrograms, project.programs);
  const [keptRules, rules] = parted(PROGRAM_RULES, project.keptRules, project.rules);
  const edited = { ...project, programs, rules, keptPrograms, keptRules };
  for (const surface of SURFACES.filter((each) => project[recipeFieldOf(each)]))
    edited[recipeFieldOf(surface)] = changesFor(surface, stagesOn(surface, project));
  return edited;
}

export function warnOfOtherGenerator({ generator = GENERATOR_VERSION }: Project): string[] {
  if (generator === GENERATOR_VERSION) return [];
  return [
    `It was saved with generator ${generator}, and this Craton has ${GENERATOR_VERSION}. The sketch is the same, but the land may differ.`,
  ];
}
