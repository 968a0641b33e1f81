import { elementId } from '../graph/elementId';
import type { Problem } from '../project/problem';
import type { Stage } from '../project/records/grammarSchema';
import type { Brush } from '../project/records/strokeSchema';
import type { Project } from '../project/schema';
import { hasLand } from '../project/spaces';
import type { AuthoredWork } from '../surfaces/surfaceRecord';
import { SURFACE_RECORDS } from '../surfaces/surfaces';

interface Work {
  what: string;
  /** The elements that have it, or whether the project does. */
  foundIn: (project: Project) => string[] | boolean;
}

const brushed =
  (...brushes: Brush[]) =>
  ({ strokes, surface }: Project): boolean =>
    strokes.some((stroke) => stroke.surface === surface && brushes.includes(stroke.brush));

const WORKS: Record<AuthoredWork, Work> = {
  sculpting: { what: 'Strokes that raise, lower or smooth', foundIn: brushed('raise', 'lower', 'smooth') },
  painting: { what: 'Strokes that paint or reroll', foundIn: brushed('paint', 'reroll') },
  walls: { what: 'Painted walls and paths', foundIn: brushed('wall', 'path') },
  villages: {
    what: 'Villages',
    foundIn: ({ bubbles }) => bubbles.filter(({ village }) => village).map(({ id }) => elementId('bubble', id)),
  },
  zoneKits: {
    what: 'Kits',
    foundIn: ({ zones }) => zones.filter(({ kits }) => kits?.length).map(({ id }) => elementId('zone', id)),
  },
  planetKits: { what: 'Kits', foundIn: ({ planet }) => Boolean(planet.kits?.length) },
  voxels: { what: 'Voxels', foundIn: ({ voxels }) => voxels !== undefined },
};

/** What keeps the operators from running in this order, and the remedy. */
function obstacleTo(
  operators: readonly string[],
  stages: readonly Stage[],
  builtIn: readonly Stage[],
): string | undefined {
  const nameOf = (operator: string): string =>
    [...stages, ...builtIn].find((stage) => stage.operator === operator)?.name || operator;
  let next = 0;
  for (const [turn, operator] of operators.entries()) {
    const own = stages.filter((stage) => stage.operator === operator);
    if (own.length === 0) return `the recipe has no stage "${nameOf(operator)}". Add it.`;
    if (own.every(({ off }) => off)) return `the stage "${nameOf(operator)}" is switched off. Switch it on.`;
    next = stages.findIndex((stage, at) => at >= next && !stage.off && own.includes(stage));
    if (next < 0) return `the stage "${nameOf(operators[turn - 1])}" comes after "${nameOf(operator)}". Move it up.`;
  }
  return undefined;
}

const warning = (message: string, elements: string[] = []): Problem => ({
  kind: 'unbuilt',
  severity: 'warning',
  message,
  elements,
});

/** What the project holds and the recipe passes over. */
export function unbuilt(project: Project, stages: readonly Stage[]): Problem[] {
  const { needs, recipe } = SURFACE_RECORDS[project.surface];
  const works = Object.entries(needs).flatMap(([work, operators]) => {
    const { what, foundIn } = WORKS[work as AuthoredWork];
    const ids = operators.map(({ id }) => id);
    const obstacle = hasLand(project)
      ? obstacleTo(ids, stages, recipe.stages)
      : 'the level has no land. Set the space of the project or of a zone to land.';
    const found = obstacle !== undefined && foundIn(project);
    if (found === false || (found !== true && found.length === 0)) return [];
    return warning(`${what} are left out, since ${obstacle}`, found === true ? [] : found);
  });
  const programs = stages
    .filter(({ off, operator, program }) => !off && operator !== undefined && program)
    .map(({ id, name }) =>
      warning(`The stage "${name || id}" runs its operator, and not its program. Give each a stage.`),
    );
  return [...works, ...programs];
}
