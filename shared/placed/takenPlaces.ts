import { distance } from '../geometry/plane';
import { elementId, kindOf, localIdOf } from '../graph/elementId';
import { Graph } from '../graph/graph';
import { dataInput } from '../pipeline/inputs';
import type { Problem } from '../project/problem';
import {
  elementOfPlaced,
  isGateRecord,
  takesGeneratedPlace,
  untwinned,
  type Placed,
  type PlacedKind,
} from '../project/records/placedSchema';
import type { Project } from '../project/schema';
import { imageOf } from '../project/symmetry';
import type { Foothold } from './Footholds';

/** A generated thing this near to the image of another is its twin. */
const TWIN_SLACK_M = 0.5;

export interface Generated {
  element: string;
  x: number;
  z: number;
  /** Twins have the same. */
  sort: string;
}

/** Which generated things the designer has deleted, or put something in place of. Under symmetry their twins go too. */
export class TakenPlaces<Each extends Generated> {
  readonly gone = new Set<string>();
  /** About the edits whose targets the level does not have. */
  readonly problems: Problem[] = [];
  private readonly byElement: Map<string, Each>;

  constructor(
    private readonly generated: readonly Each[],
    kind: PlacedKind,
    records: readonly Placed[],
    private readonly project: Pick<Project, 'overrides' | 'symmetry'>,
  ) {
    this.byElement = new Map(generated.map((each) => [each.element, each]));
    for (const { target, removed } of project.overrides)
      if (removed && kindOf(target) === kind) this.take(target, 'was deleted. It will be left out again if it returns');
    for (const record of records.filter(takesGeneratedPlace))
      if (untwinned(record.id) === record.id)
        this.take(
          elementOfPlaced(record),
          `was changed by hand. Yours ${isGateRecord(record) ? 'will stand again if its route is locked again' : 'stays as it is'}`,
        );
  }

  /** The generated thing that a record stands in for. */
  replacedBy(record: Placed): Each | undefined {
    const original = this.byElement.get(untwinned(elementOfPlaced(record)));
    return original && untwinned(record.id) !== record.id ? this.twinOf(original) : original;
  }

  private take(element: string, fate: string): void {
    const target = this.byElement.get(element);
    for (const each of target ? [target, this.twinOf(target) ?? target] : []) this.gone.add(each.element);
    if (target) return;
    const message = `The level no longer generates "${localIdOf(element)}", which ${fate}.`;
    this.problems.push({ kind: 'stranded-edit', severity: 'warning', message, elements: [element] });
  }

  private twinOf({ x, z, sort }: Each): Each | undefined {
    const { symmetry } = this.project;
    const image = symmetry && imageOf(symmetry, { x, y: z });
    return (
      image &&
      this.generated.find((each) => each.sort === sort && distance(image, { x: each.x, y: each.z }) < TWIN_SLACK_M)
    );
  }
}

/** The deletions among the overrides, so that a pin does not place everything again. */
export const DELETIONS = dataInput(({ project: { overrides, symmetry } }) => ({
  symmetry,
  overrides: overrides.filter(({ removed }) => removed),
}));

/** What is wrong with where a record stands, or with whom it belongs to. */
export function standingProblems(record: Placed, title: string, { fault }: Foothold, graph: Graph): Problem[] {
  const { x, y, bubble } = record;
  return warningsOf(record, title, {
    'off-the-land': fault && `stands ${fault}, at x ${x}, y ${y}. Move it, or delete it.`,
    'stranded-edit':
      bubble !== undefined &&
      !graph.node(elementId('bubble', bubble)) &&
      `belongs to the bubble "${bubble}", which is gone. It stays where it is.`,
  });
}

/** One for each kind that has a cause. */
export function warningsOf(
  record: Placed,
  title: string,
  causes: Record<string, string | false | undefined>,
): Problem[] {
  return Object.entries(causes).flatMap(([kind, cause]): Problem[] =>
    cause ? [{ kind, severity: 'warning', message: `${title} ${cause}`, elements: [elementOfPlaced(record)] }] : [],
  );
}
