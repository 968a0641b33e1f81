import { moved, ORIGIN, type Point } from '../../geometry/plane';
import { componentsOf } from '../../graph/hops';
import type { Space } from '../../vocabulary/builtWords';
import { isLaidOut, projectOfLevel } from '../levels';
import { centreOfBubble } from '../outlines';
import type { Bubble, Project } from '../schema';
import { scaleOf, widestSpaceOf } from '../spaces';
import { facingItsRoads } from './approach';
import { arrange } from './arrange';
import { holdsTwins, mirrorOfGroups, tieTwins, withImages, type Mirror } from './mirror';
import { spreadWithNeato } from './neato';
import { packPieces } from './pack';
import { tieZones } from './tieZones';
import { tightPlaces } from './tighten';
import { tightHalves } from './tightHalf';
import { atLandScale, discsOf, webOf, wholeMetres, type WebDisc } from './web';
import { looseWingsOf, placesOfWing, sketchOfSome, wholeOfWing, wingsThatFit, withGroupsAsBubbles } from './wings';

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

/** As `placeBubbles`, for the project's own level. With a `mirror`, each twin gets the image of the other's position. */
export async function placeInLevel(sketch: Project, mirror?: Mirror): Promise<Project> {
  if (isLaidOut(sketch)) return sketch;
  let project = sketch;
  for (const wing of looseWingsOf(sketch).filter(({ bubbles }) => bubbles.some(isPlaced))) {
    const ids = new Set(wing.bubbles.flatMap(({ id }) => [id, mirror?.twins.get(id)]));
    const among = project.bubbles.filter((bubble) => isPlaced(bubble) || ids.has(bubble.id));
    const placed = await placeAtOneScale(sketchOfSome(project, among), widestSpaceOf(wing), mirror);
    project = withPlaces(project, new Map(placesIn(placed)));
  }
  const wings = await Promise.all(
    wingsThatFit(looseWingsOf(project), project, mirror).map((wing) =>
      placeInLevel(wing, holdsTwins(wing.bubbles, mirror) ? mirror : undefined),
    ),
  );
  const groups = wings.map(({ bubbles }) => bubbles);
  const whole = await placeAtOneScale(
    withGroupsAsBubbles(project, groups, wholeOfWing),
    widestSpaceOf(project),
    mirror && mirrorOfGroups(mirror, groups),
    // On a lattice, a large wing would widen all of its row and its column.
    wings.length === 0,
  );
  const inWings = wings.flatMap((wing) => [...placesOfWing(project, wing, whole.bubbles, mirror)]);
  return withPlaces(project, withImages([...placesIn(whole), ...inWings], mirror));
}

async function placeAtOneScale(
  project: Project,
  space: Space,
  mirror: Mirror | undefined,
  mayPack = true,
): Promise<Project> {
  if (isLaidOut(project)) return project;
  const { Graphviz } = await import('@hpcc-js/wasm-graphviz');
  const graphviz = await Graphviz.load();

  const isTight = space !== 'land' && mayPack && project.bubbles.every(({ x }) => x === undefined);
  const scale = scaleOf(isTight ? 'land' : space);
  const discs = discsOf(atLandScale(project, scale));
  tieZones(discs, project.zones);
  if (mirror) tieTwins(discs, mirror);
  const components = componentsOf(discs, ({ neighbours }) => neighbours);
  const isAnchored = (component: WebDisc[]): boolean => component.some(({ fixed, tie }) => fixed || tie);
  const anchored = components.filter(isAnchored).flat();
  const pieces = components.filter((component) => !isAnchored(component));
  const loose = discs.filter(({ fixed }) => !fixed);
  const spreadAsDrawn = ({ drawn }: Mirror): void => {
    for (const disc of loose)
      Object.assign(disc, moved(ORIGIN, drawn.get(disc.id) ?? ORIGIN, 1 / scaleOf(space).spacing));
  };
  for (const group of [anchored, ...pieces]) {
    const web = webOf(group);
    if (group.length > 1 && group.some(({ fixed }) => !fixed))
      arrange(web, (start) =>
        mirror && group === anchored && start === 0 ? spreadAsDrawn(mirror) : spreadWithNeato(graphviz, web, start),
      );
  }
  packPieces(pieces, anchored);

  const places = loose.map(
    ({ id, x, y }) => [id, { x: wholeMetres(x * scale.spacing), y: wholeMetres(y * scale.spacing) }] as const,
  );
  const rough = withPlaces(project, withImages(places, mirror));
  if (!isTight) return rough;
  return withPlaces(rough, mirror ? tightHalves(rough, space, mirror) : tightPlaces(rough, space));
}

const withPlaces = (project: Project, places: ReadonlyMap<string, Point>): Project => ({
  ...project,
  bubbles: project.bubbles.map((bubble) => (places.has(bubble.id) ? { ...bubble, ...places.get(bubble.id) } : bubble)),
});
