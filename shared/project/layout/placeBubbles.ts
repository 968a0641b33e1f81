import type { Point } from '../../geometry/plane';
import { componentsOf } from '../../graph/hops';
import type { Space } from '../../vocabulary/builtWords';
import { isLaidOut, projectOfLevel } from '../levels';
import { centreOfBubble } from '../outlines';
import type { Bubble, Project } from '../schema';
import { scaleOf, widestSpaceOf } from '../spaces';
import { facingItsRoads } from './approach';
import { arrange } from './arrange';
import { spreadWithNeato } from './neato';
import { packPieces } from './pack';
import { tieZones } from './tieZones';
import { tightPlaces } from './tighten';
import { atLandScale, discsOf, webOf, wholeMetres, type WebDisc } from './web';
import { looseWingsOf, placesOfWing, sketchOfSome, wholeOfWing, withGroupsAsBubbles } from './wings';

/**
 * Gives a position to each bubble that has none, in every level, and moves no other. The result depends on neither the
 * seed nor the order of the file. A project whose bubbles all have positions is returned as it is.
 */
export async function placeBubbles(project: Project): Promise<Project> {
  let placed = await placeInLevel(project);
  for (const level of project.levels.filter((each) => !isLaidOut(each))) {
    const { bubbles } = await placeInLevel(projectOfLevel(project, level.id));
    const facing = facingItsRoads(placed, { ...level, bubbles });
    const own = level.bubbles.some(({ x }) => x !== undefined) ? { ...level, bubbles } : facing;
    placed = { ...placed, levels: placed.levels.map((each) => (each === level ? own : each)) };
  }
  return placed;
}

const isPlaced = ({ x }: Bubble): boolean => x !== undefined;
const placesIn = ({ bubbles }: Project): [string, Point][] => bubbles.map((each) => [each.id, centreOfBubble(each)]);

async function placeInLevel(sketch: Project): Promise<Project> {
  if (isLaidOut(sketch)) return sketch;
  let project = sketch;
  for (const wing of looseWingsOf(sketch).filter(({ bubbles }) => bubbles.some(isPlaced))) {
    const among = project.bubbles.filter((bubble) => isPlaced(bubble) || wing.bubbles.includes(bubble));
    const placed = await placeAtOneScale(sketchOfSome(project, among), widestSpaceOf(wing));
    project = withPlaces(project, new Map(placesIn(placed)));
  }
  const wings = await Promise.all(looseWingsOf(project).map(placeInLevel));
  const whole = await placeAtOneScale(
    withGroupsAsBubbles(
      project,
      wings.map(({ bubbles }) => bubbles),
      wholeOfWing,
    ),
    widestSpaceOf(project),
    // On a lattice, a large wing would widen all of its row and its column.
    wings.length === 0,
  );
  const inWings = wings.flatMap((wing) => [...placesOfWing(project, wing, whole.bubbles)]);
  return withPlaces(project, new Map([...placesIn(whole), ...inWings]));
}

async function placeAtOneScale(project: Project, space: Space, mayPack = true): Promise<Project> {
  if (isLaidOut(project)) return project;
  const { Graphviz } = await import('@hpcc-js/wasm-graphviz');
  const graphviz = await Graphviz.load();

  const isTight = space !== 'land' && mayPack && project.bubbles.every(({ x }) => x === undefined);
  const scale = scaleOf(isTight ? 'land' : space);
  const discs = discsOf(atLandScale(project, scale));
  tieZones(discs, project.zones);
  const components = componentsOf(discs, ({ neighbours }) => neighbours);
  const isAnchored = (component: WebDisc[]): boolean => component.some(({ fixed }) => fixed);
  const anchored = components.filter(isAnchored).flat();
  const pieces = components.filter((component) => !isAnchored(component));
  for (const group of [anchored, ...pieces]) {
    const web = webOf(group);
    if (group.length > 1 && group.some(({ fixed }) => !fixed))
      arrange(web, (start) => spreadWithNeato(graphviz, web, start));
  }
  packPieces(pieces, anchored);

  const loose = discs.filter(({ fixed }) => !fixed);
  const rough = withPlaces(
    project,
    new Map(
      loose.map(({ id, x, y }) => [id, { x: wholeMetres(x * scale.spacing), y: wholeMetres(y * scale.spacing) }]),
    ),
  );
  return isTight ? withPlaces(rough, tightPlaces(rough, space)) : rough;
}

const withPlaces = (project: Project, places: ReadonlyMap<string, Point>): Project => ({
  ...project,
  bubbles: project.bubbles.map((bubble) => (places.has(bubble.id) ? { ...bubble, ...places.get(bubble.id) } : bubble)),
});
