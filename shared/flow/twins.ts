import { between, type Point } from '../geometry/plane';
import type { Symmetry } from '../project/schema';
import { flipOf, imageOf, twinsOf, type SymmetricSketch } from '../project/symmetry';
import type { Place, WayBetween } from './ways';

export interface Twin {
  id: string;
  /** Of two twins, the leader is built, and the other is its image. What is its own twin leads. */
  leads: boolean;
  /** A way whose twin runs from the image of its end to the image of its start. */
  isReversed: boolean;
}

/** The places and ways of a symmetric sketch that have twins. The floors of twins are images of each other. */
export class Twins {
  private readonly twins = new Map<string, Twin>();
  private readonly symmetry: Symmetry | undefined;

  constructor(project: SymmetricSketch, sites: readonly Place[], ways: readonly WayBetween[]) {
    this.symmetry = project.symmetry;
    const elements = twinsOf(project);
    const add = (id: string, twin: string | undefined, isReversed = false): void => {
      if (twin !== undefined) this.twins.set(id, { id: twin, leads: id <= twin, isReversed });
    };
    for (const { id } of sites) add(id, elements.get(id));
    const lanes = new Map(ways.map((way) => [`${way.isBack} ${way.route}`, way]));
    for (const way of ways) {
      const twin =
        way.route && elements.has(way.route) ? lanes.get(`${way.isBack} ${elements.get(way.route)}`) : undefined;
      // One end may be a forecourt, which is no element of the sketch.
      const end = elements.has(way.from.id) ? 'from' : 'to';
      if (twin && twin.oneWay === way.oneWay && twin.link === way.link)
        add(way.id, twin.id, twin[end].id !== elements.get(way[end].id));
    }
  }

  of(id: string): Twin | undefined {
    return this.twins.get(id);
  }

  leaderOf(id: string): string {
    const twin = this.twins.get(id);
    return twin && !twin.leads ? twin.id : id;
  }

  /** Where a point of the map has its twin. */
  image(point: Point): Point {
    return this.symmetry ? imageOf(this.symmetry, point) : point;
  }

  get flip(): Point {
    return flipOf(this.symmetry);
  }

  /** Moves each pair of twins to the nearest places that are images of each other. */
  align(sites: readonly Place[]): void {
    const byId = new Map(sites.map((site) => [site.id, site]));
    for (const site of sites) {
      const twin = this.twins.get(site.id);
      const other = twin?.leads ? byId.get(twin.id) : undefined;
      if (!other) continue;
      Object.assign(site, between(site, this.image(other), 0.5));
      Object.assign(other, this.image(site));
    }
  }
}
