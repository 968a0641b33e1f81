import { broughtInto, flowsWithin } from '../flow/levelFlows';
import { TAU } from '../geometry/maths';
import { kindOf } from '../graph/elementId';
import type { GraphSnapshot } from '../graph/elements';
import { Graph } from '../graph/graph';
import { nameOf } from '../graph/read';
import { picked } from '../graph/values';
import { joinLevels, type OpenedLevel } from '../logic/campaign/joinLevels';
import { networkOf } from '../logic/network/passages';
import type { Project } from '../project/schema';
import { BUBBLE } from '../vocabulary/flowKinds';
import type { PlayLevel } from './level';
import { objectiveOf, type OfferedStart } from './objectives';
import { Playtest, type PlayState } from './playtest';
import { Rules } from './rules';
import { Voyage, type VoyageState } from './voyage';

/** All that a play through several levels needs to know before it has any of them, as plain data. */
export interface Itinerary {
  /** The outermost first. */
  flows: { id: string; label: string; graph: GraphSnapshot }[];
  /** Where it begins, and what the player then holds. */
  level: string;
  brought: string[];
}

/** `outermost` is the level that the player cannot leave. It is `level`, or lies around it. */
export function itineraryOf(project: Project, level: string, outermost: string): Itinerary {
  return {
    flows: flowsWithin(project, outermost).map(({ graph, ...flow }) => ({ ...flow, graph: graph.snapshot() })),
    level,
    brought: broughtInto(project, level, flowsWithin(project, level)),
  };
}

const openingsIn = (opening: OpenedLevel): OpenedLevel[] => [
  opening,
  ...[...opening.inner.values()].flatMap(openingsIn),
];

/** A play of a campaign. It says which level the player is in, and whoever runs it brings that level. */
export class Playthrough {
  private readonly graph: Graph;
  private opening: OpenedLevel;
  private rules: Rules | undefined;
  private arrival: { bubble: string; state?: VoyageState };
  /** By level. */
  private readonly left = new Map<string, PlayState>();

  /** `from` may name a bubble, a route or an entity of the first level that is played. */
  constructor(
    private readonly itinerary: Itinerary,
    from = '',
  ) {
    const campaign = joinLevels(itinerary.flows.map((flow) => ({ ...flow, graph: new Graph(flow.graph) })));
    if (!campaign) throw new Error('So many bubbles open into the same levels that the campaign is too large to play.');
    this.graph = campaign.graph;
    this.opening =
      openingsIn(campaign.outermost).find(({ level }) => level.id === itinerary.level) ?? campaign.outermost;
    this.arrival = { bubble: from };
  }

  /** The id of the level that the player is in. */
  get level(): string {
    return this.opening.level.id;
  }

  /** There are none if the player has been put somewhere, or the level has only one start. */
  startsToChoose(): OfferedStart[] {
    const { graph } = this.opening.level;
    const starts = graph.nodesOfType('bubble').filter((bubble) => BUBBLE.kind(bubble) === 'start');
    const { bubble } = this.arrival;
    if (starts.length < 2 || graph.edge(bubble) || ['bubble', 'entity'].includes(kindOf(bubble))) return [];
    return starts.map((start) => {
      const team = BUBBLE.team(start);
      return { bubble: start.id, name: nameOf(start), team, objective: objectiveOf(graph, team) };
    });
  }

  startAt(bubble: string): void {
    this.arrival = { bubble };
  }

  /** The player has stepped through a gateway. */
  cross(state: PlayState | VoyageState): void {
    const { bubble, crossing, progress, timeS, walkedM, won } = state;
    const { entrance, inner } = this.opening;
    if ('body' in state) this.left.set(this.level, state);
    this.opening = (crossing?.leads === 'in' ? inner.get(bubble) : entrance?.around) ?? this.opening;
    const to = crossing?.to ?? '';
    this.arrival = { bubble: to, state: { bubble: to, progress, timeS, walkedM, won } };
  }

  /** Plays the level that the player is in, on foot. */
  walk(level: PlayLevel): Playtest {
    const { bubble, state } = this.arrival;
    const left = this.left.get(this.level);
    const kept = left && picked(left, ['used', 'collectedS', 'openness']);
    const place = left?.bubble === bubble &&
      left.crossing?.leads === 'in' && { body: left.body, facing: left.facing + TAU / 2 };
    return new Playtest(level, bubble, (team) => {
      const rules = this.rulesFor(team);
      return { rules, state: { ...kept, ...place, progress: rules.game.holding(this.itinerary.brought), ...state } };
    });
  }

  /** Plays the level that the player is in, which is a planet. */
  sail(): Voyage {
    const { level } = this.opening;
    const { starts, passagesFrom } = networkOf(level.graph);
    const bubble = passagesFrom.has(this.arrival.bubble) ? this.arrival.bubble : starts.at(0);
    if (bubble === undefined) throw new Error('There is nowhere to travel yet. Draw a bubble first.');
    const rules = this.rulesFor(BUBBLE.team(level.graph.node(starts.includes(bubble) ? bubble : starts[0])));
    const fresh = { bubble, progress: rules.game.holding(this.itinerary.brought), timeS: 0, walkedM: 0 };
    return new Voyage(level, rules, this.arrival.state ?? fresh);
  }

  /** The player stays in the team that they began in. */
  private rulesFor(team: string | undefined): Rules {
    return (this.rules ??= new Rules(this.graph, team)).within(this.opening);
  }
}
