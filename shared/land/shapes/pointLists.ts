import { remembered } from '../../cache/remembered';
import { boxOf, inBox, type Box, type Point } from '../../geometry/plane';
import { SpatialIndex } from '../../geometry/spatialIndex';

const boxOfList = remembered((points: readonly Point[]) => boxOf(points));

/** The points of many short lists, in their order. Only the lists are binned, so it is quick to make again when a few have changed. */
export class PointLists<Item extends Point> {
  private readonly lists: SpatialIndex<readonly Item[]>;

  constructor(lists: readonly (readonly Item[])[]) {
    this.lists = new SpatialIndex(
      lists.filter(({ length }) => length > 0),
      boxOfList,
    );
  }

  within(box: Box): Item[] {
    const found: Item[] = [];
    for (const list of this.lists.within(box))
      for (const item of list) if (inBox(box, item.x, item.y)) found.push(item);
    return found;
  }
}
