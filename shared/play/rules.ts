import { elementId } from '../graph/elementId';
import type { Graph } from '../graph/graph';
import { nameOf } from '../graph/read';
import { boardOf, requirementOf, serves, type Move } from '../logic/board';
import { Game, type Progress } from '../logic/game';
import { powersIn, type Power } from '../obstacles/powers';
import { replaceItemsIn } from '../project/requirement';
import { BUBBLE, isWinningStart, ROUTE } from '../vocabulary/flowKinds';
import type { Approach } from './doors';

/** The logic's own game, asked in the terms of the land and answering in words. */
export class Rules {
  readonly game: Game;

  constructor(
    private readonly graph: Graph,
    private readonly team: string | undefined,
  ) {
    this.game = new Game(boardOf(graph, { team }));
  }

  nameOf(id: string): string {
    const element = this.graph.element(id);
    return element ? nameOf(element) : id.slice(id.indexOf(':') + 1);
  }

  grantsOf(bubble: string): string[] {
    return BUBBLE.grants(this.graph.node(bubble));
  }

  itemName(item: string): string {
    return this.nameOf(elementId('item', item));
  }

  /** Whether the way can be passed with nothing spent. */
  isOpen(progress: Progress, approach: Approach): boolean {
    const move = this.moveOf(approach);
    return move !== undefined && this.game.isOpen(progress, move);
  }

  /** Whether the player may go that way at all, whatever it takes. */
  leadsOn(approach: Approach): boolean {
    return this.moveOf(approach) !== undefined;
  }

  isPaidFor(progress: Progress, approach: Approach): boolean {
    return this.game.isSet(progress, this.moveOf(approach)?.flag);
  }

  unlock(progress: Progress, approach: Approach): readonly Progress[] {
    const move = this.moveOf(approach);
    return move ? this.game.unlock(progress, move) : [];
  }

  whyShut(approach: Approach): string {
    const [route, move] = [this.graph.edge(approach.passage.route), this.moveOf(approach)];
    if (route && move) return `Locked: needs ${this.inWords(requirementOf(route, move.isBack))}`;
    return route && !serves(route, this.team) ? `Only for team ${ROUTE.team(route)}` : 'No way back from here';
  }

  /** The outcomes of a visit, or words for what the bubble is still waiting for. */
  visit(progress: Progress, bubble: string): readonly Progress[] | string {
    const [room, node] = [this.game.board.roomOf.get(bubble), this.graph.node(bubble)];
    if (!room || !node) return [progress];
    const outcomes = this.game.visit(progress, room);
    const isRefused = room.lock && outcomes[0] === progress && !this.game.isSet(progress, room.flag);
    if (!isRefused) return outcomes;
    const needs = this.inWords(requirementOf(node));
    return room.isGoal && isWinningStart(node) ? `Come back with ${needs} to win` : `${nameOf(node)} needs ${needs}`;
  }

  spentBetween(before: Progress, after: Progress): string {
    return this.game.board.stocks
      .flatMap((stock) => {
        const count = this.game.countOf(before, stock) - this.game.countOf(after, stock);
        return count > 0 ? [`${count > 1 ? `${count} ` : ''}${this.itemName(stock.id)}`] : [];
      })
      .join(' and ');
  }

  /** How many of each item are held. The game counts only those that some requirement names. */
  held(progress: Progress, collected: Iterable<string>): Map<string, number> {
    const counts = new Map<string, number>();
    for (const bubble of collected) {
      for (const item of this.grantsOf(bubble)) counts.set(item, (counts.get(item) ?? 0) + 1);
    }
    for (const stock of this.game.board.stocks) counts.set(stock.id, this.game.countOf(progress, stock));
    return new Map([...counts].filter(([, count]) => count > 0));
  }

  /** Those of the items that are held which have an ability. */
  powersHeld(progress: Progress, collected: Iterable<string>): Power[] {
    const powers = powersIn(this.graph);
    const held = powers.length > 0 ? this.held(progress, collected) : undefined;
    return powers.filter(({ item }) => held?.has(item));
  }

  private inWords(requirement: string): string {
    return replaceItemsIn(requirement, (item) => this.itemName(item));
  }

  private moveOf({ passage, from, to }: Approach): Move | undefined {
    return this.game.board.roomOf.get(from)?.exits.find((exit) => exit.route === passage.route && exit.to.id === to);
  }
}
