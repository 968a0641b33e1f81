import { arrange } from './layout/arrange';
import { spreadWithNeato } from './layout/neato';
import { packPieces } from './layout/pack';
import { tieZones } from './layout/tieZones';
import { componentsOf, discsOf, webOf, wholeMetres, type WebDisc } from './layout/web';
import type { Project } from './schema';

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
  return {
    ...project,
    bubbles: project.bubbles.map((bubble) => {
      const disc = placed.get(bubble.id);
      return disc ? { ...bubble, x: wholeMetres(disc.x), y: wholeMetres(disc.y) } : bubble;
    }),
  };
}
