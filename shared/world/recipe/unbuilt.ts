import { builtInRecipe } from '../../library/grammar';
import { elementId } from '../../project/elementId';
import type { Problem } from '../../project/problem';
import type { Project } from '../../project/schema';
import type { Brush } from '../../project/strokeSchema';
import type { Surface } from '../../project/vocabulary';
import type { Stage } from './stage';

/** Something that the designer can author, which the recipe can do without. */
interface Work {
  what: string;
  /** The operators that must run, in this order, for it to reach the land. */
  needs: Partial<Record<Surface, string[]>>;
  /** The elements that have it, or whether the project does. */
  foundIn: (project: Project) => string[] | boolean;
}

const brushed =
  (...brushes: Brush[]) =>
  ({ strokes, surface }: Project): boolean =>
    strokes.some((stroke) => stroke.surface === surface && brushes.includes(stroke.brush));

const WORKS: Work[] = [
  {
    what: 'Strokes that raise, lower or smooth',
    needs: { flat: ['sculpt-level', 'build-mesh'], planet: ['sculpt-planet', 'build-globe'] },
    foundIn: brushed('raise', 'lower', 'smooth'),
  },
  {
    what: 'Strokes that paint or reroll',
    needs: { flat: ['collapse-level-types', 'build-mesh'], planet: ['collapse-planet-types', 'build-globe'] },
    foundIn: brushed('paint', 'reroll'),
  },
  {
    what: 'Painted walls and paths',
    needs: { flat: ['trace-strokes', 'build-settlements'] },
    foundIn: brushed('wall', 'path'),
  },
  {
    what: 'Villages',
    needs: { flat: ['survey-villages', 'build-settlements'] },
    foundIn: ({ bubbles }) => bubbles.filter(({ village }) => village).map(({ id }) => elementId('bubble', id)),
  },
  {
    what: 'Kits',
    needs: { flat: ['lay-kits'] },
    foundIn: ({ zones }) => zones.filter(({ kits }) => kits?.length).map(({ id }) => elementId('zone', id)),
  },
  { what: 'Kits', needs: { planet: ['lay-planet-kits'] }, foundIn: ({ planet }) => Boolean(planet.kits?.length) },
  { what: 'Voxels', needs: { flat: ['build-voxels'] }, foundIn: ({ voxels }) => voxels !== undefined },
];

/** What keeps the operators from running in this order, and the remedy. */
function obstacleTo(operators: readonly string[], stages: readonly Stage[], surface: Surface): string | undefined {
  const nameOf = (operator: string): string =>
    [...stages, ...builtInRecipe(surface).stages].find((stage) => stage.operator === operator)?.name || operator;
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
  const works = WORKS.flatMap(({ what, needs, foundIn }) => {
    const obstacle = obstacleTo(needs[project.surface] ?? [], stages, project.surface);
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
