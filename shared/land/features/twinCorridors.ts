import type { Twin, Twins } from '../../flow/twins';
import { between, distance } from '../../geometry/plane';
import { alongTwin, spanOnTwin } from '../layout/course';
import type { NearFloors } from '../layout/elbowRoom';
import { shapeCorridor, type CorridorSpec, type Section } from './corridorShape';

export interface Draught {
  spec: CorridorSpec;
  neighbors: NearFloors;
}

/** Shapes the leader of two corridors within the room that both have, and gives the follower its image. */
export function shapeTwinCorridor(
  own: Draught,
  other: Draught,
  twin: Twin,
  twins: Twins,
  isOwnTwin: boolean,
): Section[] {
  const [leader, follower] = twin.leads ? [own, other] : [other, own];
  const end = leader.spec.line.points.length - 1;
  const { rivals, fixed } = follower.neighbors;
  const sections = shapeCorridor(
    {
      ...leader.spec,
      windingM: Math.min(leader.spec.windingM, follower.spec.windingM),
      swellM: Math.min(leader.spec.swellM, follower.spec.swellM),
      setPieces: isOwnTwin ? [] : leader.spec.setPieces.filter(() => follower.spec.setPieces.length > 0),
      rigid: [...leader.spec.rigid, ...follower.spec.rigid.map((span) => spanOnTwin(twin, span, end))],
    },
    {
      rivals: [...leader.neighbors.rivals, ...rivals.map((rival) => ({ ...rival, ...twins.image(rival) }))],
      fixed: [
        ...leader.neighbors.fixed,
        ...fixed.map((edge) => ({ ...edge, ...twins.image(edge), ...spanOnTwin(twin, edge, end) })),
      ],
    },
  );
  // A mirror swaps left and right, and so does walking the other way.
  const swapsSides = twins.flip.x * twins.flip.y < 0 !== twin.isReversed;
  const image = alongTwin(twin, sections).map(({ x, y, leftM, rightM, part }, at, all) => ({
    part: part && {
      ...part,
      side: swapsSides ? -part.side : part.side,
      isWet: twin.isReversed ? (all[at + 1]?.part?.isWet ?? false) : part.isWet,
    },
    leftM: swapsSides ? rightM : leftM,
    rightM: swapsSides ? leftM : rightM,
    ...twins.image({ x, y }),
  }));
  if (!isOwnTwin) return twin.leads ? sections : image;
  // One that had to go round something on one side cannot be its own image.
  const { points } = leader.spec.line;
  const isEven = alongTwin(twin, points).every((point, at) => distance(twins.image(point), points[at]) < 1);
  return sections.map((section, at) => {
    if (!isEven) return section;
    const [leftM, rightM] = [(section.leftM + image[at].leftM) / 2, (section.rightM + image[at].rightM) / 2];
    return { leftM, rightM, ...between(section, image[at], 0.5) };
  });
}
