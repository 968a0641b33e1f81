import { cornersOf } from '../../geometry/plane';
import { trace, type Trace } from '../../scene/trace';
import { lowestOf, postAtCell, type FloorPlan } from './floorPlan';

/** An outline for each block that stands on a floor, the lowest first. */
export const floorTracesOf = ({ grid, compartments }: FloorPlan): Trace[] =>
  compartments
    .filter(({ kind, space }) => kind !== 'gap' && (kind !== 'mass' || space === 'streets'))
    .flatMap((own) =>
      own.blocks.filter(({ low }) => low === lowestOf(own)).map((block) => ({ element: own.element, block })),
    )
    .sort((one, other) => one.block.low - other.block.low)
    .map(({ element, block }) =>
      trace(
        element,
        cornersOf(block).map((corner) => postAtCell(grid, corner, block.low)),
      ),
    );

export const walkTracesOf = ({ passages }: FloorPlan): Trace[] =>
  passages.flatMap(({ way, legs }) => (way.route && legs.length > 0 ? trace(way.route, legs.flat()) : []));
