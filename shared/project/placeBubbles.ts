import { SPACE_SIZES } from '../vocabulary/builtWords';
import { arrange } from './layout/arrange';
import { spreadWithNeato } from './layout/neato';
import { packPieces } from './layout/pack';
import { tieZones } from './layout/tieZones';
import { tighten, type Slotted } from './layout/tighten';
import { componentsOf, discsOf, webOf, wholeMetres, type WebDisc } from './layout/web';
import type { Project } from './schema';
import { spacesOf } from './spaces';

/**
 * Gives a position to each bubble that has none, and moves no other. The result depends on neither the seed nor the
 * order of the file. A project whose bubbles all have positions is returned as it is.
 */
export async function placeBubbles(project: Project): Promise<Project> {
  if (project.bubbles.every(({ x, y }) => x !== undefined && y !== undefined)) return project;
  const { Graphviz } = await import('@hpcc-js/wasm-graphviz');
  const graphviz = await Graphviz.load();

  const discs = discsOf(project);
  tieZones(discs, project.zones);
  const components = componentsOf(discs);
  const isAnchored = (component: WebDisc[]): boolean => component.some(({ fixed }) => fixed);
  const anchored = components.filter(isAnchored).flat();
  const pieces = components.filter((component) => !isAnchored(component));
  for (const group of [anchored, ...pieces]) {
    const web = webOf(group);
    if (group.length > 1 && group.some(({ fixed }) => !fixed))
      arrange(web, (start) => spreadWithNeato(graphviz, web, start));
  }
  packPieces(pieces, anchored);

  const placed = new Map(discs.filter(({ fixed }) => !fixed).map((disc) => [disc.id, disc]));
  const laidOut = {
    ...project,
    bubbles: project.bubbles.map((bubble) => {
      const disc = placed.get(bubble.id);
      return disc ? { ...bubble, x: wholeMetres(disc.x), y: wholeMetres(disc.y) } : bubble;
    }),
  };
  return placed.size === project.bubbles.length && !spacesOf(project).has('land') ? tightened(laidOut) : laidOut;
}

/** At the scale of its widest space. */
export function tightened(project: Project): Project {
  const sizes = [...spacesOf(project)].map((space) => SPACE_SIZES[space]);
  const { radiusM, spacingM } = sizes.reduce((widest, each) => (each.spacingM > widest.spacingM ? each : widest));
  const inOrder = project.bubbles.toSorted((one, other) => (one.id < other.id ? -1 : 1));
  const slots = new Map(inOrder.map(({ id, x = 0, y = 0, radius }) => [id, { x, y, radiusM: radius }]));
  const pairs = new Map(
    project.routes
      .filter(({ link }) => !link)
      .map(({ from, to }) => [JSON.stringify([from, to].sort()), [from, to].sort()]),
  );
  const links = [...pairs.keys()].sort().flatMap((key): [Slotted, Slotted][] => {
    const [one, other] = (pairs.get(key) ?? []).map((id) => slots.get(id));
    return one && other ? [[one, other]] : [];
  });
  tighten([...slots.values()], links, spacingM - 2 * radiusM, radiusM);
  return {
    ...project,
    bubbles: project.bubbles.map((bubble) => ({ ...bubble, x: slots.get(bubble.id)?.x, y: slots.get(bubble.id)?.y })),
  };
}
