/** A point at which a program picks a match, named so that it is found again when the graph has been edited. */
export interface Offer {
  /** The ids of the rules that compete. */
  readonly among: string[];
  /** How many steps the run has already made at offers of just these rules. */
  readonly turn: number;
}

/** A match picked by hand. It is taken at the first such offer, from that turn on, at which it is a match. */
export interface ChosenMatch extends Offer {
  readonly rule: string;
  readonly bound: Record<string, string>;
}

const keyOf = (among: readonly string[]): string => among.join('\0');

export const isSameOffer = (one: Offer, other: Offer): boolean =>
  one.turn === other.turn && keyOf(one.among) === keyOf(other.among);

/** What one run of a program has done so far, and the choices that it has still to take. */
export class Tally {
  stepCount = 0;
  private stepsByRule = new Map<string, number>();
  private stepsByOffer = new Map<string, number>();

  constructor(private waiting: readonly ChosenMatch[] = []) {}

  /** For a try that is made out of sight. It takes no choices, so that a choice never changes the steps before it. */
  forTrial(): Tally {
    const copy = new Tally();
    copy.stepCount = this.stepCount;
    copy.stepsByRule = new Map(this.stepsByRule);
    return copy;
  }

  stepsOf(ruleId: string): number {
    return this.stepsByRule.get(ruleId) ?? 0;
  }

  choicesDue(among: readonly string[]): ChosenMatch[] {
    if (this.waiting.length === 0) return [];
    const key = keyOf(among);
    const turn = this.stepsByOffer.get(key) ?? 0;
    return this.waiting
      .filter((choice) => choice.turn <= turn && keyOf(choice.among) === key)
      .sort((one, other) => one.turn - other.turn);
  }

  /** Counts a step, and returns the offer at which it was made. */
  count(ruleId: string, among: string[], choice: ChosenMatch | undefined): Offer {
    const key = keyOf(among);
    const turn = this.stepsByOffer.get(key) ?? 0;
    this.stepCount++;
    this.stepsByRule.set(ruleId, this.stepsOf(ruleId) + 1);
    this.stepsByOffer.set(key, turn + 1);
    if (choice) this.waiting = this.waiting.filter((each) => each !== choice);
    return { among, turn };
  }
}
