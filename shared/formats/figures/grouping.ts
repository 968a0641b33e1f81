/** Finds what the eye sees as one thing, and what it sees as lying in another. */
import { grown, inBox, middleOf, type Box } from '../../geometry/plane';
import { grouped } from '../../graph/grouped';
import { oneLine } from '../../text/labels';
import { areaOfFigure, inReadingOrder, type ImportedFigure, type Page } from './figure';

/** A room that is drawn against a wall may stick out by this much. */
const SLOP_PX = 4;

const holds = (outer: Box, { minX, minY, maxX, maxY }: Box): boolean =>
  minX >= outer.minX && minY >= outer.minY && maxX <= outer.maxX && maxY <= outer.maxY;

/** Works on the page's own figures and arrows, and changes them. */
export class Grouping {
  private readonly left: Set<ImportedFigure>;
  private readonly glued: Set<string | undefined>;
  private readonly mergedInto = new Map<string, string>();

  constructor({ figures, arrows }: Page) {
    this.left = new Set(figures);
    this.glued = new Set(arrows.flatMap(({ ends }) => ends.map(({ gluedTo }) => gluedTo)));
  }

  get figures(): ImportedFigure[] {
    return [...this.left];
  }

  isGlued = ({ id }: ImportedFigure): boolean => this.glued.has(id);

  isFreeText = (figure: ImportedFigure): boolean => figure.sort === 'text' && !this.isGlued(figure);

  /** The figure that this one has become a part of, or else itself. */
  wholeOf(id: string): string {
    const whole = this.mergedInto.get(id);
    return whole === undefined ? id : this.wholeOf(whole);
  }

  /** Text that lies on a nameless shape is its name. So is the top line in a shape that is drawn around others. */
  nameShapes(): void {
    const shapes = this.bySize('shape');
    const occupied = new Set(this.enclosures(shapes).values());
    const under = this.bySize('text').flatMap((text) => {
      const { x, y } = middleOf(text.box);
      const shape = shapes.find(({ box }) => inBox(box, x, y));
      return shape && !shape.label ? [[shape, text] as const] : [];
    });
    for (const [shape, texts] of grouped(under)) {
      const free = texts.filter(this.isFreeText).sort(inReadingOrder);
      const isArea = occupied.has(shape) || texts.length - free.length > 1;
      this.merge(shape, isArea ? free.slice(0, 1) : texts);
    }
  }

  /** A group or a frame that holds only one thing, with its words and ornaments, is that thing. `depthOf` orders the work. */
  mergeGroups(depthOf: (figure: ImportedFigure) => number): void {
    const members = grouped(this.figures.map((figure) => [figure.parent, figure] as const));
    for (const holder of this.bySize('group', 'frame').sort((one, other) => depthOf(other) - depthOf(one))) {
      const inside = (members.get(holder.id) ?? []).filter((figure) => this.left.has(figure));
      const shapes = inside.filter(({ sort }) => sort !== 'text');
      const free = inside.filter(this.isFreeText);
      const isOneThing =
        shapes.every(({ sort }) => sort === 'shape') &&
        shapes.filter(({ label }) => label).length <= 1 &&
        inside.filter(this.isGlued).length <= 1;
      if (holder.sort === 'group' && !holder.label && shapes.length > 0 && isOneThing) {
        const main =
          shapes.find(({ label }) => label) ?? shapes.sort((one, other) => areaOfFigure(other) - areaOfFigure(one))[0];
        main.parent = holder.parent;
        members.get(holder.parent)?.push(main);
        this.merge(main, [holder, ...inside.filter((figure) => figure !== main)]);
      } else if (shapes.length === 0 && this.isGlued(holder)) {
        holder.sort = 'shape';
        if (inside.filter(this.isGlued).length <= 1) this.merge(holder, inside);
      } else if (!holder.label && free.length < inside.length) {
        this.merge(holder, free.sort(inReadingOrder).slice(0, 1));
      }
    }
  }

  /** The shapes that no arrow ends on, and that are drawn around something that has a name or an arrow. */
  outlines(): ImportedFigure[] {
    const places = this.figures.filter((figure) => this.isGlued(figure) || (figure.sort !== 'text' && figure.label));
    return this.bySize('shape').filter((shape) => {
      const [reach, area] = [grown(shape.box, SLOP_PX), areaOfFigure(shape)];
      const isInside = (place: ImportedFigure): boolean =>
        holds(reach, place.box) && areaOfFigure(place) < area && place.parent === shape.parent;
      return !this.isGlued(shape) && places.some(isInside);
    });
  }

  /** Puts each figure in the smallest frame that is drawn around it, of those that lie where it does. */
  fillFrames(): void {
    const frames = this.bySize('frame');
    const isBeside = (figure: ImportedFigure, frame: ImportedFigure): boolean => figure.parent === frame.parent;
    for (const [figure, frame] of this.enclosures(frames, this.figures, isBeside)) figure.parent = frame.id;
  }

  /** A group that ties together only words, or a nameless one around a single frame, is no zone. */
  dropIdleGroups(): void {
    const things = this.figures.filter((figure) => !this.isFreeText(figure));
    const members = grouped(things.map((figure) => [figure.parent, figure] as const));
    for (const group of this.bySize('group')) {
      const inside = members.get(group.id) ?? [];
      if (inside.length > (group.label ? 0 : 1)) continue;
      for (const member of inside) member.parent = group.parent;
      this.left.delete(group);
    }
  }

  private bySize(...sorts: ImportedFigure['sort'][]): ImportedFigure[] {
    return this.figures
      .filter(({ sort }) => sorts.includes(sort))
      .sort((one, other) => areaOfFigure(one) - areaOfFigure(other));
  }

  /** For each of `inner`, the first of `outer` that is drawn around it. */
  private enclosures(
    outer: readonly ImportedFigure[],
    inner = outer,
    mayHold: (figure: ImportedFigure, holder: ImportedFigure) => boolean = () => true,
  ): Map<ImportedFigure, ImportedFigure> {
    const holders = outer.map((holder) => ({ holder, reach: grown(holder.box, SLOP_PX), area: areaOfFigure(holder) }));
    const found = new Map<ImportedFigure, ImportedFigure>();
    for (const figure of inner) {
      const own = areaOfFigure(figure);
      const first = holders.find(
        ({ holder, reach, area }) => area > own && holds(reach, figure.box) && mayHold(figure, holder),
      );
      if (first) found.set(figure, first.holder);
    }
    return found;
  }

  private merge(whole: ImportedFigure, parts: readonly ImportedFigure[]): void {
    const words = parts.toSorted(inReadingOrder).map(({ label }) => label);
    whole.label = oneLine([whole.label, ...words].join(' '));
    for (const part of parts) {
      this.left.delete(part);
      this.mergedInto.set(part.id, whole.id);
      if (this.isGlued(part)) this.glued.add(whole.id);
    }
  }
}
