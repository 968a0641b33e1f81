import type { LevelFlow } from '../logic/campaign/joinLevels';
import { networkOf } from '../logic/network/passages';
import type { PlayState } from './playtest';
import { Rules, type LevelChange } from './rules';

/** Where a traveller is, and what they have done. */
export type VoyageState = Pick<
  PlayState,
  'bubble' | 'progress' | 'timeS' | 'walkedM' | 'won' | 'crossing' | 'prompt' | 'news'
>;

/** Something that the traveller might do, and either what comes of it or why they cannot. */
export interface TravelChoice {
  label: string;
  /** The bubble that it leads to, if it is a journey. */
  to?: string;
  note?: string;
  outcome?: VoyageState;
}

/** A planet, played on its map: from place to place, by the routes of its flow. */
export class Voyage {
  readonly start: VoyageState;

  constructor(
    private readonly level: LevelFlow,
    readonly rules: Rules,
    arrival: VoyageState,
  ) {
    [this.start] = this.visits(arrival);
  }

  choicesAt(state: VoyageState): TravelChoice[] {
    const { rules, level } = this;
    const { bubble: from, progress } = state;
    const here = { ...state, news: undefined, prompt: undefined };
    const changes = rules.crossingsAt(from);
    const hasSeveralWaysIn = changes.filter(({ leads }) => leads === 'in').length > 1;
    const wayIn = ({ name }: LevelChange): string => (hasSeveralWaysIn ? name : rules.nameOf(from));
    const crossings = changes.map((crossing) => ({
      label: crossing.leads === 'in' ? `Go into ${wayIn(crossing)}` : `Leave ${level.label}`,
      outcome: { ...here, crossing },
    }));
    const passages =
      networkOf(level.graph)
        .passagesFrom.get(from)
        ?.filter(({ walkable }) => walkable) ?? [];
    const journeys = passages.flatMap(({ route, to }): TravelChoice[] => {
      const [way, label] = [route && { passage: { route: route.id }, from, to }, rules.nameOf(to)];
      const passed = way ? rules.unlock(progress, way) : [progress];
      if (way && passed.length === 0) return [{ label, to, note: rules.whyShut(way) }];
      return passed
        .flatMap((each) => this.visits({ ...here, bubble: to, progress: each }))
        .map((outcome) => {
          const spent = rules.spentBetween(progress, outcome.progress);
          return { label, to, note: spent && `Spends ${spent}`, outcome };
        });
    });
    return [...crossings, ...journeys];
  }

  private visits(state: VoyageState): VoyageState[] {
    const { bubble, progress, timeS, walkedM } = state;
    const outcomes = this.rules.visit(progress, bubble);
    if (typeof outcomes === 'string') return [{ ...state, prompt: outcomes }];
    return outcomes.map((outcome) => {
      if (outcome === this.rules.game.won) return { ...state, won: state.won ?? { timeS, walkedM } };
      const text = this.rules.newsOf(bubble, progress, outcome);
      return { ...state, progress: outcome, ...(text && { news: { text, timeS } }) };
    });
  }
}
