import type { Point } from '../../../geometry/plane';
import { elementId, localIdOf } from '../../../graph/elementId';
import type { Placed } from '../../records/placedSchema';
import { replaceItemsIn } from '../../requirement';
import type { Bubble, Project, Route, Sightline, Symmetry } from '../../schema';
import { flipOf, imageOf, twinTeam } from '../../symmetry';
import { tidyCoordinate, toCentimetres } from '../sketch/move';
import { tidyTurn } from '../things/placed';

const ACROSS = [
  ['east', 'west'],
  ['left', 'right'],
];
const DOWN = [['north', 'south']];

/** `Red west gate` becomes `Blue east gate`. */
export function reflectWords({ kind, teams }: Symmetry, text: string): string {
  const pairs = [teams, ...(kind === 'top-bottom' ? [] : ACROSS), ...(kind === 'left-right' ? [] : DOWN)];
  return text.replace(/\p{L}+/gu, (word) => {
    const isSame = (each: string): boolean => each.toLowerCase() === word.toLowerCase();
    const other = pairs.find((pair) => pair.some(isSame))?.find((each) => !isSame(each));
    if (other === undefined) return word;
    return word[0] === word[0].toLowerCase() ? other : other[0].toUpperCase() + other.slice(1);
  });
}

/** Makes the images of a project's elements. Each still has the id of its original. */
export class Reflection {
  constructor(
    private readonly project: Project,
    private readonly symmetry: Symmetry,
    private readonly twins: ReadonlyMap<string, string>,
  ) {}

  bubble(bubble: Bubble): Bubble {
    const { x = 0, y = 0, grants, zone, outline } = bubble;
    return {
      ...this.common(bubble),
      ...this.point({ x, y }),
      ...(zone !== undefined && { zone: this.zone(zone, bubble.id) }),
      ...(outline && { outline: outline.map(this.offset) }),
      grants: grants.map(this.item),
    };
  }

  route(route: Route): Route {
    const { requiresBack, labelBack, waypoints, fromDoor, toDoor } = route;
    return {
      ...this.line(this.common(route)),
      ...(requiresBack && { requiresBack: replaceItemsIn(requiresBack, this.item) }),
      ...(fromDoor && { fromDoor: this.offset(fromDoor) }),
      ...(toDoor && { toDoor: this.offset(toDoor) }),
      labelBack: this.words(labelBack),
      waypoints: waypoints.map(([x, y]) => this.point({ x, y })).map(({ x, y }) => [x, y]),
    };
  }

  line<Line extends Route | Sightline>(line: Line): Line {
    return { ...line, from: this.twinOfBubble(line.from) ?? line.from, to: this.twinOfBubble(line.to) ?? line.to };
  }

  /** An entity's field that names an entity, an item or a team names its twin. */
  placed(placed: Placed, twinOfEntity: (id: string) => string | undefined): Placed {
    const { symmetry } = this;
    const [{ bubble, turn }, flip] = [placed, flipOf(symmetry)];
    const turned = (turnDeg: number): number => flip.x * flip.y * turnDeg + (flip.y < 0 ? 180 : 0);
    const image = {
      ...placed,
      ...imageOf(symmetry, placed),
      turn: turned(turn),
      bubble: bubble && (this.twinOfBubble(bubble) ?? bubble),
    };
    if ('model' in image && image.anchor) {
      const { x, y } = imageOf(symmetry, { x: image.anchor[0], y: image.anchor[1] });
      return { ...image, anchor: [toCentimetres(x), toCentimetres(y), tidyTurn(turned(image.anchor[2]))] };
    }
    if (!('fields' in image)) return image;
    const named = (value: string): string | undefined => twinOfEntity(value) ?? twinTeam(symmetry, this.item(value));
    return {
      ...image,
      label: this.words(image.label),
      points: image.points.map(([x, y]) => [flip.x * x, flip.y * y]),
      fields: Object.fromEntries(
        Object.entries(image.fields).map(([name, value]) => [
          name,
          (typeof value === 'string' && named(value)) || value,
        ]),
      ),
    };
  }

  words(text: string): string {
    return reflectWords(this.symmetry, text);
  }

  twinOfBubble(id: string): string | undefined {
    const twin = this.twins.get(elementId('bubble', id));
    return twin && localIdOf(twin);
  }

  private common<Element extends Bubble | Route>(element: Element): Element {
    const { team, label, requires } = element;
    return {
      ...element,
      ...(team !== undefined && { team: twinTeam(this.symmetry, team) }),
      label: this.words(label),
      requires: replaceItemsIn(requires, this.item),
    };
  }

  private point(point: Point): Point {
    const { x, y } = imageOf(this.symmetry, point);
    return { x: tidyCoordinate(x), y: tidyCoordinate(y) };
  }

  private readonly offset = ([x, y]: readonly [number, number]): [number, number] => {
    const flip = flipOf(this.symmetry);
    return [flip.x * x + 0, flip.y * y + 0];
  };

  /** `red-flag` becomes `blue-flag`, if there is such an item. */
  private readonly item = (id: string): string => {
    const other = this.words(id);
    return this.project.items.some((item) => item.id === other) ? other : id;
  };

  /** The zone that the twins of its other bubbles are in. */
  private zone(zone: string, newcomer: string): string {
    const { bubbles } = this.project;
    const neighbour = bubbles.find(({ id, zone: its }) => its === zone && id !== newcomer && this.twinOfBubble(id));
    const twin = neighbour && this.twinOfBubble(neighbour.id);
    return bubbles.find(({ id }) => id === twin)?.zone ?? zone;
  }
}
